//! The games, and the house rules that change them.

use crate::{Bitboard, Board, MEN, QUIET_LIMIT};

/// In Morabaraba, so many quiet moves draw while a side has three men.
const MORABARABA_ENDGAME_LIMIT: u8 = 20;

/// A game of the Morris family, before any house rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Nine Men's Morris.
    #[default]
    Standard,
    /// Ten men. A turn either places a man or slides one, and a side flies with three men, hand
    /// and board together.
    Lasker,
    /// Twelve men, on a board with diagonals. A full board is a draw.
    Twelve,
    /// [`Twelve`](Variant::Twelve) with `return=no`, and a draw after at most 20 quiet moves while
    /// a side has three men.
    Morabaraba,
    /// Six men on two squares, with `flying=no`.
    Six,
}

impl Variant {
    /// Every game.
    pub const ALL: &[Variant] = &[
        Variant::Standard,
        Variant::Lasker,
        Variant::Twelve,
        Variant::Morabaraba,
        Variant::Six,
    ];

    /// The name in the text of [`Rules`].
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Standard => "standard",
            Variant::Lasker => "lasker",
            Variant::Twelve => "twelve",
            Variant::Morabaraba => "morabaraba",
            Variant::Six => "six",
        }
    }

    /// The name for people, in English.
    pub const fn title(self) -> &'static str {
        match self {
            Variant::Standard => "Nine Men's Morris",
            Variant::Lasker => "Lasker Morris",
            Variant::Twelve => "Twelve Men's Morris",
            Variant::Morabaraba => "Morabaraba",
            Variant::Six => "Six Men's Morris",
        }
    }

    /// Its board.
    #[inline]
    pub const fn board(self) -> Board {
        match self {
            Variant::Standard | Variant::Lasker => Board::Nine,
            Variant::Twelve | Variant::Morabaraba => Board::Twelve,
            Variant::Six => Board::Six,
        }
    }

    /// The men that each side starts with.
    pub const fn men(self) -> u8 {
        match self {
            Variant::Standard => MEN,
            Variant::Lasker => 10,
            Variant::Twelve | Variant::Morabaraba => 12,
            Variant::Six => 6,
        }
    }
}

/// When a man that stands in a mill may be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Take {
    /// When its side has no other man on the board.
    Last,
    /// Always.
    Any,
    /// Never. A mill that can take nothing is a move like any other.
    Free,
}

/// A game and its house rules. As text it is the game's name and then the rules that differ from
/// the game's own, with commas between them. Equal rules are always written alike.
///
/// | Rule | Values, the standard one first | Field |
/// | --- | --- | --- |
/// | `flying` | `yes`, `no` | [`flying`](Rules::flying) |
/// | `draw` | `40`, a number from 10 to 200, `none` | [`draw`](Rules::draw) |
/// | `repetition` | `none`, `3` | [`repetition`](Rules::repetition) |
/// | `take` | `last`, `any`, `free` | [`take`](Rules::take) |
/// | `double` | `1`, `2` | [`double`](Rules::double) |
/// | `return` | `yes`, `no` | [`may_return`](Rules::may_return) |
///
/// ```
/// use merels_rules::{Rules, Variant};
///
/// let rules: Rules = "lasker,draw=100,flying=no".parse()?;
/// assert_eq!((rules.variant, rules.flying, rules.draw()), (Variant::Lasker, false, Some(100)));
/// assert_eq!(rules.to_string(), "lasker,flying=no,draw=100");
/// assert_eq!("standard,repetition=3".parse::<Rules>()?.to_string(), "tournament");
/// # Ok::<(), merels_rules::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The board, the men and the way to place them.
    pub variant: Variant,
    /// Whether a side with three men moves to any empty point. If not, it can be blockaded.
    pub flying: bool,
    /// Whether the game is drawn when the same men, hands and side to move stand for the third time.
    pub repetition: bool,
    /// When a man in a mill may be taken.
    pub take: Take,
    /// Whether two mills at once take two men, one after the other.
    pub double: bool,
    /// Whether a man that left a mill and closed another may go back and close a mill on its
    /// side's next turn.
    pub may_return: bool,
    pub(crate) draw: Option<u8>,
}

/// Rules under which a game might never end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game with draw=none could go on for ever: add repetition=3, or give draw a number")]
#[non_exhaustive]
pub struct EndlessRules;

impl Rules {
    /// Nine Men's Morris, as [`Position`](crate::Position) plays it.
    pub const STANDARD: Rules = Rules::of(Variant::Standard);

    /// The standard game with threefold repetition.
    pub const TOURNAMENT: Rules = Rules {
        repetition: true,
        ..Rules::STANDARD
    };

    /// The numbers of quiet moves that [`draw`](Rules::draw) may be.
    pub const DRAW_RANGE: std::ops::RangeInclusive<u8> = 10..=200;

    /// A game with no house rules.
    pub const fn of(variant: Variant) -> Rules {
        Rules {
            variant,
            flying: !matches!(variant, Variant::Six),
            repetition: false,
            take: Take::Last,
            double: false,
            may_return: !matches!(variant, Variant::Morabaraba),
            draw: Some(QUIET_LIMIT),
        }
    }

    /// So many moves in a row with no placement and no removal draw the game.
    #[inline]
    pub const fn draw(self) -> Option<u8> {
        self.draw
    }

    /// The quiet moves that draw while a side has three men. In Morabaraba they may be fewer than
    /// [`draw`](Rules::draw).
    pub fn endgame_draw(self) -> Option<u8> {
        self.quiet_limit(3)
    }

    /// The same rules with another [`draw`](Rules::draw), or `None` if it is outside
    /// [`DRAW_RANGE`](Rules::DRAW_RANGE).
    pub fn with_draw(self, draw: Option<u8>) -> Option<Rules> {
        (draw.is_none_or(|moves| Rules::DRAW_RANGE.contains(&moves)))
            .then_some(Rules { draw, ..self })
    }

    /// The same rules with `draw=none`.
    #[must_use]
    pub const fn without_draw(self) -> Rules {
        Rules { draw: None, ..self }
    }

    /// These rules, if a new game may be played by them. A record may have any.
    ///
    /// # Errors
    ///
    /// If neither quiet moves nor repetition draw.
    pub fn for_new_game(self) -> Result<Rules, EndlessRules> {
        (self.draw.is_some() || self.repetition)
            .then_some(self)
            .ok_or(EndlessRules)
    }

    /// The board.
    #[inline]
    pub const fn board(self) -> Board {
        self.variant.board()
    }

    /// The quiet moves that draw while the weaker side has `least_men`, hand and board together.
    #[inline]
    pub(crate) fn quiet_limit(self, least_men: u8) -> Option<u8> {
        let hurried = self.variant == Variant::Morabaraba && least_men <= 3;
        let most = if hurried {
            MORABARABA_ENDGAME_LIMIT
        } else {
            u8::MAX
        };
        self.draw.map(|moves| moves.min(most))
    }

    /// Whether a side with so many men in hand may move one on the board.
    #[inline]
    pub(crate) const fn may_move(self, hand: u8) -> bool {
        hand == 0 || matches!(self.variant, Variant::Lasker)
    }

    /// Whether a side with these men may move one to any empty point.
    #[inline]
    pub(crate) const fn flies(self, men: Bitboard, hand: u8) -> bool {
        self.flying && self.may_move(hand) && men.count() + hand as u32 == 3
    }

    /// Those of one side's `men` that a mill may take.
    #[inline]
    pub(crate) fn removable(self, men: Bitboard) -> Bitboard {
        let loose = men & !self.board().completions(men);
        match self.take {
            Take::Any => men,
            Take::Last if loose.is_empty() => men,
            Take::Last | Take::Free => loose,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::STANDARD
    }
}
