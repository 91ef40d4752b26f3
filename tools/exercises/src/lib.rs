//! The lessons and puzzles in `content/`, and the tools that make and check them.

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

fn content_file(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    folder.join(name)
}
