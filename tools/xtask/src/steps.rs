//! Runs the steps of a test run, and keeps their times and outcomes.

use std::fs::File;
use std::io::{self, Seek};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::process::Run;

#[derive(Default)]
pub struct Steps(Vec<Step>);

struct Step {
    name: String,
    time: Duration,
    passed: bool,
}

impl Steps {
    /// Runs a step that prints as it goes. Returns whether it passed, as the others do.
    pub fn run(&mut self, name: &str, work: impl FnOnce() -> Result<()>) -> bool {
        eprintln!("\n==> {name}");
        let start = Instant::now();
        let outcome = work().inspect_err(|error| eprintln!("error in {name}: {error:#}"));
        self.0.push(Step {
            name: name.to_owned(),
            time: start.elapsed(),
            passed: outcome.is_ok(),
        });
        outcome.is_ok()
    }

    pub fn command(&mut self, name: &str, command: &mut Command) -> bool {
        self.run(name, || command.run())
    }

    /// Runs a step beside one that prints as it goes, and prints its log in one piece at the end.
    pub fn logged(&mut self, name: &str, work: impl FnOnce(&File) -> Result<()>) -> bool {
        self.run(name, || {
            let mut log = tempfile::tempfile()?;
            let outcome = work(&log);
            log.rewind()?;
            let text = io::read_to_string(log)?;
            eprint!("\n--- {name}\n{text}--- end of {name}\n");
            outcome
        })
    }

    pub fn passed(&self, name: &str) -> Option<bool> {
        let step = self.0.iter().find(|step| step.name == name);
        step.map(|step| step.passed)
    }

    pub fn append(&mut self, other: Steps) {
        self.0.extend(other.0);
    }

    /// Prints a line a step, and fails if one of them has.
    pub fn report(&self, total: Duration) -> Result<()> {
        println!();
        for Step { name, time, passed } in &self.0 {
            let outcome = if *passed { "ok" } else { "FAILED" };
            println!("{:7.1} s  {outcome:6}  {name}", time.as_secs_f64());
        }
        println!("{:7.1} s  in all, with installs", total.as_secs_f64());
        let failed = self.0.iter().filter(|step| !step.passed).count();
        ensure!(failed == 0, "{failed} of {} steps failed", self.0.len());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_failure_in_either_lane_fails_the_run() {
        let (mut main, mut side) = (Steps::default(), Steps::default());
        main.run("good", || Ok(()));
        assert!(main.report(Duration::ZERO).is_ok());
        side.logged("bad", |_| bail!("on purpose"));
        main.append(side);
        assert!(main.report(Duration::ZERO).is_err());
    }
}
