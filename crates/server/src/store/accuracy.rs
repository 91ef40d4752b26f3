//! Reads accounts' games against people, to find those who err less than people do.

use merels_tablebase::Tablebase;

use super::Database;
use super::deadline::maintenance;
use crate::domain::accuracy::Accuracy;
use crate::domain::player::PlayerId;
use crate::error::{Context, Error};

/// So that an honest past does not hide the present.
const LATEST_GAMES: usize = 100;

impl Database {
    /// The accounts whose latest 100 games against people have too few errors to be chance, worst
    /// first. It blocks the thread while it reads the tables.
    pub async fn flawless_players(&self, tables: &Tablebase) -> Result<Vec<Accuracy>, Error> {
        const ATTEMPT: &str = "cannot read the games";
        let accounts = maintenance(async {
            sqlx::query_as::<_, (i64, String, i64)>(
                "SELECT a.id, a.name, a.hidden FROM accounts a
                 WHERE EXISTS (SELECT 1 FROM games WHERE white = a.id AND status = 'over')
                     OR EXISTS (SELECT 1 FROM games WHERE black = a.id AND status = 'over')",
            )
            .fetch_all(&mut *self.readers.acquire().await?)
            .await
        });
        let (mut found, clock) = (Vec::new(), self.clock());
        for (id, name, hidden) in accounts.await.context(ATTEMPT)? {
            let (id, hidden) = (PlayerId(id), hidden != 0);
            let mut accuracy = Accuracy {
                name,
                hidden,
                ..Accuracy::default()
            };
            let games = self.finished_games(id, None, LATEST_GAMES, &clock);
            for game in games.await.context(ATTEMPT)? {
                if let Some(side) = game.side_of(id) {
                    let (rules, moves) = (game.state.terms().rules, game.state.moves());
                    let judged = accuracy.add_game(tables, rules, moves, side);
                    judged.context("cannot read the tables")?;
                }
            }
            found.extend(accuracy.is_suspicious().then_some(accuracy));
        }
        found.sort_by(|one, other| one.chance().total_cmp(&other.chance()));
        Ok(found)
    }
}
