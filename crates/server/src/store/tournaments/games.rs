//! Keeping a tournament's boards and its games online in step.

use std::collections::HashMap;

use merels_online::Game;
use merels_online::tournament::{Attendance, Board, BoardResult};
use merels_rules::{BySide, Side};
use sqlx::AnyConnection;

use crate::domain::game::{GameId, Seat};
use crate::domain::player::{Player, PlayerId};
use crate::domain::tournament::HostedTournament;
use crate::store::games::{GamesTransaction, lists};

/// Takes in what has happened elsewhere: games that have ended, and accounts that were deleted.
pub async fn catch_up(tx: &mut AnyConnection, hosted: &mut HostedTournament) -> sqlx::Result<()> {
    let ended = lists::just_ended_in(tx, &hosted.id).await?;
    let results: HashMap<_, _> = (ended
        .iter()
        .map(|game| (&game.id.0, BoardResult::of(&game.state))))
    .collect();
    let open = hosted.state.open_boards();
    let news: Vec<_> = open
        .filter_map(|(round, at, board)| Some((round, at, *results.get(board.game.as_ref()?)?)))
        .collect();
    for (round, at, result) in news {
        if let Some(board) = hosted.state.board_mut(round, at) {
            board.result = result;
        }
    }
    for (entrant, entry) in hosted.entries.iter().enumerate() {
        if entry.name.is_empty() && hosted.state.entrants()[entrant] != Attendance::Removed {
            hosted.state.set_attendance(entrant, Attendance::Removed);
        }
    }
    Ok(())
}

/// Ends the games whose boards have a result or are gone, and moves seats to new devices.
pub async fn settle(
    games: &mut GamesTransaction<'_>,
    hosted: &HostedTournament,
) -> sqlx::Result<()> {
    let select = sqlx::query_as(
        "SELECT id, white, black FROM tournament_games JOIN games ON id = game_id
         WHERE tournament_id = $1 AND awaited = 1",
    );
    let awaited: Vec<(String, i64, i64)> =
        select.bind(&hosted.id.0).fetch_all(&mut *games.tx).await?;
    let boards: HashMap<&str, &Board> = (hosted.state.boards())
        .filter_map(|(.., board)| Some((board.game.as_deref()?, board)))
        .collect();

    let (mut ending, mut moving) = (Vec::new(), Vec::new());
    for (id, white, black) in awaited {
        let board = boards.get(&*id);
        let Some(board) = board.filter(|board| board.result.is_none()) else {
            ending.push((GameId(id), board.and_then(|board| board.result)));
            continue;
        };
        for (side, seated) in [(Side::White, white), (Side::Black, black)] {
            let device = hosted.entries[board.player(side)].player;
            let new = device.filter(|player| player.0 != seated);
            moving.extend(new.map(|player| (GameId(id.clone()), side, player)));
        }
    }
    let ids = ending
        .iter()
        .map(|(id, _)| id)
        .chain(moving.iter().map(|(id, ..)| id));
    games.lock(ids.collect::<Vec<_>>()).await?;

    let now = games.now;
    for (id, result) in ending {
        if let Ok(game) = games.game(&id) {
            game.state.adjudicate(result, now);
        }
        let update = sqlx::query("UPDATE tournament_games SET awaited = 0 WHERE game_id = $1");
        update.bind(&id.0).execute(&mut *games.tx).await?;
    }
    for (id, side, player) in moving {
        games.change_seat(&id, side, seat(player));
    }
    Ok(())
}

/// A board at which someone has no device waits for one, or for the organiser's result.
pub async fn start(
    games: &mut GamesTransaction<'_>,
    hosted: &mut HostedTournament,
) -> sqlx::Result<()> {
    let terms = hosted.state.format().terms;
    for (round, at) in hosted.state.boards_to_start() {
        let Some(board) = hosted.state.board_mut(round, at) else {
            continue;
        };
        let [white, black] =
            Side::ALL.map(|side| hosted.entries[board.player(side)].player.map(seat));
        if white.is_none() || black.is_none() {
            continue;
        }
        let (id, state) = (GameId::random(), Game::in_tournament(terms, games.now));
        games
            .insert(games.new_game(id.clone(), state, BySide { white, black }))
            .await?;
        sqlx::query(
            "INSERT INTO tournament_games (game_id, tournament_id, white_entrant, black_entrant, awaited)
             VALUES ($1, $2, $3, $4, 1)",
        )
        .bind(&id.0)
        .bind(&hosted.id.0)
        .bind(board.white as i64)
        .bind(board.black as i64)
        .execute(&mut *games.tx)
        .await?;
        board.game = Some(id.0);
    }
    Ok(())
}

/// Only the id is stored.
fn seat(id: PlayerId) -> Seat {
    Seat {
        player: Player {
            id,
            name: None,
            is_guest: true,
        },
        rating: None,
    }
}
