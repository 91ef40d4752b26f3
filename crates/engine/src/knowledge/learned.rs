//! Master's data, which is of the standard game, put to use under any rules.

use merels_rules::{Phase, Position, Rules, Side, Take, Value};

use super::{Handcrafted, Knowledge, value_of_plies};
use crate::MasterData;
use crate::network::Evaluator;
use crate::root::{Root, Searchable};

/// The guess for a win of three against three that other rules may spoil.
const UNSURE_WIN: i32 = 400;

/// The network wherever the standard game has a position like the one asked about, and
/// [`Handcrafted`] elsewhere. The book and the endgame count as proofs only where they hold.
pub(crate) struct Learned<'a> {
    data: &'a MasterData,
    evaluator: Evaluator<'a>,
    /// Whether the way to a stored win might pass through a position that has stood twice.
    endgame_repeats: bool,
}

impl<'a> Learned<'a> {
    pub fn new<P: Searchable>(data: &'a MasterData, root: &Root<P>) -> Learned<'a> {
        Learned {
            data,
            evaluator: Evaluator::new(data.network()),
            endgame_repeats: root.repeated().iter().any(both_fly),
        }
    }

    /// The proven value of `position`, where it needs no search.
    pub fn value<P: Searchable>(&mut self, position: &P) -> Option<Value> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(Value::Draw, |_| Value::Loss));
        } else if let Some(plies) = self.plies_to_end(position) {
            return Some(value_of_plies(plies));
        }
        // A winner who hurries repeats nothing, so repetition changes no value of the opening.
        let in_book = [Rules::STANDARD, Rules::TOURNAMENT].contains(&position.rules());
        let standard = position.nearest_standard().filter(|_| in_book)?;
        (self.data).book_value(&standard, |at| self.evaluator.odds(at))
    }

    #[inline]
    fn guess(&mut self, standard: &Position, is_exact: bool) -> i32 {
        match (!is_exact)
            .then(|| self.data.plies_to_end(standard))
            .flatten()
        {
            None => self.evaluator.odds(standard).score(),
            Some(plies) => match value_of_plies(plies) {
                Value::Win => UNSURE_WIN - i32::from(plies),
                Value::Draw => 0,
                Value::Loss => i32::from(plies) - UNSURE_WIN,
            },
        }
    }
}

impl<P: Searchable> Knowledge<P> for Learned<'_> {
    #[inline]
    fn evaluate(&mut self, position: &P) -> i32 {
        match position.nearest_standard() {
            Some(standard) => self.guess(&standard, position.rules() == Rules::STANDARD),
            None => Handcrafted.evaluate(position),
        }
    }

    #[inline]
    fn plies_to_end(&self, position: &P) -> Option<u8> {
        // Three men close no two mills, and swing between none: only an old bar can matter.
        let holds = both_fly(position)
            && position.rules().take != Take::Free
            && Side::ALL
                .iter()
                .all(|&side| position.barred(side).is_none());
        let plies = self
            .data
            .plies_to_end(&holds.then(|| position.nearest_standard())??)?;
        // One more way to draw cannot make a draw a win.
        (plies == 0 || !self.endgame_repeats).then_some(plies)
    }
}

#[inline]
fn both_fly(position: &impl Searchable) -> bool {
    (Side::ALL.iter()).all(|&side| position.phase(side) == Phase::Flying)
}
