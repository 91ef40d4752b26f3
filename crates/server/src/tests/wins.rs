use std::num::NonZeroU32;
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use merels_engine::{Limits, RankedLevel, Seed};
use merels_rules::{Side, Symmetry};
use serde_json::{Value, json};

use super::{Server, post_together};
use crate::domain::account::AccountId;
use crate::domain::claim::{Claim, CreditBlocker};
use crate::services::work_queue::WorkQueue;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::{Played, easy_claims, wins};

on_both_databases!(
    each_level_earns_its_points,
    false_claims_score_nothing,
    a_seed_scores_once_for_one_account,
    a_game_scores_once_for_an_account,
    a_win_sent_to_two_servers_at_once_scores_once,
    a_win_goes_only_to_the_account_it_names,
    wins_beyond_the_weekly_cap_wait_for_monday,
    the_cap_holds_against_wins_sent_at_once,
    reads_are_answered_while_the_queue_is_full,
);

static NORMAL_WIN: LazyLock<Played> = LazyLock::new(|| wins(RankedLevel::Normal).next().unwrap());
static EXPERT_WIN: LazyLock<Played> = LazyLock::new(|| wins(RankedLevel::Expert).next().unwrap());

fn altered(claim: &Value, member: &str, value: impl serde::Serialize) -> Value {
    let mut claim = claim.clone();
    claim[member] = json!(value);
    claim
}

async fn each_level_earns_its_points(database: &TestDatabase) {
    let claims = [
        easy_claims(1).remove(0),
        NORMAL_WIN.claim(),
        EXPERT_WIN.claim(),
    ];
    let mut ann = Server::start(database).await.player("ann").await;
    for (claim, points) in claims.iter().zip([10, 30, 100]) {
        let receipt = ann.post("wins", claim).await.json(201);
        assert_eq!(receipt, json!({ "outcome": "credited", "points": points }));
    }
    let me = ann.get("me").await.json(200);
    assert_eq!((&me["points"], &me["rank"]), (&json!(140), &json!(1)));
    assert_eq!(me["wins"], json!({ "easy": 1, "normal": 1, "expert": 1 }));
    assert_eq!(me["week"]["points"], 140);
}

async fn false_claims_score_nothing(database: &TestDatabase) {
    let won = &*NORMAL_WIN;
    let lost =
        (0..).map(|seed| Played::new(RankedLevel::Expert, seed, Side::White, Limits::depth(1)));
    let lost = { lost }.find(|game| game.game.outcome().unwrap().winner() == Some(Side::Black));
    let (claim, lost) = (won.claim(), lost.unwrap().claim());
    let moves = claim["moves"].as_array().unwrap();
    let mirrored = won
        .game
        .moves()
        .iter()
        .map(|mv| mv.transformed(Symmetry::ALL[5]).to_string());

    let server = Server::start(database).await;
    server
        .guest()
        .post("wins", &claim)
        .await
        .problem(401, "not-signed-in");
    let mut ann = server.player("ann").await;
    for (code, false_claim) in [
        (
            "unfinished",
            altered(&claim, "moves", &moves[..moves.len() - 1]),
        ),
        (
            "illegal-move",
            altered(&claim, "moves", [moves, &moves[..1]].concat()),
        ),
        ("illegal-move", altered(&claim, "moves", ["a1", "a1"])),
        ("not-a-win", altered(&claim, "side", (!won.side).name())),
        ("not-a-win", lost.clone()),
        ("wrong-computer-move", altered(&lost, "side", "black")),
        ("wrong-computer-move", altered(&claim, "level", "expert")),
        ("wrong-computer-move", altered(&claim, "level", "easy")),
        (
            "wrong-computer-move",
            altered(&claim, "seed", Seed::new(1).to_string()),
        ),
        (
            "wrong-computer-move",
            altered(&claim, "moves", mirrored.collect::<Vec<_>>()),
        ),
        ("unknown-version", altered(&claim, "version", 0)),
        ("unknown-version", altered(&claim, "version", 999)),
        ("invalid-field", altered(&claim, "level", "master")),
        ("invalid-field", altered(&claim, "seed", "+123456789abcdef")),
        ("invalid-field", altered(&claim, "seed", 1)),
        ("invalid-field", altered(&claim, "moves", ["a1", "h9"])),
        ("invalid-field", altered(&claim, "moves", vec!["a1"; 539])),
    ] {
        ann.post("wins", &false_claim).await.problem(422, code);
    }
    assert_eq!(
        (database.count("wins").await, database.count("seeds").await),
        (0, 0)
    );
    ann.post("wins", &claim).await.json(201);
}

async fn a_seed_scores_once_for_one_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bob) = (server.player("ann").await, server.player("bob").await);
    let claim = NORMAL_WIN.claim();
    let seed = NORMAL_WIN.seed;
    let other_games = (2..).map(|depth| {
        Played::new(
            RankedLevel::Easy,
            seed.bits(),
            Side::White,
            Limits::depth(depth),
        )
    });
    let same_seed = { other_games }.find(Played::is_won).unwrap().claim();

    ann.post("wins", &claim).await.json(201);
    for again in [
        &claim,
        &altered(&claim, "seed", seed.to_string().to_uppercase()),
    ] {
        let receipt = ann.post("wins", again).await.json(200);
        assert_eq!(
            receipt,
            json!({ "outcome": "already-credited", "points": 30 })
        );
        bob.post("wins", again).await.problem(409, "seed-spent");
    }
    let receipt = ann.post("wins", &same_seed).await.json(200);
    assert_eq!(receipt, json!({ "outcome": "same-seed", "points": 0 }));
    bob.post("wins", &same_seed)
        .await
        .problem(409, "seed-spent");
    ann.post("wins", &altered(&claim, "level", "expert"))
        .await
        .problem(422, "wrong-computer-move");
    assert_eq!(database.count("wins").await, 1);
}

/// A second seed that gives the same game would take too long to find. So the first win is
/// rewritten in the database as a mirror image with another seed, and then sent again.
async fn a_game_scores_once_for_an_account(database: &TestDatabase) {
    let won = wins(RankedLevel::Easy).next().unwrap();
    let server = Server::start(database).await;
    let (mut ann, mut bob) = (server.player("ann").await, server.player("bob").await);
    ann.post("wins", &won.claim()).await.json(201);
    database.execute("INSERT INTO seeds VALUES (1); UPDATE wins SET seed = 1; DELETE FROM seeds WHERE seed <> 1").await;
    let receipt = ann.post("wins", &won.claim()).await.json(200);
    assert_eq!(receipt, json!({ "outcome": "same-game", "points": 0 }));

    let id = u64::from_str_radix(ann.get("me").await.json(200)["id"].as_str().unwrap(), 16);
    let (id, services) = (AccountId(id.unwrap().cast_signed()), &server.services);
    for symmetry in Symmetry::ALL {
        let image = Claim {
            level: RankedLevel::Normal,
            version: 1,
            side: Side::White,
            seed: Seed::new(2),
            moves: won
                .game
                .moves()
                .iter()
                .map(|mv| mv.transformed(symmetry))
                .collect(),
        };
        let blocker = services
            .database
            .credit_blocker(id, &image, services.now(), services.config.weekly_cap)
            .await;
        assert_eq!(blocker.unwrap(), Some(CreditBlocker::SameGame));
    }
    bob.post("wins", &won.claim()).await.json(201);
}

async fn a_win_sent_to_two_servers_at_once_scores_once(database: &TestDatabase) {
    let (one, other) = (Server::start(database).await, Server::start(database).await);
    let players = [one.player("ann").await, one.player("bob").await];
    let claims = easy_claims(8);
    for claim in &claims {
        let addresses = [one.address, other.address, one.address];
        let senders = addresses
            .iter()
            .flat_map(|&address| players.each_ref().map(|player| player.at(address)));
        let statuses = post_together("wins", senders.map(|sender| (sender, claim.clone()))).await;
        assert_eq!(statuses, [200, 200, 201, 409, 409, 409]);
    }
    assert_eq!(database.count("wins").await, 8);
}

async fn a_win_goes_only_to_the_account_it_names(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bob) = (server.player("ann").await, server.player("bob").await);
    let claim = altered(
        &easy_claims(1)[0],
        "account",
        &ann.get("me").await.json(200)["id"],
    );
    bob.post("wins", &claim).await.problem(403, "wrong-account");
    ann.post("wins", &claim).await.json(201);
}

async fn capped_at_two(database: &TestDatabase) -> Server {
    Server::start_with(database, |services| {
        services.config.weekly_cap = NonZeroU32::new(2).unwrap()
    })
    .await
}

async fn wins_beyond_the_weekly_cap_wait_for_monday(database: &TestDatabase) {
    let server = capped_at_two(database).await;
    let (mut ann, claims) = (server.player("ann").await, easy_claims(3));
    ann.post("wins", &claims[0]).await.json(201);
    ann.post("wins", &claims[1]).await.json(201);
    let refusal = ann
        .post("wins", &claims[2])
        .await
        .problem(429, "weekly-cap");
    let until_monday = (4 * 24 + 12) * 60 * 60;
    assert_eq!(refusal["retry_after"], until_monday);
    let junk = altered(&claims[2], "moves", ["a1"]);
    ann.post("wins", &junk).await.problem(422, "unfinished");
    ann.post("wins", &claims[1]).await.json(200);
    ann.post("wins", &NORMAL_WIN.claim()).await.json(201);

    server.advance_clock(Duration::from_secs(until_monday - 1));
    ann.post("wins", &claims[2])
        .await
        .problem(429, "weekly-cap");
    server.advance_clock(Duration::from_secs(1));
    ann.post("wins", &claims[2]).await.json(201);
    let me = ann.get("me").await.json(200);
    assert_eq!(
        (&me["points"], &me["week"]["points"]),
        (&json!(60), &json!(10))
    );
}

async fn the_cap_holds_against_wins_sent_at_once(database: &TestDatabase) {
    let (one, other) = (capped_at_two(database).await, capped_at_two(database).await);
    let ann = one.player("ann").await;
    let senders = [ann.at(one.address), ann.at(other.address)]
        .into_iter()
        .cycle();
    let statuses = post_together("wins", senders.zip(easy_claims(6))).await;
    assert_eq!(statuses, [201, 201, 429, 429, 429, 429]);
}

async fn reads_are_answered_while_the_queue_is_full(database: &TestDatabase) {
    let server = Server::start_with(database, |services| {
        services.win_checks = WorkQueue::new(1, 1)
    })
    .await;
    let (mut ann, claims) = (server.player("ann").await, easy_claims(2));
    let until_jobs = async |jobs| {
        while server.services.win_checks.len() < jobs {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    let (release, released) = mpsc::channel::<()>();
    let services = server.services.clone();
    tokio::spawn(async move { services.win_checks.run(move || released.recv()).await });
    until_jobs(1).await;
    let waiting = tokio::spawn(post_together("wins", [(ann.clone(), claims[0].clone())]));
    until_jobs(2).await;

    ann.post("wins", &claims[1]).await.problem(503, "busy");
    assert_eq!(ann.get("leaderboard").await.json(200)["me"]["points"], 0);
    ann.sign_in("ann", crate::support::client::PASSWORD)
        .await
        .json(200);
    assert!(
        ann.get("/metrics")
            .await
            .body
            .contains("merels_jobs{queue=\"checks\"} 2\n")
    );

    drop(release);
    assert_eq!(waiting.await.unwrap(), [201]);
    ann.post("wins", &claims[1]).await.json(201);
}
