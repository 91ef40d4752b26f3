//! A game as the routes give it.

use merels_online::{ClockReading, Offers, Reason, Status};
use merels_rules::{Rules, Side, VariantMove};
use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::game::OnlineGame;
use crate::domain::player;
use crate::domain::time::Timestamp;

/// A game between people. It is the same for everyone who asks, and its times count from now.
#[derive(Serialize, ToSchema)]
pub struct Game {
    id: String,
    /// The game and its house rules, as in `lasker,repetition=3`.
    #[schema(value_type = String)]
    rules: Rules,
    rated: bool,
    /// Whether strangers were offered it.
    listed: bool,
    /// The id of its tournament, in which the players have the names that they entered by.
    #[schema(required)]
    tournament: Option<String>,
    status: Status,
    /// The short code, while it waits.
    #[schema(required)]
    code: Option<String>,
    /// The one account that may join, while it waits.
    #[schema(required)]
    opponent: Option<Player>,
    #[schema(required)]
    white: Option<Seat>,
    #[schema(required)]
    black: Option<Seat>,
    #[schema(value_type = Vec<String>)]
    moves: Vec<VariantMove>,
    /// The mover's clock after each move. Empty with no clock.
    times_ms: Vec<i64>,
    #[schema(required)]
    clock: Option<ClockReading>,
    /// When it ends by itself, other than by the clock.
    #[schema(required)]
    expires_in_ms: Option<i64>,
    offers: Offers,
    /// The id of the next game.
    #[schema(required)]
    rematch: Option<String>,
    score: Score,
    /// That of its last event.
    seq: u32,
    /// `1-0`, `0-1` or `1/2-1/2`. An aborted game has none.
    #[schema(required)]
    result: Option<&'static str>,
    #[schema(required)]
    reason: Option<Reason>,
    #[schema(format = DateTime)]
    created_at: String,
    #[schema(required, format = DateTime)]
    ended_at: Option<String>,
}

/// An account or a guest.
#[derive(Serialize, ToSchema)]
pub struct Player {
    id: String,
    /// Null for a guest who gave none, and for a deleted account.
    #[schema(required)]
    name: Option<String>,
    /// Anyone may give a guest any name.
    guest: bool,
}

#[derive(Serialize, ToSchema)]
struct Seat {
    #[serde(flatten)]
    player: Player,
    /// An account's, when it sat down.
    #[schema(required)]
    rating: Option<i64>,
    provisional: bool,
    #[schema(required)]
    rating_change: Option<i64>,
    present: bool,
    /// When the other player may claim the game from this one.
    #[schema(required)]
    claim_in_ms: Option<i64>,
}

/// Each side's points in the series of rematches, this game included.
#[derive(Serialize, ToSchema)]
struct Score {
    white: f64,
    black: f64,
}

impl From<&player::Player> for Player {
    fn from(player: &player::Player) -> Self {
        Self {
            id: player.id.to_string(),
            name: player.name.clone(),
            guest: player.is_guest,
        }
    }
}

impl From<&OnlineGame> for Game {
    fn from(game: &OnlineGame) -> Self {
        let (state, terms) = (&game.state, game.state.terms());
        Self {
            id: game.id.to_string(),
            rules: terms.rules,
            rated: terms.rated,
            listed: terms.listed,
            tournament: game.tournament.as_ref().map(|id| id.0.clone()),
            status: state.status(),
            code: (game.invitation.as_ref()).map(|invitation| invitation.code.0.clone()),
            opponent: game.invitee().map(Player::from),
            white: seat(game, Side::White),
            black: seat(game, Side::Black),
            moves: state.moves().to_vec(),
            times_ms: state.times().to_vec(),
            clock: state.clock(game.now),
            expires_in_ms: state.expires_in(game.now),
            offers: state.offers(),
            rematch: state.rematch().map(str::to_owned),
            score: Score {
                white: state.score(Side::White),
                black: state.score(Side::Black),
            },
            seq: state.seq(),
            result: state.ending().and_then(|ending| ending.result()),
            reason: state.ending().map(|ending| ending.reason),
            created_at: game.created_at.rfc3339(),
            ended_at: game.ended_at.map(Timestamp::rfc3339),
        }
    }
}

fn seat(game: &OnlineGame, side: Side) -> Option<Seat> {
    game.seats[side].as_ref().map(|seat| Seat {
        player: (&seat.player).into(),
        rating: seat.rating.map(|rating| rating.value),
        provisional: seat.rating.is_some_and(|rating| rating.provisional),
        rating_change: seat.rating.and_then(|rating| rating.change),
        present: game.state.is_present(side),
        claim_in_ms: game.state.claim_in(side, game.now),
    })
}

pub fn games(games: &[OnlineGame]) -> Vec<Game> {
    games.iter().map(Game::from).collect()
}
