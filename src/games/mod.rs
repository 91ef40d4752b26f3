//! Commands that play, count and read games.

mod perft;
mod play;
mod records;
mod replay;
mod terminal;

pub use records::for_each_record;
pub use terminal::printable;

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Play),
    Replay(replay::Replay),
    Perft(perft::Perft),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Play(play) => play.run(),
            Command::Replay(replay) => replay.run(),
            Command::Perft(perft) => perft.run(),
        }
    }
}

/// The position that `--position` gives, or the start.
fn start_position(text: Option<&str>) -> anyhow::Result<merels_rules::Position> {
    let position = text.map(merels_rules::record::read_position).transpose()?;
    Ok(position.unwrap_or_default())
}
