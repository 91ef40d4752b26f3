//! Where a search begins, in any game.

use merels_rules::{
    Morris, Move, Position, QUIET_LIMIT, Rules, Setup, Side, Symmetry, Variant, VariantGame,
    VariantMove, VariantPosition,
};

use crate::network::placed;
use crate::random::fingerprint;

/// A type of position that the engine can search.
pub(crate) trait Searchable: Morris {
    /// The men, the hands and any bars as the side to move sees them. Never 0, the key of an
    /// empty slot. Only bars can make two positions of one game share a key.
    fn key(&self) -> u64;

    /// The position under `rules`, a game's own, that has the same men, moves them in the same way,
    /// and is as far from the draw, or 40 moves if this one is further.
    fn nearest_under(&self, rules: Rules) -> Option<Self>;
}

impl Searchable for Position {
    #[inline]
    fn key(&self) -> u64 {
        let men = u64::from(self.ours().bits()) | u64::from(self.theirs().bits()) << 24;
        men | u64::from(placed(self) + 1) << 48
    }

    #[inline]
    fn nearest_under(&self, rules: Rules) -> Option<Position> {
        (rules.variant == Variant::Standard).then_some(*self)
    }
}

impl Searchable for VariantPosition {
    #[inline]
    fn key(&self) -> u64 {
        let bar = |side| match self.barred(side) {
            Some(bar) => 1 + 24 * bar.from.map_or(0, |from| from as u64) + bar.to as u64,
            None => 0,
        };
        let bars = bar(self.turn()) | bar(!self.turn()) << 10;
        arrangement(self) ^ bars.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1 << 63
    }

    #[inline]
    fn nearest_under(&self, rules: Rules) -> Option<VariantPosition> {
        let own = self.rules();
        if own == rules {
            return Some(*self);
        }
        let placing = Side::ALL.iter().any(|&side| self.hand(side) > 0);
        let slides_early = |rules: Rules| rules.variant == Variant::Lasker;
        if own.board() != rules.board()
            || placing && slides_early(own) != slides_early(rules)
            || !own.flying && Side::ALL.iter().any(|&side| self.men_left(side) == 3)
        {
            return None;
        }
        let setup = self.setup();
        let left = self.quiet_limit().filter(|_| !placing || slides_early(own));
        let quiet = left.map_or(0, |limit| QUIET_LIMIT.saturating_sub(limit - setup.quiet));
        VariantPosition::from_setup(rules, Setup { quiet, ..setup }).ok()
    }
}

/// What must be the same for a position to have repeated.
#[inline]
fn arrangement(position: &impl Morris) -> u64 {
    fingerprint(position) & ((1 << 56) - 1)
}

/// A position, and as much of its past as the rules look at.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Root<P> {
    pub position: P,
    /// The positions that have stood twice, and can be reached again.
    repeated: Vec<P>,
}

impl From<&Position> for Root<Position> {
    fn from(&position: &Position) -> Root<Position> {
        let repeated = Vec::new();
        Root { position, repeated }
    }
}

impl From<&VariantGame> for Root<VariantPosition> {
    fn from(game: &VariantGame) -> Root<VariantPosition> {
        let position = *game.position();
        let reachable = (game.positions().iter().rev()).take(usize::from(position.quiet()) + 1);
        let repeated = reachable.filter(|earlier| earlier.times_stood() == 2);
        Root {
            position,
            repeated: repeated.copied().collect(),
        }
    }
}

impl<P: Searchable> Root<P> {
    pub fn repeated(&self) -> &[P] {
        &self.repeated
    }

    /// Whether `position`, further down the game, would stand for the third time.
    #[inline]
    pub fn is_drawn_at(&self, position: &P) -> bool {
        (self.repeated.iter()).any(|twice| {
            twice.turn() == position.turn() && arrangement(twice) == arrangement(position)
        })
    }

    /// The root after `mv`, which must be legal. `None` if the move draws by repetition.
    pub fn after(&self, mv: VariantMove) -> Option<Root<P>> {
        let position = self.position.play_unchecked(mv);
        let repeated = if mv.is_quiet() {
            self.repeated.clone()
        } else {
            Vec::new()
        };
        (!self.is_drawn_at(&position)).then_some(Root { position, repeated })
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Root<P> {
        let image = |position: &P| position.transformed(symmetry);
        Root {
            position: image(&self.position),
            repeated: self.repeated.iter().map(image).collect(),
        }
    }
}

/// Evaluates `$body` with `$root` as the root of `$game`, in the faster type if the game is the
/// standard one.
macro_rules! with_root {
    ($game:expr, |$root:ident| $body:expr) => {
        match $game.position().as_standard() {
            Some(standard) => {
                let $root = &$crate::root::Root::from(&standard);
                $body
            }
            None => {
                let $root = &$crate::root::Root::from($game);
                $body
            }
        }
    };
}
pub(crate) use with_root;

/// A move of the standard game, which never takes two men.
pub(crate) fn standard_move(mv: VariantMove) -> Move {
    mv.as_standard()
        .expect("the standard game takes one man at a time")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_tells_apart_hands_of_equal_sum_and_bars() {
        let at =
            |rules: &str, text: &str| VariantPosition::parse(rules.parse().unwrap(), text).unwrap();
        let lasker = |hands| {
            at(
                "lasker",
                &format!("WW./B../.B./....../.../.../... w {hands} 0"),
            )
            .key()
        };
        assert_ne!(lasker("8 1"), lasker("1 8"));

        let before = at(
            "standard,return=no",
            "WWW/W.W/.../....../.../B.B/B.B w 0 0 0",
        );
        let barred = before.play("d7-d6xa1".parse().unwrap()).unwrap();
        assert_ne!(
            barred.key(),
            at("standard,return=no", &barred.to_string()).key()
        );
    }
}
