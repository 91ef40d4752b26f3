//! One puzzle.

use anyhow::{Result, ensure};
use merels_goals::Goal;
use merels_rules::Position;
use serde::{Deserialize, Serialize};

use crate::{Answer, Theme, difficulty, text};

/// A position, a goal, and every way to reach it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Follows from the position alone, and is the same for its mirror images.
    pub id: String,
    /// Where it starts. The player has the side to move.
    #[serde(with = "text")]
    pub position: Position,
    /// What the player has to do.
    #[serde(with = "text")]
    pub goal: Goal,
    /// What it is about.
    pub theme: Theme,
    /// How hard it is: a computed estimate.
    pub rating: u16,
    /// Every way to reach the goal.
    pub answers: Vec<Answer>,
}

impl Puzzle {
    pub(crate) fn new(
        position: Position,
        goal: Goal,
        theme: Theme,
        answers: Vec<Answer>,
    ) -> Puzzle {
        Puzzle {
            id: id(&position),
            position,
            goal,
            theme,
            rating: difficulty::estimate(goal, &position, &answers),
            answers,
        }
    }

    /// Checks all that the rules alone can tell.
    ///
    /// # Errors
    ///
    /// Names the first fault.
    pub fn check(&self) -> Result<()> {
        let (position, goal) = (&self.position, self.goal);
        ensure!(!self.answers.is_empty(), "it has no answer");
        let lines = Answer::lines(&self.answers, position)?;
        ensure!(self.id == id(position), "its id is not its position's");
        ensure!(
            self.answers == Answer::all(goal, position),
            "its answers are not the moves that reach `{goal}`"
        );
        ensure!(
            !(goal.shortened()).is_some_and(|shorter| shorter.is_reachable(position)),
            "its goal takes fewer moves than it says"
        );
        ensure!(
            lines.iter().all(|line| self.theme.fits(goal, line)),
            "its theme is not true of every line"
        );
        let rating = difficulty::estimate(goal, position, &self.answers);
        ensure!(self.rating == rating, "its rating should be {rating}");
        Ok(())
    }
}

/// The same number for a position, its mirror images, and those with the colours swapped.
pub(crate) fn fingerprint(position: &Position) -> u64 {
    let (image, side) = (position.canonical().0, position.turn());
    let hands = image.hand(side) << 4 | image.hand(!side);
    u64::from(hands) << 48 | u64::from(image.ours().bits()) << 24 | u64::from(image.theirs().bits())
}

/// Six letters and digits. Links and players' progress hold them, so this never changes.
fn id(position: &Position) -> String {
    // Without vowels, no id spells a word.
    const SIGNS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = fingerprint(position).wrapping_mul(GOLDEN_RATIO);
    let hash = (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO) >> 24;
    let base = SIGNS.len() as u64;
    let sign = |place| char::from(SIGNS[(hash / base.pow(place) % base) as usize]);
    (0..6).map(sign).collect()
}
