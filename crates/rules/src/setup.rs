//! Positions that nobody has checked yet, and their text.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::excerpt::excerpt;
use crate::{Bitboard, BySide, MEN, Point, QUIET_LIMIT, Rules, Side};

/// How many points each rank has, from rank 7 down.
const RANK_LENGTHS: [usize; 7] = [3, 3, 3, 6, 3, 3, 3];

/// The parts of a position, free to edit and possibly nonsense.
/// [`Position::try_from`](crate::Position) checks them.
///
/// As text it is `BOARD SIDE WHITE_HAND BLACK_HAND QUIET`. The board lists ranks 7 to 1, left to
/// right, with `W`, `B` or `.` for each point and `/` between ranks.
///
/// ```
/// use merels_rules::{InvalidSetup, Point, Position, Side};
///
/// let mut setup = Position::START.setup();
/// setup.men.white |= Point::A7;
/// assert_eq!(
///     Position::try_from(setup),
///     Err(InvalidSetup::TooManyMen { side: Side::White, men: 10 }),
/// );
///
/// setup.hand.white = 8;
/// setup.turn = Side::Black;
/// assert_eq!(Position::try_from(setup)?.to_string(), "W../.../.../....../.../.../... b 8 9 0");
/// # Ok::<(), InvalidSetup>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The men on the board.
    pub men: BySide<Bitboard>,
    /// The men still to be placed.
    pub hand: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// The moves since the last placement or removal.
    pub quiet: u8,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum InvalidSetup {
    /// Both sides have a man on this point.
    #[error("both sides have a man on {0}")]
    SharedPoint(Point),
    /// `side` has more than nine `men`, hand and board together.
    #[error("{side} has {men} men in hand and on the board, and a side has at most {MEN}")]
    TooManyMen { side: Side, men: u32 },
    /// `side` has fewer `men` than the `least` that it could have when the game ends.
    #[error("{side} has {men} of the {least} men that it needs, hand and board together")]
    TooFewMen { side: Side, men: u32, least: u32 },
    /// The hands do not fit placing in turns with this side to move.
    #[error("with {0} to move, {rule}", rule = match .0 {
        Side::White => "both sides must have as many men in hand",
        Side::Black => "Black must have one more man in hand than White, unless both have none",
    })]
    HandsOutOfTurn(Side),
    /// The quiet count is past the draw.
    #[error("the quiet count is {0}, and the game is drawn at {QUIET_LIMIT}")]
    QuietPastLimit(u8),
    /// The quiet count runs although every move so far was a placement.
    #[error("the quiet count must be 0 while men are in hand")]
    QuietWhilePlacing,
    /// A man stands on this point, which the game's board does not have.
    #[error("this game's board has no point {0}")]
    OffBoard(Point),
    /// `side` has more `men`, hand and board together, than the `most` of a game other than nine.
    #[error(
        "{side} has {men} men in hand and on the board, and in this game a side has at most {most}"
    )]
    TooManyMenForGame { side: Side, men: u32, most: u8 },
    /// The count is at `quiet`, past a `limit` other than the standard game's.
    #[error("the quiet count is {quiet}, and under these rules the game is drawn at {limit}")]
    QuietPastRule { quiet: u16, limit: u8 },
}

impl Setup {
    /// `quiet` stands in for its own count, which cannot pass 255.
    pub(crate) fn validate(&self, rules: Rules, quiet: u16) -> Result<(), InvalidSetup> {
        let (white, black) = (self.men.white, self.men.black);
        if let Some(point) = (white & black).first() {
            return Err(InvalidSetup::SharedPoint(point));
        } else if let Some(point) = ((white | black) & !rules.board().points()).first() {
            return Err(InvalidSetup::OffBoard(point));
        }
        let left = BySide::from_fn(|side| self.men[side].count() + u32::from(self.hand[side]));
        for side in Side::ALL {
            let (men, most) = (left[side], rules.variant.men());
            let least = if side == self.turn {
                2 - u32::from(rules.double)
            } else {
                3
            };
            if men > most.into() {
                return Err(match most {
                    MEN => InvalidSetup::TooManyMen { side, men },
                    _ => InvalidSetup::TooManyMenForGame { side, men, most },
                });
            } else if men < least {
                return Err(InvalidSetup::TooFewMen { side, men, least });
            }
        }
        let placing = !rules.may_move(self.hand.white.max(self.hand.black));
        let limit = rules.quiet_limit(left.white.min(left.black) as u8);
        if placing && self.hand.black != self.hand.white + u8::from(self.turn == Side::Black) {
            Err(InvalidSetup::HandsOutOfTurn(self.turn))
        } else if let Some(limit) = limit.filter(|&limit| quiet > limit.into()) {
            Err(match u8::try_from(quiet) {
                Ok(quiet) if limit == QUIET_LIMIT => InvalidSetup::QuietPastLimit(quiet),
                _ => InvalidSetup::QuietPastRule { quiet, limit },
            })
        } else if placing && quiet > 0 {
            Err(InvalidSetup::QuietWhilePlacing)
        } else {
            Ok(())
        }
    }

    pub(crate) fn letter_at(&self, point: Point) -> char {
        match (
            self.men.white.contains(point),
            self.men.black.contains(point),
        ) {
            (true, _) => 'W',
            (_, true) => 'B',
            _ => '.',
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_parts(f, self, self.quiet.into())
    }
}

pub(crate) fn write_parts(f: &mut fmt::Formatter<'_>, setup: &Setup, quiet: u16) -> fmt::Result {
    let mut rank = Point::A7.rank();
    for point in Point::READING_ORDER {
        if point.rank() != rank {
            f.write_char('/')?;
            rank = point.rank();
        }
        f.write_char(setup.letter_at(point))?;
    }
    let turn = &setup.turn.name()[..1];
    write!(
        f,
        " {turn} {} {} {quiet}",
        setup.hand.white, setup.hand.black
    )
}

/// Text that does not have the form of a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum ParseSetupError {
    /// There are so many fields, and not five.
    #[error("a position has 5 fields (board, side, two hands, quiet count), not {0}")]
    FieldCount(usize),
    /// The board has so many ranks, and not seven.
    #[error("a board has 7 ranks with `/` between them, not {0}")]
    RankCount(usize),
    /// `rank` (1 to 7) has `found` points in place of the `expected`.
    #[error("rank {rank} has {expected} points, not {found}")]
    RankLength {
        rank: usize,
        expected: usize,
        found: usize,
    },
    /// The board holds this letter.
    #[error("{0:?} is not a man or an empty point: use W, B or a full stop")]
    Letter(char),
    /// The side to move is given as this text.
    #[error("the side to move is w or b, not `{0}`")]
    Turn(String),
    /// `field` is given as `text`, which is no number from 0 to `most`.
    #[error("{field} must be a number from 0 to {most}, not `{text}`")]
    Number {
        field: &'static str,
        most: u8,
        text: String,
    },
}

impl FromStr for Setup {
    type Err = ParseSetupError;

    fn from_str(text: &str) -> Result<Setup, ParseSetupError> {
        let (setup, quiet) = parse_parts(text, Rules::STANDARD)?;
        Ok(Setup { quiet, ..setup })
    }
}

/// All but the quiet count, and that as whatever number the caller can hold.
pub(crate) fn parse_parts<N: FromStr>(
    text: &str,
    rules: Rules,
) -> Result<(Setup, N), ParseSetupError> {
    let fields: Vec<&str> = text.split_whitespace().take(6).collect();
    let [board, turn, white, black, quiet] = fields[..] else {
        return Err(ParseSetupError::FieldCount(text.split_whitespace().count()));
    };
    let setup = Setup {
        men: parse_board(board)?,
        turn: match turn {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(ParseSetupError::Turn(excerpt(turn))),
        },
        hand: BySide {
            white: parse_number(white, "White's hand", rules.variant.men())?,
            black: parse_number(black, "Black's hand", rules.variant.men())?,
        },
        quiet: 0,
    };
    let most = rules.draw().unwrap_or(u8::MAX);
    Ok((setup, parse_number(quiet, "the quiet count", most)?))
}

fn parse_board(board: &str) -> Result<BySide<Bitboard>, ParseSetupError> {
    let ranks = board.split('/').count();
    if ranks != RANK_LENGTHS.len() {
        return Err(ParseSetupError::RankCount(ranks));
    }
    for ((letters, expected), rank) in board.split('/').zip(RANK_LENGTHS).zip((1..=7).rev()) {
        let found = letters.chars().count();
        if found != expected {
            return Err(ParseSetupError::RankLength {
                rank,
                expected,
                found,
            });
        }
    }
    let mut men = BySide::<Bitboard>::default();
    for (letter, point) in board
        .chars()
        .filter(|&c| c != '/')
        .zip(Point::READING_ORDER)
    {
        match letter {
            'W' => men.white |= point,
            'B' => men.black |= point,
            '.' => {}
            other => return Err(ParseSetupError::Letter(other)),
        }
    }
    Ok(men)
}

/// Reads any number that fits; `most` is only what the message recommends.
fn parse_number<N: FromStr>(
    text: &str,
    field: &'static str,
    most: u8,
) -> Result<N, ParseSetupError> {
    text.parse()
        .ok()
        .filter(|_| !text.starts_with('+'))
        .ok_or_else(|| ParseSetupError::Number {
            field,
            most,
            text: excerpt(text),
        })
}
