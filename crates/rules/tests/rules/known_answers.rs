//! Answers from an independent referee.

use merels_rules::{Game, Move, Outcome, Position, perft};

pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn replay(start: &str, moves: &str) -> Option<Game> {
    let mut game = Game::from_position(start.parse().unwrap());
    for text in moves.split(' ') {
        game.play(text.parse::<Move>().ok()?).ok()?;
    }
    Some(game)
}

#[test]
fn games_end_as_the_referee_says() {
    let mut checked = 0;
    for row in rows(include_str!("../data/rules.tsv")) {
        let [case, start, moves, end, result, reason] = row[..] else {
            panic!("{row:?}")
        };
        let found = replay(start, moves).map_or_else(
            || ("-".to_owned(), "illegal", "-"),
            |game| {
                let outcome = game.outcome();
                let reason = outcome.map_or("-", |outcome| outcome.reason().name());
                (
                    game.position().to_string(),
                    outcome.map_or("*", Outcome::result),
                    reason,
                )
            },
        );
        assert_eq!(found, (end.to_owned(), result, reason), "{case}");
        checked += 1;
    }
    assert_eq!(checked, 35);
}

#[test]
fn move_sequences_number_what_the_referee_says() {
    let mut checked = 0;
    for row in rows(include_str!("../data/perft.tsv")) {
        let position: Position = row[0].parse().unwrap();
        assert_eq!(
            perft(&position, row[1].parse().unwrap()).to_string(),
            row[2],
            "{row:?}"
        );
        checked += 1;
    }
    assert_eq!(checked, 42);
}
