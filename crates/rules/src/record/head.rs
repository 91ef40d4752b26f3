//! What comes before a game's moves, and the start that follows from it.

use super::clues::{Clues, Verdict};
use super::fen::{self, Start};
use super::{EditError, Error, ErrorKind, FenError, names};
use crate::{InvalidSetup, ParsePositionError, Rules, VariantPosition};

/// Tags may come in any order, so nothing is concluded until the moves begin.
#[derive(Debug, Default)]
pub(super) struct Head {
    pub(super) clues: Clues,
    /// Each position that is given as the start, with its line.
    pub(super) starts: Vec<(u64, String)>,
    /// The line of a `SetUp` tag.
    pub(super) setup_tag_line: Option<u64>,
}

pub(super) struct Opening {
    pub(super) start: Start,
    pub(super) start_line: u64,
    /// Whether the moves may show that the game had a house rule.
    pub(super) is_lenient: bool,
    /// Whether the start's quiet count was past the draw of the rules that were named.
    pub(super) is_past_draw: bool,
}

impl Head {
    pub(super) fn open(self, standard_only: bool) -> Result<Opening, Error> {
        let verdict = self.clues.verdict();
        let Verdict {
            rules, is_stated, ..
        } = if standard_only {
            only_standard(verdict)
        } else {
            verdict
        }?;
        let mut opening = Opening {
            start: Start::Position(VariantPosition::start(rules)),
            start_line: 1,
            is_lenient: !is_stated && !standard_only,
            is_past_draw: false,
        };
        if let (Some(line), []) = (self.setup_tag_line, &self.starts[..]) {
            return Err(Error::new(line, ErrorKind::StartMissing));
        }
        for (index, (line, text)) in self.starts.into_iter().enumerate() {
            let mut start = fen::read_start(rules, &text);
            if opening.is_lenient && start.as_ref().is_err_and(is_past_draw) {
                (start, opening.is_past_draw) =
                    (fen::read_start(rules.without_draw(), &text), true);
            }
            let start = start.map_err(|error| Error::new(line, error))?;
            if index > 0 && start != opening.start {
                return Err(Error::new(line, ErrorKind::TwoStarts));
            }
            (opening.start, opening.start_line) = (start, line);
        }
        Ok(opening)
    }
}

fn only_standard(verdict: Result<Verdict, Error>) -> Result<Verdict, Error> {
    let (line, name) = match verdict {
        Ok(verdict) if verdict.rules != Rules::STANDARD => (verdict.line, names::of(verdict.rules)),
        Err(Error {
            kind: ErrorKind::UnknownGame(name),
            line,
            ..
        }) => (line, name),
        other => return other,
    };
    Err(Error::new(line, EditError::Variant(name)))
}

fn is_past_draw(error: &FenError) -> bool {
    matches!(
        error,
        FenError::Position(ParsePositionError::Impossible(
            InvalidSetup::QuietPastLimit(_) | InvalidSetup::QuietPastRule { .. }
        ))
    )
}
