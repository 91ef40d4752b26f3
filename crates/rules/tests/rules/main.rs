//! The library as its users see it.

mod known_answers;
mod properties;
mod records;
mod refusals;
mod variants;
