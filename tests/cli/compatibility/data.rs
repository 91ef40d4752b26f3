//! Master's data, as each release shipped it.

use std::process::Command;

use merels_engine::MasterData;
use merels_rules::Position;

use super::releases;

/// A book holds only where its network is wrong, so it is right only with the same network.
#[test]
fn each_released_file_opens_and_its_book_is_still_right() {
    let (current, mut rng) = (MasterData::built_in(), fastrand::Rng::with_seed(1));
    for commit in releases() {
        let file = format!("{commit}:crates/engine/data/master.bin");
        let bytes = Command::new("git").args(["show", &file]).output().unwrap();
        let released = MasterData::from_bytes(&bytes.stdout).unwrap();
        let mut decided = 0;
        for _ in 0..1000 {
            let mut position = Position::START;
            for _ in 0..8 {
                let mv = rng.choice(position.legal_moves().to_vec()).unwrap();
                position = position.play(mv).unwrap();
                let value = released.value(&position);
                assert_eq!(value, value.and(current.value(&position)), "{position}");
                decided += u32::from(value.is_some_and(|value| value != -value));
            }
        }
        assert!(decided > 500, "{decided}");
    }
}
