//! `merels solve`, `probe` and `tables`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::{fs, thread};

use tempfile::TempDir;

use crate::{Finished, merels, run, run_into_closed_pipe};

const WON: &str = ".../.../.B./B.WB.W/.../.../.W. w 0 0 0";
const START: &str = ".../.../.../....../.../.../... w 9 9 0";
const COUNTS: &str = "mover\tother\twon\tdrawn\tlost\n3\t3\t2232160\t4112\t455648\n";

struct Tables(TempDir);

impl Tables {
    fn solved(options: &str) -> Tables {
        let tables = Tables(tempfile::tempdir().unwrap());
        let finished = tables.run(&format!("solve {options}"), "");
        assert!(finished.stderr.contains("Solved in"), "{finished:?}");
        assert_eq!(finished.success(), "");
        tables
    }

    fn arguments<'a>(&'a self, command: &'a str) -> Vec<&'a str> {
        command
            .split(' ')
            .chain(["--tables", self.0.path().to_str().unwrap()])
            .collect()
    }

    fn run(&self, command: &str, input: impl AsRef<[u8]>) -> Finished {
        run(&self.arguments(command), input)
    }
}

#[test]
fn solved_tables_are_counted_verified_and_probed() {
    let tables = Tables::solved("--men 3 --threads 2");
    assert_eq!(tables.run("tables stats", "").success(), COUNTS);
    assert!(
        tables
            .run("tables stats --longest", "")
            .success()
            .ends_with("455648\t25\t26\n")
    );
    let verified = tables.run("tables verify --samples 20", "").success();
    assert!(verified.starts_with("4 files pass their checksums, and 20 positions agree"));
    let late = WON.replace("0 0 0", "0 0 38");
    let input = format!("\u{feff}{WON}\r\n\r\n  {late} \n{START}");
    assert_eq!(
        tables.run("probe", input).success(),
        "win 3\ndraw 0\nunknown 0\n"
    );
    let moves = tables.run("probe --moves", WON).success();
    assert_eq!(moves.split('\t').count(), 1 + 3 * 18);
    assert!(moves.split('\t').nth(1).unwrap().ends_with(" win 3"));
    assert!(
        tables
            .run("solve --men 3", "")
            .stderr
            .starts_with("Nothing to do")
    );
    assert_eq!(
        run_into_closed_pipe(&tables.arguments("tables stats")).success(),
        ""
    );
}

#[test]
fn a_probe_answers_each_line_before_the_next_comes() {
    let tables = Tables::solved("--men 3");
    let mut command = merels(&tables.arguments("probe"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (position, expected) in [(WON, "win 3"), (START, "unknown 0")] {
        writeln!(child.stdin.as_mut().unwrap(), "{position}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_is_named_after_the_answers_before_it() {
    let tables = Tables::solved("--men 3");
    for bad in [&b"nonsense"[..], b"\xff\xfe.\0", &[b'.'; 5000]] {
        let finished = tables.run("probe", [WON.as_bytes(), b"\n", bad, b"\n"].concat());
        assert_eq!(finished.stdout, "win 3\n");
        assert!(finished.failure().contains("line 2"));
    }
}

#[test]
fn classical_values_are_given_only_to_those_who_ask() {
    let tables = Tables::solved("--men 3 --draw-after none");
    assert_eq!(tables.run("tables stats", "").success(), COUNTS);
    assert_eq!(
        tables.run("probe --draw-after none", WON).success(),
        "win 3\n"
    );
    for command in ["probe", "solve --men 3"] {
        let message = tables.run(command, WON).failure();
        assert!(
            message.contains("3v3-") && message.contains("no draw rule"),
            "{message}"
        );
    }
}

#[test]
fn a_damaged_file_is_named_and_then_made_again() {
    let tables = Tables::solved("--men 3");
    let path = tables.0.path().join("3v3-wins.values");
    fs::write(&path, &fs::read(&path).unwrap()[..100]).unwrap();
    for command in ["probe", "tables stats", "tables verify"] {
        assert!(
            tables
                .run(command, WON)
                .failure()
                .contains("3v3-wins.values")
        );
    }
    tables.run("solve --men 3", "").success();
    assert_eq!(tables.run("probe", WON).success(), "win 3\n");
}

#[test]
fn a_killed_solver_goes_on() {
    let tables = Tables(tempfile::tempdir().unwrap());
    let mut child = merels(&tables.arguments("solve --men 5"))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !tables.0.path().join("4v3-wins.values").exists() && child.try_wait().unwrap().is_none() {
        thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    tables.run("solve --men 5", "").success();
    assert!(
        tables
            .run("tables stats", "")
            .success()
            .ends_with("5\t5\t460176\t493708108\t68228\n")
    );
    assert!(
        tables
            .run("tables verify --samples 5", "")
            .success()
            .starts_with("36 files")
    );
}

#[test]
fn a_forced_solver_makes_the_same_tables() {
    let tables = Tables::solved("--men 3 --force");
    assert_eq!(tables.run("tables stats", "").success(), COUNTS);
}

#[test]
fn options_out_of_range_are_refused() {
    let tables = Tables(tempfile::tempdir().unwrap());
    for option in ["--men 2", "--men 10", "--threads 0", "--draw-after 50"] {
        let name = option.split(' ').next().unwrap();
        assert!(
            tables
                .run(&format!("solve {option}"), "")
                .failure()
                .contains(name)
        );
    }
}
