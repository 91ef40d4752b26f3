//! Keeping the themes even, and within each a mix of short and long puzzles.

use std::collections::HashMap;

use merels_goals::Goal;

use crate::{Puzzle, Theme};

pub(super) struct Quotas {
    per_theme: usize,
    by_theme: HashMap<Theme, usize>,
    by_horizon: HashMap<(Theme, u8), usize>,
}

impl Quotas {
    pub fn new(per_theme: usize) -> Quotas {
        Quotas {
            per_theme,
            by_theme: HashMap::new(),
            by_horizon: HashMap::new(),
        }
    }

    pub fn count(&mut self, puzzle: &Puzzle) {
        *self.by_theme.entry(puzzle.theme).or_default() += 1;
        let kind = (puzzle.theme, puzzle.goal.horizon());
        *self.by_horizon.entry(kind).or_default() += 1;
    }

    pub fn are_met(&self) -> bool {
        Theme::ALL.iter().all(|&theme| self.is_full(theme))
    }

    pub fn is_full(&self, theme: Theme) -> bool {
        self.by_theme.get(&theme).copied().unwrap_or(0) >= self.per_theme
    }

    pub fn wants(&self, theme: Theme, goal: Goal) -> bool {
        let most_percent = match goal.horizon() {
            // Every man that is given up takes a move to win back.
            _ if theme == Theme::Sacrifice => 100,
            1 => 15,
            2 => 60,
            3 => 50,
            _ => 15,
        };
        let has = self.by_horizon.get(&(theme, goal.horizon()));
        !self.is_full(theme) && 100 * has.unwrap_or(&0) < most_percent * self.per_theme
    }
}
