//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use super::history::History;
use super::{Attendance, Entrant, Tournament};

/// A bye adds nothing to either tie-break, and a forfeit counts as a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub entrant: Entrant,
    /// Shared by those who are equal in all three figures.
    pub rank: usize,
    pub points: f64,
    /// The opponents' points, once for each game.
    pub buchholz: f64,
    /// The points of those beaten, and half of those drawn with.
    pub sonneborn_berger: f64,
}

impl Tournament {
    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let histories = History::of_all(self);
        let listed = histories.iter().enumerate().filter(|(entrant, history)| {
            self.entrants[*entrant] != Attendance::Removed || history.has_been_paired()
        });
        // In halves, halves and quarters of a point.
        let figures = listed.map(|(entrant, history)| {
            let ended = (history.games.iter())
                .filter_map(|&(opponent, scored)| Some((histories[opponent].half_points, scored?)));
            let buchholz: u32 = ended.clone().map(|(theirs, _)| theirs).sum();
            let berger: u32 = ended.map(|(theirs, scored)| theirs * scored).sum();
            (Reverse([history.half_points, buchholz, berger]), entrant)
        });
        let mut order: Vec<_> = figures.collect();
        order.sort();
        let standing = |&(figures, entrant): &(Reverse<[u32; 3]>, Entrant)| Standing {
            entrant,
            rank: 1 + order.partition_point(|&(other, _)| other < figures),
            points: f64::from(figures.0[0]) / 2.0,
            buchholz: f64::from(figures.0[1]) / 2.0,
            sonneborn_berger: f64::from(figures.0[2]) / 4.0,
        };
        order.iter().map(standing).collect()
    }
}
