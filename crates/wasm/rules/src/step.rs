//! Moves as a player makes them: first the step, then the removal if it closed a mill.

use std::iter;

use merels_rules::{self as rules, Bitboard, IllegalMove, Move, Point};
use merels_wasm::{Name, point_names, replay};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::position::Position;

/// A placement, slide or flight, without its removal.
#[derive(Serialize, Tsify)]
pub struct Step {
    /// Such as `d2-d3`. It is a whole move when nothing is removable.
    text: String,
    #[tsify(type = "Point | undefined")]
    from: Option<Name>,
    #[tsify(type = "Point")]
    to: Name,
    /// Whether the man goes where it could not slide.
    flight: bool,
    /// The lines that it closes.
    #[tsify(type = "Point[][]")]
    mills: Vec<Vec<Name>>,
    /// The men of which one must then be taken.
    #[tsify(type = "Point[]")]
    removable: Vec<Name>,
}

/// A whole move that has been played.
#[derive(Serialize, Tsify)]
pub struct Ply {
    text: String,
    #[tsify(type = "Side")]
    side: Name,
    step: Step,
    #[tsify(type = "Point | undefined")]
    removed: Option<Name>,
    after: Position,
}

impl Step {
    fn new(position: &rules::Position, from: Option<Point>, to: Point) -> Step {
        let step = from.map_or(Move::place(to), |from| Move::slide(from, to));
        let closed = position.mills_closed_by(step);
        let mills = to.lines().into_iter().filter(|&line| closed.covers(line));
        Step {
            text: step.to_string(),
            from: from.map(Point::name),
            to: to.name(),
            flight: from.is_some_and(|from| !from.neighbours().contains(to)),
            mills: mills.map(point_names).collect(),
            removable: point_names(match position.check(step) {
                Err(IllegalMove::RemovalMissing) => position.removable(),
                _ => Bitboard::EMPTY,
            }),
        }
    }
}

impl Ply {
    /// `mv` must be legal.
    fn new(position: &rules::Position, mv: Move) -> Ply {
        Ply {
            text: mv.to_string(),
            side: position.turn().name(),
            step: Step::new(position, mv.from, mv.to),
            removed: mv.removed.map(Point::name),
            after: Position::from(&position.play_unchecked(mv)),
        }
    }
}

/// Every step that the side to move may make. None in a finished game.
#[wasm_bindgen(js_name = legalSteps)]
pub fn legal_steps(position: &str) -> Result<Vec<Ts<Step>>, JsError> {
    let position: rules::Position = position.parse()?;
    let mut steps = Vec::new();
    for from in iter::once(None).chain(position.ours().into_iter().map(Some)) {
        for to in position.destinations(from) {
            steps.push(Step::new(&position, from, to).into_ts()?);
        }
    }
    Ok(steps)
}

/// Throws if the move is malformed or illegal.
#[wasm_bindgen(js_name = playMove)]
pub fn play_move(position: &str, text: &str) -> Result<Ts<Ply>, JsError> {
    let position: rules::Position = position.parse()?;
    let mv: Move = text.parse()?;
    position.check(mv)?;
    Ok(Ply::new(&position, mv).into_ts()?)
}

/// All of `moves`, played from `start`. Throws a `BadMove` for the first that cannot be.
#[wasm_bindgen(js_name = replayMoves)]
pub fn replay_moves(start: &str, moves: Vec<String>) -> Result<Vec<Ts<Ply>>, JsError> {
    let game = replay(start, &moves)?;
    let played = game.positions().iter().zip(game.moves());
    let plies = played.map(|(position, &mv)| Ply::new(position, mv).into_ts());
    Ok(plies.collect::<Result<_, _>>()?)
}
