//! The Merels web server: the game, accounts and the leaderboard.
