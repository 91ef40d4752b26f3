//! A game as the tables hold it.

use merels_online::{Ending, Game, Millis, Status};
use merels_rules::{BySide, Side};
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::domain::game::{GameId, Invitation, InviteCode, OnlineGame, Seat, SeatRating};
use crate::domain::player::PlayerId;
use crate::domain::time::Timestamp;
use crate::domain::tournament::TournamentId;
use crate::store::players::{name_columns, player};

pub const FORMAT: i64 = 1;

/// The order of [`GameId`], in which games are locked.
pub const LOCK_ORDER: &str = "id COLLATE \"C\"";

/// To be followed by a condition on `g`, `i` and `t`.
pub const SELECT_GAMES: &str = concat!(
    "SELECT g.id, g.created_at, g.ended_at, g.wake_at, g.format, g.ratings, g.state, i.code, ",
    name_columns!("g.white"),
    ", ",
    name_columns!("g.black"),
    ", ",
    name_columns!("COALESCE(i.invitee, 0)"),
    ", t.tournament_id,
     (SELECT name FROM entrants WHERE tournament_id = t.tournament_id AND number = t.white_entrant),
     (SELECT name FROM entrants WHERE tournament_id = t.tournament_id AND number = t.black_entrant)
     FROM games g LEFT JOIN invitations i ON i.game_id = g.id
     LEFT JOIN tournament_games t ON t.game_id = g.id"
);

/// What a row held, to tell what has to be written.
pub struct Stored {
    pub state: String,
    pub status: &'static str,
    pub plies: usize,
    pub wake_at: Millis,
}

pub fn id(row: &AnyRow) -> sqlx::Result<GameId> {
    row.try_get(0).map(GameId)
}

pub fn decode(row: &AnyRow, now: Millis) -> sqlx::Result<(OnlineGame, Stored)> {
    let bad = |cause: serde_json::Error| sqlx::Error::Decode(cause.into());
    if row.try_get::<i64, _>(4)? > FORMAT {
        return Err(sqlx::Error::Decode("a later release has stored it".into()));
    }
    let [white, black]: [Option<SeatRating>; 2] =
        serde_json::from_str(row.try_get(5)?).map_err(bad)?;
    let text: String = row.try_get(6)?;
    let state: Game = serde_json::from_str(&text).map_err(bad)?;
    let seat = |column, rating, entry_column| {
        let entry: Option<String> = row.try_get(entry_column)?;
        let player = player(row, column)?.map(|player| player.entered_as(entry));
        Ok::<_, sqlx::Error>(player.map(|player| Seat { player, rating }))
    };
    let invitee = player(row, 14)?;
    // After waiting for the game's lock, PostgreSQL still sees the invitation from before.
    let code = (row.try_get::<Option<String>, _>(7)?).filter(|_| state.status() == Status::Waiting);
    let stored = Stored {
        state: text,
        status: status(&state),
        plies: state.moves().len(),
        wake_at: row.try_get(3)?,
    };
    let game = OnlineGame {
        id: id(row)?,
        state,
        seats: BySide {
            white: seat(8, white, 18)?,
            black: seat(11, black, 19)?,
        },
        invitation: code.map(|code| Invitation {
            code: InviteCode(code),
            invitee,
        }),
        tournament: row.try_get::<Option<String>, _>(17)?.map(TournamentId),
        created_at: Timestamp(row.try_get(1)?),
        ended_at: Some(Timestamp(row.try_get(2)?)).filter(|at| at.0 != 0),
        now,
    };
    Ok((game, stored))
}

pub fn status(state: &Game) -> &'static str {
    match state.status() {
        Status::Waiting => "waiting",
        Status::Playing => "playing",
        Status::Over if state.ending() == Some(Ending::ABORTED) => "aborted",
        Status::Over => "over",
    }
}

pub fn seat_id(game: &OnlineGame, side: Side) -> i64 {
    nobody_as_zero(game.player(side).map(|player| player.id))
}

pub fn nobody_as_zero(player: Option<PlayerId>) -> i64 {
    player.map_or(0, |id| id.0)
}

pub fn ratings_json(game: &OnlineGame) -> sqlx::Result<String> {
    json(&Side::ALL.map(|side| game.seats[side].as_ref().and_then(|seat| seat.rating)))
}

pub fn json(value: &impl serde::Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|cause| sqlx::Error::Encode(cause.into()))
}
