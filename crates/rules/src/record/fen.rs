//! Start positions, in our text and in Sanmill's.

use crate::Point::{self, *};
use crate::{
    Bitboard, BySide, IllegalMove, InvalidSetup, Morris, ParsePositionError, Position, Rules,
    Setup, Side, VariantPosition,
};

/// The order of the points in Sanmill's FEN: inner square first, each from the top, clockwise.
const SANMILL_SQUARES: [[Point; 8]; 3] = [
    [D5, E5, E4, E3, D3, C3, C4, C5],
    [D6, F6, F4, F2, D2, B2, B4, B6],
    [D7, G7, G4, G1, D1, A1, A4, A7],
];

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The text is not a position in our form, or describes an impossible one.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// The text begins like Sanmill's FEN, and has this fault.
    #[error("malformed Sanmill position: {0}")]
    Sanmill(&'static str),
    /// Sanmill's FEN holds this feature of other rules.
    #[error("the position is of another variant, with {0}")]
    Variant(&'static str),
    /// Sanmill's FEN stands between a mill and its removal.
    #[error("the position is in the middle of a move: a man is still to be taken")]
    RemovalDue,
    /// The removal that completes such a position breaks this rule.
    #[error("the removal that the position waits for is illegal: {0}")]
    Removal(IllegalMove),
}

impl From<InvalidSetup> for FenError {
    fn from(error: InvalidSetup) -> FenError {
        ParsePositionError::Impossible(error).into()
    }
}

/// Reads a position as [`Position`] writes it, or as Sanmill's FEN.
///
/// ```
/// use merels_rules::record::read_position;
///
/// let sanmill = "********/********/*******O b p p 1 8 0 9 0 0 -1 -1 -1 -1 0 0 1 ids:nodes";
/// assert_eq!(read_position(sanmill)?, read_position("W../.../.../....../.../.../... b 8 9 0")?);
/// # Ok::<(), merels_rules::record::FenError>(())
/// ```
///
/// # Errors
///
/// Says what is malformed or impossible, or belongs to another variant.
pub fn read_position(text: &str) -> Result<Position, FenError> {
    Ok(read_variant_position(Rules::STANDARD, text)?
        .setup()
        .try_into()?)
}

/// Like [`read_position`], under any rules.
///
/// # Errors
///
/// Says what is malformed, or does not fit the rules.
pub fn read_variant_position(rules: Rules, text: &str) -> Result<VariantPosition, FenError> {
    match read_start(rules, text)? {
        Start::Position(position) => Ok(position),
        Start::RemovalDue(..) => Err(FenError::RemovalDue),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    Position(VariantPosition),
    /// The side to move has closed a mill. The game starts once it has taken a man.
    RemovalDue(Rules, Setup),
}

pub(super) fn read_start(rules: Rules, text: &str) -> Result<Start, FenError> {
    let board = text.split_whitespace().next().unwrap_or_default();
    if board.contains(['*', '@']) && board.matches('/').count() < 6 {
        read_sanmill(rules, text)
    } else {
        // Word processors make one character of three full stops.
        Ok(Start::Position(VariantPosition::parse(
            rules,
            &text.replace('…', "..."),
        )?))
    }
}

/// Whether `word` was meant as the board of a position, in either form.
pub(super) fn is_board(word: &str) -> bool {
    let signs = word.chars().filter(|&c| "WB.…O@*".contains(c)).count();
    word.matches('/').count() >= 2 && signs >= 6 && 2 * signs > word.chars().count()
}

pub(super) fn after_removal(
    rules: Rules,
    mut setup: Setup,
    point: Point,
) -> Result<VariantPosition, FenError> {
    let theirs = setup.men[!setup.turn];
    if !theirs.contains(point) {
        return Err(FenError::Removal(IllegalMove::NotEnemy(point)));
    } else if !rules.removable(theirs).contains(point) {
        return Err(FenError::Removal(IllegalMove::Protected(point)));
    }
    setup.turn = !setup.turn;
    setup.men[setup.turn] = theirs ^ point;
    setup.quiet = 0;
    Ok(VariantPosition::from_setup(rules, setup)?)
}

fn read_sanmill(rules: Rules, text: &str) -> Result<Start, FenError> {
    let (extras, mut fields): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|f| f.contains(':'));
    if extras
        .iter()
        .any(|f| !f.starts_with("ids:") && !f.starts_with("p:"))
    {
        return Err(FenError::Variant("other ways to take a man"));
    }
    // The oldest form has one count of removals due, which is the mover's.
    if let [_, turn, _, _, _, _, _, _, _, _, _] = fields[..] {
        fields.insert(if turn == "w" { 9 } else { 8 }, "0");
    }
    // The fields on the last mills, which matter to no rule of ours, differ between versions.
    let [
        board,
        turn,
        _phase,
        action,
        white,
        white_hand,
        black,
        black_hand,
        white_due,
        black_due,
        ..,
        quiet,
        _move_number,
    ] = fields[..]
    else {
        return Err(FenError::Sanmill("fields are missing"));
    };
    if fields[4..]
        .iter()
        .any(|field| field.parse::<i64>().is_err())
    {
        return Err(FenError::Sanmill("a field is not a number"));
    }
    let count = |field: &str| {
        let fault = FenError::Sanmill("a count is not a number from 0 to 255");
        field.parse::<u8>().map_err(|_| fault)
    };
    let mut setup = Setup {
        men: read_sanmill_board(board)?,
        hand: BySide {
            white: count(white_hand)?,
            black: count(black_hand)?,
        },
        turn: match turn {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(FenError::Sanmill("the side to move is not w or b")),
        },
        quiet: count(quiet)?,
    };
    if !rules.may_move(setup.hand.white.max(setup.hand.black)) {
        setup.quiet = 0;
    }
    let stated = [count(white)?, count(black)?].map(u32::from);
    if stated != Side::ALL.map(|side| setup.men[side].count()) {
        return Err(FenError::Sanmill("the counts of men differ from the board"));
    }
    match (action, setup.turn, white_due, black_due) {
        (_, Side::White, "1", "0") | (_, Side::Black, "0", "1") | ("r", _, "0", "0") => {
            Ok(Start::RemovalDue(rules, setup))
        }
        (_, _, "0", "0") => Ok(Start::Position(VariantPosition::from_setup(rules, setup)?)),
        _ => Err(FenError::Variant("removals other than one for a mill")),
    }
}

fn read_sanmill_board(board: &str) -> Result<BySide<Bitboard>, FenError> {
    if !board.split('/').map(str::len).eq([8; 3]) {
        return Err(FenError::Sanmill(
            "the board is not three groups of 8 points",
        ));
    }
    let mut men = BySide::<Bitboard>::default();
    let letters = board.bytes().filter(|&letter| letter != b'/');
    for (letter, &point) in letters.zip(SANMILL_SQUARES.as_flattened()) {
        match letter {
            b'O' => men.white |= point,
            b'@' => men.black |= point,
            b'*' => {}
            b'X' => return Err(FenError::Variant("points that are marked as barred")),
            _ => return Err(FenError::Sanmill("a point is not O, @ or *")),
        }
    }
    Ok(men)
}
