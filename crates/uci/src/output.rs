//! What the engine says.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use merels_engine::{Observer, Report, Score};
use merels_rules::VariantMove;
use merels_tablebase::Value;

use crate::cutoff::Cutoff;
use crate::engine::BestMove;
use crate::options::declarations;

/// A win in the tables has no count of moves to its end, so it reads as a score beyond any estimate.
const TABLE_WIN: i32 = 20_000;

pub fn print_line(line: impl Display) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{line}")?;
    stdout.flush()
}

pub fn print_error(error: &anyhow::Error) -> io::Result<()> {
    let message = format!("{error:#}").replace(char::is_control, " ");
    print_line(format_args!("info string error: {message}"))
}

pub fn print_identity() -> io::Result<()> {
    print_line(concat!("id name Merels ", env!("CARGO_PKG_VERSION")))?;
    print_line("id author the Merels developers")?;
    declarations().into_iter().try_for_each(print_line)?;
    print_line("uciok")
}

/// Prints a search's reports as `info` lines.
pub struct Reporter<'a> {
    pub started: Instant,
    pub cutoff: &'a Cutoff,
}

impl Reporter<'_> {
    /// Reports a move that came from the tables, and so had no search to do it.
    pub fn report_table_move(&self, best: &BestMove) {
        let Some(verdict) = best.verdict else {
            return;
        };
        let score = match verdict.value() {
            Value::Win => TABLE_WIN - i32::from(verdict.plies()),
            Value::Draw => 0,
            Value::Loss => i32::from(verdict.plies()) - TABLE_WIN,
        };
        let (time, mv) = (self.elapsed().as_millis(), best.mv);
        self.info(format_args!(
            "depth 1 score cp {score} nodes 0 nps 0 time {time} pv {mv}"
        ));
    }

    /// Reports the move of a ranked level, which tells of no depth or score.
    pub fn report_move(&self, mv: VariantMove) {
        self.info(format_args!("time {} pv {mv}", self.elapsed().as_millis()));
    }

    fn info(&self, text: impl Display) {
        if print_line(format_args!("info {text}")).is_err() {
            // Nobody is listening.
            self.cutoff.shorten_to(Duration::ZERO);
        }
    }
}

impl Observer for Reporter<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.cutoff.is_reached(self.elapsed())
    }

    fn report_variant(&mut self, report: &Report<VariantMove>) {
        let Report { depth, nodes, .. } = *report;
        let nps = u128::from(nodes) * 1_000_000 / report.elapsed.as_micros().max(1);
        let time = report.elapsed.as_millis();
        for (rank, line) in (1..).zip(&report.lines) {
            let rank = match report.lines.len() {
                1 => String::new(),
                _ => format!(" multipv {rank}"),
            };
            let score = score(line.score);
            let moves: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
            let pv = moves.join(" ");
            let info = format!("depth {depth}{rank} score {score} nodes {nodes} nps {nps}");
            self.info(format_args!("{info} time {time} pv {pv}"));
        }
    }
}

/// The protocol counts a mate in the winner's own turns.
fn score(score: Score) -> String {
    match score {
        Score::Estimate(value) => format!("cp {value}"),
        Score::Win(plies) => format!("mate {}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("mate -{}", plies.div_ceil(2)),
        _ => "cp 0".to_owned(),
    }
}
