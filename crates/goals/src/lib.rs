//! What lessons and puzzles ask for, and the exhaustive search that decides whether a move does it.
//!
//! ```
//! use merels_goals::Goal;
//!
//! // Either free corner makes two threats, and Black can block only one.
//! let position = "W../.B./.../....../.../.B./..W w 7 7 0".parse()?;
//! let goal: Goal = "mill 2".parse()?;
//! assert_eq!(format!("{:?}", goal.answers(&position)), "[g7, a1]");
//! assert_eq!(goal.refutation(&position, "a4".parse()?), Some("a1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod goal;
mod replies;
mod search;

pub use goal::{Goal, ParseGoalError};
