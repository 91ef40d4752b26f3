//! The options that say where a game begins.

use merels_rules::record::read_variant_position;
use merels_rules::{Rules, VariantPosition};

#[derive(clap::Args)]
pub struct Start {
    /// The game and any house rules, as in lasker or standard,flying=no
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Begin at this position, and not at the start
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl Start {
    pub fn position(&self) -> anyhow::Result<VariantPosition> {
        Ok(match &self.position {
            Some(text) => read_variant_position(self.rules, text)?,
            None => VariantPosition::start(self.rules),
        })
    }
}
