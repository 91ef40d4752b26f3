//! `merels engine`: the engine's side of the protocol.

mod inbox;
mod output;
mod request;
mod search;

use merels_rules::Game;

use self::inbox::{Inbox, Input};
use self::output::{complain, identify, say};
use self::request::Request;
use super::engine::Engine;

pub fn run() -> anyhow::Result<()> {
    let (mut engine, mut game, mut inbox) = (Engine::new(), Game::new(), Inbox::from_stdin());
    while let Input::Line(request) = inbox.take(0) {
        match request {
            Err(error) => complain(&error)?,
            Ok(Request::Uci) => identify()?,
            Ok(Request::IsReady) => {
                engine.prepare();
                say("readyok")?;
            }
            Ok(Request::NewGame) => {
                engine.new_game();
                game = Game::new();
            }
            Ok(Request::Set(setting)) => engine.set(setting).or_else(|error| complain(&error))?,
            Ok(Request::Position(given)) => game = given,
            Ok(Request::Go(go)) => search::go(&mut engine, &game, &go, &mut inbox)?,
            Ok(Request::Stop) => {}
            Ok(Request::Quit) => break,
        }
    }
    Ok(())
}
