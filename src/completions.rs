//! `merels completions`

use std::io::{self, Write};

/// Print a script that completes these commands in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  merels completions bash >> ~/.bash_completion")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut command: clap::Command) -> anyhow::Result<()> {
        // The generator panics on a failed write, so it gets a buffer and not the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "merels", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
