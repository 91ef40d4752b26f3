//! Opponents and matches for the other tests.

use std::hash::{DefaultHasher, Hash, Hasher};

use merels_engine::{RankedLevel, RankedPlayer, Seed};
use merels_rules::{BySide, Game, Move, Side};

pub type Player<'a> = &'a dyn Fn(Seed, &Game) -> Option<Move>;

pub fn level(level: RankedLevel) -> impl Fn(Seed, &Game) -> Option<Move> {
    move |seed, game| RankedPlayer::newest(level).choose(seed, game)
}

/// Closes a mill if it can, else blocks a line of two, else moves at random.
pub fn novice(seed: Seed, game: &Game) -> Option<Move> {
    let position = game.position();
    let open_lines = position.theirs().completions();
    position.legal_moves().iter().copied().max_by_key(|mv| {
        let mut chance = DefaultHasher::new();
        (seed, game.moves().len(), mv).hash(&mut chance);
        (
            mv.removed.is_some(),
            mv.removed.is_none() && open_lines.contains(mv.to),
            chance.finish(),
        )
    })
}

pub fn play_out(mut game: Game, seed: Seed, players: BySide<Player>) -> Game {
    while let Some(mv) = players[game.position().turn()](seed, &game) {
        game.play(mv).unwrap();
    }
    assert!(game.outcome().is_some(), "no move in {}", game.position());
    game
}

/// The first player's score in percent, with the sides taking turns to start.
pub fn score(first: Player, second: Player, games: u64) -> f64 {
    let mut results = [0; 3];
    for round in 0..games {
        let side = Side::ALL[round as usize % 2];
        let players = BySide::from_fn(|playing| if playing == side { first } else { second });
        let winner = play_out(Game::new(), Seed::new(round), players)
            .outcome()
            .unwrap()
            .winner();
        results[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    let [won, drawn, lost] = results;
    let score = f64::from(100 * won + 50 * drawn) / games as f64;
    println!("{score:.1}%: {won} won, {drawn} drawn, {lost} lost");
    score
}
