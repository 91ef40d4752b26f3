//! The dialect of UCI that Sanmill speaks.

use std::time::{Duration, Instant};

use merels_engine::Limits;
use merels_rules::{Game, Move, Point, Position, Side};

use super::external::{parse_move, set_position};
use super::process::{Process, field};
use super::{Forfeit, TimedMove};

/// Our rules, and its full strength.
pub const OPTIONS: [(&str, &str); 6] = [
    ("NMoveRule", "40"),
    ("EndgameNMoveRule", "40"),
    ("ThreefoldRepetitionRule", "false"),
    ("SkillLevel", "30"),
    ("DeveloperMode", "false"),
    ("DrawOnHumanExperience", "false"),
];

/// How often a search that was stopped before it began is run again.
const RETRIES: u32 = 3;

/// One whole turn. The removal is a search of its own, and gets the full `limits` again.
pub fn ask(
    process: &Process,
    game: &Game,
    limits: Limits,
    timeout: Duration,
) -> Result<TimedMove, Forfeit> {
    let start = (*game.start() != Position::START).then(|| fen(game.start()));
    let mut actions: Vec<String> = game.moves().iter().flat_map(|&mv| actions_of(mv)).collect();
    let mut elapsed = Duration::ZERO;
    let mut next_action = |is_forced: bool| {
        set_position(process, start.as_deref(), &actions, timeout)?;
        let (action, time) = search(process, limits, timeout, is_forced)?;
        elapsed += time;
        actions.push(action.clone());
        Ok(action)
    };
    let legal = game.position().legal_moves();
    let path = |mv: &Move| (mv.from, mv.to);
    let mut text = next_action(legal.iter().all(|mv| path(mv) == path(&legal[0])))?;
    let arrival = parse_move(&text)?;
    let removals = legal
        .iter()
        .filter(|mv| path(mv) == path(&arrival) && mv.removed.is_some());
    if let choices @ 1.. = removals.count() {
        text += &next_action(choices == 1)?;
    }
    Ok(TimedMove {
        mv: parse_move(&text)?,
        elapsed,
    })
}

/// It overruns `movetime`, so it is given plenty and stopped from here.
fn search(
    process: &Process,
    limits: Limits,
    timeout: Duration,
    is_forced: bool,
) -> Result<(String, Duration), Forfeit> {
    let movetime = limits.time.unwrap_or_default() + Duration::from_secs(60);
    let mut go = format!("go movetime {}", movetime.as_millis());
    go.extend(limits.nodes.map(|nodes| format!(" nodes {nodes}")));
    go.extend(limits.depth.map(|depth| format!(" depth {depth}")));
    let mut retries = 0;
    loop {
        let started = Instant::now();
        process.send(&go);
        let time = limits
            .time
            .map_or(timeout, |time| time * 2_u32.pow(retries));
        if let Some(answer) = process.line_with("bestmove", started + time, |_| {})? {
            return Ok((action_in(&answer), started.elapsed()));
        }
        process.send("stop");
        let answer = process.expect("bestmove", timeout, |_| {})?;
        // On a busy machine the stop can come first, and the move is then a mere guess.
        let has_searched = !matches!(field(&answer, "nodes"), Some("0" | "1"));
        if has_searched || is_forced || retries == RETRIES {
            return Ok((action_in(&answer), started.elapsed()));
        }
        retries += 1;
    }
}

fn action_in(answer: &str) -> String {
    field(answer, "bestmove").unwrap_or_default().to_owned()
}

fn actions_of(mv: Move) -> impl Iterator<Item = String> {
    let path = Move {
        removed: None,
        ..mv
    }
    .to_string();
    std::iter::once(path).chain(mv.removed.map(|point| format!("x{point}")))
}

fn fen(position: &Position) -> String {
    // Its squares run from the inner one outward, and each begins at the middle of its top side.
    let square = |ring: usize| -> String {
        let points = (1..=8).map(|step| Point::ALL[ring * 8 + step % 8]);
        points
            .map(|point| match position.man_at(point) {
                Some(Side::White) => 'O',
                Some(Side::Black) => '@',
                None => '*',
            })
            .collect()
    };
    let board = [2, 1, 0].map(square).join("/");
    let turn = &position.turn().name()[..1];
    let phase = if position.hand(position.turn()) > 0 {
        "p p"
    } else {
        "m s"
    };
    let [white, black] =
        Side::ALL.map(|side| format!("{} {}", position.men(side).count(), position.hand(side)));
    let quiet = position.quiet();
    format!("{board} {turn} {phase} {white} {black} 0 0 -1 -1 -1 -1 0 {quiet} 1 ids:nodes")
}

#[cfg(test)]
mod tests {
    use merels_rules::record::read_position;

    #[test]
    fn its_fen_reads_back() {
        for text in [
            "WB./.W./.B./....../.BW/..B/.BB b 0 0 6",
            "W../.../.../....../.../.../... b 8 9 0",
        ] {
            let position = text.parse().unwrap();
            assert_eq!(read_position(&super::fen(&position)), Ok(position));
        }
    }
}
