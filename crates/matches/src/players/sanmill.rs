//! The dialect of UCI that Sanmill speaks.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use merels_engine::Limits;
use merels_rules::{
    Morris, Move, Point, Rules, Side, Take, Variant, VariantGame, VariantMove, VariantPosition,
};

use super::external::{has_usual_start, parse_move, set_position};
use super::process::{Process, field};
use super::{Forfeit, TimedMove};

/// Where its Lasker Morris differs from ours.
pub const RULE_GAP: &str =
    "a side could fly with a man in hand, which Sanmill neither does nor expects";

/// The options for `rules`, and for its full strength.
pub fn options(rules: Rules) -> Result<Vec<(&'static str, String)>> {
    let game: &[_] = match rules.variant {
        Variant::Standard => &[],
        Variant::Lasker => &[("PiecesCount", "10"), ("MayMoveInPlacingPhase", "true")],
        Variant::Twelve => &[
            ("PiecesCount", "12"),
            ("HasDiagonalLines", "true"),
            ("BoardFullAction", "4"),
        ],
        other => bail!("Sanmill cannot play {} as Merels does", other.name()),
    };
    let foreign = [
        (rules.draw().is_none(), "draw=none"),
        (rules.take == Take::Free, "take=free"),
        (rules.double, "double=2"),
        (!rules.may_return, "return=no"),
    ];
    if let Some((_, rule)) = foreign.into_iter().find(|&(applies, _)| applies) {
        bail!("Sanmill cannot play {rule} as Merels does");
    }
    let draw = rules.draw().unwrap_or_default().to_string();
    let mut options = vec![
        ("NMoveRule", draw.as_str()),
        ("EndgameNMoveRule", &draw),
        (
            "ThreefoldRepetitionRule",
            if rules.repetition { "true" } else { "false" },
        ),
        ("SkillLevel", "30"),
        ("DeveloperMode", "false"),
        ("DrawOnHumanExperience", "false"),
    ];
    options.extend(game);
    options.extend((!rules.flying).then_some(("MayFly", "false")));
    options.extend((rules.take == Take::Any).then_some(("MayRemoveFromMillsAlways", "true")));
    Ok(options
        .into_iter()
        .map(|(name, value)| (name, value.to_owned()))
        .collect())
}

/// Whether the side to move is in the [`RULE_GAP`].
pub fn is_in_rule_gap(position: &VariantPosition) -> bool {
    let side = position.turn();
    position.view(side).flies() && position.hand(side) > 0 && !position.men(side).is_empty()
}

/// The ply from which it can follow `game`: after the last flight that it would call illegal.
fn first_known_ply(game: &VariantGame) -> usize {
    let is_unknown = |(position, mv): (&VariantPosition, &VariantMove)| {
        let flies = |from: Point| !from.neighbours().contains(mv.to());
        is_in_rule_gap(position) && mv.origin().is_some_and(flies)
    };
    let last = game
        .positions()
        .iter()
        .zip(game.moves())
        .rposition(is_unknown);
    last.map_or(0, |ply| ply + 1)
}

/// How often a search that was stopped before it began is run again.
const RETRIES: u32 = 3;

/// One whole turn. The removal is a search of its own, and gets the full `limits` again.
pub fn ask(
    process: &Process,
    game: &VariantGame,
    limits: Limits,
    timeout: Duration,
) -> Result<TimedMove, Forfeit> {
    let first = first_known_ply(game);
    let start = (first > 0 || !has_usual_start(game)).then(|| fen(&game.positions()[first]));
    let mut actions: Vec<String> = game.moves()[first..]
        .iter()
        .flat_map(|&mv| actions_of(mv))
        .collect();
    let mut elapsed = Duration::ZERO;
    let mut next_action = |is_forced: bool| {
        set_position(process, start.as_deref(), &actions, timeout)?;
        let (action, time) = search(process, limits, timeout, is_forced)?;
        elapsed += time;
        actions.push(action.clone());
        Ok(action)
    };
    let legal = game.position().legal_moves();
    let path = |mv: &VariantMove| (mv.origin(), mv.to());
    let mut text = next_action(legal.iter().all(|mv| path(mv) == path(&legal[0])))?;
    let arrival = parse_move(&text)?;
    let removals = legal
        .iter()
        .filter(|mv| path(mv) == path(&arrival) && mv.takes());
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

fn actions_of(mv: VariantMove) -> impl Iterator<Item = String> {
    let (from, to, removed) = (mv.origin(), mv.to(), None);
    let removals = mv.removed().into_iter().map(|point| format!("x{point}"));
    std::iter::once(Move { from, to, removed }.to_string()).chain(removals)
}

fn fen(position: &VariantPosition) -> String {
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

    use super::*;

    #[test]
    fn it_is_not_told_of_a_flight_with_a_man_in_hand() {
        let start = "WW./.../.../....../BB./..B/.B. w 1 0 0";
        let start = VariantPosition::parse("lasker".parse().unwrap(), start).unwrap();
        let mut game = VariantGame::from_position(start);
        for (mv, first) in [("a7-a4", 0), ("d1-a1", 0), ("a4-g1", 3), ("a1-d1", 3)] {
            game.play(mv.parse().unwrap()).unwrap();
            assert_eq!(first_known_ply(&game), first);
        }
    }

    #[test]
    fn its_fen_reads_back() {
        for text in [
            "WB./.W./.B./....../.BW/..B/.BB b 0 0 6",
            "W../.../.../....../.../.../... b 8 9 0",
        ] {
            let position: merels_rules::Position = text.parse().unwrap();
            assert_eq!(read_position(&fen(&position.into())), Ok(position));
        }
    }
}
