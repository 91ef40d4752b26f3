//! A fresh database for each test, and the checks that must hold of any database at any time.

use std::hash::{BuildHasher, RandomState};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

pub struct TestDatabase {
    pub url: String,
    place: Place,
}

enum Place {
    Folder(TempDir),
    Cluster { url: String, name: String },
}

impl TestDatabase {
    pub async fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}", folder.path().join("merels.sqlite").display());
        Self {
            url,
            place: Place::Folder(folder),
        }
    }

    pub async fn postgres() -> Self {
        let cluster = std::env::var("MERELS_TEST_POSTGRES");
        Self::in_cluster(cluster.expect("MERELS_TEST_POSTGRES must hold a superuser's URL")).await
    }

    pub async fn in_cluster(cluster: String) -> Self {
        let name = format!("merels_test_{:016x}", RandomState::new().hash_one(()));
        execute(&cluster, &format!("CREATE DATABASE {name}")).await;
        let mut url = url::Url::parse(&cluster).unwrap();
        url.set_path(&name);
        Self {
            url: url.into(),
            place: Place::Cluster { url: cluster, name },
        }
    }

    pub async fn discard(self) {
        if let Place::Cluster { url, name } = self.place {
            execute(&url, &format!("DROP DATABASE {name} WITH (FORCE)")).await;
        }
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url, sql).await;
    }

    /// The rows of `what`, which is a table and perhaps a condition.
    pub async fn count(&self, what: &str) -> i64 {
        let mut connection = connect(&self.url).await;
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {what}")));
        let count = query.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        count
    }

    /// Each total is the sum of its wins, and the histogram counts exactly the visible totals.
    pub async fn assert_consistent(&self) {
        let stored_counts = "SELECT * FROM score_counts WHERE players <> 0";
        for (stored, derived) in [
            ("SELECT * FROM scores", SCORES),
            (stored_counts, SCORE_COUNTS),
        ] {
            for (these, those) in [(stored, derived), (derived, stored)] {
                let unmatched = self
                    .count(&format!("({these} EXCEPT {those}) AS unmatched"))
                    .await;
                assert_eq!(unmatched, 0, "rows of {these} are not in {those}");
            }
        }
    }
}

/// What the table `scores` must hold.
pub const SCORES: &str = "
    SELECT account_id, weekly * ((accepted_at / 86400000 + 3) / 7), SUM(points),
        COUNT(*) FILTER (WHERE level = 'easy'), COUNT(*) FILTER (WHERE level = 'normal'),
        COUNT(*) FILTER (WHERE level = 'expert'), MAX(hidden)
    FROM wins JOIN accounts ON id = account_id CROSS JOIN (SELECT 0 AS weekly UNION SELECT 1) AS p
    GROUP BY 1, 2";

/// What the table `score_counts` must hold.
pub const SCORE_COUNTS: &str = "
    SELECT period, shift, points >> shift, COUNT(*)
    FROM scores CROSS JOIN (SELECT 0 AS shift UNION SELECT 8 UNION SELECT 12 UNION SELECT 16) AS s
    WHERE hidden = 0 GROUP BY 1, 2, 3";

/// An SQL expression for the bytes of another, which the two databases spell differently.
pub fn bytes(url: &str, text: &str) -> String {
    let kind = if url.starts_with("sqlite:") {
        "BLOB"
    } else {
        "BYTEA"
    };
    format!("CAST({text} AS {kind})")
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

async fn execute(url: &str, sql: &str) {
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(sql))
        .execute(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();
}

/// Makes two tests of each `async fn(&TestDatabase)`, one for each kind of database.
#[allow(unused_macros)]
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        $crate::support::databases::on_both_databases!(sqlite, all(false): $($test),+);
        $crate::support::databases::on_both_databases!(postgres, all(): $($test),+);
    };
    ($kind:ident, $ignored:meta: $($test:ident),+) => {
        mod $kind {
            $(
                #[tokio::test]
                #[cfg_attr($ignored, ignore = "needs MERELS_TEST_POSTGRES, which `cargo xtask test` sets")]
                async fn $test() {
                    let database = $crate::support::databases::TestDatabase::$kind().await;
                    super::$test(&database).await;
                    database.assert_consistent().await;
                    database.discard().await;
                }
            )+
        }
    };
}
#[allow(unused_imports)]
pub(crate) use on_both_databases;
