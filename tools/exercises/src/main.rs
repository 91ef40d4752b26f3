//! Behind `cargo xtask puzzles` and `cargo xtask lessons`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser};
use merels_exercises::{Answer, Collection, Course, Theme, mine};
use merels_tablebase::Tablebase;

/// Make and check the web app's puzzles and lessons
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Top up the puzzles from games between the ranked levels, then prove them all
    Puzzles(Puzzles),
    /// Work out the lessons' answers from their positions and goals
    Lessons,
}

#[derive(Args)]
struct Puzzles {
    /// The whole game's tables, from `merels solve`
    #[arg(long, value_name = "DIR")]
    tables: PathBuf,
    /// Only prove the puzzles that there are
    #[arg(long)]
    verify: bool,
    /// How many puzzles each theme should have
    #[arg(long, default_value_t = 150, conflicts_with = "verify")]
    per_theme: usize,
    /// Stop after this many games, even if a theme is short
    #[arg(long, default_value_t = 60_000, conflicts_with = "verify")]
    games: u64,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Puzzles(puzzles) => puzzles.run(),
        Task::Lessons => Course::load()?.save_with_answers(),
    }
}

impl Puzzles {
    fn run(&self) -> Result<()> {
        let tables = Tablebase::open(&self.tables)?;
        let mut collection = Collection::load()?;
        if !self.verify {
            mine(&mut collection, &tables, self.per_theme, self.games, report)?;
        }
        collection.verify(Some(&tables))?;
        if !self.verify {
            collection.save()?;
        }
        summarise(&collection)
    }
}

fn report(games: u64, puzzles: usize) {
    if games.is_multiple_of(1000) {
        eprintln!("{games} games, {puzzles} puzzles");
    }
}

fn summarise(Collection(puzzles): &Collection) -> Result<()> {
    println!("theme\tpuzzles\teasiest\tmedian\thardest");
    for theme in Theme::ALL {
        let of_theme = puzzles.iter().filter(|puzzle| puzzle.theme == theme);
        let mut ratings: Vec<_> = of_theme.map(|puzzle| puzzle.rating).collect();
        ratings.sort_unstable();
        if let (Some(easiest), Some(hardest)) = (ratings.first(), ratings.last()) {
            let (count, median) = (ratings.len(), ratings[ratings.len() / 2]);
            println!("{theme:?}\t{count}\t{easiest}\t{median}\t{hardest}");
        }
    }
    let mut lines = 0;
    for puzzle in puzzles {
        lines += Answer::lines(&puzzle.answers, &puzzle.position)?.len();
    }
    println!(
        "The tables prove all {} puzzles, with {lines} lines.",
        puzzles.len()
    );
    Ok(())
}
