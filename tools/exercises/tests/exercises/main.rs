//! The lessons and puzzles that the web app has, and the tools that make them.

mod lessons;
mod plain;
mod puzzles;
mod tables;
