//! The values that need no search.

use merels_rules::{Move, Position, Value};

use super::Outlook;
use crate::MasterData;

/// Each legal move of a position, with its proven value if there is one.
pub(super) struct Known(Vec<(Move, Option<Outlook>)>);

impl Known {
    pub fn new(position: &Position, proven: &[(Move, Outlook)], data: &MasterData) -> Known {
        let value = |mv| {
            let given = proven.iter().find(|(known, _)| *known == mv);
            let given = given.map(|entry| entry.1).filter(|value| value.is_proven());
            given.or_else(|| {
                Some(match -data.value(&position.play_unchecked(mv))? {
                    Value::Win => Outlook::Win(None),
                    Value::Draw => Outlook::Draw,
                    Value::Loss => Outlook::Loss(None),
                })
            })
        };
        let moves = position.legal_moves();
        Known(moves.iter().map(|&mv| (mv, value(mv))).collect())
    }

    pub fn of(&self, mv: Move) -> Option<Outlook> {
        self.0.iter().find(|entry| entry.0 == mv)?.1
    }

    /// The groups of moves among which the best one must be: those of the highest proven value,
    /// and those of none, unless a win is proven.
    pub fn contenders(&self) -> [Vec<Move>; 2] {
        let values = self.0.iter().filter_map(|entry| entry.1);
        let highest = values.max_by(|a, b| a.compare(*b));
        let is_highest = |value: Option<Outlook>| {
            let both = value.zip(highest);
            both.is_some_and(|(value, highest)| value.compare(highest).is_eq())
        };
        let won = matches!(highest, Some(Outlook::Win(_)));
        [
            self.moves_where(is_highest),
            self.moves_where(|value| value.is_none() && !won),
        ]
    }

    /// Whether every move has a proven value.
    pub fn is_complete(&self) -> bool {
        self.0.iter().all(|entry| entry.1.is_some())
    }

    fn moves_where(&self, wanted: impl Fn(Option<Outlook>) -> bool) -> Vec<Move> {
        let entries = self.0.iter().filter(|entry| wanted(entry.1));
        entries.map(|entry| entry.0).collect()
    }
}
