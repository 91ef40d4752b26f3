//! Saying what a move is for.

mod camp;
mod kind;

use merels_rules::{Bitboard, IllegalMove, Move, Outcome, Phase, Position, Reason};

use self::camp::Camp;
pub use self::kind::IdeaKind;

/// What a move does, in terms that a beginner can act on.
///
/// An idea is a fact about the move, found from the position alone. It does not say that the move
/// is good: ask [`Master`](crate::Master) for the move, and then for the idea behind it.
///
/// ```
/// use merels_engine::{Idea, IdeaKind};
/// use merels_rules::{Bitboard, Point::*};
///
/// let position = "BB./W../.../....../.../..W/... w 7 7 0".parse()?;
/// let idea = Idea::behind(&position, "g7".parse()?)?;
/// assert_eq!(idea.kind(), IdeaKind::Block);
/// assert_eq!(idea.points(), Bitboard::from_iter([A7, D7, G7]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Idea {
    kind: IdeaKind,
    points: Bitboard,
}

impl Idea {
    /// The most pressing thing that `mv` does in `position`.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    pub fn behind(position: &Position, mv: Move) -> Result<Idea, IllegalMove> {
        let next = position.play(mv)?;
        let side = position.turn();
        let change = Change {
            mv,
            mills: position.mills_closed_by(mv),
            we_were: Camp::of(position, side),
            they_were: Camp::of(position, !side),
            we_are: Camp::of(&next, side),
            they_are: Camp::of(&next, !side),
        };
        let (kind, points) = (next.outcome().map(|outcome| change.ending(outcome)))
            .or_else(|| change.mill())
            .or_else(|| (position.count_moves() == 1).then(|| change.of_man(IdeaKind::OnlyMove)))
            .or_else(|| change.strong_threat())
            .or_else(|| change.defence())
            .or_else(|| change.threat())
            .or_else(|| change.groundwork())
            .or_else(|| change.room())
            .unwrap_or_else(|| change.of_man(IdeaKind::Quiet));
        Ok(Idea { kind, points })
    }

    /// What the move does.
    pub const fn kind(self) -> IdeaKind {
        self.kind
    }

    /// The points to look at. Each [`IdeaKind`] says which they are.
    pub const fn points(self) -> Bitboard {
        self.points
    }
}

type Finding = (IdeaKind, Bitboard);

/// Both sides before and after a move.
struct Change {
    mv: Move,
    mills: Bitboard,
    we_were: Camp,
    they_were: Camp,
    we_are: Camp,
    they_are: Camp,
}

impl Change {
    fn of_man(&self, kind: IdeaKind) -> Finding {
        (kind, self.mv.from.into())
    }

    fn ending(&self, outcome: Outcome) -> Finding {
        match outcome.reason() {
            Reason::TwoMen => (IdeaKind::WinningMill, self.mills),
            Reason::Blockade => (IdeaKind::Blockade, self.they_are.men),
            _ => self.of_man(IdeaKind::Draw),
        }
    }

    fn mill(&self) -> Option<Finding> {
        self.mv.removed?;
        let left = self.we_were.mills_through(self.mv.from);
        let disarms = !self.they_were.threats().is_empty() && self.they_are.threats().is_empty();
        Some(if !left.is_empty() {
            (IdeaKind::Swing, self.mills | left)
        } else if disarms {
            let lines = self.they_were.threatened_lines(Bitboard::ALL);
            (IdeaKind::DefendingMill, self.mills | lines)
        } else {
            (IdeaKind::Mill, self.mills)
        })
    }

    fn strong_threat(&self) -> Option<Finding> {
        if self.we_are.has_double_threat() && !self.we_were.has_double_threat() {
            let lines = self.we_are.threatened_lines(Bitboard::ALL);
            return Some((IdeaKind::DoubleThreat, lines));
        }
        let lines = (self.we_are.swing()).filter(|_| self.we_were.swing().is_none())?;
        Some((IdeaKind::PrepareSwing, lines))
    }

    fn defence(&self) -> Option<Finding> {
        let blocked = self.they_were.threatened_lines(self.mv.to.into());
        if !blocked.is_empty() {
            return Some((IdeaKind::Block, blocked));
        }
        if !self.they_are.threats().is_empty() || self.they_are.forks().next().is_some() {
            return None;
        }
        let fork = (self.they_were.forks()).max_by_key(|lines| lines.contains(self.mv.to))?;
        Some((IdeaKind::PreventDoubleThreat, fork))
    }

    fn threat(&self) -> Option<Finding> {
        let opened = self.we_were.mills_through(self.mv.from);
        if !opened.is_empty() && (self.they_are.reach() & self.mv.from).is_empty() {
            return Some((IdeaKind::OpenMill, opened));
        }
        let new = self.we_are.threats() & !self.we_were.threats();
        (!new.is_empty()).then(|| (IdeaKind::Threat, self.we_are.threatened_lines(new)))
    }

    fn groundwork(&self) -> Option<Finding> {
        let crossings: Bitboard = (Bitboard::ALL.into_iter())
            .filter(|point| point.neighbours().count() == 4)
            .collect();
        let gains_crossing = crossings.contains(self.mv.to);
        if gains_crossing && self.we_are.phase != Phase::Flying {
            return Some((IdeaKind::CrossPoint, crossings & self.we_were.empty));
        }
        let fork =
            (self.we_are.forks().next()).filter(|_| self.we_were.forks().next().is_none())?;
        Some((IdeaKind::PrepareDoubleThreat, fork))
    }

    fn room(&self) -> Option<Finding> {
        let growth = |before: Camp, after: Camp| match after.phase {
            Phase::Flying => 0,
            _ => after.slides() as i32 - before.slides() as i32,
        };
        let gained = growth(self.we_were, self.we_are);
        let denied = -growth(self.they_were, self.they_are);
        if denied > 0 && denied >= gained {
            let hemmed_in = self.mv.to.neighbours() & self.they_are.men;
            Some((IdeaKind::Restrict, hemmed_in))
        } else {
            (gained > 0).then(|| self.of_man(IdeaKind::Free))
        }
    }
}
