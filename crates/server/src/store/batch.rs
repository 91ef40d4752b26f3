//! Many rows with one statement.

use sqlx::AssertSqlSafe;

pub const ROWS_PER_STATEMENT: usize = 200;
/// For statements that run all the time. Their sizes are powers of two, so few have to be prepared.
const LARGEST_CHUNK: usize = 64;

/// As in `($1, $2), ($3, $4)`. The values are to be bound row by row.
pub fn tuples(rows: usize, columns: usize) -> String {
    let slots: Vec<_> = (1..=rows * columns)
        .map(|slot| format!("${slot}"))
        .collect();
    let rows: Vec<_> = slots.chunks(columns).map(|row| row.join(", ")).collect();
    format!("({})", rows.join("), ("))
}

pub fn insert_statement(table: &str, columns: &[&str], rows: usize) -> AssertSqlSafe<String> {
    let (tuples, columns) = (tuples(rows, columns.len()), columns.join(", "));
    AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES {tuples}"))
}

pub fn chunks<T>(mut rows: &[T]) -> Vec<&[T]> {
    let mut chunks = Vec::new();
    while let Some(power) = rows.len().min(LARGEST_CHUNK).checked_ilog2() {
        chunks.extend(rows.split_off(..1 << power));
    }
    chunks
}

/// Lists for `IN`, where a value may as well stand twice: each with the values to bind.
pub fn padded<T>(values: &[T]) -> Vec<(String, std::vec::IntoIter<&T>)> {
    let lists = values.chunks(LARGEST_CHUNK).map(|chunk| {
        let size = chunk.len().next_power_of_two();
        let values: Vec<_> = chunk.iter().cycle().take(size).collect();
        (tuples(1, size), values.into_iter())
    });
    lists.collect()
}
