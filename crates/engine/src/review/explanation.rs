//! Playing on after a poor move and after a better one, until the difference can be seen.

use merels_rules::{Bitboard, IllegalMove, Reason, VariantGame, VariantMove};

use super::cause::{Cause, Damage, LASTING, Play, setback};
use super::orientation::Canonical;
use super::{Outlook, Reviewer};
use crate::root::{Root, Searchable, with_root};

/// A beginner can follow no more moves than this.
const LONGEST_LINE: usize = 14;
/// What a losing move lets happen says more than what it passes over, unless it comes later by more.
const MOST_DELAY: usize = 5;
/// The first answer gets this many times the nodes of each later move.
const FIRST_ANSWER_SHARE: u64 = 8;

/// Why a move is poor, and a line that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What the line shows.
    pub cause: Cause,
    /// The poor move or the better one, and the play that the engine expects after it.
    pub moves: Vec<VariantMove>,
    /// Where to look when the line is over: the mills, or the men that cannot move.
    pub points: Bitboard,
}

/// A line that is searched only as far as it is needed.
struct Playout<P> {
    play: Play<P>,
    /// `None` after a draw by repetition.
    end: Option<Root<P>>,
    /// Whether the search for the first answer expects that to win.
    loses: bool,
}

impl<P: Searchable> Playout<P> {
    fn new(root: &Root<P>, first: VariantMove) -> Self {
        let play = Play {
            moves: vec![first],
            positions: vec![root.position, root.position.play_unchecked(first)],
        };
        let end = root.after(first);
        Playout {
            play,
            end,
            loses: false,
        }
    }
}

impl Reviewer {
    /// Says why `played` is worse than `better` as the next move of `game`. It takes the caller's
    /// word that it is, as a [`Judgement`](super::Judgement) gives it. The first answer to each
    /// move gets a search of `nodes` positions, and all the rest at most four times as many.
    ///
    /// ```
    /// use merels_engine::Master;
    /// use merels_engine::review::{Cause, Damage, Reviewer};
    /// use merels_rules::VariantGame;
    ///
    /// let mut game = VariantGame::default();
    /// for mv in ["d2", "d6", "b2"] {
    ///     game.play(mv.parse()?)?;
    /// }
    /// let mut reviewer = Reviewer::new(Master::new(1));
    /// let why = reviewer.explain(&game, "a7".parse()?, "f2".parse()?, 5_000)?;
    /// assert_eq!(why.cause, Cause::Allows(Damage::LostMan));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says which rule one of the moves breaks.
    pub fn explain(
        &mut self,
        game: &VariantGame,
        played: VariantMove,
        better: VariantMove,
        nodes: u64,
    ) -> Result<Explanation, IllegalMove> {
        with_root!(game, |root| self.explain_root(
            root,
            [played, better],
            nodes
        ))
    }

    fn explain_root<P: Searchable>(
        &mut self,
        root: &Root<P>,
        moves: [VariantMove; 2],
        nodes: u64,
    ) -> Result<Explanation, IllegalMove> {
        moves.iter().try_for_each(|&mv| root.position.check(mv))?;
        let canonical = Canonical::of(root);
        let images = moves.map(|mv| canonical.image(mv));
        self.master.clear();
        self.master.set_lines(1);
        let mut lines = images.map(|(mv, _)| Playout::new(&canonical.root, mv));
        let (cause, length, points) = self.compare(&mut lines, nodes);
        let shown = usize::from(matches!(cause, Cause::Misses(_)));
        let back = images[shown].1;
        let moves = lines[shown].play.moves.iter().take(length);
        Ok(Explanation {
            cause,
            moves: moves.map(|mv| mv.transformed(back)).collect(),
            points: back.bitboard(points),
        })
    }

    /// The cause, how many moves show it, and where.
    fn compare<P: Searchable>(
        &mut self,
        lines: &mut [Playout<P>; 2],
        nodes: u64,
    ) -> (Cause, usize, Bitboard) {
        let start = lines[0].play.positions[0];
        let side = start.turn();
        let left =
            (start.quiet_limit()).map(|limit| u16::from(limit).saturating_sub(start.quiet()));
        if left.is_some_and(|left| usize::from(left) <= LONGEST_LINE) {
            let [played, better] = self.play_on(lines, LONGEST_LINE, nodes);
            let takes = better.moves.iter().step_by(2).any(|mv| mv.takes());
            if takes && played.ends_by(Reason::QuietMoves) {
                return (Cause::OutOfMoves, LONGEST_LINE, Bitboard::EMPTY);
            }
        }
        let mut missed = None;
        for length in 1..=LONGEST_LINE {
            let [played, better] = self.play_on(lines, length + LASTING, nodes);
            let views = [
                (Cause::Allows as fn(Damage) -> Cause, played, better, side),
                (Cause::Misses, better, played, !side),
            ];
            // The end of the game says more than the man that is lost just before it.
            let soon = LONGEST_LINE.min(length + LASTING);
            for (cause, line, other, victim) in views {
                if let Some(men) = line.defeat(other, victim, soon) {
                    return (cause(Damage::Defeat), soon, men);
                }
            }
            let [allows, misses] = views.map(|(cause, line, other, victim)| {
                let (damage, points) = line.damage(other, victim, length)?;
                Some((cause(damage), length, points))
            });
            missed = missed.or(misses);
            let is_due = |&(_, at, _): &_| !lines[0].loses || length >= at + MOST_DELAY;
            if let Some(found) = allows.or(missed.filter(is_due)) {
                return found;
            }
        }
        let [now, instead] = lines.each_ref().map(|line| &line.play.positions[1]);
        missed.unwrap_or((Cause::Deep(setback(now, instead, side)), 1, Bitboard::EMPTY))
    }

    fn play_on<'a, P: Searchable>(
        &mut self,
        lines: &'a mut [Playout<P>; 2],
        length: usize,
        nodes: u64,
    ) -> [&'a Play<P>; 2] {
        for Playout { play, end, loses } in &mut *lines {
            while play.moves.len() < length
                && let Some(at) = end
                && let share = if play.moves.len() == 1 {
                    1
                } else {
                    FIRST_ANSWER_SHARE
                }
                && let Some(line) = self.best_among(at, &at.position.legal_moves(), nodes / share)
            {
                let mv = line.moves[0];
                *loses |= play.moves.len() == 1 && Outlook::from(line.score).result() == "win";
                play.moves.push(mv);
                play.positions.push(at.position.play_unchecked(mv));
                *end = at.after(mv);
            }
        }
        lines.each_ref().map(|line| &line.play)
    }
}
