//! Telling whether a position makes a good puzzle.

use anyhow::Result;
use merels_goals::Goal;
use merels_rules::{Phase, Position};
use merels_tablebase::{Tablebase, Value};

use super::quotas::Quotas;
use crate::answer::count_paths;
use crate::proof::value_of;
use crate::{Answer, Puzzle, Theme, prove};

/// With fewer ways to move, guessing is as good as thinking.
const FEWEST_PATHS: usize = 5;
const MOST_RIGHT_PATHS: usize = 2;
const MOST_LINES: usize = 24;
const LARGEST_LEAD: i16 = 3;

/// A proved puzzle of a kind that is still wanted. The cheap tests come first, the tables last.
pub(super) fn puzzle_in(
    position: &Position,
    quotas: &Quotas,
    tables: &Tablebase,
) -> Result<Option<Puzzle>> {
    if count_paths(&position.legal_moves()) < FEWEST_PATHS || material_lead(position) > LARGEST_LEAD
    {
        return Ok(None);
    }
    let mut themes = Theme::ALL.to_vec();
    themes.retain(|&theme| !quotas.is_full(theme) && theme.could_start_in(position));
    for goal in goals(position, &themes, quotas) {
        let wanted = themes.iter().filter(|&&theme| quotas.wants(theme, goal));
        if let Some(puzzle) = compose(position, goal, wanted.copied().collect())?
            && prove(&puzzle, tables)?
            && is_decisive(&puzzle, tables)?
        {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

fn material_lead(position: &Position) -> i16 {
    let side = position.turn();
    i16::from(position.men_left(side)) - i16::from(position.men_left(!side))
}

fn goals(position: &Position, themes: &[Theme], quotas: &Quotas) -> Vec<Goal> {
    let attacking = || themes.iter().filter(|&&theme| theme != Theme::OnlyDefence);
    let is_wanted = |&moves: &u8| attacking().any(|&theme| quotas.wants(theme, Goal::Win(moves)));
    let horizon = (1..=max_depth(position)).rfind(is_wanted);
    let mut goals = horizon.map_or(Vec::new(), |moves| attacks(position, moves));
    if themes.contains(&Theme::OnlyDefence) {
        let mut dangers = (1..=max_depth(position).min(3)).map(Goal::Safe);
        goals.extend(dangers.find(|goal| goal.answers(position).len() == 1));
    }
    goals
}

/// How far a person, and a phone, can be asked to look. Placing and flying give many more moves.
fn max_depth(position: &Position) -> u8 {
    let side = position.turn();
    let is_wide = |side| position.hand(side) > 2 || position.phase(side) == Phase::Flying;
    if is_wide(side) || is_wide(!side) {
        3
    } else {
        4
    }
}

/// The goals that can be forced, each in as few moves as it takes.
fn attacks(position: &Position, horizon: u8) -> Vec<Goal> {
    let quickest =
        |goal: fn(u8) -> Goal| (1..=horizon).map(goal).find(|it| it.is_reachable(position));
    // Whatever wins the game or two men also counts as a mill, so without one there is nothing.
    let Some(mill) = quickest(Goal::Mill) else {
        return Vec::new();
    };
    if let Some(win) = quickest(Goal::Win) {
        return vec![win];
    }
    let one_mill = (mill != Goal::Mill(1)).then_some(mill);
    let two_mills = (mill.horizon() < horizon).then(|| quickest(Goal::TwoMills));
    one_mill.into_iter().chain(two_mills.flatten()).collect()
}

fn compose(position: &Position, goal: Goal, themes: Vec<Theme>) -> Result<Option<Puzzle>> {
    if themes.is_empty() || count_paths(goal.answers(position)) > MOST_RIGHT_PATHS {
        return Ok(None);
    }
    let answers = Answer::all(goal, position);
    let lines = Answer::lines(&answers, position)?;
    let fits = |theme: &Theme| lines.iter().all(|line| theme.fits(goal, line));
    let theme = (themes.into_iter().find(fits)).filter(|_| lines.len() <= MOST_LINES);
    Ok(theme.map(|theme| Puzzle::new(*position, goal, theme, answers)))
}

/// Winning a man is worth a puzzle only if a quarter of all moves let the win slip, or if one
/// has to give up a man for it.
fn is_decisive(puzzle: &Puzzle, tables: &Tablebase) -> Result<bool> {
    let wins_men = matches!(puzzle.goal, Goal::Mill(_) | Goal::TwoMills(_));
    if !wins_men || puzzle.theme == Theme::Sacrifice {
        return Ok(true);
    }
    let moves = puzzle.position.legal_moves();
    let mut winning = 0;
    for mv in &moves {
        winning += usize::from(value_of(&puzzle.position, mv, tables)? == Value::Win);
    }
    Ok(4 * winning <= 3 * moves.len())
}
