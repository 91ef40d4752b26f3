//! A review for people: a row a move, and the better play under each poor one.

use std::io::{self, Write};

use merels_engine::review::{Cause, Damage, Explanation, Oversight, Setback, Variation, Verdict};
use merels_rules::record::VariantRecord;
use merels_rules::{Morris, Side, VariantGame, VariantMove};

use super::Turn;
use crate::common::terminal::{self, printable};

/// More than this is too far ahead to trust, and too long for a line.
const MOVES_SHOWN: usize = 6;

pub fn write(
    out: &mut impl Write,
    number: u64,
    record: &VariantRecord,
    turns: &[Turn],
) -> io::Result<()> {
    let game = record.game();
    writeln!(out, "Game {number}")?;
    for side in Side::ALL {
        if let Some(name) = record.tag(side.name()).filter(|&name| name != "?") {
            writeln!(out, "  {side}: {}", printable(name))?;
        }
    }
    terminal::write_setting(out, game)?;
    writeln!(
        out,
        "\n            Move      Verdict   Outlook for the mover"
    )?;
    let skipped = usize::from(game.start().turn() == Side::Black);
    for (ply, turn) in turns.iter().enumerate() {
        let side = game.positions()[ply].turn();
        write!(out, "{:>3}. {side:<5}  ", (ply + skipped) / 2 + 1)?;
        write_move(out, turn)?;
    }
    writeln!(out)?;
    for side in Side::ALL {
        write_count(out, side, game, turns)?;
    }
    if turns.iter().any(|turn| !turn.judgement.proven) {
        writeln!(out, "What is not marked as proven is an estimate.")?;
    }
    writeln!(out)
}

fn write_move(out: &mut impl Write, Turn { judgement, why }: &Turn) -> io::Result<()> {
    let (played, best) = (&judgement.played, &judgement.best);
    let (mv, verdict) = (played.first().to_string(), judgement.verdict);
    writeln!(out, "{mv:<8}  {verdict:<8}  {}", outlook(played))?;
    let Some(why) = why else {
        return Ok(());
    };
    let indent = " ".repeat(14);
    if let Some(sentence) = judgement.oversight.and_then(explain) {
        writeln!(out, "{indent}{sentence}")?;
    }
    if let Some(sentence) = describe(why) {
        writeln!(out, "{indent}{sentence}")?;
    }
    let line = line(&best.moves()[..best.moves().len().min(MOVES_SHOWN)]);
    writeln!(out, "{indent}Better: {line}, {}", outlook(best))
}

fn line(moves: &[VariantMove]) -> String {
    let moves: Vec<_> = moves.iter().map(VariantMove::to_string).collect();
    moves.join(" ")
}

fn describe(why: &Explanation) -> Option<String> {
    let shown = match why.cause {
        Cause::Allows(Damage::Defeat) => "It loses the game",
        Cause::Allows(Damage::DoubleMill) => "It allows a double mill",
        Cause::Allows(Damage::LostMan) => "It loses a man",
        Cause::Allows(Damage::HemmedIn) => "It gets the men hemmed in",
        Cause::Misses(Damage::Defeat) => "It misses a win",
        Cause::Misses(Damage::DoubleMill) => "It misses a double mill",
        Cause::Misses(Damage::LostMan) => "It misses taking a man",
        Cause::Misses(Damage::HemmedIn) => "It misses hemming the opponent in",
        Cause::OutOfMoves => "It runs out of moves",
        Cause::Deep(setback) => {
            let worse = match setback {
                Setback::Room => "it leaves less room",
                Setback::OpponentsRoom => "it gives the opponent more room",
                Setback::Threats => "it threatens fewer mills",
                _ => "only the chances tell",
            };
            return Some(format!("No short line shows the harm: {worse}."));
        }
        _ => return None,
    };
    Some(format!("{shown} in the line {}.", line(&why.moves)))
}

fn outlook(variation: &Variation<VariantMove>) -> String {
    match variation.outlook() {
        outlook if outlook.is_proven() => format!("proven {outlook}"),
        outlook => outlook.to_string(),
    }
}

fn explain(oversight: Oversight) -> Option<&'static str> {
    Some(match oversight {
        Oversight::MissesWin => "It passes over a win on the spot.",
        Oversight::AllowsWin => "It lets the opponent win on the spot.",
        Oversight::MissesMill => "It passes over a mill.",
        Oversight::AllowsMill => "It lets the opponent close a mill.",
        Oversight::AllowsThreat => "It allows a threat of a mill that nothing stops.",
        _ => return None,
    })
}

fn write_count(
    out: &mut impl Write,
    side: Side,
    game: &VariantGame,
    turns: &[Turn],
) -> io::Result<()> {
    let count = |verdict: Verdict| {
        let count = (game.positions().iter().zip(turns))
            .filter(|(position, turn)| position.turn() == side && turn.judgement.verdict == verdict)
            .count();
        format!("{count} {verdict}{}", if count == 1 { "" } else { "s" })
    };
    let (blunders, mistakes) = (count(Verdict::Blunder), count(Verdict::Mistake));
    writeln!(out, "{side}: {blunders}, {mistakes}.")
}
