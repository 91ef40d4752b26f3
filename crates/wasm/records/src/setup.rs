//! Positions while they are being set up, when they may still be nonsense.

use merels_rules::record::read_variant_position;
use merels_rules::{
    self as rules, Bitboard, BySide, InvalidSetup, MEN, Morris, Point, QUIET_LIMIT, VariantPosition,
};
use merels_wasm::Name;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Setup {
    white: SideSetup,
    black: SideSetup,
    #[tsify(type = "Side")]
    turn: String,
    quiet: u8,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct SideSetup {
    #[tsify(type = "Point[]")]
    men: Vec<String>,
    hand: u8,
}

#[derive(Serialize, Tsify)]
pub struct CheckedSetup {
    text: String,
    /// None when the text is that of a position.
    fault: Option<SetupFault>,
}

/// Why a set-up is no position.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SetupFault {
    TooManyMen {
        #[tsify(type = "Side")]
        side: Name,
        men: u32,
        most: u8,
    },
    TooFewMen {
        #[tsify(type = "Side")]
        side: Name,
        least: u32,
    },
    HandsOutOfTurn {
        #[tsify(type = "Side")]
        side: Name,
    },
    QuietPastLimit {
        limit: u8,
    },
    QuietWhilePlacing,
    OffBoard {
        #[tsify(type = "Point")]
        point: Name,
    },
    Other {
        message: String,
    },
}

impl From<InvalidSetup> for SetupFault {
    fn from(invalid: InvalidSetup) -> SetupFault {
        match invalid {
            InvalidSetup::TooManyMen { side, men } => SetupFault::TooManyMen {
                side: side.name(),
                men,
                most: MEN,
            },
            InvalidSetup::TooManyMenForGame { side, men, most } => SetupFault::TooManyMen {
                side: side.name(),
                men,
                most,
            },
            InvalidSetup::OffBoard(point) => SetupFault::OffBoard {
                point: point.name(),
            },
            InvalidSetup::TooFewMen { side, least, .. } => SetupFault::TooFewMen {
                side: side.name(),
                least,
            },
            InvalidSetup::HandsOutOfTurn(side) => SetupFault::HandsOutOfTurn { side: side.name() },
            InvalidSetup::QuietPastLimit(_) => SetupFault::QuietPastLimit { limit: QUIET_LIMIT },
            InvalidSetup::QuietPastRule { limit, .. } => SetupFault::QuietPastLimit { limit },
            InvalidSetup::QuietWhilePlacing => SetupFault::QuietWhilePlacing,
            other => SetupFault::Other {
                message: other.to_string(),
            },
        }
    }
}

/// Reads position text, even of an impossible position, or Sanmill's FEN. Throws if it is neither.
#[wasm_bindgen(js_name = readSetup)]
pub fn read_setup(text: &str, rules: &str) -> Result<Ts<Setup>, JsError> {
    let setup = match text.parse::<rules::Setup>() {
        Ok(setup) => setup,
        Err(_) => read_variant_position(rules.parse()?, text)?.setup(),
    };
    let side_setup = |side| SideSetup {
        men: setup.men[side]
            .into_iter()
            .map(|point: Point| point.to_string())
            .collect(),
        hand: setup.hand[side],
    };
    let parts = Setup {
        white: side_setup(rules::Side::White),
        black: side_setup(rules::Side::Black),
        turn: setup.turn.name().to_owned(),
        quiet: setup.quiet,
    };
    Ok(parts.into_ts()?)
}

#[wasm_bindgen(js_name = checkSetup)]
pub fn check_setup(setup: Ts<Setup>, rules: &str) -> Result<Ts<CheckedSetup>, JsError> {
    let Setup {
        white,
        black,
        turn,
        quiet,
    } = setup.to_rust()?;
    let setup = rules::Setup {
        men: BySide {
            white: white.points()?,
            black: black.points()?,
        },
        hand: BySide {
            white: white.hand,
            black: black.hand,
        },
        turn: turn.parse()?,
        quiet,
    };
    let checked = CheckedSetup {
        text: setup.to_string(),
        fault: VariantPosition::from_setup(rules.parse()?, setup)
            .err()
            .map(SetupFault::from),
    };
    Ok(checked.into_ts()?)
}

impl SideSetup {
    fn points(&self) -> Result<Bitboard, JsError> {
        let add = |men: Bitboard, name: &String| Ok(men | name.parse::<Point>()?);
        self.men.iter().try_fold(Bitboard::EMPTY, add)
    }
}
