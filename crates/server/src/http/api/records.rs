//! Keeping an account's devices in step.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::record::{self, QUOTA_BYTES, Write};
use crate::http::Shared;
use crate::http::auth::SignedIn;
use crate::http::extract::Body;
use crate::http::problem::Problem;
use crate::services::ServiceError;

/// Room for the largest value, with every character of it escaped.
const MAX_SYNC_BYTES: usize = 1024 * 1024;

#[derive(Deserialize, ToSchema)]
pub struct SyncRequest {
    /// The `id` of the account whose records these are. Nothing happens if another is signed in.
    account: String,
    /// The highest revision that the device has received, or 0.
    after: i64,
    #[serde(default)]
    #[schema(max_items = 200)]
    writes: Vec<RecordWrite>,
}

#[derive(Deserialize, ToSchema)]
struct RecordWrite {
    #[schema(pattern = "^[A-Za-z0-9_./-]{1,100}$")]
    key: String,
    /// The revision that it replaces, or 0 for a new record. If that is stale, nothing is written.
    base: i64,
    /// JSON, as text of at most 256 KiB.
    value: String,
}

#[derive(Serialize, ToSchema)]
pub struct SyncedRecord {
    key: String,
    revision: i64,
    /// JSON, as text.
    value: String,
}

impl From<record::Record> for SyncedRecord {
    fn from(record: record::Record) -> Self {
        Self {
            key: record.key,
            revision: record.revision,
            value: record.value,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct SyncReply {
    /// Those with a revision above `after`, lowest first, this request's own writes among them.
    records: Vec<SyncedRecord>,
    /// Whether others follow the last of `records`.
    more: bool,
    /// The keys of the writes that would have passed the quota.
    refused: Vec<String>,
    used_bytes: i64,
    quota_bytes: i64,
    /// The sum of all records' revisions, each modulo 2³². A device that has them all, and gets
    /// another sum, should begin again from 0: the host has restored a backup.
    checksum: i64,
}

/// Exchange games, progress and settings with the account's other devices
///
/// The server keeps the values and does not read them. A request can be repeated.
#[utoipa::path(post, path = "/api/v1/me/sync", tag = "me", request_body = SyncRequest, security(("session" = [])), responses(
    (status = 200, description = "What has changed", body = SyncReply),
    (status = 403, description = "`wrong-account`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sync(
    State(app): Shared,
    signed_in: SignedIn,
    Body(form): Body<SyncRequest, MAX_SYNC_BYTES>,
) -> Result<Json<SyncReply>, Problem> {
    let account = signed_in.if_meant(&form.account)?;
    let write = |RecordWrite { key, base, value }| Write::new(key, base, value);
    let writes: Result<Vec<_>, _> = form.writes.into_iter().map(write).collect();
    let writes = writes.map_err(ServiceError::from)?;
    let (page, refused) = app.services.sync(account.id, form.after, &writes).await?;
    let last = page.records.last();
    Ok(Json(SyncReply {
        more: last.is_some_and(|last| last.revision < page.totals.latest_revision),
        records: page.records.into_iter().map(Into::into).collect(),
        refused,
        used_bytes: page.totals.bytes,
        quota_bytes: QUOTA_BYTES,
        checksum: page.totals.checksum,
    }))
}
