//! The blunders in games between rungs, as the app's review finds them. An example uses it too.

use merels_engine::review::{Cause, Damage, Explanation, Reviewer, Setback, Verdict};
use merels_engine::{Master, Seed};
use merels_rules::{
    Bitboard, Game, Morris, Point, Reason, Side, VariantGame, VariantMove, VariantPosition,
};

use crate::styles::ladder;

/// What the app spends on a move.
pub const NODES: u64 = 15_000;

pub struct TurningPoint {
    pub start: VariantPosition,
    /// The blunder, and the better move.
    pub moves: [VariantMove; 2],
    pub why: Explanation,
}

/// Each pair of neighbours on the ladder plays in its turn.
pub fn turning_points(games: usize) -> Vec<TurningPoint> {
    let (ladder, mut reviewer) = (ladder(), Reviewer::new(Master::new(4)));
    let mut found = Vec::new();
    for (round, pair) in ladder.windows(2).cycle().take(games).enumerate() {
        let mut game = Game::new();
        let weaker = Side::ALL[round / (ladder.len() - 1) % 2];
        loop {
            let (_, rung) = &pair[usize::from(game.position().turn() != weaker)];
            let Some(mv) = rung(Seed::new(round as u64), &game) else {
                break;
            };
            let before = VariantGame::from(&game);
            let judgement = reviewer.judge_in(&before, mv.into(), &[], NODES).unwrap();
            if judgement.verdict == Verdict::Blunder {
                let moves = [mv.into(), judgement.best.first()];
                let why = reviewer
                    .explain(&before, moves[0], moves[1], NODES)
                    .unwrap();
                let start = *before.position();
                found.push(TurningPoint { start, moves, why });
            }
            game.play(mv).unwrap();
        }
    }
    found
}

fn slides(position: &VariantPosition, side: Side) -> usize {
    let free = |man: Point| (man.neighbours() & position.empty()).count() as usize;
    position.men(side).into_iter().map(free).sum()
}

/// Panics unless the line shows the cause, by the rules alone.
pub fn check(start: &VariantPosition, [played, better]: [VariantMove; 2], why: &Explanation) {
    let play = |at: VariantPosition, mv: &VariantMove| at.play(*mv).unwrap();
    let end = why.moves.iter().fold(*start, play);
    let (side, last) = (start.turn(), *why.moves.last().unwrap());
    assert!(why.moves.len() <= 14);
    let (damage, victim) = match why.cause {
        Cause::Allows(damage) => (damage, side),
        Cause::Misses(damage) => (damage, !side),
        Cause::OutOfMoves => {
            assert_eq!(why.moves[0], played);
            return assert_eq!(end.outcome().unwrap().reason(), Reason::QuietMoves);
        }
        Cause::Deep(setback) => {
            let [now, instead] = [played, better].map(|mv| play(*start, &mv));
            let threats = |at: &VariantPosition| at.view(side).threats().count();
            return assert!(match setback {
                Setback::Room => slides(&now, side) < slides(&instead, side),
                Setback::OpponentsRoom => slides(&now, !side) > slides(&instead, !side),
                Setback::Threats => threats(&now) < threats(&instead),
                _ => why.moves == [played],
            });
        }
        other => panic!("{other:?} has no check"),
    };
    assert_eq!(why.moves[0], if victim == side { played } else { better });
    let in_mills = end.men(!victim).in_mills();
    match damage {
        Damage::Defeat => assert_eq!(end.outcome().unwrap().winner(), Some(!victim)),
        Damage::LostMan => {
            assert!(last.takes() && end.turn() == victim);
            let lead = |at: &VariantPosition| {
                i32::from(at.men_left(victim)) - i32::from(at.men_left(!victim))
            };
            let before = if victim == side {
                play(*start, &played)
            } else {
                *start
            };
            assert!(lead(&end) < lead(&before), "it is only a trade");
            assert!(why.moves.len() > 1 || !played.takes(), "no mill is missed");
            assert!(why.points.contains(last.to()) && (why.points & !in_mills).is_empty());
        }
        Damage::DoubleMill => {
            let swings = |man: Point| {
                (man.neighbours() & end.empty() & why.points)
                    .into_iter()
                    .any(|to| {
                        let men = end.men(!victim) & !Bitboard::from(man) | Bitboard::from(to);
                        men.in_mills().contains(to)
                    })
            };
            assert!((in_mills & why.points).into_iter().any(swings));
        }
        Damage::HemmedIn => {
            assert!(end.turn() == victim && (1..=2).contains(&slides(&end, victim)));
            assert!(!why.points.is_empty() && (why.points & !end.men(victim)).is_empty());
            let is_stuck = |man: Point| (man.neighbours() & end.empty()).is_empty();
            assert!(why.points.into_iter().all(is_stuck));
        }
        other => panic!("{other:?} has no check"),
    }
}
