//! A tournament as the tables hold it.

use merels_online::Status;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::domain::player::PlayerId;
use crate::domain::time::Timestamp;
use crate::domain::tournament::{Entry, Handover, HostedTournament, TournamentId};
use crate::store::games::rows::{json, nobody_as_zero};

const FORMAT: i64 = 1;

pub async fn read(
    tx: &mut AnyConnection,
    id: &TournamentId,
    lock: &str,
) -> sqlx::Result<Option<HostedTournament>> {
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT organiser, name, code, is_open, created_at, format, state
         FROM tournaments WHERE id = $1 {lock}"
    )));
    let row: Option<(i64, String, String, i64, i64, i64, String)> =
        select.bind(&id.0).fetch_optional(&mut *tx).await?;
    let Some((organiser, name, code, is_open, created_at, format, state)) = row else {
        return Ok(None);
    };
    if format > FORMAT {
        return Err(sqlx::Error::Decode("a later release has stored it".into()));
    }
    let select = sqlx::query_as(
        "SELECT name, player, handover_code, handover_until FROM entrants
         WHERE tournament_id = $1 ORDER BY number",
    );
    let entries: Vec<(String, i64, String, i64)> = select.bind(&id.0).fetch_all(tx).await?;
    let entries = entries
        .into_iter()
        .map(|(name, player, code, until)| Entry {
            name,
            player: (player != 0).then_some(PlayerId(player)),
            handover: (!code.is_empty()).then_some(Handover {
                code,
                until: Timestamp(until),
            }),
        });
    Ok(Some(HostedTournament {
        id: id.clone(),
        organiser: PlayerId(organiser),
        name,
        code,
        is_open: is_open != 0,
        state: serde_json::from_str(&state).map_err(|cause| sqlx::Error::Decode(cause.into()))?,
        entries: entries.collect(),
        created_at: Timestamp(created_at),
    }))
}

/// Whether its code was free.
pub async fn insert(tx: &mut AnyConnection, new: &HostedTournament) -> sqlx::Result<bool> {
    let insert = sqlx::query(
        "INSERT INTO tournaments (id, organiser, name, code, is_open, is_over, created_at,
             changed_at, format, state) VALUES ($1, $2, $3, $4, 1, 0, $5, $5, $6, $7)
         ON CONFLICT (code) DO NOTHING",
    )
    .bind(&new.id.0)
    .bind(new.organiser.0)
    .bind(&new.name)
    .bind(&new.code)
    .bind(new.created_at.0)
    .bind(FORMAT)
    .bind(json(&new.state)?);
    Ok(insert.execute(tx).await?.rows_affected() == 1)
}

/// Writes what differs from the `stored` form.
pub async fn update(
    tx: &mut AnyConnection,
    stored: &HostedTournament,
    changed: &HostedTournament,
    now: Timestamp,
) -> sqlx::Result<()> {
    if changed == stored {
        return Ok(());
    }
    sqlx::query(
        "UPDATE tournaments SET name = $2, is_open = $3, is_over = $4, changed_at = $5,
             format = $6, state = $7 WHERE id = $1",
    )
    .bind(&changed.id.0)
    .bind(&changed.name)
    .bind(i64::from(changed.is_open))
    .bind(i64::from(changed.state.status() == Status::Over))
    .bind(now.0)
    .bind(FORMAT)
    .bind(json(&changed.state)?)
    .execute(&mut *tx)
    .await?;
    let entries = changed.entries.iter().enumerate();
    for (number, entry) in entries.filter(|&(at, entry)| stored.entries.get(at) != Some(entry)) {
        let handover = entry.handover.as_ref();
        sqlx::query(
            "INSERT INTO entrants (tournament_id, number, name, player, handover_code, handover_until)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (tournament_id, number)
             DO UPDATE SET name = $3, player = $4, handover_code = $5, handover_until = $6",
        )
        .bind(&changed.id.0)
        .bind(number as i64)
        .bind(&entry.name)
        .bind(nobody_as_zero(entry.player))
        .bind(handover.map_or("", |handover| &handover.code))
        .bind(handover.map_or(0, |handover| handover.until.0))
        .execute(&mut *tx)
        .await?;
    }
    Ok(())
}
