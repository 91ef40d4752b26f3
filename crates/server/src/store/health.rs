//! Whether the database can do its work.

use super::{Database, StoreResult};

impl Database {
    pub(crate) async fn check_health(&self) -> StoreResult<()> {
        self.run(async {
            sqlx::query("SELECT 1")
                .execute(&mut *self.readers.acquire().await?)
                .await
                .map(drop)
        })
        .await
    }
}
