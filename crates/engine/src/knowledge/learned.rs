//! Master's data, which is of one game, put to use under any rules.

use merels_rules::{Phase, Rules, Side, Take, Value};

use super::{Guess, Handcrafted, Knowledge, value_of_plies};
use crate::MasterData;
use crate::network::Odds;
use crate::root::{Root, Searchable};

/// The guess for a win of three against three that other rules may spoil.
const UNSURE_WIN: i32 = 400;

/// The network wherever its game has a position like the one asked about, and
/// [`Handcrafted`] elsewhere. The book and the endgame count as proofs only where they hold.
pub(crate) struct Learned<'a> {
    data: &'a MasterData,
    /// Those of the data.
    rules: Rules,
    /// Whether the way to a stored win might pass through a position that has stood twice.
    endgame_repeats: bool,
    /// Whether the network judges the position where the search begins.
    knows_root: bool,
}

impl<'a> Learned<'a> {
    pub fn new<P: Searchable>(data: &'a MasterData, root: &Root<P>) -> Learned<'a> {
        Learned {
            data,
            rules: data.rules(),
            endgame_repeats: root.repeated().iter().any(both_fly),
            knows_root: root.position.nearest_under(data.rules()).is_some(),
        }
    }

    /// The proven value of `position`, where it needs no search.
    pub fn value<P: Searchable>(&self, position: &P) -> Option<Value> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(Value::Draw, |_| Value::Loss));
        } else if let Some(plies) = self.plies_to_end(position) {
            return Some(value_of_plies(plies));
        }
        // A winner who hurries repeats nothing, so repetition changes no value of the opening.
        let mut rules = position.rules();
        rules.repetition = false;
        let nearest = (position.nearest_under(self.rules)).filter(|_| rules == self.rules)?;
        self.data.book_value(&nearest)
    }

    /// What the network makes of `position`, if it is one that the network judges.
    pub fn odds<P: Searchable>(&self, position: &P) -> Option<Odds> {
        let nearest = position.nearest_under(self.rules)?;
        let is_open = position.outcome().is_none() && !both_fly(position);
        is_open.then(|| self.data.network().odds(&nearest))
    }
}

impl<P: Searchable> Knowledge<P> for Learned<'_> {
    #[inline]
    fn guides(&self) -> bool {
        self.knows_root
    }

    #[inline]
    fn guess(&self, position: &P) -> Guess {
        let Some(nearest) = position.nearest_under(self.rules) else {
            return Handcrafted.guess(position);
        };
        if position.rules() == self.rules || !both_fly(&nearest) {
            let odds = self.data.network().odds(&nearest);
            return Guess {
                score: odds.score(),
                calm: odds.calm(),
            };
        }
        let plies = self.data.plies_to_end(&nearest);
        Guess::from(match value_of_plies(plies) {
            Value::Win => UNSURE_WIN - i32::from(plies),
            Value::Draw => 0,
            Value::Loss => i32::from(plies) - UNSURE_WIN,
        })
    }

    #[inline]
    fn plies_to_end(&self, position: &P) -> Option<u8> {
        // Three men close no two mills, and swing between none: only an old bar can matter.
        let holds = both_fly(position)
            && position.rules().take != Take::Free
            && Side::ALL
                .iter()
                .all(|&side| position.barred(side).is_none());
        let plies = (self.data).plies_to_end(&holds.then(|| position.nearest_under(self.rules))??);
        // One more way to draw cannot make a draw a win.
        (plies == 0 || !self.endgame_repeats).then_some(plies)
    }
}

#[inline]
fn both_fly(position: &impl Searchable) -> bool {
    (Side::ALL.iter()).all(|&side| position.phase(side) == Phase::Flying)
}
