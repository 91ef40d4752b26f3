//! Boards, moves and other people's text, as a terminal shows them.

use std::env;
use std::io::{self, IsTerminal, Write};

use clap::builder::styling::{AnsiColor, Style};
use merels_rules::record::VariantRecord;
use merels_rules::{Morris, Point, Rules, Side, VariantGame, VariantPosition};

/// Replaces what a terminal would obey or reorder text by, and keeps the line breaks.
pub fn printable(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(
        |c: char| c.is_control() && c != '\n' || is_bidi(c),
        "\u{fffd}",
    )
}

/// A record's moves as PGN has them, with their comments and the result.
pub fn move_text(record: &VariantRecord) -> String {
    let pgn = record.to_string();
    let (_tags, moves) = pgn.split_once("\n\n").unwrap_or_default();
    printable(moves.trim_end())
}

/// The rules and the start of `game`, where they are not the usual ones.
pub fn write_setting(out: &mut impl Write, game: &VariantGame) -> io::Result<()> {
    if game.rules() != Rules::STANDARD {
        writeln!(out, "  Rules: {}", game.rules())?;
    }
    if *game.start() != VariantPosition::start(game.rules()) {
        writeln!(out, "  From: {}", game.start())?;
    }
    Ok(())
}

pub fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_some_and(|name| name != "dumb")
}

/// The last position of `game`, with each side's men counted beside it.
pub fn board(game: &VariantGame, colour: bool) -> String {
    let position = game.position();
    let arrival = game.moves().last().map(|mv| mv.to());
    let mut points = Point::READING_ORDER
        .into_iter()
        .filter(|&point| position.board().points().contains(point));
    let mut lines = Vec::new();
    for plain in position.diagram().lines() {
        let mut line = String::new();
        for sign in plain.chars() {
            match "WB.".contains(sign).then(|| points.next()).flatten() {
                Some(point) if colour => {
                    let style = style(position.man_at(point), arrival == Some(point));
                    line += &format!("{style}{sign}{style:#}");
                }
                _ => line.push(sign),
            }
        }
        lines.push(line);
    }
    for (row, side) in [(2, Side::White), (4, Side::Black)] {
        let (hand, men) = (position.hand(side), position.men(side).count());
        lines[row] += &format!("     {side}: {hand} in hand, {men} on the board");
    }
    lines.join("\n")
}

fn style(man: Option<Side>, moved_last: bool) -> Style {
    let style = match man {
        Some(Side::White) => AnsiColor::BrightBlue.on_default().bold(),
        Some(Side::Black) => AnsiColor::Yellow.on_default().bold(),
        None => Style::new(),
    };
    if moved_last { style.invert() } else { style }
}
