//! `merels bench`

/// Print the engine's signature and speed, or test players on given positions
#[derive(clap::Args)]
pub struct Bench {
    #[command(flatten)]
    options: merels_matches::BenchOptions,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        self.options.run()
    }
}
