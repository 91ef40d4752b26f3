//! An evaluation for any board, written by hand.

use merels_rules::{Bitboard, Morris, Phase, Side, SideView};

use super::{Guess, Knowledge};

const MAN: i32 = 140;
/// In Lasker Morris a man in hand can still go anywhere, and its side cannot be blockaded.
const MAN_IN_RESERVE: i32 = 14;
/// What so many slides are worth. The last few before a blockade weigh most.
const FREEDOM: [i32; 20] = [
    -200, -125, -75, -42, -18, 0, 14, 26, 36, 45, 53, 60, 66, 71, 76, 80, 84, 88, 91, 94,
];
const SLIDE_WHILE_PLACING: i32 = 10;
const OPEN_TWO: i32 = 10;
const THREAT: i32 = 20;
/// A threat of the side to move cannot be stopped, and neither can the second of two.
const SURE_THREAT: i32 = 90;
const MILL_THAT_CAN_OPEN: i32 = 30;
const DOUBLE_MILL: i32 = 90;
/// Three flying men block any single threat, and often hold against four or five.
const FLYING: i32 = 70;

/// Counts men, room and threats. It proves nothing, and needs no data.
pub(crate) struct Handcrafted;

impl<P: Morris> Knowledge<P> for Handcrafted {
    #[inline]
    fn guess(&self, position: &P) -> Guess {
        let lead = worth(position, position.turn()) - worth(position, !position.turn());
        // A lead halves on the way to the draw, so that the leader hurries.
        Guess::from(match position.quiet_limit().map(i32::from) {
            Some(limit) if position.quiet() > 0 => {
                lead - lead * i32::from(position.quiet()) / (2 * limit)
            }
            _ => lead,
        })
    }
}

#[inline(always)]
fn worth(position: &impl Morris, side: Side) -> i32 {
    let (view, hand) = (position.view(side), i32::from(position.hand(side)));
    let threats = view.threats();
    let open_twos = position.board().completions(view.men()) & position.empty();
    let sure_threat = count(threats) > i32::from(side != position.turn());
    let slides = view.count_slides() as i32;
    let room = if view.flies() {
        FLYING
    } else if hand > 0 {
        SLIDE_WHILE_PLACING * (slides - 5)
    } else {
        FREEDOM[slides.min(19) as usize] + THREAT * count(threats)
    };
    let prospects = match view.may_move() {
        true => MAN_IN_RESERVE * hand + mill_prospects(position, view, position.view(!side)),
        false => 0,
    };
    MAN * (count(view.men()) + hand)
        + OPEN_TWO * count(open_twos)
        + SURE_THREAT * i32::from(sure_threat)
        + room
        + prospects
}

/// A closed mill is worth what it can still take.
#[inline(always)]
fn mill_prospects(position: &impl Morris, us: SideView, them: SideView) -> i32 {
    let board = position.board();
    let milled = board.in_mills(us.men());
    if milled.is_empty() {
        return 0;
    }
    let unwatched = milled & !board.neighbours(them.men());
    let can_open = them.phase() == Phase::Moving
        && !(unwatched & board.neighbours(position.empty())).is_empty();
    let mut steps = board
        .steps(milled)
        .into_iter()
        .zip(board.completions_by_step(us.men()));
    let swings = position.rules().may_return
        && steps.any(|(arrivals, mills)| !(arrivals & mills & position.empty()).is_empty());
    MILL_THAT_CAN_OPEN * i32::from(can_open) + DOUBLE_MILL * i32::from(swings)
}

#[inline]
fn count(points: Bitboard) -> i32 {
    points.count() as i32
}
