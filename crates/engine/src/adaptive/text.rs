//! Adaptive's stored form: `1 35 2 black:lost:d2,d6,f4 white:won:b4,a1`.
//!
//! That is the version, the step, the games played, and the remembered openings, the latest first.

use std::fmt;
use std::str::FromStr;

use merels_rules::Game;

use super::Adaptive;
use super::openings::{OPENING_MOVES, Opening, REMEMBERED_GAMES, RecentOpenings};

const VERSION: u32 = 1;

/// Text that is not an [`Adaptive`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseAdaptiveError {
    /// A later release wrote it, in this version. Leave it as it is.
    #[error("Adaptive's memory has version {0}, and this release reads version {VERSION}")]
    LaterVersion(u32),
    /// This part of it is damaged.
    #[error("Adaptive's memory has a damaged {0}")]
    Damaged(&'static str),
}

impl fmt::Display for Adaptive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION} {} {}", self.step, self.games)?;
        for Opening { game, side, won } in &self.openings.0 {
            let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
            let result = if *won { "won" } else { "lost" };
            write!(f, " {}:{result}:{}", side.name(), moves.join(","))?;
        }
        Ok(())
    }
}

impl FromStr for Adaptive {
    type Err = ParseAdaptiveError;

    fn from_str(text: &str) -> Result<Adaptive, ParseAdaptiveError> {
        use ParseAdaptiveError::{Damaged, LaterVersion};
        let mut words = text.split_whitespace();
        let mut number = |part| {
            words
                .next()
                .and_then(|word| word.parse::<u32>().ok())
                .ok_or(Damaged(part))
        };
        match number("version")? {
            0 => return Err(Damaged("version")),
            VERSION => {}
            later => return Err(LaterVersion(later)),
        }
        let step = u8::try_from(number("step")?)
            .ok()
            .filter(|&step| step <= Adaptive::TOP_STEP);
        let games = number("count of games")?;
        let openings: Option<_> = words.take(REMEMBERED_GAMES).map(read_opening).collect();
        Ok(Adaptive {
            step: step.ok_or(Damaged("step"))?,
            games,
            openings: RecentOpenings(openings.ok_or(Damaged("opening"))?),
        })
    }
}

fn read_opening(text: &str) -> Option<Opening> {
    let (side, rest) = text.split_once(':')?;
    let (result, moves) = rest.split_once(':')?;
    let mut game = Game::new();
    for mv in moves.split_terminator(',').take(OPENING_MOVES) {
        game.play(mv.parse().ok()?).ok()?;
    }
    Some(Opening {
        game,
        side: side.parse().ok()?,
        won: ["lost", "won"].iter().position(|&word| word == result)? == 1,
    })
}
