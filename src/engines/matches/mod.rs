//! `merels match`: two players, in pairs of games that share an opening.

mod errors;
mod standings;
mod statistics;

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use merels_engine::Seed;
use merels_rules::Side;
use merels_rules::record::{Nag, Record};

use self::errors::{Judgement, judge};
use self::standings::Standings;
use self::statistics::Sprt;
use super::arena::{Arena, Conditions, Team, seats};
use super::openings::{Book, Openings};
use super::players::Spec;
use super::referee::Bout;
use super::report::{progress, warn_of_forfeit};

#[derive(clap::Args)]
pub struct Match {
    /// The player whose score is reported
    player: Spec,
    /// Its opponent
    #[arg(value_name = "PLAYER")]
    opponent: Spec,
    /// An even number of games [default: 100, or with --sprt as many as the test needs]
    #[arg(long, value_name = "N")]
    games: Option<u32>,
    /// Stop once it is clear whether the first player leads by HIGH Elo points or only by LOW
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Append the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    openings: Openings,
    #[command(flatten)]
    conditions: Conditions,
}

struct Played {
    number: u32,
    seed: Seed,
    /// The side of the first player.
    first_side: Side,
    bout: Bout,
    judgements: Vec<Judgement>,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let games = self
            .games
            .unwrap_or(if self.sprt.is_some() { 1_000_000 } else { 100 });
        ensure!(
            games > 0 && games.is_multiple_of(2),
            "games come in pairs: --games must be even and not 0"
        );
        let arena = Arena::new([&self.player, &self.opponent], &self.conditions)?;
        let book = self.openings.read()?;
        let mut pgn = self.pgn.as_deref().map(open_to_append).transpose()?;
        let (mut standings, bar) = (Standings::default(), progress(games));
        let play = |team: &mut Team, pair| play_pair(&arena, &book, team, pair);
        arena.run(games / 2, play, |pair| {
            for played in &pair {
                warn_of_forfeit(
                    &bar,
                    &played.bout,
                    played.name_of(played.bout.turn(), &arena),
                );
                if let Some(file) = &mut pgn {
                    let text = format!("{}\n", played.record(&arena)?);
                    file.write_all(text.as_bytes())
                        .context("cannot write the games")?;
                }
            }
            standings.add(&pair);
            bar.set_message(standings.tally());
            bar.inc(2);
            let decision = self.sprt.and_then(|test| test.decision(standings.pairs));
            Ok(decision.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())))
        })?;
        bar.finish_and_clear();
        Ok(standings.write(&mut io::stdout().lock(), &arena, self.sprt)?)
    }
}

fn open_to_append(path: &Path) -> Result<File> {
    let file = OpenOptions::new().create(true).append(true).open(path);
    file.with_context(|| format!("cannot write to {}", path.display()))
}

fn play_pair(arena: &Arena, book: &Book, team: &mut Team, pair: u32) -> Result<[Played; 2]> {
    let (opening, seed) = book.opening(arena, pair)?;
    let mut play = |number, first_side| -> Result<Played> {
        let bout = team.play(opening.clone(), seats(first_side, 0, 1), seed, |_| {
            Ok(false)
        })?;
        let judgements = match &arena.tables {
            Some(tables) => judge(tables, &bout.game, opening.moves().len())?,
            None => Vec::new(),
        };
        Ok(Played {
            number,
            seed,
            first_side,
            bout,
            judgements,
        })
    };
    Ok([
        play(2 * pair + 1, Side::White)?,
        play(2 * pair + 2, Side::Black)?,
    ])
}

impl Played {
    fn name_of<'a>(&self, side: Side, arena: &'a Arena) -> &'a str {
        &arena.specs[usize::from(side != self.first_side)].name
    }

    fn record(&self, arena: &Arena) -> Result<Record> {
        let mut record = Record::new(self.bout.game.clone());
        record.set_tag("Event", "merels match")?;
        record.set_tag("Round", &self.number.to_string())?;
        record.set_tag("White", self.name_of(Side::White, arena))?;
        record.set_tag("Black", self.name_of(Side::Black, arena))?;
        record.set_tag("Seed", &self.seed.to_string())?;
        record.set_result(self.bout.result());
        for judgement in self
            .judgements
            .iter()
            .filter(|judgement| judgement.is_error())
        {
            record.add_nag(judgement.ply, Nag::BLUNDER)?;
        }
        if let Some(forfeit) = &self.bout.forfeit {
            record.set_tag("Termination", "rules infraction")?;
            let comment = format!("{} forfeits: {forfeit}", self.bout.turn());
            record.add_comment(self.bout.game.moves().len(), &comment)?;
        }
        Ok(record)
    }
}
