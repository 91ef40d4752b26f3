//! Released levels never change a move. If this fails, make the change a new version.

use merels_engine::{RankedLevel, RankedPlayer, Seed};
use merels_rules::{BySide, Game};

use crate::players::{Player, level, novice, play_out};

#[test]
fn recorded_games_come_out_the_same() {
    let mut covered = Vec::new();
    for row in include_str!("../data/frozen-games.tsv").lines().skip(1) {
        let [level, version, seed, side, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let player = RankedPlayer::new(level.parse().unwrap(), version.parse().unwrap()).unwrap();
        let mut game = Game::new();
        for mv in moves.split(' ').map(|text| text.parse().unwrap()) {
            if ["both", game.position().turn().name()].contains(&side) {
                let again = player.choose(seed.parse().unwrap(), &game);
                assert_eq!(
                    again,
                    Some(mv),
                    "{level} {seed}, move {}",
                    game.moves().len() + 1
                );
            }
            game.play(mv).unwrap();
        }
        assert!(game.outcome().is_some());
        covered.push(player);
    }
    for level in RankedLevel::ALL {
        assert!(
            covered.contains(&RankedPlayer::newest(level)),
            "{level} has no recorded game"
        );
    }
}

#[test]
#[ignore = "prints the rows to append for a new version"]
fn record_games_of_the_newest_versions() {
    for ranked in RankedLevel::ALL {
        let (own, normal) = (level(ranked), level(RankedLevel::Normal));
        let pairings: [(&str, Player, Player); 5] = [
            ("both", &own, &own),
            ("white", &own, &novice),
            ("black", &novice, &own),
            ("white", &own, &normal),
            ("black", &normal, &own),
        ];
        for (round, (side, white, black)) in (1..).zip(pairings) {
            let seed = Seed::new(0xd1b5_4a32_d192_ed03_u64.wrapping_mul(round * 3 + ranked as u64));
            let game = play_out(Game::new(), seed, BySide { white, black });
            let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
            let version = RankedPlayer::newest(ranked).version();
            println!("{ranked}\t{version}\t{seed}\t{side}\t{}", moves.join(" "));
        }
    }
}
