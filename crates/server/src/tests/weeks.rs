use std::num::NonZeroU32;
use std::time::Duration;

use serde_json::json;

use super::ranks::table;
use super::{DAY, Server};
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::easy_claims;

on_both_databases!(the_week_turns_on_the_stroke_of_monday);

async fn the_week_turns_on_the_stroke_of_monday(database: &TestDatabase) {
    let server = Server::start_with(database, |services| {
        services.config.weekly_cap = NonZeroU32::MIN
    })
    .await;
    let (mut ann, mut bob) = (server.player("ann").await, server.player("bob").await);
    let (claims, instant) = (easy_claims(3), Duration::from_millis(1));

    server.advance_clock(DAY * 4 + DAY / 2 - instant);
    ann.post("wins", &claims[0]).await.json(201);
    bob.post("wins", &claims[1]).await.json(201);
    let refusal = ann.post("wins", &claims[2]).await;
    assert_eq!(refusal.problem(429, "weekly-cap")["retry_after"], 1);
    assert_eq!(table(&mut ann, "period=week").await.len(), 2);

    server.advance_clock(instant);
    assert_eq!(table(&mut ann, "period=week").await, []);
    let no_wins = json!({ "easy": 0, "normal": 0, "expert": 0 });
    for path in ["me", "players/bob"] {
        let player = bob.get(path).await.json(200);
        assert_eq!(
            player["week"],
            json!({ "rank": null, "points": 0, "wins": no_wins })
        );
        assert_eq!(json!([player["rank"], player["points"]]), json!([1, 10]));
    }

    // Sunday's win does not count again, and the one that had to wait counts for Monday.
    ann.post("wins", &claims[0]).await.json(200);
    ann.post("wins", &claims[2]).await.json(201);
    assert_eq!(
        json!(table(&mut ann, "period=week").await),
        json!([[1, "ann", 10]])
    );
    assert_eq!(
        json!(table(&mut ann, "period=all").await),
        json!([[1, "ann", 20], [2, "bob", 10]])
    );
    assert_eq!(
        ann.get("players/ann").await.json(200)["history"],
        json!([{ "date": "2027-01-10", "points": 10 }, { "date": "2027-01-11", "points": 20 }])
    );
}
