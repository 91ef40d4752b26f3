//! The players as their users see them.

mod adaptive;
mod bots;
mod data;
mod explanations;
mod frozen_games;
mod hints;
mod levels;
mod master;
mod players;
mod review;
mod styles;
mod turning_points;
mod variants;
