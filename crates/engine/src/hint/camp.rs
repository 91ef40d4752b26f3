//! What one side could do if it were its turn.

use merels_rules::{Bitboard, Phase, Point, Position, Side};

/// One side's men. Unlike a position, it can move twice in a row.
#[derive(Clone, Copy)]
pub(super) struct Camp {
    pub men: Bitboard,
    pub empty: Bitboard,
    pub phase: Phase,
    hand: u8,
}

impl Camp {
    pub fn of(position: &Position, side: Side) -> Camp {
        Camp::new(position.men(side), position.empty(), position.hand(side))
    }

    fn new(men: Bitboard, empty: Bitboard, hand: u8) -> Camp {
        let phase = match (hand, men.count()) {
            (1.., _) => Phase::Placing,
            (0, 3) => Phase::Flying,
            _ => Phase::Moving,
        };
        Camp {
            men,
            empty,
            phase,
            hand,
        }
    }

    /// The empty points that a man can get to in one move.
    pub fn reach(self) -> Bitboard {
        self.reach_of(self.men)
    }

    fn reach_of(self, men: Bitboard) -> Bitboard {
        match self.phase {
            Phase::Moving => men.neighbours() & self.empty,
            _ => self.empty,
        }
    }

    /// How many slides the men on the board have.
    pub fn slides(self) -> u32 {
        let steps = self.men.steps().into_iter();
        steps.map(|arrivals| (arrivals & self.empty).count()).sum()
    }

    /// The points of the mills that the man on `point` stands in.
    pub fn mills_through(self, point: Option<Point>) -> Bitboard {
        let lines = point.into_iter().flat_map(Point::lines);
        lines
            .filter(|&line| self.men.covers(line))
            .flatten()
            .collect()
    }

    /// The points of the lines that one move to a point of `gaps` would fill.
    pub fn threatened_lines(self, gaps: Bitboard) -> Bitboard {
        let fillable = |&line: &Bitboard| {
            let gap = line & !self.men;
            gap.count() == 1 && (gaps & self.reach_of(self.men & !line)).covers(gap)
        };
        Bitboard::LINES
            .into_iter()
            .filter(fillable)
            .flatten()
            .collect()
    }

    /// The points where one move would close a mill.
    pub fn threats(self) -> Bitboard {
        self.threatened_lines(Bitboard::ALL) & self.empty
    }

    pub fn has_double_threat(self) -> bool {
        self.threats().count() >= 2
    }

    /// The two lines of a move out of one mill and into another, if there is such a move.
    pub fn swing(self) -> Option<Bitboard> {
        self.moves().find_map(|(from, to, after)| {
            let (left, closed) = (self.mills_through(from), after.mills_through(Some(to)));
            (!left.is_empty() && !closed.is_empty()).then_some(left | closed)
        })
    }

    /// For each move that closes no mill and leaves a double threat, the threatened lines.
    pub fn forks(self) -> impl Iterator<Item = Bitboard> {
        self.moves()
            .filter(|&(_, to, after)| !after.men.in_mills().contains(to))
            .filter(|(_, _, after)| after.has_double_threat())
            .map(|(_, _, after)| after.threatened_lines(Bitboard::ALL))
    }

    fn moves(self) -> impl Iterator<Item = (Option<Point>, Point, Camp)> {
        let placing = self.phase == Phase::Placing;
        let movable = if placing { Bitboard::EMPTY } else { self.men };
        let origins = (movable.into_iter().map(Some)).chain(placing.then_some(None));
        origins.flat_map(move |from| {
            self.reach_of(from.into()).into_iter().map(move |to| {
                let (men, empty) = (self.men ^ from ^ to, self.empty ^ from ^ to);
                (from, to, Camp::new(men, empty, self.hand.saturating_sub(1)))
            })
        })
    }
}
