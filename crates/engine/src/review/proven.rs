//! The values that need no search.

use merels_rules::{Value, VariantMove};

use super::Outlook;
use super::orientation::Canonical;
use crate::Master;
use crate::knowledge::Learned;
use crate::root::Searchable;

/// What is proven about a canonical position and its moves.
pub(super) struct ProvenValues {
    moves: Vec<(VariantMove, Option<Outlook>)>,
    /// No move is worth more than the position.
    position: Option<Value>,
}

impl ProvenValues {
    /// `proven` holds moves of the original position.
    pub fn new(
        canonical: &Canonical<impl Searchable>,
        proven: &[(VariantMove, Outlook)],
        master: &Master,
    ) -> ProvenValues {
        let given: Vec<_> = (proven.iter().filter(|entry| entry.1.is_proven()))
            .map(|&(mv, outlook)| (canonical.image(mv).0, outlook))
            .collect();
        let data = master.data_for(canonical.root.position.rules());
        let learned = Learned::new(&data, &canonical.root);
        let position = learned.value(&canonical.root.position);
        let value = |mv| {
            let given = given.iter().find(|entry| entry.0 == mv);
            given.map(|entry| entry.1).or_else(|| {
                let stored = match canonical.root.after(mv) {
                    Some(next) => learned.value(&next.position).map(|reply| -reply),
                    None => Some(Value::Draw),
                };
                let implied = position.filter(|&value| value == Value::Loss);
                Some(match stored.or(implied)? {
                    Value::Win => Outlook::Win(None),
                    Value::Draw => Outlook::Draw,
                    Value::Loss => Outlook::Loss(None),
                })
            })
        };
        let moves = canonical.moves();
        ProvenValues {
            moves: moves.iter().map(|&mv| (mv, value(mv))).collect(),
            position,
        }
    }

    /// What the search `found` for `mv`, put right where more is known.
    pub fn correct(&self, mv: VariantMove, found: Outlook) -> Outlook {
        let entry = self.moves.iter().find(|entry| entry.0 == mv);
        match (entry.and_then(|entry| entry.1), found) {
            // Where the two agree, the search also knows how long it takes.
            (Some(value), _) if !(found.is_proven() && found.compare(value).is_eq()) => value,
            (None, Outlook::Estimate(odds)) if self.position == Some(Value::Draw) => {
                Outlook::Estimate(odds.min(0))
            }
            _ => found,
        }
    }

    /// The groups of moves among which the best one must be: those of the highest proven value,
    /// and those of none, unless a win is proven.
    pub fn contenders(&self) -> [Vec<VariantMove>; 2] {
        let values = self.moves.iter().filter_map(|entry| entry.1);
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
        self.moves.iter().all(|entry| entry.1.is_some())
    }

    fn moves_where(&self, wanted: impl Fn(Option<Outlook>) -> bool) -> Vec<VariantMove> {
        let entries = self.moves.iter().filter(|entry| wanted(entry.1));
        entries.map(|entry| entry.0).collect()
    }
}
