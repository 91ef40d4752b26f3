//! Builds, tests and packs Merels.

fn main() {}
