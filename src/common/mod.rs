//! What several subcommands share.

pub mod records;
pub mod tables;
pub mod terminal;

/// The position that `--position` gives, or the start.
pub fn start_position(text: Option<&str>) -> anyhow::Result<merels_rules::Position> {
    let position = text.map(merels_rules::record::read_position).transpose()?;
    Ok(position.unwrap_or_default())
}
