//! What people and other programs call the games.

use crate::{Rules, Variant};

const TOURNAMENT: &str = "Nine Men's Morris with threefold repetition";

/// Whole values of a tag that name the standard game, as [`normalised`] leaves them.
const STANDARD_NAMES: &str = "ninemensmorris ninemenmorris 9mensmorris 9menmorris 9mm standard9mm \
    standard normal fromposition morris merels mill mills mhle muhle muehle";

/// Other games, ours and not, by the simplified words that name them in a title.
const OTHER_GAMES: [(&str, Result<Variant, &str>); 7] = [
    (
        "twelvemen 12mens 12menmorris zwlfmhle zwlfermhle zwlfsteinemhle",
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
    } else if simple.contains("houserules") {
        None
    } else {
        (name.parse().ok()).or_else(|| game_in(name)?.ok().map(Rules::of))
    }
}

/// The other game that a title names, or its name if it is none of ours. Of several, the first
/// counts, as in "Lasker Morris, a kind of Nine Men's Morris".
pub(super) fn game_in(title: &str) -> Option<Result<Variant, &'static str>> {
    let title = normalised(title);
    let place = |words: &str| words.split(' ').filter_map(|word| title.find(word)).min();
    let named = OTHER_GAMES.map(|(words, game)| Some((place(words)?, game)));
    let (at, game) = named.into_iter().flatten().min_by_key(|&(at, _)| at)?;
    place("ninemen 9men")
        .is_none_or(|nine| at < nine)
        .then_some(game)
}

pub(super) fn normalised(text: &str) -> String {
    let kept = text.chars().filter(char::is_ascii_alphanumeric);
    kept.map(|c| c.to_ascii_lowercase()).collect()
}
