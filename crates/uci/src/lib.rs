//! The engine's side of the protocol (UCI), behind `merels engine`.
//!
//! This crate serves the `merels` command, and is no stable interface: any release may change it.
//! To drive the engine from a program, run `merels engine` or use the crate `merels-engine`.

mod clock;
mod cutoff;
mod engine;
mod lines;
mod machine;
mod options;
mod output;
mod queue;
mod request;
mod search;

use merels_rules::VariantGame;

#[doc(hidden)]
pub use crate::clock::time_for_move;
#[doc(hidden)]
pub use crate::engine::Engine;
#[doc(hidden)]
pub use crate::lines::{quoted, read_line};
#[doc(hidden)]
pub use crate::options::{RULES_OPTION, Setting, parse_number};
use crate::output::{print_error, print_identity, print_line};
use crate::queue::{Input, RequestQueue};
use crate::request::Request;

/// Answers standard input on standard output, until `quit` or the end of the input.
#[doc(hidden)]
pub fn run() -> anyhow::Result<()> {
    let (mut engine, mut game, mut queue) = (
        Engine::default(),
        VariantGame::default(),
        RequestQueue::from_stdin(),
    );
    while let Input::Line(request) = queue.take(0) {
        match request {
            Err(error) => print_error(&error)?,
            Ok(Request::Uci) => print_identity()?,
            Ok(Request::IsReady) => {
                engine.prepare().or_else(|error| print_error(&error))?;
                print_line("readyok")?;
            }
            Ok(Request::NewGame) => {
                engine.new_game();
                game = VariantGame::new(game.rules());
            }
            Ok(Request::Rules(rules)) if rules == game.rules() => {}
            Ok(Request::Rules(rules)) => {
                engine.new_game();
                game = VariantGame::new(rules);
            }
            Ok(Request::Set(setting)) => {
                engine.set(setting).or_else(|error| print_error(&error))?
            }
            Ok(Request::Position(given)) => game = given,
            Ok(Request::Go(go)) => search::go(&mut engine, &game, &go, &mut queue)?,
            Ok(Request::Stop) => {}
            Ok(Request::Quit) => break,
        }
    }
    Ok(())
}
