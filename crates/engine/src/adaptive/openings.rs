//! The openings of recent games. Mirror images count as the same opening.

use merels_rules::{Game, Move, Position, Side};

/// The moves of a game that count as its opening.
pub(super) const OPENING_MOVES: usize = 8;
pub(super) const REMEMBERED_GAMES: usize = 16;
/// There are only four different first moves, and one has to stay open.
const AVOIDED_LOSSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Opening {
    pub game: Game,
    /// The side that Adaptive played.
    pub side: Side,
    pub won: bool,
}

/// The latest first. Drawn games are not kept: they speak neither for an opening nor against it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct RecentOpenings(pub Vec<Opening>);

impl Opening {
    /// Whether it was played from the side to move in `game`, and came to what `mv` would.
    fn passes_through(&self, game: &Game, mv: Move) -> bool {
        let reached = self.game.positions().get(game.moves().len() + 1);
        let canonical = |position: &Position| position.canonical().0;
        self.side == game.position().turn()
            && reached.is_some_and(|then| {
                canonical(then) == canonical(&game.position().play_unchecked(mv))
            })
    }
}

impl RecentOpenings {
    pub fn add(&mut self, game: &Game, side: Side, won: bool) {
        let mut game = game.clone();
        while game.moves().len() > OPENING_MOVES {
            game.undo();
        }
        self.0.insert(0, Opening { game, side, won });
        self.0.truncate(REMEMBERED_GAMES);
    }

    /// The move of the latest win that no loss has followed, as it was played if it can be.
    pub fn move_of_latest_win(&self, game: &Game) -> Option<Move> {
        let from_a_win = |&mv: &Move| {
            let age = self
                .0
                .iter()
                .position(|opening| opening.passes_through(game, mv))?;
            let is_image = self.0[age].game.moves().get(game.moves().len()) != Some(&mv);
            self.0[age].won.then_some((age, is_image, mv))
        };
        game.position()
            .legal_moves()
            .iter()
            .filter_map(from_a_win)
            .min()
            .map(|(_, _, mv)| mv)
    }

    /// Whether `mv` follows one of its latest losses with this side.
    pub fn avoids(&self, game: &Game, mv: Move) -> bool {
        let turn = game.position().turn();
        let losses = self
            .0
            .iter()
            .filter(|opening| !opening.won && opening.side == turn);
        losses
            .take(AVOIDED_LOSSES)
            .any(|opening| opening.passes_through(game, mv))
    }
}
