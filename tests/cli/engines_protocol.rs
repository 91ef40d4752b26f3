//! `merels engine`, driven by scripts and by a caller that waits for each answer.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use merels_rules::Position;

use crate::{merels, rows, run};

/// Either removal leaves Black two men.
pub const WIN_IN_ONE: &str = "WW./.../..B/.....W/W../BB./... w 0 0 0";
/// Longer than any test may take, so that a missed `stop` shows.
const AN_HOUR: &str = "movetime 3600000";
/// Beyond the book, and too far from the end for any search to finish.
const MIDGAME: &str = "position startpos moves d2 d6 f4 b4 g7 a1 c5 e3";

pub fn script(input: impl AsRef<[u8]>) -> String {
    run(&["engine"], input).success()
}

pub fn after<'a>(prefix: &str, output: &'a str) -> Vec<&'a str> {
    output
        .lines()
        .filter_map(|line| line.strip_prefix(prefix))
        .collect()
}

fn last_depth(output: &str) -> &str {
    let report = after("info depth ", output).pop().expect(output);
    report.split(' ').next().unwrap()
}

struct Dialogue {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Dialogue {
    fn start() -> Dialogue {
        let mut command = merels(&["engine"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Dialogue { child, lines }
    }

    /// Sends `request`, and returns all that is said up to the line that starts with `answer`.
    fn ask(&mut self, request: &str, answer: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut heard = String::new();
        loop {
            let line = self.lines.next().expect(&heard).unwrap();
            heard += &format!("{line}\n");
            if line.starts_with(answer) {
                return heard;
            }
        }
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn every_declared_option_takes_its_default() {
    let greeting = script("uci\n");
    assert!(greeting.starts_with("id name Merels ") && greeting.ends_with("uciok\n"));
    let mut names = Vec::new();
    for option in after("option name ", &greeting) {
        let words: Vec<_> = option.split(' ').collect();
        let request = format!("setoption name {} value {}\nisready\n", words[0], words[4]);
        assert_eq!(script(request), "readyok\n");
        names.push(words[0]);
    }
    assert_eq!(
        names.join(" "),
        "Level LevelVersion Seed Hash Threads MultiPV Tables UCI_Variant"
    );
}

#[test]
fn a_script_lets_each_search_finish() {
    let endgame = ".B./.W./B.W/.BW.../.W./.BB/..W b 0 0 0";
    let output = script(format!(
        "position fen {endgame}\ngo depth 5\nposition fen {WIN_IN_ONE}\ngo depth 3\nisready"
    ));
    let [first, second] = after("bestmove ", &output)[..] else {
        panic!("{output}")
    };
    assert!(
        endgame
            .parse::<Position>()
            .unwrap()
            .play(first.parse().unwrap())
            .is_ok()
    );
    assert!(second.starts_with("g4-g7x"));
    let deepest: Vec<_> = after("info depth 5 ", &output)[0].split(' ').collect();
    let names = [0, 3, 5, 7, 9].map(|index| deepest[index]);
    assert_eq!(names, ["score", "nodes", "nps", "time", "pv"]);
    assert!(output.contains(" score mate 1 "));
}

#[test]
fn every_kind_of_limit_ends_a_search() {
    let limits = [
        "movetime 0",
        "nodes 1",
        "depth 0",
        "wtime 50 btime -3 winc 1 binc 1 movestogo 9",
    ];
    let output = script(limits.map(|limit| format!("go {limit}\n")).concat());
    assert_eq!(after("bestmove ", &output).len(), limits.len());
    assert!(!output.contains("error") && !output.contains("none"));
}

#[test]
fn a_finished_game_has_no_move() {
    let over = format!("position fen {WIN_IN_ONE} moves g4-g7 xb2\n");
    let output = script(over + "go depth 1\nsetoption name Level value easy\ngo\n");
    assert_eq!(output, "bestmove none\nbestmove none\n");
}

#[test]
fn options_shape_the_search() {
    let output =
        script("setoption name multipv value 3\nsetoption name Threads value 2\ngo depth 2\n");
    assert_eq!(after("info depth 2 multipv ", &output).len(), 3);
    assert!(script("go searchmoves a1 depth 2\n").ends_with("bestmove a1\n"));
}

#[test]
fn it_answers_during_a_search() {
    let mut engine = Dialogue::start();
    engine.ask(
        "position startpos moves d2 d6 f4 b4 g7 a1 c5 e3\nisready",
        "readyok",
    );
    engine.ask(&format!("go {AN_HOUR}"), "info depth 2");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    assert!(
        !engine
            .ask("nonsense", "info string error")
            .contains("bestmove")
    );
    engine.ask("setoption name MultiPV value 2\nstop", "bestmove");
    engine.ask(&format!("go {AN_HOUR}\nquit"), "bestmove");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn stop_isready_and_quit_pass_the_requests_that_wait() {
    let mut engine = Dialogue::start();
    let searches = format!("{MIDGAME}\ngo {AN_HOUR}\ngo depth 1\ngo {AN_HOUR}");
    let heard = engine.ask(&format!("{searches}\nisready"), "readyok");
    assert!(!heard.contains("bestmove"), "{heard}");
    let heard = engine.ask("stop\nuci", "uciok");
    assert_eq!(after("bestmove ", &heard).len(), 3);

    // That stop is spent: it does not end a later search.
    engine.ask(&format!("go {AN_HOUR}"), "info depth 3");
    let heard = engine.ask(
        &format!("{}stop\nuci", "ucinewgame\n".repeat(1000)),
        "uciok",
    );
    assert_eq!(after("bestmove ", &heard).len(), 1);

    engine.ask(&format!("{searches}\nquit"), "bestmove");
    assert_eq!(
        engine
            .lines
            .by_ref()
            .map(Result::unwrap)
            .filter(|line| line.starts_with("bestmove"))
            .count(),
        2
    );
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn unknown_words_are_passed_over() {
    for (request, ignored) in [
        ("go ponder depth 2", "`ponder`"),
        ("go wobble 7 depth 2 soon", "`wobble 7 soon`"),
        ("go searchmoves a1 d2 wobble depth 2", "`wobble`"),
    ] {
        let output = script(format!("{request}\nponderhit\n"));
        assert_eq!(
            after("info string ", &output),
            [format!("ignored: {ignored}")]
        );
        assert_eq!(last_depth(&output), "2");
        assert_eq!(after("bestmove ", &output).len(), 1);
    }
    assert_eq!(after("bestmove ", &script("go ponder\n")).len(), 1);
    assert_eq!(script("isready now\nquit now\nisready\n"), "readyok\n");
}

#[test]
fn a_search_for_a_mate_looks_that_far() {
    let output = script("go mate 3\n");
    assert_eq!(last_depth(&output), "5");
    assert_eq!(after("bestmove ", &output).len(), 1);
    assert_eq!(last_depth(&script("go mate 3 depth 2\n")), "2");
    let output = script(format!("position fen {WIN_IN_ONE}\ngo mate 1\n"));
    assert!(output.contains(" score mate 1 "), "{output}");
}

#[test]
fn the_end_of_a_clock_is_not_spent_on_thought() {
    let output = script(format!("{MIDGAME}\nisready\ngo wtime 50 winc 1000\n"));
    assert_eq!(last_depth(&output), "1");
}

#[cfg(target_os = "linux")]
#[test]
fn it_searches_on_no_more_threads_than_processors() {
    let mut engine = Dialogue::start();
    engine.ask(
        &format!("setoption name Threads value 256\n{MIDGAME}\ngo infinite"),
        "info depth 2",
    );
    let threads = std::fs::read_dir(format!("/proc/{}/task", engine.child.id()));
    let processors = std::thread::available_parallelism().unwrap().get();
    // One more reads the input, and one answers it.
    assert_eq!(threads.unwrap().count(), processors.min(256) + 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hash_table_beyond_the_memory_limit_is_an_error() {
    let limited = r#"ulimit -v 2000000 && printf "$1" | "$0" engine"#;
    let input = "setoption name Hash value 4096\nisready\ngo depth 2\n";
    let finished = std::process::Command::new("sh")
        .args(["-c", limited, env!("CARGO_BIN_EXE_merels"), input])
        .output();
    let output = crate::Finished::from(finished.unwrap()).success();
    let refusal = "info string error: there is not enough memory for a Hash of 4096 MB";
    assert!(output.starts_with(refusal), "{output}");
    assert_eq!(after("info string ", &output).len(), 1);
    assert_eq!(last_depth(&output), "2");
}

#[test]
fn an_infinite_search_keeps_its_move_until_it_is_stopped() {
    let mut engine = Dialogue::start();
    engine.ask(
        &format!("position fen {WIN_IN_ONE}\ngo infinite"),
        "info depth 1",
    );
    for _ in 0..20 {
        assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    }
    engine.ask("stop", "bestmove g4-g7x");
    assert_eq!(engine.ask("stop\nisready", "readyok"), "readyok\n");
    assert_eq!(after("bestmove ", &script("go infinite\n")).len(), 1);
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let long = format!("position startpos moves {}", "d2 ".repeat(100_000));
    let faults: [(&[u8], &str); 20] = [
        (b"castle", "unknown command `castle`"),
        (b"\x1b[2J", "`\\u{1b}[2J`"),
        (b"position \xff\xfe", "not UTF-8"),
        (long.as_bytes(), "longer than 65536 bytes"),
        (b"position", "position startpos"),
        (b"position startpos d2", "position startpos"),
        (b"position fen", "malformed position"),
        (
            b"position fen .../.../.../....../.../.../... w 0 0 0",
            "impossible position",
        ),
        (b"position startpos moves d2 d2", "move 2, d2, is illegal"),
        (b"position startpos moves xd2", "move 1"),
        (b"setoption", "setoption name NAME"),
        (
            b"setoption name Skill Level value 1",
            "no option `Skill Level`",
        ),
        (
            b"setoption name Level value grandmaster",
            "easy, normal, expert or master",
        ),
        (b"setoption name LevelVersion value 0", "from 1 to"),
        (b"setoption name Seed value 12", "16 hexadecimal digits"),
        (b"setoption name Hash value 99999999999", "Hash must be"),
        (b"setoption name Threads value 100000", "Threads must be"),
        (
            b"setoption name Tables value no such  folder",
            "no such  folder",
        ),
        (b"go depth deep", "not `deep`"),
        (b"go searchmoves d2", "d2 is illegal"),
    ];
    let mut input =
        b"setoption name Level value normal\nposition startpos moves d2 d6 b2\n".to_vec();
    for (fault, _) in faults {
        input.extend([fault, b"\ngo\n"].concat());
    }
    let output = script(input);
    let errors = after("info string error: ", &output);
    assert_eq!(errors.len(), faults.len());
    for (error, (_, cause)) in errors.into_iter().zip(faults) {
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(after("bestmove ", &output), ["f2"; 20]);
}

#[test]
fn it_reads_a_script_that_windows_saved() {
    let input = "\u{feff}setoption name Level value Normal\r\n\r\n\tposition  startpos moves D2 d6 b2 \r\ngo\r\n";
    let output = script(input);
    assert!(
        output.starts_with("info time ") && output.ends_with(" pv f2\nbestmove f2\n"),
        "{output}"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = merels(&["engine"]);
    let child = command
        .stdin(Stdio::piped())
        .stdout(writer)
        .stderr(Stdio::piped());
    let child = child.spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "go {AN_HOUR}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn frozen_games_come_out_the_same_whatever_the_limits() {
    let frozen = include_str!("../../crates/engine/tests/data/frozen-games.tsv");
    let mut limits = ["depth 1", "infinite", "nodes 1", AN_HOUR]
        .into_iter()
        .cycle();
    let (mut input, mut expected) = (String::new(), Vec::new());
    for [level, version, seed, side, moves] in rows(frozen) {
        for (name, value) in [("Level", level), ("LevelVersion", version), ("Seed", seed)] {
            input += &format!("setoption name {name} value {value}\n");
        }
        let moves: Vec<_> = moves.split(' ').collect();
        for ply in
            (0..moves.len()).filter(|ply| ["both", ["white", "black"][ply % 2]].contains(&side))
        {
            let (before, limit) = (moves[..ply].join(" "), limits.next().unwrap());
            input += &format!("position startpos moves {before}\ngo {limit}\n");
            expected.push(moves[ply]);
        }
    }
    assert!(expected.len() > 100);
    assert_eq!(after("bestmove ", &script(input)), expected);
}
