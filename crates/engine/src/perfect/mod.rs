//! Play from the solved tables.

mod bounds;
mod reply_ease;

use merels_rules::{Move, Phase, Position};
use merels_tablebase::{Error, Tablebase, Value, Verdict};

use self::reply_ease::ReplyEase;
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
        bounds::drop_worse(tables, position, &mut probed)?;
        let Some(best) = best_verdict(position, &probed) else {
            return Ok(Advice::Search(probed.iter().map(|&(mv, _)| mv).collect()));
        };
        let equals = probed.iter().filter(|&&(_, verdict)| verdict == Some(best));
        let mut equals: Vec<Move> = equals.map(|&(mv, _)| mv).collect();
        Random::for_position(seed, position).shuffle(&mut equals);
        Ok(Advice::Play(
            hardest_to_answer(tables, position, &equals, best.value())?,
            best,
        ))
    }
}

/// The verdict of a perfect move among `moves`, none of which is known to be worse than another.
fn best_verdict(position: &Position, moves: &[(Move, Option<Verdict>)]) -> Option<Verdict> {
    let is_placing = position.phase(position.turn()) == Phase::Placing;
    let is_whole =
        |known: &Verdict| is_placing || known.value() == Value::Draw || known.plies() > 0;
    let whole = || {
        moves
            .iter()
            .filter_map(|&(_, verdict)| verdict.filter(is_whole))
    };
    // Any win with a distance will do, but the longest defence shows only once all have one.
    whole()
        .max()
        .filter(|best| best.value() == Value::Win || whole().count() == moves.len())
}

/// The first of `moves`, which all have `value`, that leaves the opponent the hardest choice.
fn hardest_to_answer(
    tables: &Tablebase,
    position: &Position,
    moves: &[Move],
    value: Value,
) -> Result<Move, Error> {
    let taking = moves.iter().find(|mv| mv.removed.is_some());
    if value == Value::Win || moves.len() == 1 {
        return Ok(*taking.unwrap_or(&moves[0]));
    }
    let mut eases = Vec::new();
    for &mv in moves {
        eases.push((ReplyEase::after(tables, position, mv, value)?, eases.len()));
    }
    Ok(moves[eases.into_iter().min().map_or(0, |(_, index)| index)])
}
