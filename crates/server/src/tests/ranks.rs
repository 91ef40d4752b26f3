use merels_engine::RankedLevel;
use serde_json::{Value, json};

use super::{DAY, Server, WEDNESDAY};
use crate::support::client::Client;
use crate::support::databases::{SCORE_COUNTS, SCORES, TestDatabase, bytes, on_both_databases};
use crate::support::games::{easy_claims, wins};

on_both_databases!(
    ties_share_a_rank_and_ones_own_row_is_always_there,
    the_week_begins_afresh_on_monday,
    every_page_size_gives_the_ranks_that_counting_gives,
    a_profile_shows_the_shortest_wins_and_no_seed,
);

/// The rank, name and points of every row, fetched page by page.
pub async fn table(client: &mut Client, query: &str) -> Vec<(i64, String, i64)> {
    let (mut rows, mut after) = (Vec::new(), String::new());
    loop {
        let page = client
            .get(&format!("leaderboard?{query}&after={after}"))
            .await
            .json(200);
        let entries = page["entries"].as_array().unwrap();
        assert!(
            after.is_empty() || !entries.is_empty(),
            "the last page must say that it is"
        );
        rows.extend(entries.iter().map(row));
        match page["next"].as_str() {
            Some(next) => after = next.to_owned(),
            None => return rows,
        }
    }
}

fn row(entry: &Value) -> (i64, String, i64) {
    serde_json::from_value(json!([entry["rank"], entry["name"], entry["points"]])).unwrap()
}

async fn ties_share_a_rank_and_ones_own_row_is_always_there(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut claims = easy_claims(8).into_iter();
    let mut last = server.guest();
    for (name, count) in [("ann", 2), ("bob", 3), ("new", 0), ("cat", 2), ("dan", 1)] {
        last = server.player(name).await;
        for claim in claims.by_ref().take(count) {
            last.post("wins", &claim).await.json(201);
        }
    }
    let mut rows = table(&mut server.guest(), "").await;
    rows.sort();
    assert_eq!(
        json!(rows),
        json!([
            [1, "bob", 30],
            [2, "ann", 20],
            [2, "cat", 20],
            [4, "dan", 10]
        ])
    );

    let page = last.get("leaderboard?limit=1").await.json(200);
    let wins = json!({ "easy": 1, "normal": 0, "expert": 0 });
    assert_eq!(
        page["me"],
        json!({ "rank": 4, "name": "dan", "points": 10, "wins": wins })
    );
    assert_eq!(page["entries"].as_array().unwrap().len(), 1);
}

async fn the_week_begins_afresh_on_monday(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bob, claims) = (
        server.player("ann").await,
        server.player("bob").await,
        easy_claims(3),
    );
    ann.post("wins", &claims[0]).await.json(201);
    server.advance_clock(DAY * 4);
    ann.post("wins", &claims[1]).await.json(201);
    assert_eq!(
        json!(table(&mut ann, "period=week").await),
        json!([[1, "ann", 20]])
    );
    server.advance_clock(DAY);
    bob.post("wins", &claims[2]).await.json(201);
    assert_eq!(
        json!(table(&mut ann, "period=week").await),
        json!([[1, "bob", 10]])
    );
    assert_eq!(
        json!(table(&mut ann, "period=all").await),
        json!([[1, "ann", 20], [2, "bob", 10]])
    );
    assert_eq!(
        ann.get("leaderboard?period=week").await.json(200)["me"]["rank"],
        json!(null)
    );
}

async fn every_page_size_gives_the_ranks_that_counting_gives(database: &TestDatabase) {
    let mut guest = Server::start(database).await.guest();
    // Ties of one to three players, on and beside the edges of the histogram's buckets.
    let edges = [
        2,
        256,
        512,
        4096,
        4352,
        8192,
        65_536,
        69_632,
        131_072,
        1 << 21,
    ];
    let totals = edges
        .into_iter()
        .flat_map(|edge| [edge - 1, edge, edge + 1]);
    let totals: Vec<i64> = totals
        .flat_map(|points| vec![points; 1 + points as usize % 3])
        .collect();
    let mut sql = String::new();
    for (id, points) in totals.iter().enumerate() {
        sql += &format!(
            "INSERT INTO accounts VALUES ({id} - 30, 'p{id}', 'p{id}', '', 0, 0);
             INSERT INTO seeds VALUES ({id});
             INSERT INTO wins SELECT {id}, {id} - 30, {}, 'easy', 1, 'white', {points}, {}, 1, 'a1';",
            bytes(&database.url, "'x'"),
            WEDNESDAY.0
        );
    }
    database
        .execute(&format!(
            "BEGIN; {sql} INSERT INTO scores {SCORES}; INSERT INTO score_counts {SCORE_COUNTS}; COMMIT"
        ))
        .await;

    let rank = |points: i64| 1 + totals.iter().filter(|&&other| other > points).count() as i64;
    let expected = totals
        .iter()
        .enumerate()
        .rev()
        .map(|(id, &points)| (rank(points), format!("p{id}"), points));
    let expected: Vec<_> = expected.collect();
    for limit in [1, 2, 3, 7, totals.len(), 100] {
        assert_eq!(table(&mut guest, &format!("limit={limit}")).await, expected);
    }
    for expected in &expected {
        assert_eq!(
            &row(&guest
                .get(&format!("players/{}", expected.1))
                .await
                .json(200)),
            expected
        );
    }
}

async fn a_profile_shows_the_shortest_wins_and_no_seed(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, easy) = (server.player("Änn").await, easy_claims(4));
    let normal = wins(RankedLevel::Normal).next().unwrap().claim();
    for claim in &easy {
        ann.post("wins", claim).await.json(201);
    }
    server.advance_clock(DAY * 7);
    ann.post("wins", &normal).await.json(201);

    let answer = server.guest().get("players/%C3%A4NN").await;
    let profile = answer.json(200);
    assert_eq!(
        (&profile["name"], &profile["joined"]),
        (&json!("Änn"), &json!("2027-01-06"))
    );
    let days =
        json!([{ "date": "2027-01-06", "points": 40 }, { "date": "2027-01-13", "points": 70 }]);
    assert_eq!(profile["history"], days);
    let length = |game: &Value| game["moves"].as_array().unwrap().len();
    assert_eq!(
        Some(length(&profile["best"][0])),
        easy.iter().map(length).min()
    );
    let best = json!({ "level": "normal", "side": normal["side"], "moves": normal["moves"], "date": "2027-01-13" });
    assert_eq!(profile["best"][1], best);
    for claim in easy.iter().chain([&normal]) {
        assert!(!answer.body.contains(claim["seed"].as_str().unwrap()));
    }
    server
        .guest()
        .get("players/%3Cb%3E%00")
        .await
        .problem(404, "no-such-player");
}
