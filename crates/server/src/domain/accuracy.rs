//! Finds accounts that err less than people do.

use merels_rules::{Position, Rules, Side, VariantGame, VariantMove};
use merels_tablebase::Tablebase;

/// In 1,500 critical positions from people's games on PlayOK.
const HUMAN_ERROR_RATE: f64 = 0.109;
/// One ordinary player in this many is listed by chance.
const ODDS: f64 = 1000.0;

/// How an account has played against people, by the solved tables.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Accuracy {
    /// The account's name.
    pub name: String,
    /// Its turns at which some move would have given away a win or a draw.
    pub critical: u64,
    /// Those at which it made such a move.
    pub errors: u64,
    /// Whether the host has hidden it already.
    pub hidden: bool,
}

impl Accuracy {
    /// Positions that the tables lack are passed over.
    pub(crate) fn add_game(
        &mut self,
        tables: &Tablebase,
        rules: Rules,
        moves: &[VariantMove],
        side: Side,
    ) -> Result<(), merels_tablebase::Error> {
        for [position, next] in solved_turns(rules, moves) {
            if position.turn() == side {
                let legal = position.legal_moves();
                let mut choices = vec![next];
                choices.extend(legal.iter().map(|&mv| position.play_unchecked(mv)));
                // These values are the opponent's, so the least is the best.
                let values: Option<Vec<_>> = tables.values(&choices)?.into_iter().collect();
                if let Some(values) = values {
                    let best = values.iter().min();
                    self.critical += u64::from(best != values.iter().max());
                    self.errors += u64::from(best != values.first());
                }
            }
        }
        Ok(())
    }

    /// The chance that an ordinary player errs this seldom, or less.
    pub(crate) fn chance(&self) -> f64 {
        let (turns, rate) = (self.critical as f64, HUMAN_ERROR_RATE);
        let (mut log_term, mut sum) = (turns * (1.0 - rate).ln(), 0.0);
        for errors in (0..=self.errors).map(|errors| errors as f64) {
            sum += log_term.exp();
            log_term += ((turns - errors) / (errors + 1.0) * rate / (1.0 - rate)).ln();
        }
        sum
    }

    pub(crate) fn is_suspicious(&self) -> bool {
        self.chance() < 1.0 / ODDS
    }
}

/// The positions before and after each move that the tables can judge. They hold for the standard
/// game, and under threefold repetition until a position that could come back has stood twice.
fn solved_turns(rules: Rules, moves: &[VariantMove]) -> Vec<[Position; 2]> {
    let mut turns = Vec::new();
    if ![Rules::STANDARD, Rules::TOURNAMENT].contains(&rules) {
        return turns;
    }
    let (mut game, mut position, mut has_repeated) =
        (VariantGame::new(rules), Position::START, false);
    for &mv in moves {
        let Some(played) = game.play(mv).ok().and(mv.as_standard()) else {
            break;
        };
        let next = position.play_unchecked(played);
        turns.extend((!has_repeated).then_some([position, next]));
        has_repeated = mv.is_quiet() && (has_repeated || game.position().times_stood() > 1);
        position = next;
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_nine_men_are_judged_and_not_after_a_repetition() {
        let placing = "a7 d7 g7 g4 g1 d1 a1 a4 d6 b6 b4 b2 d2 f2 f4 f6 c5 e3";
        let moving = "c5-d5 e3-d3 d5-c5 d3-e3 c5-c4 e3-e4";
        let moves = placing.split(' ').chain(moving.split(' '));
        let moves: Vec<VariantMove> = moves.map(|text| text.parse().unwrap()).collect();
        for (rules, turns) in [
            ("standard", 24),
            ("tournament", 22),
            ("standard,flying=no", 0),
            ("lasker", 0),
        ] {
            assert_eq!(
                solved_turns(rules.parse().unwrap(), &moves).len(),
                turns,
                "{rules}"
            );
        }
    }

    #[test]
    fn it_takes_many_turns_and_few_errors() {
        for (critical, errors, expected) in [
            (0, 0, false),
            (59, 0, false),
            (60, 0, true),
            (200, 8, true),
            (200, 12, false),
            (20_000, 2180, false),
            (20_000, 1700, true),
        ] {
            let accuracy = Accuracy {
                critical,
                errors,
                ..Accuracy::default()
            };
            assert_eq!(accuracy.is_suspicious(), expected, "{accuracy:?}");
        }
    }
}
