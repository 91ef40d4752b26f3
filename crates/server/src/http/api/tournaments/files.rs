//! A tournament's standings for a spreadsheet, and its games as records.

use std::collections::HashMap;
use std::error::Error;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use merels_online::Game;
use merels_online::tournament::{Board, BoardResult};
use merels_rules::VariantGame;
use merels_rules::record::{GameResult, VariantRecord};

use super::{TournamentPath, view};
use crate::domain::tournament::HostedTournament;
use crate::http::Shared;
use crate::http::extract::PathParameter;
use crate::http::problem::Problem;

/// Download the standings
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings.csv", tag = "tournaments", params(TournamentPath), responses(
    (status = 200, description = "UTF-8 with a byte-order mark", body = String, content_type = "text/csv"),
    (status = 404, description = "`no-such-tournament`"),
))]
pub async fn standings_csv(
    State(app): Shared,
    PathParameter(path): PathParameter<TournamentPath>,
) -> Result<Response, Problem> {
    let hosted = app.services.tournament(&path.id).await?;
    let bytes = csv(&hosted).map_err(Problem::internal)?;
    Ok(file("text/csv", "standings.csv", bytes))
}

fn csv(hosted: &HostedTournament) -> csv::Result<Vec<u8>> {
    // Without the mark, Excel takes the file for Windows-1252.
    let mut bytes = Vec::from("\u{feff}");
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    table.write_record(["rank", "name", "points", "buchholz", "sonneborn_berger"])?;
    for row in view::standings(hosted) {
        let figures = [row.points, row.buchholz, row.sonneborn_berger].map(|n| n.to_string());
        table.write_record(
            [row.rank.to_string(), as_text(&row.name)]
                .into_iter()
                .chain(figures),
        )?;
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}

/// With an apostrophe before whatever a spreadsheet would compute or take for a number. In many
/// languages a cell also begins after a semicolon.
fn as_text(name: &str) -> String {
    let cells = name.split(';').map(|cell| {
        let start = cell.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        // Letters do not help: `1e5` is a number, and `2 May` a date.
        let is_number = start.starts_with(|c: char| c.is_ascii_digit());
        [if is_formula || is_number { "'" } else { "" }, cell].concat()
    });
    cells.collect::<Vec<_>>().join(";")
}

/// Download the games
///
/// Each board is one, with the result that counts. One on a wooden board has no moves.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/games.pgn", tag = "tournaments", params(TournamentPath), responses(
    (status = 200, description = "PGN", body = String, content_type = "application/x-chess-pgn"),
    (status = 404, description = "`no-such-tournament`"),
))]
pub async fn games_pgn(
    State(app): Shared,
    PathParameter(path): PathParameter<TournamentPath>,
) -> Result<Response, Problem> {
    let hosted = app.services.tournament(&path.id).await?;
    let ids = hosted
        .state
        .boards()
        .filter_map(|(.., board)| board.game.clone())
        .collect();
    let games = app.services.games_by_id(ids).await?;
    let writing = app.services.downloads.run(move || {
        let games: HashMap<_, _> = games.iter().map(|game| (&game.id.0, &game.state)).collect();
        let records = hosted.state.boards().map(|(round, at, board)| {
            let game = board.game.as_ref().and_then(|id| games.get(id).copied());
            record(&hosted, &format!("{round}.{at}"), board, game)
                .map(|record| format!("{record}\n"))
        });
        records.collect::<Result<String, _>>()
    });
    let pgn = writing.await?.map_err(Problem::internal)?;
    Ok(file("application/x-chess-pgn", "games.pgn", pgn.into()))
}

fn record(
    hosted: &HostedTournament,
    round: &str,
    board: &Board,
    online: Option<&Game>,
) -> Result<VariantRecord, Box<dyn Error + Send + Sync>> {
    let mut game = VariantGame::new(hosted.state.format().terms.rules);
    for &mv in online.map_or(&[][..], Game::moves) {
        game.play(mv)?;
    }
    let mut record = VariantRecord::new(game);
    for (name, value) in [
        ("Event", &*hosted.name),
        ("Site", "Merels"),
        ("Date", &hosted.created_at.date().replace('-', ".")),
        ("Round", round),
        ("White", &hosted.name_of(board.white)),
        ("Black", &hosted.name_of(board.black)),
    ] {
        record.set_tag(name, value)?;
    }
    record.set_result(board.result.and_then(|result| match result {
        BoardResult::Draw => Some(GameResult::Draw),
        other => other.winner().map(GameResult::Win),
    }));
    if board.result.is_some_and(BoardResult::is_forfeit) {
        record.set_tag("Termination", "abandoned")?;
    }
    Ok(record)
}

fn file(kind: &str, name: &str, bytes: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    (headers, bytes).into_response()
}
