//! A position with all that its rules remember, as one text.
//!
//! In the standard game that is the position's own five fields. In any other it is the rules, the
//! fields of a position shortly before, and the moves since, with spaces between them.

use merels_rules::{Rules, VariantGame, VariantPosition};
use wasm_bindgen::prelude::*;

const POSITION_FIELDS: usize = 5;

/// The text of the position at which `game` stands.
pub fn write_text(game: &VariantGame) -> String {
    if game.rules() == Rules::STANDARD {
        return game.position().to_string();
    }
    let from = game.moves().len() - game.moves_that_matter();
    let mut text = format!("{} {}", game.rules(), game.positions()[from]);
    for mv in &game.moves()[from..] {
        text.extend([" ", &mv.to_string()]);
    }
    text
}

/// A game that stands at the position of `text`. Five fields alone are of the standard game.
pub fn read_text(text: &str) -> Result<VariantGame, JsError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (rules, position, moves) = match words[..] {
        [rules, ref rest @ ..] if !rules.contains('/') && rest.len() >= POSITION_FIELDS => {
            let (position, moves) = rest.split_at(POSITION_FIELDS);
            (rules.parse()?, position, moves)
        }
        _ => (Rules::STANDARD, &words[..], &[][..]),
    };
    let start = VariantPosition::parse(rules, &position.join(" "))?;
    let mut game = VariantGame::from_position(start);
    for mv in moves {
        game.play(mv.parse()?)?;
    }
    Ok(game)
}
