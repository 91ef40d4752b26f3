//! Saying what a move is for.

mod kind;
mod patterns;

use merels_rules::{Bitboard, IllegalMove, Move, Outcome, Phase, Position, Reason, SideView};

pub use self::kind::IdeaKind;
use self::patterns::{double_threat, forks, mills_through, swing, threatened_lines};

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
            was_empty: position.empty(),
            we_were: position.view(side),
            they_were: position.view(!side),
            we_are: next.view(side),
            they_are: next.view(!side),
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
    was_empty: Bitboard,
    we_were: SideView,
    they_were: SideView,
    we_are: SideView,
    they_are: SideView,
}

impl Change {
    fn of_man(&self, kind: IdeaKind) -> Finding {
        (kind, self.mv.from.into())
    }

    fn ending(&self, outcome: Outcome) -> Finding {
        match outcome.reason() {
            Reason::TwoMen => (IdeaKind::WinningMill, self.mills),
            Reason::Blockade => (IdeaKind::Blockade, self.they_are.men()),
            _ => self.of_man(IdeaKind::Draw),
        }
    }

    fn mill(&self) -> Option<Finding> {
        self.mv.removed?;
        let left = mills_through(self.we_were, self.mv.from);
        let disarms = !self.they_were.threats().is_empty() && self.they_are.threats().is_empty();
        Some(if !left.is_empty() {
            (IdeaKind::Swing, self.mills | left)
        } else if disarms {
            let lines = threatened_lines(self.they_were, Bitboard::ALL);
            (IdeaKind::DefendingMill, self.mills | lines)
        } else {
            (IdeaKind::Mill, self.mills)
        })
    }

    fn strong_threat(&self) -> Option<Finding> {
        if let (None, Some(lines)) = (double_threat(self.we_were), double_threat(self.we_are)) {
            return Some((IdeaKind::DoubleThreat, lines));
        }
        let lines = swing(self.we_are).filter(|_| swing(self.we_were).is_none())?;
        Some((IdeaKind::PrepareSwing, lines))
    }

    fn defence(&self) -> Option<Finding> {
        let blocked = threatened_lines(self.they_were, self.mv.to.into());
        if !blocked.is_empty() {
            return Some((IdeaKind::Block, blocked));
        }
        if !self.they_are.threats().is_empty() || forks(self.they_are).next().is_some() {
            return None;
        }
        let fork = forks(self.they_were).max_by_key(|lines| lines.contains(self.mv.to))?;
        Some((IdeaKind::PreventDoubleThreat, fork))
    }

    fn threat(&self) -> Option<Finding> {
        let opened = mills_through(self.we_were, self.mv.from);
        if !opened.is_empty() && (self.they_are.reach() & self.mv.from).is_empty() {
            return Some((IdeaKind::OpenMill, opened));
        }
        let new = self.we_are.threats() & !self.we_were.threats();
        (!new.is_empty()).then(|| (IdeaKind::Threat, threatened_lines(self.we_are, new)))
    }

    fn groundwork(&self) -> Option<Finding> {
        let crossings: Bitboard = (Bitboard::ALL.into_iter())
            .filter(|point| point.neighbours().count() == 4)
            .collect();
        let gains_crossing = crossings.contains(self.mv.to);
        if gains_crossing && self.we_are.phase() != Phase::Flying {
            return Some((IdeaKind::CrossPoint, crossings & self.was_empty));
        }
        let fork = forks(self.we_are)
            .next()
            .filter(|_| forks(self.we_were).next().is_none())?;
        Some((IdeaKind::PrepareDoubleThreat, fork))
    }

    fn room(&self) -> Option<Finding> {
        let growth = |before: SideView, after: SideView| match after.phase() {
            Phase::Flying => 0,
            _ => after.count_slides() as i32 - before.count_slides() as i32,
        };
        let gained = growth(self.we_were, self.we_are);
        let denied = -growth(self.they_were, self.they_are);
        if denied > 0 && denied >= gained {
            let hemmed_in = self.mv.to.neighbours() & self.they_are.men();
            Some((IdeaKind::Restrict, hemmed_in))
        } else {
            (gained > 0).then(|| self.of_man(IdeaKind::Free))
        }
    }
}
