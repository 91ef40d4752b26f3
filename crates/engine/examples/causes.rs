//! Checks and counts the causes that review gives for the blunders in 100 games between rungs.

#[path = "../tests/engine/styles.rs"]
#[expect(dead_code, reason = "only the ladder is needed")]
mod styles;
#[path = "../tests/engine/turning_points.rs"]
mod turning_points;

use std::collections::BTreeMap;

fn main() {
    let points = turning_points::turning_points(100);
    let mut lengths = BTreeMap::<_, Vec<_>>::new();
    for point in &points {
        turning_points::check(&point.start, point.moves, &point.why);
        let of_cause = lengths.entry(point.why.cause.name()).or_default();
        of_cause.push(point.why.moves.len());
    }
    println!("{} turning points", points.len());
    for (cause, mut lengths) in lengths {
        lengths.sort_unstable();
        let (count, median) = (lengths.len(), lengths[lengths.len() / 2]);
        println!("{count:5}  {cause:20} median line {median}");
    }
}
