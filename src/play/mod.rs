//! `merels play`

mod computer;
mod describe;
mod input;
mod session;

use std::hash::{BuildHasher, RandomState};
use std::io;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use merels_engine::{Level, Seed};
use merels_rules::{Side, VariantGame};

use crate::common::start::Start;
use computer::Computer;
use session::Session;

const EXAMPLES: &str = "\
In the game, type a move (d2 places, d2-d3 moves, d2-d3xa1 also takes a man) or `help`.

Examples:
  merels play
  merels play --level expert --side black
  merels play --rules lasker
  merels play --two-players";

/// Play a game in the terminal, against the computer or a friend
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// How well the computer plays
    #[arg(long, value_name = "L", default_value = "easy", ignore_case = true, value_parser = levels())]
    level: Level,
    /// Your side; White moves first
    #[arg(long, value_name = "S", default_value = "white", ignore_case = true)]
    side: SideChoice,
    /// Take turns at this keyboard, with no computer
    #[arg(long, conflicts_with_all = ["level", "side"])]
    two_players: bool,
    #[command(flatten)]
    start: Start,
    /// 16 hexadecimal digits; with the same seed, easy, normal and expert answer alike
    #[arg(long)]
    seed: Option<Seed>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SideChoice {
    White,
    Black,
    Random,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()))
        .try_map(|name| name.parse::<Level>())
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let game = VariantGame::from_position(self.start.position()?);
        game.rules().for_new_game()?;
        let fresh = || Seed::new(RandomState::new().hash_one(()));
        let seed = self.seed.unwrap_or_else(fresh);
        let person = match self.side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::ALL[usize::from(seed.bits() % 2 == 1)],
        };
        let computer = (!self.two_players).then(|| Computer::new(self.level, !person, seed));
        Ok(Session::new(game, computer, io::stdout().lock()).play(io::stdin().lock())?)
    }
}
