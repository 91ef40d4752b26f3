//! What checking wins costs, and what becomes of readers while the queue of checks is full.

mod load;
#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use merels_engine::RankedLevel;
use merels_rules::Game;

use load::{Latencies, start_server};
use support::client::Client;
use support::databases::TestDatabase;
use support::games::{Played, wins};

const GAMES: usize = 8;
/// More than the queue has places.
const SENDERS: usize = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let database = TestDatabase::sqlite().await;
    let guest = Client::new(start_server(&database.url).await);
    let mut winner = guest.clone().signed_up("winner").await;
    let mut games = Vec::new();
    for level in [RankedLevel::Easy, RankedLevel::Normal, RankedLevel::Expert] {
        games = wins(level).take(GAMES).collect();
        let start = Instant::now();
        for game in &games {
            winner.post("wins", &game.claim()).await.json(201);
        }
        let rate = GAMES as f64 / start.elapsed().as_secs_f64();
        let moves = games
            .iter()
            .map(|won| won.game.moves().len())
            .sum::<usize>()
            / GAMES;
        println!("{level}: {rate:.1} wins a second, one at a time, of {moves} moves on average");
    }

    let slowest = games.iter().map(slowest_move).max().unwrap();
    let most_moves = Game::MAX_MOVES as u32 / 2;
    println!(
        "slowest move: {slowest:.1?}; {most_moves} such moves: {:.1?}",
        slowest * most_moves
    );
    read_beside_a_full_queue(guest.signed_up("copier").await, &games[0]).await;
}

/// Each move is timed twice and the faster counts, to leave out the machine's own pauses.
fn slowest_move(played: &Played) -> Duration {
    let (mut game, mut slowest) = (Game::new(), Duration::ZERO);
    for &mv in played.game.moves() {
        let time = || {
            let start = Instant::now();
            black_box(played.computer.choose(played.seed, &game));
            start.elapsed()
        };
        if game.position().turn() != played.side {
            slowest = slowest.max(time().min(time()));
        }
        game.play(mv).unwrap();
    }
    slowest
}

/// Another's win is checked in full before it is refused, so one game can fill the queue.
async fn read_beside_a_full_queue(copier: Client, game: &Played) {
    let turned_away = Arc::new(AtomicUsize::new(0));
    for _ in 0..SENDERS {
        let (mut copier, claim, turned_away) = (copier.clone(), game.claim(), turned_away.clone());
        tokio::spawn(async move {
            loop {
                if copier.post("wins", &claim).await.status == 503 {
                    turned_away.fetch_add(1, Ordering::Relaxed);
                    tokio::time::sleep(Duration::from_millis(500)).await;
                }
            }
        });
    }
    tokio::time::sleep(Duration::from_secs(1)).await;
    turned_away.store(0, Ordering::Relaxed);
    let (requests, mut latencies) = (
        [copier.request("GET", "leaderboard", "")].into(),
        Latencies::default(),
    );
    latencies
        .measure(copier.address, &requests, Duration::from_secs(3))
        .await;
    let turned_away = turned_away.load(Ordering::Relaxed);
    assert!(turned_away > 0, "the queue was not full");
    println!("leaderboard while a full queue turned away {turned_away} wins: {latencies}");
}
