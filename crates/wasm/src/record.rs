//! Game records, on their way in and out.

use merels_rules::record::{self, GameResult, Parser};
use merels_rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::fault::RecordFault;

/// A game with what is written about it.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Sheet {
    start: String,
    moves: Vec<String>,
    /// As the record states it, or else as the rules give it.
    result: Option<Standing>,
    tags: Vec<(String, String)>,
    /// By the number of moves before them. Empty where there is none.
    comments: Vec<String>,
}

/// Who won.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    White,
    Black,
    Draw,
}

/// One game of a file, or what is wrong with it.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reading {
    Game {
        sheet: Sheet,
        /// All of the record but its variations, in one spelling.
        pgn: String,
        /// How many variations were left out.
        variations: usize,
    },
    Fault(RecordFault),
}

/// Reads a file of games in any known form and encoding, as its bytes arrive.
#[wasm_bindgen]
#[derive(Default)]
pub struct RecordReader(Parser);

#[wasm_bindgen]
impl RecordReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> RecordReader {
        RecordReader::default()
    }

    /// The games that end in these bytes.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Ts<Reading>>, JsError> {
        readings(self.0.feed(bytes))
    }

    /// The games that were still open. The reader is then ready for another file.
    pub fn finish(&mut self) -> Result<Vec<Ts<Reading>>, JsError> {
        readings(std::mem::take(&mut self.0).finish())
    }
}

fn readings(
    games: Vec<Result<record::Record, record::Error>>,
) -> Result<Vec<Ts<Reading>>, JsError> {
    let reading = |game: Result<record::Record, _>| match game {
        Ok(record) => Reading::Game {
            sheet: Sheet::from(&record),
            pgn: record.to_string(),
            variations: record.omitted_variations(),
        },
        Err(error) => Reading::Fault(RecordFault::from(&error)),
    };
    let readings = games.into_iter().map(|game| reading(game).into_ts());
    Ok(readings.collect::<Result<_, _>>()?)
}

impl From<&record::Record> for Sheet {
    fn from(record: &record::Record) -> Sheet {
        let game = record.game();
        let comment = |ply| record.comment(ply).unwrap_or_default().to_owned();
        let tag = |(name, value): (&str, &str)| (name.to_owned(), value.to_owned());
        Sheet {
            start: game.start().to_string(),
            moves: game.moves().iter().map(Move::to_string).collect(),
            result: record.result().map(|result| match result {
                GameResult::Win(Side::White) => Standing::White,
                GameResult::Win(Side::Black) => Standing::Black,
                GameResult::Draw => Standing::Draw,
            }),
            tags: record.tags().map(tag).collect(),
            comments: (0..=game.moves().len()).map(comment).collect(),
        }
    }
}

/// Throws if a move is illegal, or a tag or comment would not read back.
#[wasm_bindgen(js_name = writePgn)]
pub fn write_pgn(sheet: Ts<Sheet>) -> Result<String, JsError> {
    let sheet = sheet.to_rust()?;
    let mut game = Game::from_position(sheet.start.parse()?);
    for text in &sheet.moves {
        game.play(text.parse()?)?;
    }
    let mut record = record::Record::new(game);
    record.set_result(sheet.result.map(|standing| match standing {
        Standing::White => GameResult::Win(Side::White),
        Standing::Black => GameResult::Win(Side::Black),
        Standing::Draw => GameResult::Draw,
    }));
    for (name, value) in &sheet.tags {
        record.set_tag(name, value)?;
    }
    for (ply, comment) in sheet.comments.iter().enumerate() {
        record.add_comment(ply, comment)?;
    }
    Ok(record.to_string())
}
