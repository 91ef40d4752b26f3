//! The data behind the web app's lessons and puzzles, and the tools that make and check it.

mod answer;
mod collection;
mod difficulty;
mod lesson;
mod mining;
mod proof;
mod puzzle;
mod text;
mod theme;

use std::path::{Path, PathBuf};

pub use answer::Answer;
pub use collection::Collection;
pub use lesson::{Course, Lesson, Step};
pub use mining::mine;
pub use proof::prove;
pub use puzzle::Puzzle;
pub use theme::Theme;

fn web_source(path: &str) -> PathBuf {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src");
    web.join(path)
}
