//! The lessons' positions and answers. Their words are in `content/messages`.

use std::path::PathBuf;

use anyhow::Result;
use merels_goals::Goal;
use merels_rules::Position;
use serde::{Deserialize, Serialize};

use crate::{Answer, content_file, text};

/// All the lessons, in order.
#[derive(Debug, Deserialize)]
pub struct Course(pub Vec<Lesson>);

/// A few steps on one topic.
#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// Names it in links and in players' progress, so it never changes.
    pub id: String,
    /// Its tasks, in order.
    pub steps: Vec<Step>,
}

/// One task on the board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Step {
    /// Names its words, and it in players' progress.
    pub id: String,
    /// Where it starts. The player has the side to move.
    #[serde(with = "text")]
    pub position: Position,
    /// What the player has to do.
    #[serde(with = "text")]
    pub goal: Goal,
    /// Every way to do it.
    #[serde(default)]
    pub answers: Vec<Answer>,
}

impl Course {
    fn path() -> PathBuf {
        content_file("lessons.json")
    }

    /// Reads `content/lessons.json`.
    pub fn load() -> Result<Course> {
        text::read(&Course::path())
    }

    /// Works out each step's answers from its position and goal, and rewrites that file.
    pub fn save_with_answers(mut self) -> Result<()> {
        let mut lessons = Vec::new();
        for lesson in &mut self.0 {
            for step in &mut lesson.steps {
                step.answers = Answer::all(step.goal, &step.position);
            }
            let (id, steps) = (
                serde_json::to_string(&lesson.id)?,
                text::rows(&lesson.steps)?,
            );
            lessons.push(format!(r#"{{"id":{id},"steps":{steps}}}"#));
        }
        text::write(&Course::path(), &format!("[\n{}\n]", lessons.join(",\n")))
    }
}
