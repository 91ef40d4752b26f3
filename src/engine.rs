//! `merels engine`

/// Speak the engine protocol (UCI) on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:
  printf 'position startpos moves d2\\ngo movetime 100\\n' | merels engine")]
pub struct Engine;

impl Engine {
    pub fn run(self) -> anyhow::Result<()> {
        merels_uci::run()
    }
}
