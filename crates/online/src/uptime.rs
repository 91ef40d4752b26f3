//! Play time: the wall clock less all the time in which no server could take a move.
//!
//! Every clock and deadline counts in it, so an outage stops them all and rewrites no game.

use crate::{MINUTE, Millis, SECOND};

/// How late a heartbeat may be before it is an outage.
const TOLERANCE: Millis = 1500;

/// Given back with an outage, for the players to connect again. After a long one they try less often.
fn reconnecting(outage: Millis) -> Millis {
    SECOND + (outage / 10).clamp(0, 10 * SECOND)
}

/// How often the servers prove that they run. An outage is counted from the last heartbeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// While a game is played with minutes on the clock.
    Fast,
    /// Otherwise, to spare the disk.
    Slow,
}

impl Pace {
    fn longest_silence(self) -> Millis {
        TOLERANCE
            + match self {
                Self::Fast => 500,
                Self::Slow => MINUTE,
            }
    }
}

/// What all servers share about their heartbeat. Its moments are of the wall clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Uptime {
    pub last_beat: Millis,
    /// Silence after this moment is an outage.
    pub due: Millis,
    pub downtime: Millis,
}

impl Uptime {
    /// It does not advance in an outage, nor in one that no heartbeat has recorded yet.
    pub fn play_time(self, wall: Millis) -> Millis {
        if wall > self.due {
            self.last_beat - self.downtime - reconnecting(wall - self.last_beat)
        } else {
            wall - self.downtime
        }
    }

    pub fn needs_beat(self, wall: Millis, pace: Pace) -> bool {
        let is_too_slow = self.due > wall + 2 * pace.longest_silence();
        wall + TOLERANCE >= self.due || is_too_slow
    }

    pub fn beat(self, wall: Millis, pace: Pace) -> Self {
        Self {
            last_beat: wall,
            due: wall + pace.longest_silence(),
            downtime: wall - self.play_time(wall),
        }
    }

    /// For a server that knows of an outage, however short: it has just started, or lost its database.
    pub fn interrupted(self) -> Self {
        Self {
            due: Millis::MIN,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Millis = 1_000_000;

    fn running(pace: Pace) -> Uptime {
        Uptime::default().beat(START, pace)
    }

    #[test]
    fn a_steady_heartbeat_loses_no_time_at_either_pace() {
        for (pace, beats) in [(Pace::Fast, 1200), (Pace::Slow, 10)] {
            let (mut uptime, mut counted) = (running(pace), 0);
            let first = uptime.play_time(START);
            for wall in (START..=START + 10 * MINUTE).step_by(250) {
                if uptime.needs_beat(wall, pace) {
                    (uptime, counted) = (uptime.beat(wall, pace), counted + 1);
                }
                assert_eq!(uptime.play_time(wall) - first, wall - START);
            }
            assert_eq!(counted, beats);
        }
    }

    #[test]
    fn an_outage_is_given_back_whether_or_not_it_is_recorded() {
        let before = running(Pace::Fast);
        let (resumed, later) = (before.play_time(START) - 7 * SECOND, START + MINUTE);
        assert_eq!(before.play_time(later), resumed);
        let after = before.beat(later, Pace::Fast);
        assert_eq!(after.play_time(later + 300), resumed + 300);
        let restarted = before.interrupted().beat(START + 200, Pace::Fast);
        assert_eq!(
            restarted.play_time(START + 200),
            before.play_time(START) - 1020
        );
    }

    #[test]
    fn a_live_game_quickens_a_slow_heartbeat_at_once() {
        assert!(running(Pace::Slow).needs_beat(START, Pace::Fast));
        assert!(!running(Pace::Fast).needs_beat(START, Pace::Slow));
    }
}
