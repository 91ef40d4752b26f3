//! One `go`: the search runs on a thread, while this one listens for reasons to end it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use merels_engine::{Limits, Observer};
use merels_rules::{Morris, VariantGame, VariantMove};

use crate::cutoff::Cutoff;
use crate::engine::{BestMove, Engine};
use crate::lines::quoted;
use crate::output::{Reporter, print_error, print_line};
use crate::queue::{Input, RequestQueue};
use crate::request::{Go, Request};

/// Before `quit` a search may take so long, so that a script can end with it.
const QUIT_GRACE: Duration = Duration::from_secs(1);
/// How many requests may wait before reading pauses, so that a flood cannot fill the memory.
const LONGEST_QUEUE: usize = 4096;

/// Runs the search to its `bestmove`.
pub fn go(
    engine: &mut Engine,
    game: &VariantGame,
    go: &Go,
    queue: &mut RequestQueue,
) -> io::Result<()> {
    let started = Instant::now();
    let candidates = match candidates(game, go) {
        Ok(candidates) => candidates,
        Err(error) => return print_error(&error),
    };
    if !go.unknown_words.is_empty() {
        let words = quoted(&go.unknown_words.join(" "));
        print_line(format_args!("info string ignored: {words}"))?;
    }
    if let Some(rules) = engine.unused_tables(game.rules()) {
        print_line(format_args!(
            "info string ignored: the tables, which are for {rules}"
        ))?;
    }
    let limits = go.limits(game.position());
    let endless = go.infinite && !engine.is_ranked();
    let (cutoff, done, waker) = (Cutoff::never(), AtomicBool::new(false), queue.waker());
    let best = thread::scope(|scope| {
        let search = scope.spawn(|| {
            let mut reporter = Reporter {
                started,
                cutoff: &cutoff,
            };
            let best = find_move(engine, game, &candidates, limits, &mut reporter);
            done.store(!endless || best.is_err() || reporter.should_stop(), SeqCst);
            waker.wake();
            best
        });
        let ending = listen(queue, endless, &done);
        match ending {
            Ok(Ending::Finish) => {}
            Ok(Ending::Quit) => cutoff.shorten_to(time_before_quit(limits)),
            Ok(Ending::Stop) | Err(_) => cutoff.shorten_to(Duration::ZERO),
        }
        let best = search
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        ending.map(|_| best)
    })?;
    // A caller waits for `bestmove`, even if the search has failed.
    match best.or_else(|error| print_error(&error).map(|()| None))? {
        Some(best) => print_line(format_args!("bestmove {}", best.mv)),
        None => print_line("bestmove none"),
    }
}

fn find_move(
    engine: &mut Engine,
    game: &VariantGame,
    candidates: &[VariantMove],
    limits: Limits,
    reporter: &mut Reporter,
) -> Result<Option<BestMove>> {
    let best = match engine.choose(game, candidates, limits, reporter) {
        // The caller hears of a damaged table, and its game can still go on.
        Err(error) if error.is::<merels_tablebase::Error>() => {
            print_error(&error)?;
            engine.search(game, candidates, limits, reporter)?
        }
        other => other?,
    };
    match &best {
        Some(best) if engine.is_ranked() => reporter.report_move(best.mv),
        Some(best) => reporter.report_table_move(best),
        None => {}
    }
    Ok(best)
}

fn candidates(game: &VariantGame, go: &Go) -> Result<Vec<VariantMove>> {
    if go.search_moves.is_empty() {
        return Ok(game.position().legal_moves());
    }
    for &mv in &go.search_moves {
        game.position()
            .check(mv)
            .with_context(|| format!("{mv} is illegal"))?;
    }
    Ok(go.search_moves.clone())
}

/// A search that only waits for a later time has nothing to finish, and ends at once.
fn time_before_quit(limits: Limits) -> Duration {
    match limits.time {
        Some(time) if time > QUIT_GRACE && limits == Limits::time(time) => Duration::ZERO,
        _ => QUIT_GRACE,
    }
}

enum Ending {
    Finish,
    Stop,
    Quit,
}

/// Answers what can be answered during a search, and leaves the rest queued in its order. So a
/// `stop` or a `quit` is found again by every search that was asked for before it.
fn listen(queue: &mut RequestQueue, endless: bool, done: &AtomicBool) -> io::Result<Ending> {
    let mut queued = 0;
    while !done.load(SeqCst) && queued < LONGEST_QUEUE {
        match queue.peek(queued) {
            None => {}
            Some(Input::Line(Err(error))) if queued == 0 => {
                print_error(error)?;
                queue.take(0);
            }
            Some(Input::Line(Ok(Request::IsReady))) => {
                print_line("readyok")?;
                queue.take(queued);
            }
            Some(Input::Line(Ok(Request::Stop))) => return Ok(Ending::Stop),
            // Whatever waited for an endless search would wait for ever.
            Some(_) if endless => return Ok(Ending::Stop),
            Some(Input::Line(Ok(Request::Quit))) => return Ok(Ending::Quit),
            Some(Input::End) => break,
            Some(_) => queued += 1,
        }
    }
    Ok(Ending::Finish)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quit_waits_only_for_a_search_that_may_finish() {
        let long = Limits::time(Duration::from_secs(100));
        assert_eq!(time_before_quit(long), Duration::ZERO);
        let mut shallow = long;
        shallow.depth = Some(3);
        for limits in [shallow, Limits::nodes(9), Limits::time(QUIT_GRACE)] {
            assert_eq!(time_before_quit(limits), QUIT_GRACE);
        }
    }
}
