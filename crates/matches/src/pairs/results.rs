//! The running totals of a match, and how they are printed.

use std::io::{self, Write};

use merels_rules::{Rules, Side};

use super::RecordedGame;
use super::statistics::{PairCounts, Sprt, elo};
use crate::players::RULE_GAP;
use crate::referee::MoveTimes;
use crate::report::{PHASE_NAMES, PHASES, ResultTable};
use crate::runner::{Runner, half_points};

/// Results are the first player's.
#[derive(Default)]
pub struct MatchResults {
    pub pairs: PairCounts,
    /// Lost, drawn and won.
    games: [u32; 3],
    /// Those of them that met the [`RULE_GAP`].
    games_in_rule_gap: [u32; 3],
    players: [PlayerStats; 2],
}

#[derive(Default)]
struct PlayerStats {
    times: MoveTimes,
    forfeits: u32,
    /// By phase.
    errors: [u32; 3],
    unjudged_moves: u32,
}

fn tally([lost, drawn, won]: [u32; 3]) -> String {
    format!("{won} won, {drawn} drawn, {lost} lost")
}

impl MatchResults {
    /// Returns the first player's half points.
    pub fn add_game(&mut self, recorded: &RecordedGame) -> usize {
        let (played, seat) = (&recorded.played, |side| {
            usize::from(side != recorded.first_side)
        });
        for side in Side::ALL {
            self.players[seat(side)].times.add(played.times[side]);
        }
        self.players[seat(played.turn())].forfeits += u32::from(played.forfeit.is_some());
        for check in &recorded.checks {
            let stats = &mut self.players[seat(check.side)];
            stats.unjudged_moves += u32::from(check.values.is_none());
            for (errors, phase) in stats.errors.iter_mut().zip(PHASES) {
                *errors += u32::from(check.is_error() && check.phase == phase);
            }
        }
        let points = played
            .result()
            .map_or(1, |result| half_points(result, recorded.first_side));
        self.games[points] += 1;
        self.games_in_rule_gap[points] += u32::from(recorded.met_rule_gap);
        points
    }

    pub fn game_count(&self) -> u32 {
        self.games.iter().sum()
    }

    pub fn tally(&self) -> String {
        tally(self.games)
    }

    pub fn write(
        &self,
        output: &mut impl Write,
        runner: &Runner,
        sprt: Option<Sprt>,
    ) -> io::Result<()> {
        let [first, second] = [0, 1].map(|seat| runner.specs[seat].name.as_str());
        writeln!(output, "{first} against {second}: {}", self.tally())?;
        if self.game_count() % 2 == 1 {
            writeln!(
                output,
                "The last game has no partner, so no score counts it"
            )?;
        }
        if self.games_in_rule_gap != [0; 3] {
            writeln!(
                output,
                "In {} of these, {RULE_GAP}",
                tally(self.games_in_rule_gap)
            )?;
        }
        if self.pairs.0 != [0; 5] {
            self.write_score(output, sprt)?;
        }
        if runner.rules != Rules::STANDARD {
            writeln!(output, "Rules  {}", runner.rules)?;
        }
        writeln!(output, "Seed   {}\n", runner.seed)?;
        self.stats([first, second], runner.tables.is_some())
            .write(output)
    }

    fn write_score(&self, output: &mut impl Write, sprt: Option<Sprt>) -> io::Result<()> {
        let (score, [low, high]) = (self.pairs.score(), self.pairs.interval());
        let [percent, least, most] = [score, low, high].map(|share| 100.0 * share);
        writeln!(
            output,
            "Score  {percent:.1}% (95%: {least:.1} to {most:.1})"
        )?;
        let [rating, least, most] = [score, low, high].map(elo);
        writeln!(
            output,
            "Elo    {rating:+.0} (95%: {least:+.0} to {most:+.0})"
        )?;
        writeln!(
            output,
            "Pairs  {:?} with 0, 0.5, 1, 1.5 and 2 points",
            self.pairs.0
        )?;
        if let Some(test @ Sprt { low, high }) = sprt {
            let decision = match test.decision(self.pairs) {
                Some(true) => "passed",
                Some(false) => "failed",
                None => "undecided",
            };
            let (ratio, bound) = (test.log_likelihood_ratio(self.pairs), Sprt::BOUND);
            writeln!(
                output,
                "SPRT   {decision}: LLR {ratio:.2} of ±{bound:.2}, for {low} against {high} Elo"
            )?;
        }
        Ok(())
    }

    fn stats(&self, names: [&str; 2], is_judged: bool) -> ResultTable {
        let (mut table, players) = (ResultTable::new(names), self.players.each_ref());
        if is_judged {
            let (games, errors) = (
                self.game_count(),
                players.map(|p| p.errors.iter().sum::<u32>()),
            );
            table.row("Errors", errors);
            for (phase, name) in PHASE_NAMES.into_iter().enumerate() {
                table.row(
                    &format!("  {name}"),
                    players.map(|player| player.errors[phase]),
                );
            }
            table.row(
                "Errors a game",
                errors.map(|sum| format!("{:.2}", f64::from(sum) / f64::from(games))),
            );
            table.row(
                "Moves with no table",
                players.map(|player| player.unjudged_moves),
            );
        }
        table.row("Forfeits", players.map(|player| player.forfeits));
        table.row(
            "Milliseconds a move",
            players.map(|player| player.times.mean()),
        );
        table
    }
}
