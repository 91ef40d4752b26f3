//! The time to pair each round of a Swiss: `cargo bench -p merels-online -- PLAYERS ROUNDS`.

use std::time::Instant;

use merels_online::Terms;
use merels_online::tournament::{BoardResult, Format, Objection, System, Tournament};

fn main() -> Result<(), Objection> {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (players, rounds) = (numbers.next().unwrap_or(1000), numbers.next().unwrap_or(15));
    let mut tournament = Tournament::new(Format {
        system: System::Swiss,
        rounds,
        terms: Terms::default(),
        two_games: false,
        over_the_board: true,
    })?;
    for _ in 0..players {
        tournament.enter()?;
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let results = [
        BoardResult::WhiteWins,
        BoardResult::BlackWins,
        BoardResult::Draw,
    ];
    for number in 1..=rounds {
        let started = Instant::now();
        tournament.add_round(number, tournament.pair(rng.u64(..))?)?;
        println!("round {number}: {:.0?}", started.elapsed());
        for board in 1..=players / 2 {
            tournament.set_result(number, board, rng.choice(results))?;
        }
    }
    Ok(())
}
