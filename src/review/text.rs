//! A review for people: a row a move, and the better play under each poor one.

use std::io::{self, Write};

use merels_engine::review::{Judgement, Oversight, Variation, Verdict};
use merels_rules::record::VariantRecord;
use merels_rules::{Morris, Side, VariantGame, VariantMove};

use crate::common::terminal::{self, printable};

/// More than this is too far ahead to trust, and too long for a line.
const MOVES_SHOWN: usize = 6;

pub fn write(
    out: &mut impl Write,
    number: u64,
    record: &VariantRecord,
    judgements: &[Judgement<VariantMove>],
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
    for (ply, judgement) in judgements.iter().enumerate() {
        let side = game.positions()[ply].turn();
        write!(out, "{:>3}. {side:<5}  ", (ply + skipped) / 2 + 1)?;
        write_move(out, judgement)?;
    }
    writeln!(out)?;
    for side in Side::ALL {
        write_count(out, side, game, judgements)?;
    }
    if judgements.iter().any(|judgement| !judgement.proven) {
        writeln!(out, "What is not marked as proven is an estimate.")?;
    }
    writeln!(out)
}

fn write_move(out: &mut impl Write, judgement: &Judgement<VariantMove>) -> io::Result<()> {
    let (played, best) = (&judgement.played, &judgement.best);
    let (mv, verdict) = (played.first().to_string(), judgement.verdict);
    writeln!(out, "{mv:<8}  {verdict:<8}  {}", outlook(played))?;
    if !matches!(verdict, Verdict::Mistake | Verdict::Blunder) {
        return Ok(());
    }
    let indent = " ".repeat(14);
    if let Some(sentence) = judgement.oversight.and_then(explain) {
        writeln!(out, "{indent}{sentence}")?;
    }
    let line = best
        .moves()
        .iter()
        .take(MOVES_SHOWN)
        .map(VariantMove::to_string);
    let line = line.collect::<Vec<_>>().join(" ");
    writeln!(out, "{indent}Better: {line}, {}", outlook(best))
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
    judgements: &[Judgement<VariantMove>],
) -> io::Result<()> {
    let count = |verdict: Verdict| {
        let turns = game.positions().iter().zip(judgements);
        let count = turns
            .filter(|(position, judgement)| position.turn() == side && judgement.verdict == verdict)
            .count();
        format!("{count} {verdict}{}", if count == 1 { "" } else { "s" })
    };
    let (blunders, mistakes) = (count(Verdict::Blunder), count(Verdict::Mistake));
    writeln!(out, "{side}: {blunders}, {mistakes}.")
}
