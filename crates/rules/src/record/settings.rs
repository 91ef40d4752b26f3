//! Sanmill's settings, which people paste above their moves.

use super::tag::is_among;
use crate::excerpt::excerpt;
use crate::{Rules, Take, Variant};

/// The settings that choose a game or a house rule.
const CHOICES: [&str; 11] = [
    "PiecesCount",
    "HasDiagonalLines",
    "MayMoveInPlacingPhase",
    "MayFly",
    "MayRemoveMultiple",
    "MayRemoveFromMillsAlways",
    "RestrictRepeatedMillsFormation",
    "ThreefoldRepetitionRule",
    "NMoveRule",
    "EndgameNMoveRule",
    "BoardFullAction",
];

const ON: &[&str] = &["true", "yes", "on", "1"];
const OFF: &[&str] = &["false", "no", "off", "0"];

/// The settings that all our games have alike, with the spellings of that value.
const FIXED: [(&str, &[&str]); 16] = [
    ("FlyPieceCount", &["3"]),
    ("PiecesAtLeastCount", &["3"]),
    ("StalemateAction", &["0", "endWithStalemateLoss"]),
    (
        "MillFormationActionInPlacingPhase",
        &["0", "removeOpponentsPieceFromBoard"],
    ),
    ("IsLoseButNotChangeSideWhenNoWay", ON),
    ("HasBannedLocations", OFF),
    ("IsDefenderMoveFirst", OFF),
    ("MayOnlyRemoveUnplacedPieceInPlacingPhase", OFF),
    ("OneTimeUseMill", OFF),
    ("StopPlacingWhenTwoEmptySquares", OFF),
    ("EnableCustodianCapture", OFF),
    ("EnableInterventionCapture", OFF),
    ("EnableLeapCapture", OFF),
    ("CustodianCaptureEnabled", OFF),
    ("InterventionCaptureEnabled", OFF),
    ("LeapCaptureEnabled", OFF),
];

/// Each setting that bears on the rules, with its last value.
#[derive(Debug, Default)]
pub(super) struct Settings(Vec<(&'static str, String)>);

impl Settings {
    /// Takes in those of a line, however they are punctuated, and says whether it had any.
    pub(super) fn read(&mut self, line: &str) -> bool {
        let mut words = line
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let mut found = false;
        while let Some(word) = words.next() {
            let mut names = CHOICES.into_iter().chain(FIXED.map(|fixed| fixed.0));
            if let Some(name) = names.find(|name| name.eq_ignore_ascii_case(word))
                && let Some(value) = words.find(|word| !is_among(word, &[name, "value"]))
            {
                self.0.retain(|setting| setting.0 != name);
                self.0.push((name, excerpt(value)));
                found = true;
            }
        }
        found
    }

    /// The rules that they describe, or the settings that no rules of ours have.
    pub(super) fn rules(&self) -> Result<Rules, String> {
        for (name, values) in FIXED {
            if self
                .value(name)
                .is_some_and(|value| !is_among(value, values))
            {
                return Err(self.quote(&[name]));
            }
        }
        let men = self.value("PiecesCount").unwrap_or("9");
        let no_return = self.flag("RestrictRepeatedMillsFormation", false)?;
        let diagonals = self.flag("HasDiagonalLines", false)?;
        let mut rules = Rules::of(
            match (men, diagonals, self.flag("MayMoveInPlacingPhase", false)?) {
                ("9", false, false) => Variant::Standard,
                ("10", false, true) => Variant::Lasker,
                ("12", true, false) if no_return => Variant::Morabaraba,
                ("12", true, false) => Variant::Twelve,
                _ => return Err(self.quote(&CHOICES[..3])),
            },
        );
        // The game must end on a full board. Who is then said to have won changes no move.
        let ends = |action| is_among(action, &["0", "4", "firstPlayerLose", "agreeToDraw"]);
        if diagonals && !self.value("BoardFullAction").is_none_or(ends) {
            return Err(self.quote(&["BoardFullAction"]));
        }
        rules.may_return = !no_return;
        rules.flying = self.flag("MayFly", true)?;
        rules.double = self.flag("MayRemoveMultiple", false)?;
        rules.repetition = self.flag("ThreefoldRepetitionRule", false)?;
        if self.flag("MayRemoveFromMillsAlways", false)? {
            rules.take = Take::Any;
        }
        match self.value("NMoveRule") {
            None => Ok(rules),
            Some("0") => Ok(rules.without_draw()),
            Some(moves) => (moves
                .parse()
                .ok()
                .and_then(|moves| rules.with_draw(Some(moves))))
            .ok_or_else(|| self.quote(&["NMoveRule"])),
        }
    }

    /// Whether they draw sooner with three men than `rules` do, or give a full board a winner.
    pub(super) fn end_otherwise(&self, rules: Rules) -> bool {
        let endgame = self
            .value("EndgameNMoveRule")
            .and_then(|moves| moves.parse::<u8>().ok());
        let is_sooner = |moves| moves > 0 && rules.endgame_draw().is_none_or(|ours| moves < ours);
        let full_board = self
            .value("BoardFullAction")
            .filter(|_| rules.variant.men() == 12);
        endgame.is_some_and(is_sooner)
            || full_board.is_some_and(|action| !is_among(action, &["4", "agreeToDraw"]))
    }

    fn value(&self, name: &str) -> Option<&str> {
        (self.0.iter()).find_map(|setting| (setting.0 == name).then_some(&*setting.1))
    }

    fn flag(&self, name: &str, usual: bool) -> Result<bool, String> {
        match self.value(name) {
            None => Ok(usual),
            Some(value) if is_among(value, ON) || is_among(value, OFF) => Ok(is_among(value, ON)),
            Some(_) => Err(self.quote(&[name])),
        }
    }

    fn quote(&self, names: &[&str]) -> String {
        let given = names
            .iter()
            .filter_map(|name| Some(format!("{name} = {}", self.value(name)?)));
        given.collect::<Vec<_>>().join(", ")
    }
}
