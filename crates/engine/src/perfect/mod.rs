//! Play from the solved tables.

mod pressure;

use merels_rules::{Move, Phase, Position};
use merels_tablebase::{Error, Tablebase, Value, Verdict};

use self::pressure::Relief;
use crate::Seed;
use crate::random::Random;

/// What the tables say that a player should do.
///
/// A won game is won by the quickest way to each removal, and so inside the draw rule. A lost one
/// is dragged out. In a drawn one the move keeps the draw and leaves the opponent the hardest
/// choice.
///
/// ```no_run
/// use merels_engine::{Advice, Limits, Master, Seed, Stopwatch};
/// use merels_rules::Position;
/// use merels_tablebase::Tablebase;
///
/// let (tables, position) = (Tablebase::open("tables")?, Position::START);
/// let best = match Advice::among(&tables, &position, &position.legal_moves(), Seed::new(1))? {
///     Advice::Play(mv, _) => Some(mv),
///     Advice::Search(moves) => {
///         Master::new(16).search_among(&position, &moves, Limits::depth(8), &mut Stopwatch::start())
///     }
/// };
/// # Ok::<(), merels_tablebase::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This move is perfect, and has this verdict for the side that makes it.
    Play(Move, Verdict),
    /// A table or its distances are absent, and these moves are not known to be worse than
    /// another. Empty if no candidate is legal.
    Search(Vec<Move>),
}

impl Advice {
    /// The advice on `candidates` in `position`. `seed` decides among equals.
    ///
    /// # Errors
    ///
    /// A table is damaged. The error names its file.
    pub fn among(
        tables: &Tablebase,
        position: &Position,
        candidates: &[Move],
        seed: Seed,
    ) -> Result<Advice, Error> {
        let mut probed = tables.probe_moves(position)?;
        probed.retain(|(mv, _)| candidates.contains(mv));
        let moves_with = |wanted: &dyn Fn(Option<Verdict>) -> bool| -> Vec<Move> {
            let chosen = probed.iter().filter(|(_, verdict)| wanted(*verdict));
            chosen.map(|&(mv, _)| mv).collect()
        };
        let verdicts = || probed.iter().filter_map(|&(_, verdict)| verdict);
        let Some(value) = verdicts().map(Verdict::value).max() else {
            return Ok(Advice::Search(moves_with(&|_| true)));
        };
        let keeps = |verdict: Option<Verdict>| verdict.is_some_and(|known| known.value() == value);

        if value != Value::Win && verdicts().count() < probed.len() {
            let own = tables.value(position)?;
            if own != Some(Value::Draw) || value != Value::Draw {
                // A known move stays in only while it may be as good as the unknown ones.
                let may_do = own.map_or(value == Value::Draw, |own| own == value);
                return Ok(Advice::Search(moves_with(&|v| {
                    v.is_none() || may_do && keeps(v)
                })));
            }
        }

        let needs_distance =
            value != Value::Draw && position.phase(position.turn()) != Phase::Placing;
        let is_timed = |verdict: &Verdict| !needs_distance || verdict.plies() > 0;
        let best = verdicts()
            .filter(|&verdict| keeps(Some(verdict)))
            .filter(is_timed)
            .max();
        match best {
            // Any timed win will do, but the longest defence shows only once all are timed.
            Some(best)
                if value == Value::Win
                    || verdicts().filter(|&v| keeps(Some(v))).all(|v| is_timed(&v)) =>
            {
                let mut equals = moves_with(&|verdict| verdict == Some(best));
                Random::for_position(seed, position).shuffle(&mut equals);
                Ok(Advice::Play(
                    most_testing(tables, position, &equals, value)?,
                    best,
                ))
            }
            _ => Ok(Advice::Search(moves_with(&keeps))),
        }
    }
}

/// The first of `moves`, which all have `value`, that gives the opponent the least relief.
fn most_testing(
    tables: &Tablebase,
    position: &Position,
    moves: &[Move],
    value: Value,
) -> Result<Move, Error> {
    let taking = moves.iter().find(|mv| mv.removed.is_some());
    if value == Value::Win || moves.len() == 1 {
        return Ok(*taking.unwrap_or(&moves[0]));
    }
    let mut reliefs = Vec::new();
    for &mv in moves {
        reliefs.push((Relief::after(tables, position, mv, value)?, reliefs.len()));
    }
    Ok(moves[reliefs.into_iter().min().map_or(0, |(_, index)| index)])
}
