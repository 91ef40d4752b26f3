//! A player as the command line describes it.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use merels_engine::Level;
use merels_tablebase::Tablebase;

use super::built_in::{BuiltIn, Novice};
use super::external::{Dialect, External, Program};
use super::{Player, Thinking};
use crate::engines::engine::Engine;
use crate::engines::lines::quoted;
use crate::engines::options::{Setting, number};

pub const PLAYER_HELP: &str = "\
A PLAYER is easy, normal, expert, master, novice, perfect (with --tables) or cmd=PROGRAM,
followed by any of these, joined by commas:
  name=TEXT                         its name in the results
  movetime=, nodes=, depth=, clock= its own limits
  arg=TEXT                          an argument of the program; may be repeated
  dialect=uci|sanmill               how the program speaks
  patience=SECONDS                  how late its answers may be [default: 30]
  OPTION=VALUE                      an option of the engine, such as Hash=64";

const DEFAULT_PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Spec {
    pub name: String,
    pub thinking: Thinking,
    kind: Kind,
    options: Vec<(String, String)>,
}

#[derive(Clone)]
enum Kind {
    Level(Level),
    Novice,
    Perfect,
    Program(Program),
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        Spec::parse(text).map_err(|error| format!("{error:#}"))
    }
}

impl Spec {
    fn parse(text: &str) -> Result<Spec> {
        // No argument can hold a NUL, so that it can stand for a doubled comma.
        let text = text.replace(",,", "\0");
        let mut parts = text.split(',').map(|part| part.trim().replace('\0', ","));
        let head = parts.next().unwrap_or_default();
        let (name, kind) = match head.strip_prefix("cmd=") {
            Some(path) => {
                let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
                (
                    name.to_owned(),
                    Kind::Program(Program::at(path, DEFAULT_PATIENCE)),
                )
            }
            None => (head.to_ascii_lowercase(), Kind::built_in(&head)?),
        };
        let mut spec = Spec {
            name,
            thinking: Thinking::default(),
            kind,
            options: Vec::new(),
        };
        for part in parts {
            let pair = part.split_once('=');
            let (key, value) =
                pair.with_context(|| format!("{} is not KEY=VALUE", quoted(&part)))?;
            spec.set(key, value)?;
        }
        Ok(spec)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        ensure!(
            !value.contains(char::is_control),
            "{} has a control character",
            quoted(key)
        );
        match (key, &mut self.kind) {
            ("name", _) => self.name = value.to_owned(),
            ("movetime", _) => self.thinking.movetime = Some(number(key, value, 0..=u32::MAX)?),
            ("nodes", _) => self.thinking.nodes = Some(number(key, value, 0..=u64::MAX)?),
            ("depth", _) => self.thinking.depth = Some(number(key, value, 0..=u32::MAX)?),
            ("clock", _) => self.thinking.clock = Some(value.parse()?),
            ("arg", Kind::Program(program)) => program.arguments.push(value.to_owned()),
            ("patience", Kind::Program(program)) => {
                program.patience = Duration::from_secs(number(key, value, 1..=86_400)?);
            }
            ("dialect", Kind::Program(program)) => {
                program.dialect = match value {
                    "uci" => Dialect::Uci,
                    "sanmill" => Dialect::Sanmill,
                    _ => bail!("the dialect must be uci or sanmill"),
                }
            }
            (_, Kind::Novice) => bail!("the novice has no option {}", quoted(key)),
            _ => self.options.push((key.to_owned(), value.to_owned())),
        }
        Ok(())
    }

    /// Whether it wins every won position, as far as the tables reach.
    pub fn is_perfect(&self) -> bool {
        matches!(self.kind, Kind::Perfect)
    }

    /// The same player, with the `common` limits if it has none of its own.
    pub fn with_limits(&self, common: Thinking) -> Spec {
        Spec {
            thinking: self.thinking.or(common),
            ..self.clone()
        }
    }

    /// A player of this kind. Only the perfect one gets to see the `tables`.
    pub fn hire(&self, tables: Option<&Arc<Tablebase>>) -> Result<Box<dyn Player>> {
        let mut engine = Engine::new();
        let has_seed = self
            .options
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case("seed"));
        match &self.kind {
            Kind::Novice => return Ok(Box::new(Novice::default())),
            Kind::Program(program) => {
                let (program, options) = (program.clone(), self.options.clone());
                return Ok(Box::new(External::start(
                    program,
                    options,
                    self.thinking,
                    has_seed,
                )?));
            }
            Kind::Level(level) => engine.set(Setting::Level(*level))?,
            Kind::Perfect => engine.use_tables(tables.context("it needs --tables")?.clone()),
        }
        for (name, value) in &self.options {
            engine.set(Setting::parse(name, value)?)?;
        }
        Ok(Box::new(BuiltIn {
            engine,
            thinking: self.thinking,
            has_seed,
        }))
    }
}

impl Kind {
    fn built_in(name: &str) -> Result<Kind> {
        Ok(match (name.parse(), name.to_ascii_lowercase().as_str()) {
            (Ok(level), _) => Kind::Level(level),
            (_, "novice") => Kind::Novice,
            (_, "perfect") => Kind::Perfect,
            _ => bail!("a player is easy, normal, expert, master, novice, perfect or cmd=PROGRAM"),
        })
    }
}
