//! Every check of the project, in the order that compiles least.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use crate::postgres::Postgres;
use crate::process::{Run, cargo};
use crate::tools::{self, Node};
use crate::{paths, wasm};

type Part = (&'static str, fn(&mut Suite) -> Result<()>);

const PARTS: [Part; 6] = [
    ("fmt", Suite::format),
    ("clippy", Suite::clippy),
    ("rust", Suite::rust),
    ("bundle", Suite::bundle),
    ("web", Suite::web),
    ("e2e", Suite::end_to_end),
];

/// Cargo compiles a dependency again for each set of features, and the set follows from the
/// packages that are selected. So every step selects either these or xtask alone, which is built.
const PRODUCT: [&str; 5] = [
    "--locked",
    "--workspace",
    "--exclude",
    "xtask",
    "--all-features",
];
const XTASK: [&str; 3] = ["--locked", "--package", "xtask"];
const FUZZ: [&str; 2] = ["--manifest-path", "fuzz/Cargo.toml"];

/// Runs the named parts, or all of them. A failure does not keep later checks from running.
pub fn run(names: &[&str]) -> Result<()> {
    let known = PARTS.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("`{name}` is not one of the parts: {}", known.join(", "));
    }
    let start = Instant::now();
    let mut suite = Suite::default();
    for (name, part) in PARTS {
        if (names.is_empty() || names.contains(&name))
            && let Err(error) = part(&mut suite)
        {
            suite.step(&format!("{name}: set-up"), || Err(error));
        }
    }
    suite.report(start.elapsed())
}

#[derive(Default)]
struct Suite {
    steps: Vec<Step>,
    node: Option<Node>,
}

struct Step {
    name: String,
    time: Duration,
    passed: bool,
}

impl Suite {
    fn format(&mut self) -> Result<()> {
        self.command("rustfmt", &mut cargo("fmt --all --check"));
        self.command("rustfmt, fuzz targets", cargo("fmt --check").args(FUZZ));
        Ok(())
    }

    fn clippy(&mut self) -> Result<()> {
        // Without its default feature the fuzz package does not compile libFuzzer.
        let fuzz = [&FUZZ[..], &["--no-default-features"]].concat();
        for (name, packages) in [
            ("clippy", &PRODUCT[..]),
            ("clippy, xtask", &XTASK),
            ("clippy, fuzz targets", &fuzz),
        ] {
            let mut clippy = cargo("clippy --all-targets");
            self.command(name, clippy.args(packages).args(["--", "-D", "warnings"]));
        }
        Ok(())
    }

    fn rust(&mut self) -> Result<()> {
        self.build()?;
        let mut tests = cargo("test --no-fail-fast");
        self.command("Rust tests and doctests", tests.args(PRODUCT));

        // Plain `cargo test` has no server, so these tests are marked as ignored.
        let postgres = Postgres::start()?;
        let mut tests = cargo("test --no-fail-fast --tests");
        tests.args(PRODUCT).args(["--", "--ignored", "postgres"]);
        postgres.announce(&mut tests);
        self.command("Rust tests on PostgreSQL", &mut tests);
        Ok(())
    }

    fn bundle(&mut self) -> Result<()> {
        self.command("xtask tests, bundle is fresh", cargo("test").args(XTASK));
        Ok(())
    }

    fn web(&mut self) -> Result<()> {
        for script in ["lint", "check", "test"] {
            let mut npm = self.node()?.script(script);
            self.command(&format!("npm run {script}"), &mut npm);
        }
        Ok(())
    }

    fn end_to_end(&mut self) -> Result<()> {
        self.build()?;
        let node = self.node()?;
        let mut npm = node.script("e2e");
        npm.env("MERELS_BIN", paths::binary("debug"))
            .env("MERELS_CHROMIUM", tools::chromium(node)?);
        self.command("npm run e2e", &mut npm);
        Ok(())
    }

    /// Builds the tests, and with them the `merels` binary.
    fn build(&mut self) -> Result<()> {
        const NAME: &str = "build";
        let built = match self.steps.iter().find(|step| step.name == NAME) {
            Some(earlier) => earlier.passed,
            None => self.command(NAME, cargo("test --no-run").args(PRODUCT)),
        };
        ensure!(built, "the build failed");
        Ok(())
    }

    /// Node.js, with all that the web app's sources import in place.
    fn node(&mut self) -> Result<&Node> {
        let node = match self.node.take() {
            Some(node) => node,
            None => {
                ensure!(self.step("WebAssembly", wasm::build), "no WebAssembly");
                Node::prepare()?
            }
        };
        Ok(self.node.insert(node))
    }

    fn command(&mut self, name: &str, command: &mut Command) -> bool {
        self.step(name, || command.run())
    }

    fn step(&mut self, name: &str, work: impl FnOnce() -> Result<()>) -> bool {
        eprintln!("\n==> {name}");
        let start = Instant::now();
        let outcome = work().inspect_err(|error| eprintln!("error: {error:#}"));
        self.steps.push(Step {
            name: name.to_owned(),
            time: start.elapsed(),
            passed: outcome.is_ok(),
        });
        outcome.is_ok()
    }

    fn report(&self, total: Duration) -> Result<()> {
        println!();
        for Step { name, time, passed } in &self.steps {
            let verdict = if *passed { "ok" } else { "FAILED" };
            println!("{:7.1} s  {verdict:6}  {name}", time.as_secs_f64());
        }
        println!("{:7.1} s  in all, with installs", total.as_secs_f64());
        let failed = self.steps.iter().filter(|step| !step.passed).count();
        ensure!(failed == 0, "{failed} of {} steps failed", self.steps.len());
        Ok(())
    }
}
