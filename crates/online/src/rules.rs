//! Which rules a rated game has, and whose rating it plays for.

use merels_rules::Rules;

use crate::TermsError;

/// The rules of a rated game, for a player who asks for `rules`. Threefold repetition is its one
/// house rule.
pub fn rated_rules(rules: Rules) -> Result<Rules, TermsError> {
    let (mut plain, mut rated) = (rules, Rules::of(rules.variant));
    (plain.repetition, rated.repetition) = (false, true);
    match plain.to_string().split_once(',') {
        Some((_, house_rules)) => Err(TermsError::Unrated(house_rules.to_owned())),
        None => Ok(rated),
    }
}

/// The stored name of the rating that belongs to `rules`. Each game has one.
pub fn rating_pool(rules: Rules) -> &'static str {
    rules.variant.name()
}
