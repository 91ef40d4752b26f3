//! Every idea's claim, checked by trying moves one at a time and not with the engine's bit tricks.

use std::collections::BTreeMap;

use merels_engine::{Idea, IdeaKind, RankedLevel, Seed};
use merels_rules::{Bitboard, BySide, Game, IllegalMove, Move, Point, Position, Reason, Side};

use crate::players::{Player, level, novice, play_out};

/// One side, free to move whoever's turn it is.
#[derive(Clone, Copy)]
struct Mover {
    men: Bitboard,
    enemy: Bitboard,
    hand: u8,
}

impl Mover {
    fn of(position: &Position, side: Side) -> Mover {
        Mover {
            men: position.men(side),
            enemy: position.men(!side),
            hand: position.hand(side),
        }
    }

    fn flies(self) -> bool {
        self.hand == 0 && self.men.count() == 3
    }

    fn slides(self) -> Vec<Move> {
        let steps = |from: Point| {
            let free = from.neighbours() & !(self.men | self.enemy);
            free.into_iter().map(move |to| Move::slide(from, to))
        };
        self.men.into_iter().flat_map(steps).collect()
    }

    fn moves(self) -> Vec<Move> {
        let empty = (!(self.men | self.enemy)).into_iter();
        let flights = |to| self.men.into_iter().map(move |from| Move::slide(from, to));
        match self.hand {
            0 if self.flies() => empty.flat_map(flights).collect(),
            0 => self.slides(),
            _ => empty.map(Move::place).collect(),
        }
    }

    fn after(self, mv: Move) -> Mover {
        Mover {
            men: self.men & !Bitboard::from(mv.from) | mv.to,
            hand: self.hand.saturating_sub(1),
            ..self
        }
    }

    fn mills_at(self, point: Option<Point>) -> Bitboard {
        let holds = |line: &Bitboard| point.is_some_and(|point| line.contains(point));
        let full = |line: &Bitboard| line.into_iter().all(|point| self.men.contains(point));
        let lines = Bitboard::LINES.into_iter();
        lines.filter(holds).filter(full).flatten().collect()
    }

    fn closed_by(self, mv: Move) -> Bitboard {
        self.after(mv).mills_at(Some(mv.to))
    }

    fn closers(self) -> impl Iterator<Item = Move> {
        (self.moves().into_iter()).filter(move |&mv| !self.closed_by(mv).is_empty())
    }

    fn threats(self) -> Bitboard {
        self.closers().map(|mv| mv.to).collect()
    }

    fn lines(self, gaps: Bitboard) -> Bitboard {
        let closers = self.closers().filter(|mv| gaps.contains(mv.to));
        closers.flat_map(|mv| self.closed_by(mv)).collect()
    }

    fn swings(self) -> Vec<Bitboard> {
        let swings = (self.closers()).filter(|mv| !self.mills_at(mv.from).is_empty());
        (swings.map(|mv| self.mills_at(mv.from) | self.closed_by(mv))).collect()
    }

    fn forks(self) -> Vec<Bitboard> {
        let quiet = (self.moves().into_iter()).filter(|&mv| self.closed_by(mv).is_empty());
        let forked = (quiet.map(|mv| self.after(mv))).filter(|mover| mover.threats().count() > 1);
        forked.map(|mover| mover.lines(Bitboard::ALL)).collect()
    }
}

fn holds(idea: Idea, position: &Position, mv: Move) -> bool {
    let (next, side) = (position.play(mv).unwrap(), position.turn());
    let (we_were, we_are) = (Mover::of(position, side), Mover::of(&next, side));
    let (they_were, they_are) = (Mover::of(position, !side), Mover::of(&next, !side));
    let (points, man, all) = (idea.points(), Bitboard::from(mv.from), Bitboard::ALL);
    let (closed, left) = (we_were.closed_by(mv), we_were.mills_at(mv.from));
    let ending = next.outcome().map(|outcome| outcome.reason());
    let new_threats = we_are.threats() & !we_were.threats();
    let takes = mv.removed.is_some();
    match idea.kind() {
        IdeaKind::WinningMill => ending == Some(Reason::TwoMen) && points == closed,
        IdeaKind::Blockade => they_are.moves().is_empty() && points == they_are.men,
        IdeaKind::Draw => ending == Some(Reason::QuietMoves) && points == man,
        IdeaKind::Swing => takes && !left.is_empty() && points == closed | left,
        IdeaKind::DefendingMill => {
            let disarmed = !they_were.threats().is_empty() && they_are.threats().is_empty();
            takes && disarmed && points == closed | they_were.lines(all)
        }
        IdeaKind::Mill => takes && points == closed,
        IdeaKind::OnlyMove => position.legal_moves().len() == 1 && points == man,
        IdeaKind::DoubleThreat => {
            let doubled = we_were.threats().count() < 2 && we_are.threats().count() >= 2;
            doubled && points == we_are.lines(all)
        }
        IdeaKind::PrepareSwing => we_were.swings().is_empty() && we_are.swings().contains(&points),
        IdeaKind::Block => {
            they_were.threats().contains(mv.to) && points == they_were.lines(mv.to.into())
        }
        IdeaKind::PreventDoubleThreat => {
            let harmless = they_are.threats().is_empty() && they_are.forks().is_empty();
            harmless && they_were.forks().contains(&points)
        }
        IdeaKind::OpenMill => {
            let entered = (next.legal_moves().iter()).any(|reply| Some(reply.to) == mv.from);
            !left.is_empty() && !entered && we_are.threats().covers(man) && points == left
        }
        IdeaKind::Threat => !new_threats.is_empty() && points == we_are.lines(new_threats),
        IdeaKind::CrossPoint => {
            let crossings = Bitboard::from_iter([Point::D6, Point::F4, Point::D2, Point::B4]);
            points.contains(mv.to) && points == crossings & position.empty()
        }
        IdeaKind::PrepareDoubleThreat => {
            we_were.forks().is_empty() && we_are.forks().contains(&points)
        }
        IdeaKind::Restrict => {
            let fewer = they_are.slides().len() < they_were.slides().len();
            fewer && !they_are.flies() && points == mv.to.neighbours() & they_are.men
        }
        IdeaKind::Free => {
            we_are.slides().len() > we_were.slides().len() && !we_are.flies() && points == man
        }
        IdeaKind::Quiet => !takes && new_threats.is_empty() && points == man,
        kind => panic!("{kind:?} has no check"),
    }
}

#[test]
fn every_idea_is_true_of_its_move() {
    let (easy, normal) = (level(RankedLevel::Easy), level(RankedLevel::Normal));
    let players: [Player; 3] = [&novice, &easy, &normal];
    let nearly_drawn = "W.W/.B./B../.B..W./.../.B./W.. w 0 0 39".parse().unwrap();
    let mut seen = BTreeMap::new();
    for round in 0..90 {
        let players = BySide {
            white: players[round % 3],
            black: players[round / 3 % 3],
        };
        let start = if round == 0 {
            nearly_drawn
        } else {
            Position::START
        };
        let game = play_out(Game::from_position(start), Seed::new(round as u64), players);
        for position in game.positions() {
            for mv in &position.legal_moves() {
                let idea = Idea::behind(position, mv).unwrap();
                assert!(holds(idea, position, mv), "{mv} in {position}: {idea:?}");
                *seen.entry(idea.kind().name()).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(seen.len(), 18, "some kind was never tried: {seen:?}");
}

#[test]
fn the_most_pressing_idea_is_told() {
    for (position, mv, kind) in [
        (
            ".../.../.../....../.../.../... w 9 9 0",
            "d6",
            "cross-point",
        ),
        (
            "W../B../.../....../.../B../..W w 7 7 0",
            "g7",
            "double-threat",
        ),
        ("BB./.../.../....../.../.../..W w 7 7 0", "g7", "block"),
        (
            "WW./BB./.../....../.../.../... w 7 7 0",
            "g7xb6",
            "defending-mill",
        ),
        (
            "WWW/W.W/.../....../BB./B../..B w 0 0 0",
            "d7-d6xg1",
            "swing",
        ),
        (
            "WWW/.../.../W...../BB./B../..B w 0 0 0",
            "d7-d6",
            "open-mill",
        ),
        (
            "WW./.../..B/.....W/W../BB./... w 0 0 0",
            "g4-g7xe5",
            "winning-mill",
        ),
        ("WW./.../..B/.....W/W../BB./... w 0 0 39", "c3-c4", "draw"),
    ] {
        let idea = Idea::behind(&position.parse().unwrap(), mv.parse().unwrap()).unwrap();
        assert_eq!(idea.kind().name(), kind, "{mv} in {position}");
    }
}

#[test]
fn an_illegal_move_has_no_idea() {
    let slide = "a7-d7".parse().unwrap();
    assert_eq!(
        Idea::behind(&Position::START, slide),
        Err(IllegalMove::MustPlace)
    );
}
