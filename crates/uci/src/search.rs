//! One `go`: the search runs on a thread, while this one listens for reasons to end it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use merels_rules::{Game, Move};

use crate::engine::{BestMove, Engine};
use crate::output::{Reporter, print_error, print_line};
use crate::queue::{Input, RequestQueue};
use crate::request::{Go, Request};

/// `quit` waits so long for a search, so that a script may end with it.
const QUIT_GRACE: Duration = Duration::from_secs(1);
/// How many requests may queue up while it still looks for a `stop` behind them.
const LONGEST_QUEUE: usize = 256;

/// Runs the search to its `bestmove`.
pub fn go(engine: &mut Engine, game: &Game, go: &Go, queue: &mut RequestQueue) -> io::Result<()> {
    let started = Instant::now();
    let candidates = match candidates(game, go) {
        Ok(candidates) => candidates,
        Err(error) => return print_error(&error),
    };
    let endless = go.infinite && !engine.is_ranked();
    let (stop, done, waker) = (
        AtomicBool::new(false),
        AtomicBool::new(false),
        queue.waker(),
    );
    let best = thread::scope(|scope| {
        let search = scope.spawn(|| {
            let mut reporter = Reporter {
                started,
                stop: &stop,
            };
            let best = find_move(engine, game, &candidates, go, &mut reporter);
            done.store(!endless || best.is_err() || stop.load(SeqCst), SeqCst);
            waker.wake();
            best
        });
        let ending = listen(queue, endless, &done);
        stop.store(!matches!(ending, Ok(Ending::Finish)), SeqCst);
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
    game: &Game,
    candidates: &[Move],
    go: &Go,
    reporter: &mut Reporter,
) -> Result<Option<BestMove>> {
    let limits = go.limits(game.position().turn());
    let best = match engine.choose(game, candidates, limits, reporter) {
        // The caller hears of a damaged table, and its game can still go on.
        Err(error) if error.is::<merels_tablebase::Error>() => {
            print_error(&error)?;
            engine.search(game.position(), candidates, limits, reporter)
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

fn candidates(game: &Game, go: &Go) -> Result<Vec<Move>> {
    if go.search_moves.is_empty() {
        return Ok(game.position().legal_moves().to_vec());
    }
    for &mv in &go.search_moves {
        game.position()
            .check(mv)
            .with_context(|| format!("{mv} is illegal"))?;
    }
    Ok(go.search_moves.clone())
}

enum Ending {
    Finish,
    Stop,
}

/// Answers what can be answered during a search, and leaves the rest queued in its order.
fn listen(queue: &mut RequestQueue, endless: bool, done: &AtomicBool) -> io::Result<Ending> {
    let mut queued = 0;
    while !done.load(SeqCst) && queued < LONGEST_QUEUE {
        match queue.peek(queued) {
            None => {}
            Some(Input::Line(Err(error))) if queued == 0 => {
                print_error(error)?;
                queue.take(0);
            }
            Some(Input::Line(Ok(Request::IsReady))) if queued == 0 => {
                print_line("readyok")?;
                queue.take(0);
            }
            Some(Input::Line(Ok(Request::Stop))) => return Ok(Ending::Stop),
            // Whatever waited for an endless search would wait for ever.
            Some(_) if endless => return Ok(Ending::Stop),
            Some(Input::Line(Ok(Request::Quit))) => {
                let asked = Instant::now();
                while !done.load(SeqCst) && asked.elapsed() < QUIT_GRACE {
                    thread::sleep(Duration::from_millis(2));
                }
                return Ok(Ending::Stop);
            }
            // A `stop` further on is meant for the next search.
            Some(Input::End | Input::Line(Ok(Request::Go(_)))) => break,
            Some(_) => queued += 1,
        }
    }
    Ok(Ending::Finish)
}
