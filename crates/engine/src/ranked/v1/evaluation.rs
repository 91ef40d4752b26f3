//! Judging a position at a glance, in hundredths of a man.

use merels_rules::{Bitboard, Phase, Position, Side};

const MAN: i32 = 100;
/// What being able to make so many slides is worth. The last few before a blockade weigh most.
const FREEDOM: [i32; 16] = [
    -150, -90, -52, -28, -12, 0, 9, 17, 24, 30, 35, 40, 44, 48, 51, 54,
];
const SLIDE_WHILE_PLACING: i32 = 9;
const OPEN_TWO: i32 = 8;
const MILL_THAT_CAN_OPEN: i32 = 22;
const DOUBLE_MILL: i32 = 70;
const THREAT: i32 = 18;
/// A threat of the side to move cannot be stopped, and neither can the second of two.
const SURE_THREAT: i32 = 60;
/// Three flying men are worth more than their number: they block any single threat.
const FLYING: i32 = 20;
/// A lead shrinks to nothing over this many quiet moves, so that the leader hurries.
const PATIENCE: i32 = 80;

/// The worth of `position` for the side to move. The game must not be over.
pub(super) fn evaluate(position: &Position) -> i32 {
    let lead = worth(position, position.turn()) - worth(position, !position.turn());
    lead * (PATIENCE - i32::from(position.quiet())) / PATIENCE
}

fn worth(position: &Position, side: Side) -> i32 {
    let (men, empty) = (position.men(side), position.empty());
    let threats = threats(position, side);
    let sure_threat = threats.count() > u32::from(side != position.turn());
    let common = MAN * i32::from(position.men_left(side))
        + OPEN_TWO * count(men.completions() & empty)
        + SURE_THREAT * i32::from(sure_threat);
    let slides: i32 = men
        .steps()
        .into_iter()
        .map(|arrivals| count(arrivals & empty))
        .sum();
    common
        + match position.phase(side) {
            Phase::Placing => SLIDE_WHILE_PLACING * (slides - 5),
            Phase::Flying => FLYING,
            Phase::Moving => {
                let freedom = FREEDOM[slides.min(15) as usize];
                freedom + THREAT * count(threats) + mill_prospects(position, side, threats)
            }
        }
}

/// A closed mill is worth what it can still take.
fn mill_prospects(position: &Position, side: Side, threats: Bitboard) -> i32 {
    let milled = position.men(side).in_mills();
    let unwatched = match position.phase(!side) {
        Phase::Moving => !position.men(!side).neighbours(),
        Phase::Placing | Phase::Flying => Bitboard::ALL,
    };
    let can_open = !(milled & unwatched & position.empty().neighbours()).is_empty();
    let swings = !(milled & threats.neighbours()).is_empty();
    MILL_THAT_CAN_OPEN * i32::from(can_open) + DOUBLE_MILL * i32::from(swings)
}

/// The points where `side` would close a mill if it were to move.
pub(super) fn threats(position: &Position, side: Side) -> Bitboard {
    let men = position.men(side);
    let closing = match position.phase(side) {
        Phase::Placing | Phase::Flying => men.completions(),
        Phase::Moving => (men.steps().into_iter().zip(men.completions_by_step()))
            .fold(Bitboard::EMPTY, |all, (arrivals, completions)| {
                all | arrivals & completions
            }),
    };
    closing & position.empty()
}

fn count(points: Bitboard) -> i32 {
    points.count() as i32
}
