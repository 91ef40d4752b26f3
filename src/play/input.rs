//! What a player types.

use std::io::{self, BufRead, Read};

use merels_rules::{ParseMoveError, VariantMove};

const LONGEST_LINE: u64 = 1024;

pub const HELP: &str = "\
Line up three men to close a mill and take an enemy man.
You win when the other side has two men left or cannot move.

  d2        place a man on d2
  d2-d3     move the man on d2 to d3
  d2-d3xa1  and take the man on a1, if that closes a mill
  moves     list the legal moves
  hint      suggest a move
  undo      take back your last move
  board     draw the board again
  draw      offer a draw
  resign    give the game up
  quit      leave, and print the moves so far";

#[derive(Debug, PartialEq)]
pub enum Request {
    Move(VariantMove),
    Moves,
    Hint,
    Undo,
    Board,
    Draw,
    Resign,
    Quit,
    Help,
    Nothing,
}

/// Reads the next line. The end of the input is a request to quit.
pub fn read(input: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    match input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
        0 => Ok("quit".to_owned()),
        LONGEST_LINE if !line.ends_with(b"\n") => Err(io::Error::other(format!(
            "a line of input is longer than {LONGEST_LINE} bytes"
        ))),
        _ => Ok(String::from_utf8_lossy(&line).into_owned()),
    }
}

/// While `taking`, the man may be given as `xa1` or as `a1`.
pub fn parse(line: &str, taking: bool) -> Result<Request, ParseMoveError> {
    let line = line.trim().trim_start_matches('\u{feff}').to_lowercase();
    Ok(match line.as_str() {
        "" => Request::Nothing,
        "moves" => Request::Moves,
        "hint" => Request::Hint,
        "undo" => Request::Undo,
        "board" => Request::Board,
        "draw" => Request::Draw,
        "resign" => Request::Resign,
        "quit" | "exit" | "q" => Request::Quit,
        "help" | "?" => Request::Help,
        text => {
            let normalise_move = normalise_move(text);
            let normalise_move = normalise_move
                .strip_prefix('x')
                .filter(|_| taking)
                .unwrap_or(&normalise_move);
            // An error quotes what was typed.
            Request::Move(normalise_move.parse().or_else(|_| text.parse())?)
        }
    })
}

/// Spells `d2 d3`, `d2d3` and `d2 – d3 × a1` as moves are written.
fn normalise_move(text: &str) -> String {
    let mut normalise_move = String::new();
    for sign in text
        .chars()
        .filter(|&c| !c.is_whitespace() && !"-–>".contains(c))
    {
        if normalise_move.ends_with(|c: char| c.is_ascii_digit()) && ('a'..='g').contains(&sign) {
            normalise_move.push('-');
        }
        normalise_move.push(if sign == '×' { 'x' } else { sign });
    }
    normalise_move
}
