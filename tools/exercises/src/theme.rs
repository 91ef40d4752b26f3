//! What a puzzle is about.

use merels_engine::{Idea, IdeaKind};
use merels_goals::Goal;
use merels_rules::{Game, Move, Phase, Position, Reason, Side};
use serde::{Deserialize, Serialize};

use crate::answer::own_moves;

/// A theme is true of every line of its puzzle, whichever answers the player picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The first move takes nothing and gives up a man, though another would have kept them all.
    Sacrifice,
    /// The opponent ends with no move.
    Blockade,
    /// The player moves out of one mill and into another.
    SwingingMill,
    /// One move holds the draw, and all others lose.
    OnlyDefence,
    /// A side has three men and flies.
    Flying,
    /// The player threatens to close a mill on two points at once.
    DoubleThreat,
    /// The player has men in hand.
    Placing,
}

impl Theme {
    /// Every theme, the rarest first.
    pub const ALL: [Theme; 7] = [
        Theme::Sacrifice,
        Theme::Blockade,
        Theme::SwingingMill,
        Theme::OnlyDefence,
        Theme::Flying,
        Theme::DoubleThreat,
        Theme::Placing,
    ];

    /// What the theme asks of a puzzle's first position.
    pub(crate) fn could_start_in(self, position: &Position) -> bool {
        match self {
            Theme::Sacrifice => {
                let moves = position.legal_moves();
                let offers = moves.iter().filter(|&&mv| allows_mill(position, mv));
                (1..moves.len()).contains(&offers.count())
            }
            Theme::Flying => (Side::ALL.iter()).any(|&side| position.phase(side) == Phase::Flying),
            Theme::Placing => position.phase(position.turn()) == Phase::Placing,
            _ => true,
        }
    }

    /// Whether the theme is true of `line`, a solution of `goal`.
    pub fn fits(self, goal: Goal, line: &Game) -> bool {
        let shows = |kind| {
            let is_kind = |idea: Idea| idea.kind() == kind;
            own_moves(line).any(|(position, mv)| Idea::behind(position, mv).is_ok_and(is_kind))
        };
        let is_in_line = match self {
            Theme::Sacrifice => matches!(
                line.moves(),
                [first, reply, ..] if first.removed.is_none() && reply.removed.is_some()
            ),
            Theme::Blockade => line.outcome().map(|end| end.reason()) == Some(Reason::Blockade),
            Theme::SwingingMill => shows(IdeaKind::Swing),
            Theme::DoubleThreat => shows(IdeaKind::DoubleThreat),
            Theme::OnlyDefence | Theme::Flying | Theme::Placing => true,
        };
        let defends = matches!(goal, Goal::Safe(_));
        is_in_line && defends == (self == Theme::OnlyDefence) && self.could_start_in(line.start())
    }
}

pub(crate) fn allows_mill(position: &Position, mv: Move) -> bool {
    let replies = position.play_unchecked(mv).legal_moves();
    replies.iter().any(|reply| reply.removed.is_some())
}
