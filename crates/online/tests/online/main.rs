//! The rules of play, one by one and all at once.

mod play;
mod rules;
mod simulation;
mod tournament_games;
mod tournaments;
