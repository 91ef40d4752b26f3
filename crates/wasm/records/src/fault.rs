//! What is wrong with a record, as names that the app puts into the player's language.

use merels_rules::record::{EditError, Error, ErrorKind, FenError};
use merels_rules::{IllegalMove, ParseMoveError, ParsePositionError, ParseRulesError};
use merels_wasm::Name;
use serde::Serialize;
use tsify::Tsify;

use crate::setup::SetupFault;

#[derive(Serialize, Tsify)]
pub struct RecordFault {
    line: f64,
    game: f64,
    /// The number and the side of the move, if the fault is in one.
    #[tsify(type = "[number, Side] | undefined")]
    turn: Option<(u32, Name)>,
    cause: Cause,
    /// The move, word or name at fault, where the cause has one.
    quote: String,
    /// What is wrong with the first position, when that is the cause.
    setup: Option<SetupFault>,
    /// The cause in English, for those that have no name here.
    message: String,
    /// Whether reading stopped here.
    fatal: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    GameOver,
    MustPlace,
    HandEmpty,
    NotYourMan,
    Occupied,
    NotNeighbour,
    RemovalMissing,
    NoMill,
    NotEnemy,
    Protected,
    NotAMove,
    SeveralRemovals,
    MoveNumber,
    Start,
    Tag,
    Variant,
    Rules,
    NoFlying,
    Returns,
    OffBoard,
    TwoResults,
    Bracket,
    TooDeep,
    TooLong,
    NotText,
    NoGame,
    Other,
}

impl From<&Error> for RecordFault {
    fn from(error: &Error) -> RecordFault {
        let (cause, quote) = cause(error.kind());
        RecordFault {
            line: error.line() as f64,
            game: error.game() as f64,
            turn: error.turn().map(|(number, side)| (number, side.name())),
            cause,
            quote,
            setup: match error.kind() {
                ErrorKind::Position(FenError::Position(ParsePositionError::Impossible(why))) => {
                    Some(SetupFault::from(*why))
                }
                _ => None,
            },
            message: error.kind().to_string(),
            fatal: error.is_fatal(),
        }
    }
}

fn cause(kind: &ErrorKind) -> (Cause, String) {
    let plain = |cause| (cause, String::new());
    match kind {
        ErrorKind::Illegal(mv, why) => (broken_rule(*why), mv.to_string()),
        ErrorKind::IllegalDouble(mv, why) => (broken_rule(*why), mv.to_string()),
        ErrorKind::NotAMove(
            ParseMoveError::SeveralRemovals(text) | ParseMoveError::Removals(text),
        ) => (Cause::SeveralRemovals, text.clone()),
        ErrorKind::NotAMove(ParseMoveError::Form(text)) | ErrorKind::NotANumberedMove(text) => {
            (Cause::NotAMove, text.clone())
        }
        ErrorKind::NotAMove(_) | ErrorKind::StrayRemoval => plain(Cause::NotAMove),
        ErrorKind::MoveNumber(number) => (Cause::MoveNumber, number.to_string()),
        ErrorKind::Position(_) | ErrorKind::StartMissing | ErrorKind::TwoStarts => {
            plain(Cause::Start)
        }
        ErrorKind::MalformedTag(text) => (Cause::Tag, text.clone()),
        ErrorKind::UnknownGame(name) | ErrorKind::Settings(name) => (Cause::Variant, name.clone()),
        ErrorKind::Rules(why) => (
            Cause::Rules,
            match why {
                ParseRulesError::Game(text) | ParseRulesError::Rule(text) => text.clone(),
                ParseRulesError::Value { rule, text, .. } => format!("{rule}={text}"),
                ParseRulesError::Contradiction(rule) => (*rule).to_owned(),
                _ => String::new(),
            },
        ),
        ErrorKind::TwoGames(first, second) => (Cause::Rules, format!("{first}; {second}")),
        ErrorKind::TwoResults(..) => plain(Cause::TwoResults),
        ErrorKind::Unmatched(bracket) => (Cause::Bracket, bracket.to_string()),
        ErrorKind::TooDeep => plain(Cause::TooDeep),
        ErrorKind::TooLong
        | ErrorKind::Content(
            EditError::TagTooLong | EditError::TooManyTags | EditError::CommentTooLong,
        ) => plain(Cause::TooLong),
        ErrorKind::NotText => plain(Cause::NotText),
        ErrorKind::NoGame => plain(Cause::NoGame),
        _ => plain(Cause::Other),
    }
}

fn broken_rule(illegal: IllegalMove) -> Cause {
    match illegal {
        IllegalMove::GameOver => Cause::GameOver,
        IllegalMove::MustPlace => Cause::MustPlace,
        IllegalMove::HandEmpty => Cause::HandEmpty,
        IllegalMove::NotYourMan(_) => Cause::NotYourMan,
        IllegalMove::Occupied(_) => Cause::Occupied,
        IllegalMove::NotNeighbour(..) => Cause::NotNeighbour,
        IllegalMove::NoFlying(..) => Cause::NoFlying,
        IllegalMove::Returns(_) => Cause::Returns,
        IllegalMove::OffBoard(_) => Cause::OffBoard,
        IllegalMove::SecondRemoval => Cause::SeveralRemovals,
        IllegalMove::RemovalMissing | IllegalMove::SecondRemovalMissing => Cause::RemovalMissing,
        IllegalMove::NoMill => Cause::NoMill,
        IllegalMove::NotEnemy(_) => Cause::NotEnemy,
        IllegalMove::Protected(_) => Cause::Protected,
        _ => Cause::Other,
    }
}
