//! What people and other programs call the games.

use super::tag::is_among;
use crate::excerpt::excerpt;
use crate::{Rules, Variant};

const TOURNAMENT: &str = "Nine Men's Morris with threefold repetition";

/// Whole values of a tag that name the standard game, as [`normalised`] leaves them.
const STANDARD_NAMES: &str = "ninemensmorris ninemenmorris 9mensmorris 9menmorris 9mm standard9mm \
    standard normal fromposition morris merels mill mills mhle muhle muehle";

/// Other games, ours and not, by the simplified words that name them in a title.
const OTHER_GAMES: [(&str, Result<Variant, &str>); 7] = [
    (
        "twelvemen 12mensmorris 12menmorris zwlfmhle zwlfermhle zwlfsteinemhle",
        Ok(Variant::Twelve),
    ),
    (
        "laskermorris laskersmorris laskermhle laskermuehle tenmensmorris 10mensmorris",
        Ok(Variant::Lasker),
    ),
    ("morabaraba", Ok(Variant::Morabaraba)),
    (
        "sixmensmorris sixmenmorris 6mensmorris sechsermhle sechssteinemhle",
        Ok(Variant::Six),
    ),
    ("threemensmorris 3mensmorris", Err("Three Men's Morris")),
    ("fivemensmorris 5mensmorris", Err("Five Men's Morris")),
    ("russianmill", Err("Russian Mill")),
];

/// The name for people. Only the standard game's is one that the first release reads.
pub(super) fn of(rules: Rules) -> String {
    if rules == Rules::TOURNAMENT {
        return TOURNAMENT.to_owned();
    }
    let game = rules.variant.title();
    let plain = rules == Rules::of(rules.variant);
    [game, if plain { "" } else { " with house rules" }].concat()
}

/// The rules that the whole of `name` stands for, if it is one of ours.
pub(super) fn rules_named(name: &str) -> Option<Rules> {
    let simple = normalised(name);
    if STANDARD_NAMES.split(' ').any(|ours| ours == simple) {
        Some(Rules::STANDARD)
    } else if name == TOURNAMENT {
        Some(Rules::TOURNAMENT)
    } else {
        let stem = |words: &str| {
            let mut rests = words
                .split(' ')
                .filter_map(|word| simple.strip_prefix(word));
            rests.any(|rest| matches!(rest, "" | "s" | "morris" | "smorris"))
        };
        let game = OTHER_GAMES.into_iter().find(|(words, _)| stem(words));
        (name.parse().ok()).or(game.and_then(|(_, game)| game.ok()).map(Rules::of))
    }
}

/// The rules that a line above the moves names, or its words if they are none of ours.
pub(super) fn rules_in_title(title: &str) -> Option<Result<Rules, String>> {
    // Alone on its line, `lasker` may as well be a player.
    let spelt = match title.split_once(':') {
        Some((label, name)) if is_among(label.trim(), &["Rules", "Variant"]) => Some(name.trim()),
        _ => Some(title).filter(|title| title.contains('=') || *title == TOURNAMENT),
    };
    spelt.and_then(rules_named).map(Ok).or_else(|| {
        Some(match game_in(title)? {
            Ok(_) if normalised(title).contains("houserules") => Err(excerpt(title)),
            game => game.map(Rules::of).map_err(str::to_owned),
        })
    })
}

/// The other game that a title names, or its name if it is none of ours. Of several, the first
/// counts, as in "Lasker Morris, a kind of Nine Men's Morris".
pub(super) fn game_in(title: &str) -> Option<Result<Variant, &'static str>> {
    // A name begins where a word does, so that "2026 Men's Morris" has no six men.
    let (mut simple, mut starts) = (String::new(), Vec::new());
    for word in title.split(|c: char| !c.is_alphanumeric()) {
        starts.push(simple.len());
        simple += &normalised(word);
    }
    starts.into_iter().find_map(|start| {
        let begins = |words: &str| {
            words
                .split(' ')
                .any(|word| simple[start..].starts_with(word))
        };
        let other = OTHER_GAMES.into_iter().find(|(words, _)| begins(words));
        (other.is_some() || begins("ninemen 9men")).then_some(other.map(|(_, game)| game))
    })?
}

pub(super) fn normalised(text: &str) -> String {
    let kept = text.chars().filter(char::is_ascii_alphanumeric);
    kept.map(|c| c.to_ascii_lowercase()).collect()
}
