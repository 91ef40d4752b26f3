//! A player that is another program.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use merels_engine::Seed;
use merels_rules::{Morris, Rules, VariantGame, VariantMove, VariantPosition};
use merels_uci::{RULES_OPTION, quoted};

use super::process::{Process, field};
use super::{Clocks, Forfeit, Player, PlayerLimits, TimedMove, sanmill};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Uci,
    Sanmill,
}

#[derive(Clone)]
pub struct Program {
    path: String,
    pub arguments: Vec<String>,
    pub dialect: Dialect,
    /// How late an answer may be before the program counts as hung.
    pub timeout: Duration,
}

impl Program {
    pub fn at(path: &str, timeout: Duration) -> Program {
        Program {
            path: path.to_owned(),
            arguments: Vec::new(),
            dialect: Dialect::Uci,
            timeout,
        }
    }

    /// The options that make it play by `rules`.
    pub fn options_for(&self, rules: Rules) -> Result<Vec<(String, String)>> {
        let options = match self.dialect {
            Dialect::Sanmill => sanmill::options(rules)?,
            Dialect::Uci if rules == Rules::STANDARD => Vec::new(),
            Dialect::Uci => vec![(RULES_OPTION, rules.to_string())],
        };
        Ok(options
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .collect())
    }

    /// The running program with its options set, and whether it has our option `Seed`.
    fn launch(&self, options: &[(String, String)]) -> Result<(Process, bool)> {
        let process = Process::start(&self.path, &self.arguments)?;
        let (mut declared, mut has_seed) = (Vec::new(), false);
        process.send("uci");
        process.expect("uciok", self.timeout, |line| {
            let option = line
                .strip_prefix("option name ")
                .and_then(|rest| rest.split_once(" type "));
            declared.extend(option.map(|(name, _)| name.to_ascii_lowercase()));
            has_seed |= line.starts_with("option name Seed type string");
        })?;
        for (name, value) in options {
            let is_declared = declared.contains(&name.to_ascii_lowercase());
            ensure!(is_declared, "it has no option {}", quoted(name));
            process.send(&format!("setoption name {name} value {value}"));
        }
        let mut refusal = None;
        process.send("isready");
        process.expect("readyok", self.timeout, |line| {
            if let Some(cause) = line.strip_prefix("info string error:") {
                refusal = Some(cause.trim().escape_debug().to_string());
            }
        })?;
        match refusal {
            Some(cause) => bail!("it refused an option: {cause}"),
            None => Ok((process, has_seed)),
        }
    }
}

pub struct External {
    program: Program,
    options: Vec<(String, String)>,
    limits: PlayerLimits,
    wants_seed: bool,
    seed: Option<Seed>,
    /// `None` after a fault, until the next game.
    process: Option<Process>,
}

impl External {
    pub fn start(
        program: Program,
        options: Vec<(String, String)>,
        limits: PlayerLimits,
        keeps_own_seed: bool,
    ) -> Result<External> {
        let (process, has_seed) = program.launch(&options)?;
        Ok(External {
            program,
            options,
            limits,
            wants_seed: has_seed && !keeps_own_seed,
            seed: None,
            process: Some(process),
        })
    }

    fn ask(
        &self,
        process: &Process,
        game: &VariantGame,
        clocks: &Clocks,
    ) -> Result<TimedMove, Forfeit> {
        let (clock, timeout) = (clocks[game.position().turn()], self.program.timeout);
        if self.program.dialect == Dialect::Sanmill {
            return sanmill::ask(
                process,
                game,
                self.limits.for_move(game.position(), clock),
                timeout,
            );
        }
        let start = (!has_usual_start(game)).then(|| game.start().to_string());
        let moves: Vec<_> = game.moves().iter().map(VariantMove::to_string).collect();
        set_position(process, start.as_deref(), &moves, timeout)?;

        let due = clock
            .map(|clock| clock.left)
            .or(self.limits.for_move(game.position(), None).time);
        let started = Instant::now();
        process.send(&go(self.limits, clocks));
        let answer = process.expect("bestmove", due.unwrap_or_default() + timeout, |_| {})?;
        let elapsed = started.elapsed();
        let words = answer
            .split_whitespace()
            .skip_while(|&word| word != "bestmove");
        let removals = words.skip(2).take_while(|word| word.starts_with('x'));
        let text: String = field(&answer, "bestmove")
            .into_iter()
            .chain(removals)
            .collect();
        let mv = parse_move(&text)?;
        Ok(TimedMove { mv, elapsed })
    }
}

impl Player for External {
    fn new_game(&mut self, seed: Seed) -> Result<()> {
        if self.process.is_none() {
            let launched = self.program.launch(&self.options);
            self.process = Some(launched.context("it did not start again")?.0);
        }
        self.seed = Some(seed);
        Ok(())
    }

    fn choose(&mut self, game: &VariantGame, clocks: &Clocks) -> Result<TimedMove> {
        // A process that fails is dropped: what it might still say would confuse the next game.
        let process = self.process.take().ok_or(Forfeit("it has exited".into()))?;
        if let Some(seed) = self.seed.take() {
            if self.wants_seed {
                process.send(&format!("setoption name Seed value {seed}"));
            }
            process.send("ucinewgame");
        }
        let choice = self.ask(&process, game, clocks)?;
        self.process = Some(process);
        Ok(choice)
    }
}

pub fn has_usual_start(game: &VariantGame) -> bool {
    *game.start() == VariantPosition::start(game.rules())
}

/// Sends the game, and waits until the program has taken it in.
pub fn set_position(
    process: &Process,
    start: Option<&str>,
    moves: &[String],
    timeout: Duration,
) -> Result<(), Forfeit> {
    let start = start.map_or("startpos".to_owned(), |fen| format!("fen {fen}"));
    match moves {
        [] => process.send(&format!("position {start}")),
        _ => process.send(&format!("position {start} moves {}", moves.join(" "))),
    }
    process.send("isready");
    process.expect("readyok", timeout, |_| {}).map(drop)
}

pub fn parse_move(text: &str) -> Result<VariantMove, Forfeit> {
    text.parse()
        .map_err(|_| Forfeit(format!("it answered {}, which is no move", quoted(text))))
}

fn go(limits: PlayerLimits, clocks: &Clocks) -> String {
    let mut go = "go".to_owned();
    let stated = [
        ("movetime", limits.movetime.map(u64::from)),
        ("nodes", limits.nodes),
        ("depth", limits.depth.map(u64::from)),
    ];
    go.extend(
        stated
            .into_iter()
            .filter_map(|(name, limit)| Some(format!(" {name} {}", limit?))),
    );
    for (side, clock) in [('w', clocks.white), ('b', clocks.black)] {
        if let Some(clock) = clock.filter(|_| limits.clock.is_some()) {
            let (left, increment) = (clock.left.as_millis(), clock.increment.as_millis());
            go += &format!(" {side}time {left} {side}inc {increment}");
        }
    }
    go
}
