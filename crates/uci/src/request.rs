//! One line of the protocol, checked as far as it can be on its own.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use merels_engine::Limits;
use merels_rules::{BySide, Morris, Rules, VariantGame, VariantMove, VariantPosition};

use crate::clock::time_for_move;
use crate::lines::quoted;
use crate::options::{RULES_OPTION, Setting, parse_number};

/// How long a `go` that names no limit thinks.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

pub enum Request {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Rules(Rules),
    Position(VariantGame),
    Go(Go),
    Stop,
    Quit,
}

#[derive(Default)]
pub struct Go {
    pub infinite: bool,
    /// Empty for all moves.
    pub search_moves: Vec<VariantMove>,
    /// The protocol says to pass over these.
    pub unknown_words: Vec<String>,
    limits: Limits,
    /// The moves ahead that `mate` asks for.
    mate_depth: Option<u32>,
    clock: BySide<Option<Duration>>,
    increment: BySide<Duration>,
}

impl Request {
    /// `None` for a line that asks for nothing. It follows the `rules`, or changes them.
    pub fn parse(line: &str, rules: &mut Rules) -> Result<Option<Request>> {
        let (command, rest) = first_word(line);
        let words: Vec<&str> = rest.split_whitespace().collect();
        Ok(Some(match command {
            "uci" => Request::Uci,
            "isready" => Request::IsReady,
            "ucinewgame" => Request::NewGame,
            "stop" => Request::Stop,
            "quit" => Request::Quit,
            "setoption" => match split_option(rest)? {
                (name, value) if name.eq_ignore_ascii_case(RULES_OPTION) => {
                    *rules = value
                        .parse()
                        .with_context(|| format!("{name} cannot be {}", quoted(value)))?;
                    Request::Rules(*rules)
                }
                (name, value) => Request::Set(Setting::parse(&name, value)?),
            },
            "position" => Request::Position(parse_game(*rules, &words)?),
            "go" => Request::Go(Go::parse(&words)?),
            "" | "debug" | "ponderhit" | "register" => return Ok(None),
            _ => bail!("unknown command {}", quoted(command)),
        }))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Its name and its value.
fn split_option(text: &str) -> Result<(String, &str)> {
    const FORM: &str = "write `setoption name NAME value VALUE`";
    let (keyword, mut rest) = first_word(text);
    ensure!(keyword == "name" && !rest.is_empty(), FORM);
    let mut name = Vec::new();
    loop {
        let word;
        (word, rest) = first_word(rest);
        match word {
            // The value keeps its inner spaces: it may be a path.
            "value" | "" => return Ok((name.join(" "), rest)),
            _ => name.push(word),
        }
    }
}

fn parse_game(rules: Rules, words: &[&str]) -> Result<VariantGame> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => VariantPosition::start(rules),
        ["fen", position @ ..] => VariantPosition::parse(rules, &position.join(" "))?,
        _ => bail!("write `position startpos` or `position fen POSITION`, then any `moves …`"),
    };
    let mut game = VariantGame::from_position(start);
    for (number, mv) in (1..).zip(parse_moves(parts.next().unwrap_or_default())?) {
        game.play(mv)
            .with_context(|| format!("move {number}, {mv}, is illegal"))?;
    }
    Ok(game)
}

/// Reads moves whose removals may stand apart, as in `g7 xd6`.
fn parse_moves(words: &[&str]) -> Result<Vec<VariantMove>> {
    let turns = words.chunk_by(|_, next| next.starts_with(['x', 'X']));
    let parse = |(number, turn): (u32, &[&str])| {
        turn.concat()
            .parse()
            .with_context(|| format!("move {number}"))
    };
    (1..).zip(turns).map(parse).collect()
}

impl Go {
    fn parse(mut words: &[&str]) -> Result<Go> {
        let mut go = Go::default();
        while let [name, rest @ ..] = words {
            words = match *name {
                "infinite" => {
                    go.infinite = true;
                    rest
                }
                "searchmoves" => {
                    let is_move = |word: &&&str| word.contains(|c: char| c.is_ascii_digit());
                    let (moves, rest) = rest.split_at(rest.iter().take_while(is_move).count());
                    ensure!(!moves.is_empty(), "searchmoves needs at least one move");
                    go.search_moves = parse_moves(moves)?;
                    rest
                }
                _ => {
                    let (value, after_value) = rest.split_first().unwrap_or((&"", &[]));
                    if go.set(name, value)? {
                        after_value
                    } else {
                        go.unknown_words.push((*name).to_owned());
                        rest
                    }
                }
            };
        }
        Ok(go)
    }

    /// Whether `name` is a limit.
    fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        let time = || parse_number(name, value, 0..=u64::MAX).map(Duration::from_millis);
        // Some interfaces let a clock run below zero.
        let clock = || {
            let left = parse_number(name, value, i64::MIN..=i64::MAX);
            left.map(|left| Some(Duration::from_millis(left.try_into().unwrap_or(0))))
        };
        match name {
            "movetime" => self.limits.time = Some(time()?),
            "nodes" => self.limits.nodes = Some(parse_number(name, value, 0..=u64::MAX)?),
            "depth" => self.limits.depth = Some(parse_number(name, value, 0..=u32::MAX)?),
            "mate" => {
                let turns = parse_number(name, value, 0..=u32::MAX)?;
                self.mate_depth = Some(turns.saturating_mul(2).saturating_sub(1));
            }
            "wtime" => self.clock.white = clock()?,
            "btime" => self.clock.black = clock()?,
            "winc" => self.increment.white = time()?,
            "binc" => self.increment.black = time()?,
            // A move's share of the clock is small enough for any number of moves to go.
            "movestogo" => _ = parse_number(name, value, 0..=u32::MAX)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The limits of the search, in `position`.
    pub fn limits(&self, position: &VariantPosition) -> Limits {
        let turn = position.turn();
        let share =
            self.clock[turn].map(|left| time_for_move(position, left, self.increment[turn]));
        let mut limits = self.limits;
        limits.time = limits.time.into_iter().chain(share).min();
        limits.depth = limits.depth.into_iter().chain(self.mate_depth).min();
        match (self.infinite, limits == Limits::default()) {
            (true, _) => Limits::default(),
            (false, true) => Limits::time(DEFAULT_TIME),
            (false, false) => limits,
        }
    }
}
