//! `merels match` and `merels bench`, with our levels and with programs that misbehave.

use std::fs;

use merels_rules::Side;
use merels_rules::record::{self, GameResult, Record};

use crate::engines_protocol::WIN_IN_ONE;
use crate::run;

const SEED: &str = "--seed=00000000000000a7";

/// The numbers in the row of a result that has this label.
pub fn figures(output: &str, label: &str) -> Vec<u32> {
    let row = output
        .lines()
        .find_map(|line| line.trim_start().strip_prefix(&format!("{label}  ")));
    row.expect(output)
        .split_whitespace()
        .map(|cell| cell.parse().unwrap())
        .collect()
}

/// The result and the games of a match.
pub fn play(arguments: &[&str]) -> (String, Vec<Record>) {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("games.pgn");
    let command = [&["match", SEED, "--pgn", pgn.to_str().unwrap()], arguments].concat();
    let output = run(&command, "").success();
    (
        output,
        record::read(&fs::read(pgn).unwrap())
            .map(Result::unwrap)
            .collect(),
    )
}

pub fn program(options: &str) -> String {
    format!(
        "cmd={},arg=engine,{options}",
        env!("CARGO_BIN_EXE_merels").replace(',', ",,")
    )
}

#[test]
fn games_come_in_pairs_and_the_score_is_theirs() {
    let (output, games) = play(&["novice", "easy", "--games=40", "--random-moves=3"]);
    assert_eq!(games.len(), 40);
    let mut tally = [0; 3];
    for [first, second] in games.as_chunks().0 {
        assert_eq!(first.game().moves()[..3], second.game().moves()[..3]);
        assert_eq!(
            [first.tag("White"), second.tag("Black")],
            [Some("novice"); 2]
        );
        for (game, side) in [(first, Side::White), (second, Side::Black)] {
            let winner = game.game().outcome().unwrap().winner();
            tally[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
        }
    }
    let [won, drawn, lost] = tally;
    let score = f64::from(100 * won + 50 * drawn) / 40.0;
    let expected =
        format!("novice against easy: {won} won, {drawn} drawn, {lost} lost\nScore  {score:.1}%");
    assert!(output.starts_with(&expected), "{output}");
}

#[test]
fn a_level_plays_the_same_as_a_program_and_on_any_thread() {
    let (_, inside) = play(&["normal", "easy", "--games=6"]);
    let normal = program("Level=normal,name=normal");
    let (_, outside) = play(&[
        &normal,
        "easy",
        "--games=6",
        "--concurrency=3",
        "--clock=600+1",
    ]);
    assert_eq!(inside, outside);
}

#[test]
fn a_sequential_test_ends_when_it_knows() {
    let (output, games) = play(&["normal", "easy", "--sprt=0,50"]);
    assert!(
        output.contains("SPRT   passed") && games.len() < 100,
        "{output}"
    );
    assert!(
        play(&["easy", "normal", "--sprt", "-50,0"])
            .0
            .contains("SPRT   failed")
    );
    assert!(
        play(&["easy", "easy", "--sprt=0,5", "--games=2"])
            .0
            .contains("SPRT   undecided")
    );
}

#[test]
fn a_clock_that_runs_out_loses() {
    let (output, games) = play(&["expert,clock=0", "easy", "--games=2"]);
    assert_eq!(figures(&output, "Forfeits"), [2, 0]);
    assert_eq!(games[0].result(), Some(GameResult::Win(Side::Black)));
}

#[test]
fn positions_read_alike_however_they_were_saved() {
    let all = "g4-g7xb2 g4-g7xd2 g4-g7xe5";
    let clean = format!(
        "position\tvalue\tkeeping_moves\n{WIN_IN_ONE}\twin\t{all}\n{WIN_IN_ONE}\twin\tc3-c4\n"
    );
    let spreadsheet = format!(
        "\u{feff}Endgames;;\r\n;;\r\nKeeping moves;Value;Position\r\n\"{all}\";Win;\"{WIN_IN_ONE}\"\r\nC3-C4; WIN ;{WIN_IN_ONE}\r\n\r\n"
    );
    let utf16: Vec<u8> = spreadsheet
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [clean.as_bytes(), spreadsheet.as_bytes(), &utf16] {
        let output = run(
            &["bench", "errors", "-", "normal", "master,depth=2", "--list"],
            file,
        )
        .success();
        assert_eq!(figures(&output, "Errors"), [2, 1, 1]);
        assert_eq!(figures(&output, "Moving"), [2, 1, 1]);
        assert!(output.starts_with(&format!("{WIN_IN_ONE}\tnormal\tg4-g7x")));
    }
}

#[test]
fn errors_while_placing_are_counted_by_move() {
    let file = "WW./BB./.../....../.../.../... w 7 7 0\tdraw\ta1";
    let output = run(&["bench", "errors", "-", "normal"], file).success();
    assert_eq!(figures(&output, "Move 5"), [1, 1]);
}

/// Only a change that means to alter Master's play may alter this count.
#[test]
fn the_signature_is_the_pinned_one() {
    let output = run(&["bench"], "").success();
    assert!(output.starts_with("9213 nodes "), "{output}");
}

#[test]
fn the_signature_is_the_same_in_every_run() {
    let nodes = |depth| {
        let output = run(&["bench", "--depth", depth], "").success();
        output
            .split_once(" nodes ")
            .unwrap()
            .0
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!(nodes("4"), nodes("4"));
    assert!(nodes("4") > nodes("3"));
}

#[test]
fn bad_requests_name_their_cause() {
    let (unknown, refused) = (program("Ponder=true"), program("Hash=0"));
    let over = format!(
        "{WIN_IN_ONE}\n\n{}",
        WIN_IN_ONE.replace("w 0 0 0", "w 0 0 40")
    );
    let requests: [(&[&str], &str, &str); 13] = [
        (&["match", "easy", "hard"], "", "a player is easy"),
        (&["match", "easy", "easy,fast"], "", "not KEY=VALUE"),
        (
            &["match", "easy", "master,Hash=0"],
            "",
            "master: Hash must be",
        ),
        (
            &["match", "easy", "perfect"],
            "",
            "perfect: it needs --tables",
        ),
        (
            &["match", "easy", "cmd=./no-such-engine"],
            "",
            "cannot run ./no-such-engine",
        ),
        (&["match", "easy", &unknown], "", "no option `Ponder`"),
        (
            &["match", "easy", &refused],
            "",
            "refused an option: Hash must be",
        ),
        (&["match", "easy", "easy", "--games=3"], "", "must be even"),
        (
            &["match", "easy", "easy", "--sprt=5,0"],
            "",
            "the lower first",
        ),
        (
            &["match", "easy", "easy", "--clock=nan"],
            "",
            "a clock is seconds",
        ),
        (
            &["match", "easy", "easy", "--openings=-"],
            &over,
            "line 3: the game is already over",
        ),
        (
            &["bench", "errors", "-", "easy"],
            "\nWWW w 0 0 0",
            "line 2: malformed position",
        ),
        (
            &["bench", "errors", "-", "easy"],
            WIN_IN_ONE,
            "line 1: the keeping moves are missing",
        ),
    ];
    for (arguments, input, cause) in requests {
        let message = run(arguments, input).failure();
        assert!(message.contains(cause), "{message}");
    }
}

#[cfg(unix)]
mod scripted {
    use super::*;

    /// A player that is a shell script, with these branches for the lines that it reads.
    fn scripted(folder: &tempfile::TempDir, branches: &str) -> String {
        let path = folder.path().join("engine.sh");
        let rest = "uci) echo uciok;; isready) echo readyok;; quit) exit;;";
        fs::write(
            &path,
            format!("while read line; do case $line in {branches} {rest} esac; done"),
        )
        .unwrap();
        format!("cmd=sh,arg={}", path.display())
    }

    #[test]
    fn a_program_that_misbehaves_forfeits_and_starts_again() {
        let faults = [
            ("echo bestmove a1-a4", "", "its move a1-a4 is illegal"),
            ("echo bestmove none", "", "`none`, which is no move"),
            ("exit 3", "", "it has exited"),
            (
                "echo info string no bestmove yet",
                ",patience=2",
                "it sent no bestmove",
            ),
        ];
        for (answer, settings, cause) in faults {
            let folder = tempfile::tempdir().unwrap();
            let player = scripted(&folder, &format!("go*) {answer};;")) + settings;
            let (output, games) = play(&[&player, "easy", "--games=2"]);
            assert!(
                output.starts_with("sh against easy: 0 won, 0 drawn, 2 lost"),
                "{output}"
            );
            for game in games {
                assert!(
                    game.comment(game.game().moves().len())
                        .unwrap()
                        .contains(cause),
                    "{game}"
                );
            }
        }
    }

    /// A player that exits when asked for a move, and starts only so many times.
    fn starting(times: usize, folder: &tempfile::TempDir) -> String {
        let log = folder.path().join("starts");
        let log = log.display();
        let start = format!("echo >> '{log}'; [ $(wc -l < '{log}') -le {times} ] || exit");
        scripted(folder, &format!("uci) {start}; echo uciok;; go*) exit;;"))
    }

    #[test]
    fn a_program_that_does_not_start_again_leaves_the_score_so_far() {
        for games in 1..=3 {
            let folder = tempfile::tempdir().unwrap();
            let pgn = folder.path().join("games.pgn");
            let player = starting(games, &folder);
            let finished = run(
                &["match", &player, "easy", "--pgn", pgn.to_str().unwrap()],
                "",
            );
            let tally = format!("sh against easy: 0 won, 0 drawn, {games} lost\n");
            assert!(finished.stdout.starts_with(&tally), "{finished:?}");
            assert_eq!(finished.stdout.contains("Score  0.0%"), games > 1);
            assert_eq!(finished.stdout.contains("no partner"), games != 2);
            assert_eq!(record::read(&fs::read(pgn).unwrap()).count(), games);
            assert!(finished.failure().contains("sh: it did not start again"));
        }
    }

    #[test]
    fn a_bench_that_fails_leaves_its_counts_so_far() {
        let rows = format!("{WIN_IN_ONE}\twin\tg4-g7xd2\n").repeat(3);
        let benches: [(&[&str], _, &[u32]); 2] = [
            (&["errors"], "Errors", &[2, 2]),
            (&["wins", "--defender=easy"], "Slipped", &[2]),
        ];
        for (bench, label, counts) in benches {
            let folder = tempfile::tempdir().unwrap();
            let player = starting(2, &folder);
            let finished = run(&[&["bench"], bench, &["-", &player]].concat(), &rows);
            assert_eq!(figures(&finished.stdout, label), counts);
            assert!(finished.failure().contains("it did not start again"));
        }
    }

    /// A child that holds standard error open, so that a test waits for it and hears if it lives on.
    const CHILD: &str = "(sleep 60; echo survivor >&2) > /dev/null &";

    #[test]
    fn nothing_that_a_program_started_outlives_it() {
        for (ending, settings) in [
            ("wait", ",patience=2"),
            ("exit", ""),
            ("echo bestmove a1-a4", ""),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let player = scripted(&folder, &format!("go*) {CHILD} {ending};;")) + settings;
            let finished = run(&["match", &player, "easy", "--games=2"], "");
            assert!(!finished.stderr.contains("survivor"), "{finished:?}");
            assert_eq!(figures(&finished.success(), "Forfeits"), [2, 0]);
        }
    }

    #[test]
    fn an_interrupted_match_ends_its_programs_and_leaves_the_score_so_far() {
        use std::os::unix::process::ExitStatusExt;

        let folder = tempfile::tempdir().unwrap();
        // It loses two games by an illegal move. In the third it interrupts the match, and hangs.
        let branches = format!(
            "go*) games=x$games
             if [ $games = xxx ]; then {CHILD} kill -TERM $PPID; wait; fi
             echo bestmove a1-a4;;"
        );
        let player = scripted(&folder, &branches);
        let output = crate::merels(&["match", &player, "easy"]).output().unwrap();
        assert_eq!(output.status.signal(), Some(15), "{output:?}");
        let finished = crate::Finished::from(output);
        assert!(!finished.stderr.contains("survivor"), "{finished:?}");
        assert_eq!(figures(&finished.stdout, "Forfeits"), [2, 0]);
    }

    #[test]
    fn a_signal_that_the_caller_ignores_stays_ignored() {
        let folder = tempfile::tempdir().unwrap();
        let player = scripted(&folder, "go*) kill -HUP $PPID; echo bestmove a1-a4;;");
        let nohup = r#"trap '' HUP; exec "$0" match "$1" easy --games=2"#;
        let output = std::process::Command::new("sh")
            .args(["-c", nohup, env!("CARGO_BIN_EXE_merels"), &player])
            .output();
        let output = crate::Finished::from(output.unwrap()).success();
        assert_eq!(figures(&output, "Forfeits"), [2, 0]);
    }

    #[test]
    fn sanmills_dialect_has_its_own_positions_removals_and_timing() {
        let folder = tempfile::tempdir().unwrap();
        let options = "NMoveRule EndgameNMoveRule ThreefoldRepetitionRule SkillLevel DeveloperMode DrawOnHumanExperience";
        let fen = "*@***O**/****@@**/O*O****O w m s 4 0 3 0 0 0 -1 -1 -1 -1 0 0 1 ids:nodes";
        // It answers only when stopped, and at first as if it had had no time to search.
        let branches = format!(
            "uci) printf 'option name %s type x\\n' {options}; echo uciok;;
             'position fen {fen}') move=c3-c4 nodes=1;;
             'position fen {fen} moves g4-g7') move=xd2;;
             stop) echo info nodes $nodes bestmove $move; move=g4-g7 nodes=99;;"
        );
        let player = scripted(&folder, &branches) + ",dialect=sanmill,movetime=1";
        let output = run(
            &["bench", "errors", "-", &player],
            format!("{WIN_IN_ONE}\twin\tg4-g7xd2"),
        );
        assert_eq!(figures(&output.success(), "Errors"), [1, 0]);
    }
}
