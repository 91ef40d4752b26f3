//! Positions that carry their rules.

use std::fmt;

use super::{VariantMove, movegen};
use crate::setup::{parse_parts, write_parts};
use crate::{
    Bitboard, BySide, InvalidSetup, Morris, Move, Outcome, ParsePositionError, Point, Position,
    Reason, Rules, Setup, Side, Symmetry,
};

/// A position under any [`Rules`]. Always valid, and cheap to copy. Most of its methods are those
/// of [`Morris`].
///
/// Its text is that of a [`Setup`], and holds neither the rules nor the past: a position that is
/// read has stood once, and bars no return.
///
/// ```
/// use merels_rules::{Morris, VariantPosition};
///
/// let start = VariantPosition::start("lasker".parse()?);
/// let position = start.play("d2".parse()?)?.play("d6".parse()?)?.play("d2-d3".parse()?)?;
/// assert_eq!(position.to_string(), ".../.B./.../....../.W./.../... b 9 9 1");
/// assert_eq!(VariantPosition::parse(start.rules(), &position.to_string())?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct VariantPosition {
    rules: Rules,
    ours: SideState,
    theirs: SideState,
    turn: Side,
    quiet: u16,
    times_stood: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SideState {
    men: Bitboard,
    hand: u8,
    /// From where to where.
    barred: Option<(Point, Point)>,
}

impl VariantPosition {
    /// The empty board, with White to move.
    pub fn start(rules: Rules) -> VariantPosition {
        let setup = Setup {
            hand: BySide::from_fn(|_| rules.variant.men()),
            ..Position::START.setup()
        };
        VariantPosition::new(rules, setup, 0)
    }

    /// Checks that `setup` can be under `rules`.
    ///
    /// # Errors
    ///
    /// Says what does not fit them.
    pub fn from_setup(rules: Rules, setup: Setup) -> Result<VariantPosition, InvalidSetup> {
        setup.validate(rules, setup.quiet.into())?;
        Ok(VariantPosition::new(rules, setup, setup.quiet.into()))
    }

    /// Reads the text of a position under `rules`.
    ///
    /// # Errors
    ///
    /// If the text is malformed, or the position does not fit the rules.
    pub fn parse(rules: Rules, text: &str) -> Result<VariantPosition, ParsePositionError> {
        let (setup, quiet) = parse_parts(text, rules).map_err(ParsePositionError::Malformed)?;
        (setup.validate(rules, quiet)).map_err(ParsePositionError::Impossible)?;
        Ok(VariantPosition::new(rules, setup, quiet))
    }

    fn new(rules: Rules, setup: Setup, quiet: u16) -> VariantPosition {
        let state = |side| SideState {
            men: setup.men[side],
            hand: setup.hand[side],
            barred: None,
        };
        VariantPosition {
            rules,
            ours: state(setup.turn),
            theirs: state(!setup.turn),
            turn: setup.turn,
            quiet,
            times_stood: 1,
        }
    }

    /// The same position as the standard game's type, if its rules are the standard ones.
    pub fn as_standard(&self) -> Option<Position> {
        (self.rules == Rules::STANDARD)
            .then(|| Position::try_from(self.setup()).ok())
            .flatten()
    }

    /// How often these men, hands and side to move have stood in the game, this time included.
    /// It is counted only under `repetition=3`.
    pub const fn times_stood(&self) -> u8 {
        self.times_stood
    }

    /// The same position, at the end of a game that has been through `earlier` ones.
    #[inline]
    pub(crate) fn after(self, earlier: &[VariantPosition]) -> VariantPosition {
        self.following(earlier.iter().rev())
    }

    /// Like [`after`](VariantPosition::after), with the latest of the `earlier` ones first.
    #[inline]
    pub(crate) fn following<'a>(
        mut self,
        earlier: impl Iterator<Item = &'a VariantPosition>,
    ) -> VariantPosition {
        if self.rules.repetition {
            let since_removal = earlier.take(self.quiet.into());
            let mut same_turn = since_removal.skip(1).step_by(2);
            let last = same_turn
                .find(|other| (other.ours(), other.theirs()) == (self.ours(), self.theirs()));
            self.times_stood += last.map_or(0, |last| last.times_stood);
        }
        self
    }

    /// The same position, as its text reads.
    pub(super) fn without_past(&self) -> VariantPosition {
        VariantPosition::new(self.rules, self.setup(), self.quiet)
    }

    #[inline]
    fn state(&self, side: Side) -> &SideState {
        if side == self.turn {
            &self.ours
        } else {
            &self.theirs
        }
    }

    /// The way back that `mv` bars under `return=no`, if it leaves one mill and closes another.
    #[inline]
    fn bar_after(&self, mv: VariantMove) -> Option<(Point, Point)> {
        let from = mv.origin().filter(|_| !self.rules.may_return)?;
        let (board, men) = (self.board(), self.ours.men);
        (board.in_mills(men).contains(from) && board.completions(men ^ from).contains(mv.to()))
            .then_some((mv.to(), from))
    }
}

impl Morris for VariantPosition {
    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn ours(&self) -> Bitboard {
        self.ours.men
    }

    #[inline]
    fn theirs(&self) -> Bitboard {
        self.theirs.men
    }

    #[inline]
    fn hand(&self, side: Side) -> u8 {
        self.state(side).hand
    }

    #[inline]
    fn quiet(&self) -> u16 {
        self.quiet
    }

    #[inline]
    fn barred(&self, side: Side) -> Option<Move> {
        (self.state(side).barred).map(|(from, to)| Move::slide(from, to))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let men = self.men_left(self.turn);
        if men < 3 {
            Some(Outcome::loss(self.turn, Reason::TwoMen, men))
        } else if self.empty().is_empty() {
            Some(Outcome::draw(Reason::FullBoard, 0))
        } else if movegen::is_blockaded(self) {
            Some(Outcome::loss(self.turn, Reason::Blockade, men))
        } else if self.quiet >= u16::from(*Rules::DRAW_RANGE.start())
            && let Some(limit) = self
                .quiet_limit()
                .filter(|&limit| self.quiet >= limit.into())
        {
            Some(Outcome::draw(Reason::QuietMoves, limit))
        } else {
            (self.times_stood >= 3).then_some(Outcome::draw(Reason::Repetition, 0))
        }
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(VariantMove)) {
        movegen::for_each_move(self, visit);
    }

    #[inline]
    fn count_moves(&self) -> u32 {
        movegen::count_moves(self)
    }

    #[inline]
    fn play_unchecked(&self, mv: VariantMove) -> VariantPosition {
        VariantPosition {
            rules: self.rules,
            ours: SideState {
                men: self.theirs.men ^ mv.removed(),
                ..self.theirs
            },
            theirs: SideState {
                men: self.ours.men ^ mv.origin() ^ mv.to(),
                hand: self.ours.hand - u8::from(mv.origin().is_none()),
                barred: self.bar_after(mv),
            },
            turn: !self.turn,
            quiet: if mv.is_quiet() {
                self.quiet.saturating_add(1)
            } else {
                0
            },
            times_stood: 1,
        }
    }

    fn transformed(&self, symmetry: Symmetry) -> VariantPosition {
        let image = |state: SideState| SideState {
            men: symmetry.bitboard(state.men),
            hand: state.hand,
            barred: (state.barred).map(|(from, to)| (symmetry.point(from), symmetry.point(to))),
        };
        VariantPosition {
            ours: image(self.ours),
            theirs: image(self.theirs),
            ..*self
        }
    }
}

impl From<Position> for VariantPosition {
    fn from(position: Position) -> VariantPosition {
        VariantPosition::new(Rules::STANDARD, position.setup(), position.quiet().into())
    }
}

impl fmt::Display for VariantPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_parts(f, &self.setup(), self.quiet)
    }
}

impl fmt::Debug for VariantPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VariantPosition({} {self})", self.rules)
    }
}
