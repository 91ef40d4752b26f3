//! `merels match`

/// Play two engines or levels against each other
#[derive(clap::Args)]
pub struct Match {
    #[command(flatten)]
    options: merels_matches::MatchOptions,
}

impl Match {
    pub fn run(self) -> anyhow::Result<()> {
        self.options.run()
    }
}
