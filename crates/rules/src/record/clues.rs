//! Which rules a record is of, from its tags, its title and its settings.

use super::settings::Settings;
use super::tag::{self, is_among};
use super::{Error, ErrorKind, names};
use crate::excerpt::excerpt;
use crate::{Rules, Variant};

/// What the lines above a game's tags and moves say of its rules. Each clue has its line.
#[derive(Debug, Default)]
pub(super) struct Preamble {
    title: Option<(u64, Result<Rules, String>)>,
    settings: Settings,
    settings_line: Option<u64>,
}

impl Preamble {
    pub(super) fn read(&mut self, line: u64, text: &str) {
        if self.settings.read(text) {
            self.settings_line.get_or_insert(line);
        } else if let Some(game) = names::rules_in_title(text) {
            self.title = Some((line, game));
        }
    }

    /// The line of its settings, if they are of another game than Nine Men's Morris.
    pub(super) fn other_game_line(&self) -> Option<u64> {
        let is_nine = |rules: Rules| rules.variant == Variant::Standard;
        self.settings_line
            .filter(|_| !self.settings.rules().is_ok_and(is_nine))
    }
}

#[derive(Debug, Default)]
pub(super) struct Clues {
    /// From `Rules` tags, which decide.
    stated: Vec<Clue>,
    /// From settings first, since they say the most.
    named: Vec<Clue>,
    /// From the name of the event, which counts only if nothing else names a game.
    event: Option<Clue>,
    /// Whether its settings end a game where the rules that they come nearest to do not.
    pub(super) has_other_ending: bool,
}

type Clue = (u64, Result<Rules, ErrorKind>);

/// The rules of a record, and the line that gave them.
pub(super) struct Verdict {
    pub(super) rules: Rules,
    pub(super) line: u64,
    /// Whether the record is held to them, or may turn out to have had a house rule.
    pub(super) is_stated: bool,
}

impl Clues {
    pub(super) fn is_stated(&self) -> bool {
        !self.stated.is_empty()
    }

    pub(super) fn add_preamble(&mut self, preamble: Preamble) {
        if let Some(line) = preamble.settings_line {
            let rules = preamble.settings.rules().map_err(ErrorKind::Settings);
            self.has_other_ending = rules
                .as_ref()
                .is_ok_and(|&rules| preamble.settings.end_otherwise(rules));
            self.named.insert(0, (line, rules));
        }
        if let Some((line, game)) = preamble.title {
            self.named
                .push((line, game.map_err(ErrorKind::UnknownGame)));
        }
    }

    pub(super) fn add_tag(&mut self, line: u64, name: &str, value: &str) {
        if is_among(name, &["Rules"]) && !tag::is_blank(value) {
            let by_name = |error| names::rules_named(value).ok_or(ErrorKind::Rules(error));
            self.stated.push((line, value.parse().or_else(by_name)));
        } else if let Some(rules) = rules_in_tag(name, value) {
            self.named
                .push((line, rules.map_err(ErrorKind::UnknownGame)));
        } else if is_among(name, &["Event"])
            && let Some(Ok(game)) = names::game_in(value)
        {
            self.event = Some((line, Ok(Rules::of(game))));
        }
    }

    pub(super) fn verdict(self) -> Result<Verdict, Error> {
        let is_stated = self.is_stated();
        let clues = [self.stated, self.named, self.event.into_iter().collect()];
        let mut found: Option<(u64, Rules)> = None;
        for (line, rules) in clues
            .into_iter()
            .find(|clues| !clues.is_empty())
            .unwrap_or_default()
        {
            let rules = rules.map_err(|kind| Error::new(line, kind))?;
            let (_, first) = *found.get_or_insert((line, rules));
            let same_men = first.variant.men() == rules.variant.men();
            if first != rules && (is_stated || !same_men) {
                return Err(Error::new(line, ErrorKind::TwoGames(first, rules)));
            }
        }
        let (line, rules) = found.unwrap_or((1, Rules::STANDARD));
        Ok(Verdict {
            rules,
            line,
            is_stated,
        })
    }
}

/// The rules that a `Variant` or a `GameType` names, or else its words for them.
pub(super) fn rules_in_tag(name: &str, value: &str) -> Option<Result<Rules, String>> {
    // PlayOK's number is that of all its morris games.
    let says_nothing = tag::is_blank(value) || tag::is_playok(name, value);
    if says_nothing || !is_among(name, &["Variant", "GameType"]) {
        return None;
    }
    let label = if is_among(name, &["Variant"]) {
        ""
    } else {
        "GameType "
    };
    let shown = || format!("{label}{}", excerpt(value).replace("\\'", "'"));
    Some(names::rules_named(value).ok_or_else(shown))
}
