//! The commands under other rules than the standard ones.

mod commands;
mod matches;
mod protocol;
mod records;
mod solved;

/// After these, a7 closes two mills.
const BEFORE_TWO_MILLS: &str = "d7 b6 g7 f2 a4 d5 a1 e3";
/// Under `lasker`, Black's d5-d6 then brings a position back for the third time.
const SHUFFLE: &str = "d2 d6 d2-d3 d6-d5 d3-d2 d5-d6 d2-d3 d6-d5 d3-d2";
