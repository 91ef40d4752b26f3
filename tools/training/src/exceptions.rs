//! Choosing the exceptions that prevent the most errors.

use std::thread;

use anyhow::{Context, Result};
use merels_engine::MasterData;
use merels_engine::training::{Exceptions, Network, book_value, network};
use merels_rules::{Morris, Side, VariantPosition};
use merels_tablebase::{Tablebase, Value};
use rustc_hash::FxHashMap;

use crate::meetings::{Games, Meetings, Opponent};

/// Master plays so many with each colour.
const GAMES: [(Opponent, u32); 2] = [(Opponent::Perfect, 40_000), (Opponent::Ladder, 4_000)];
/// A search is taken to choose a move e times less often for scoring so much less.
const TEMPERATURE: f32 = 40.0;

/// At most `count` entries, for `data` that has none.
pub fn find(data: &MasterData, tables: &Tablebase, count: usize) -> Result<Vec<u64>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let play = |side| {
        let (mut games, mut met) = (Games::new(data, tables, side), Meetings::default());
        for (opponent, count) in GAMES {
            games.play(opponent, count, &mut met)?;
            eprintln!("as {side}, Master has met {} positions", met.len());
        }
        anyhow::Ok(met)
    };
    let [white, black] = thread::scope(|scope| {
        let threads = Side::ALL.map(|side| scope.spawn(move || play(side)));
        threads.map(|thread| thread.join().expect("the games do not panic"))
    });
    let met: Vec<_> = white?.into_iter().chain(black?).collect();
    most_useful(&met, data, tables, count)
}

fn most_useful(
    met: &[(VariantPosition, f32)],
    data: &MasterData,
    tables: &Tablebase,
    count: usize,
) -> Result<Vec<u64>> {
    let all: Vec<_> = met.iter().flat_map(|met| successors(met.0)).collect();
    let values: Option<Vec<_>> = tables.values_of(&all)?.into_iter().collect();
    let mut judged = all
        .iter()
        .zip(values.context("the tables lack the placing phase")?);
    let mut gains = FxHashMap::<u64, f32>::default();
    for (position, games) in met {
        let choices: Vec<_> = (&mut judged)
            .take(position.count_moves() as usize)
            .collect();
        for (&(next, value), errors) in choices
            .iter()
            .zip(errors_prevented(&choices, network(data)))
        {
            if errors > 0.0
                && book_value(data, next).is_none()
                && let Some(entry) = Exceptions::entry(next, value)
            {
                *gains.entry(entry).or_default() += games * errors;
            }
        }
    }
    let mut ranked: Vec<_> = gains.into_iter().collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    Ok(ranked.iter().take(count).map(|ranked| ranked.0).collect())
}

fn successors(position: VariantPosition) -> impl Iterator<Item = VariantPosition> {
    (position.legal_moves().into_iter()).map(move |mv| position.play_unchecked(mv))
}

/// For the position after each move, with its value, the chance of an error that knowing it removes.
fn errors_prevented(choices: &[(&VariantPosition, Value)], network: &Network) -> Vec<f32> {
    if choices.iter().any(|(next, _)| next.outcome().is_some()) {
        return Vec::new();
    }
    let liking = |next: &VariantPosition| (-network.odds(next).score() as f32 / TEMPERATURE).exp();
    let likings: Vec<f32> = choices.iter().map(|(next, _)| liking(next)).collect();
    let total: f32 = likings.iter().sum();
    let chances =
        || (choices.iter().zip(&likings)).map(|(&(_, value), liking)| (value, liking / total));
    let best = chances().map(|(value, _)| value).min();
    let slips = chances().filter(|&(value, _)| Some(value) != best);
    let slip: f32 = slips.map(|(_, chance)| chance).sum();
    let prevented = |(value, chance)| match (best, value) {
        (Some(Value::Draw), Value::Win) => chance,
        // Each winning move counts alike, as review would call one that is left out worse.
        (Some(Value::Loss), Value::Loss) => slip,
        _ => 0.0,
    };
    chances().map(prevented).collect()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use merels_rules::{Point, Symmetry};
    use merels_tablebase::Solver;

    use super::*;
    use crate::packing::with_exceptions;
    use crate::sample::position;

    #[test]
    fn those_that_are_chosen_read_back_as_the_tables_have_them() {
        let folder = tempfile::tempdir().unwrap();
        Solver::new(folder.path()).men(3).run(|_| {}).unwrap();
        let tables = Tablebase::open(folder.path()).unwrap();
        let (mut rng, mut points) = (Rng::with_seed(1), Point::ALL);
        let last_placement = |_| {
            rng.shuffle(&mut points);
            let men = [&points[..2], &points[2..5]].map(|men| men.iter().copied().collect());
            (position(tables.rules(), men, [1, 0], 0).unwrap(), 1.0)
        };
        let met: Vec<_> = (0..300).map(last_placement).collect();
        let bare = with_exceptions(
            include_bytes!("../../../crates/engine/data/master.bin"),
            Vec::new(),
        )
        .unwrap();
        let entries =
            most_useful(&met, &MasterData::from_bytes(&bare).unwrap(), &tables, 20).unwrap();
        let file = with_exceptions(&bare, entries).unwrap();

        let data = MasterData::from_bytes(&file).unwrap();
        let mut known: Vec<_> = met.iter().flat_map(|met| successors(met.0)).collect();
        known.retain(|next| book_value(&data, next).is_some());
        assert!((20..30).contains(&known.len()), "{}", known.len());
        for next in known {
            for image in Symmetry::ALL.map(|symmetry| next.transformed(symmetry)) {
                assert_eq!(book_value(&data, &image), tables.value_of(&next).unwrap());
            }
            let later = position(tables.rules(), [next.ours(), next.theirs()], [0, 0], 1);
            assert_eq!(book_value(&data, &later.unwrap()), None);
        }
        assert!(with_exceptions(&file, Vec::new()).unwrap() == bare);
    }
}
