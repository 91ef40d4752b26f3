//! Moves as a player makes them: first the step, then the removal if it closed a mill.

use std::iter;

use merels_rules::{Morris, Move, Point, Reason, VariantGame, VariantPosition};
use merels_wasm::{Name, point_names, read_text, replay_each};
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
    /// Whether it draws the game by repetition.
    draws: bool,
}

/// A whole move that has been played.
#[derive(Serialize, Tsify)]
pub struct Ply {
    text: String,
    #[tsify(type = "Side")]
    side: Name,
    step: Step,
    #[tsify(type = "Point[]")]
    removed: Vec<Name>,
    after: Position,
}

impl Step {
    fn new(position: &VariantPosition, path: Move, after: Option<&VariantPosition>) -> Step {
        let (board, Move { from, to, .. }) = (position.board(), path);
        let closed = position.mills_closed_by(path.into());
        let mills = board.lines_through(to).filter(|&line| closed.covers(line));
        let outcome = after.and_then(Morris::outcome);
        Step {
            text: path.to_string(),
            from: from.map(Point::name),
            to: to.name(),
            flight: from.is_some_and(|from| !board.neighbours(from.into()).contains(to)),
            mills: mills.map(point_names).collect(),
            removable: point_names(position.next_removals(path.into())),
            draws: outcome.is_some_and(|outcome| outcome.reason() == Reason::Repetition),
        }
    }
}

impl Ply {
    /// The last move of `game`, which must have one.
    fn last_of(game: &VariantGame) -> Ply {
        let ply = game.moves().len() - 1;
        let (position, mv) = (&game.positions()[ply], game.moves()[ply]);
        let (from, to, removed) = (mv.origin(), mv.to(), None);
        Ply {
            text: mv.to_string(),
            side: position.turn().name(),
            step: Step::new(position, Move { from, to, removed }, Some(game.position())),
            removed: mv
                .removals()
                .into_iter()
                .flatten()
                .map(Point::name)
                .collect(),
            after: Position::from(game),
        }
    }
}

/// Every step that the side to move may make. None in a finished game.
#[wasm_bindgen(js_name = legalSteps)]
pub fn legal_steps(position: &str) -> Result<Vec<Ts<Step>>, JsError> {
    let game = read_text(position)?;
    let position = game.position();
    let mut steps = Vec::new();
    for from in iter::once(None).chain(position.ours().into_iter().map(Some)) {
        for to in position.destinations(from) {
            let path = Move {
                from,
                to,
                removed: None,
            };
            let after = game.after(path.into()).ok();
            steps.push(Step::new(position, path, after.as_ref()).into_ts()?);
        }
    }
    Ok(steps)
}

/// The men of which the move begun in `text` must take one more. None if it is whole.
#[wasm_bindgen(js_name = nextRemovals, unchecked_return_type = "Point[]")]
pub fn next_removals(position: &str, text: &str) -> Result<Vec<String>, JsError> {
    let men = read_text(position)?.position().next_removals(text.parse()?);
    Ok(men.into_iter().map(|point| point.to_string()).collect())
}

/// Throws if the move is malformed or illegal.
#[wasm_bindgen(js_name = playMove)]
pub fn play_move(position: &str, text: &str) -> Result<Ts<Ply>, JsError> {
    let mut game = read_text(position)?;
    game.play(text.parse()?)?;
    Ok(Ply::last_of(&game).into_ts()?)
}

/// All of `moves`, played from `start`. Throws a `BadMove` for the first that cannot be.
#[wasm_bindgen(js_name = replayMoves)]
pub fn replay_moves(start: &str, moves: Vec<String>) -> Result<Vec<Ts<Ply>>, JsError> {
    let mut plies = Vec::new();
    replay_each(start, &moves, |game| {
        plies.push(Ply::last_of(game).into_ts())
    })?;
    Ok(plies.into_iter().collect::<Result<_, _>>()?)
}
