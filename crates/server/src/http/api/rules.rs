//! The member `rules` of a request.

use merels_online::TermsError;
use merels_rules::Rules;

use crate::http::problem::{Code, Problem};

/// The standard game, unless `text` names another.
pub fn read(text: Option<&str>) -> Result<Rules, TermsError> {
    Ok(text.map(str::parse).transpose()?.unwrap_or_default())
}

/// For a route that knows only the standard game, and must not take another for it.
pub fn ensure_standard(text: Option<&str>, why: &str) -> Result<(), Problem> {
    match read(text)? {
        Rules::STANDARD => Ok(()),
        other => Err(Problem::new(
            Code::UnsuitableRules,
            format!("{why}, and not `{other}`."),
        )),
    }
}
