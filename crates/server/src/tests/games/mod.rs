//! Games between people.

mod invitations;
mod players;
mod playing;
mod ratings;
mod rules;
mod sockets;

use std::time::Duration;

use serde_json::{Value, json};

use super::Server;
use crate::support::databases::TestDatabase;

const SECOND: Duration = Duration::from_secs(1);

fn blitz() -> Value {
    json!({ "clock": { "seconds": 300, "increment": 3 } })
}

fn path(game: &Value, rest: &str) -> String {
    format!("games/{}{rest}", game["id"].as_str().unwrap())
}

fn ids(list: &Value) -> Vec<&Value> {
    let games = list["games"].as_array().unwrap();
    games.iter().map(|game| &game["id"]).collect()
}

impl Server {
    /// As if it had run, and its heart beaten, all that time.
    async fn run_for(&self, database: &TestDatabase, time: Duration) {
        let later = self.services.now() + time;
        (database.execute(&format!("UPDATE uptime SET due = {}", later.0))).await;
        self.advance_clock(time);
        self.services.keep_time(false).await.unwrap();
        // It reports a game that cannot be read, once it has ended the others.
        let _ = self.services.sweep().await;
    }
}
