//! How long a player may think.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use merels_engine::Limits;
use merels_rules::VariantPosition;
use merels_uci::{quoted, time_for_move};

const DEFAULT_MOVETIME: u32 = 100;
const LONGEST_CLOCK_SECONDS: f64 = 1e6;

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = "Limits for players that state none")]
pub struct PlayerLimits {
    /// Milliseconds a move [default: 100, without another limit]
    #[arg(long, value_name = "MS")]
    pub movetime: Option<u32>,
    /// Positions a move
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Moves to look ahead
    #[arg(long, value_name = "N")]
    pub depth: Option<u32>,
    /// Seconds for the game, and seconds added after each move
    #[arg(long, value_name = "S+S")]
    pub clock: Option<Clock>,
}

impl PlayerLimits {
    /// These limits, or else `common`, or else the default.
    pub fn or(self, common: PlayerLimits) -> PlayerLimits {
        let stated = [self, common]
            .into_iter()
            .find(|limits| *limits != PlayerLimits::default());
        stated.unwrap_or(PlayerLimits {
            movetime: Some(DEFAULT_MOVETIME),
            ..self
        })
    }

    /// The limits of one move, for a player that leaves the use of its `clock` to us.
    pub fn for_move(self, position: &VariantPosition, clock: Option<Clock>) -> Limits {
        let movetime = self.movetime.map(|ms| Duration::from_millis(ms.into()));
        let share = clock.map(|clock| time_for_move(position, clock.left, clock.increment));
        let mut limits = Limits::default();
        limits.time = movetime.into_iter().chain(share).min();
        (limits.nodes, limits.depth) = (self.nodes, self.depth);
        limits
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub left: Duration,
    pub increment: Duration,
}

impl Clock {
    /// The clock after a move that `elapsed` so long, or `None` if it has run out.
    pub fn after(self, elapsed: Duration) -> Option<Clock> {
        let left = self.left.checked_sub(elapsed)? + self.increment;
        Some(Clock { left, ..self })
    }
}

impl FromStr for Clock {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Clock> {
        let seconds = |part: &str| {
            let seconds = part
                .parse()
                .ok()
                .filter(|s| (0.0..=LONGEST_CLOCK_SECONDS).contains(s));
            seconds
                .map(Duration::from_secs_f64)
                .with_context(|| format!("a clock is seconds, as in 10+0.1, not {}", quoted(text)))
        };
        let (left, increment) = text.split_once('+').unwrap_or((text, "0"));
        Ok(Clock {
            left: seconds(left)?,
            increment: seconds(increment)?,
        })
    }
}
