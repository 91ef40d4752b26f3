//! Inserting many rows with one statement.

use sqlx::AssertSqlSafe;

pub const ROWS_PER_STATEMENT: usize = 200;

/// The values are to be bound row by row.
pub fn insert_statement(table: &str, columns: &[&str], rows: usize) -> AssertSqlSafe<String> {
    let slots = (1..=rows * columns.len()).map(|slot| format!("${slot}"));
    let slots: Vec<_> = slots.collect();
    let tuples = slots.chunks(columns.len()).map(|row| row.join(", "));
    let (columns, tuples) = (columns.join(", "), tuples.collect::<Vec<_>>().join("), ("));
    AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES ({tuples})"))
}
