//! The engine and its measurements with tables for three men a side.

use std::fs;

use merels_engine::{Advice, Seed};
use merels_rules::record::{Nag, Record};
use merels_rules::{Bitboard, BySide, Move, Point, Position, Setup, Side};
use merels_tablebase::{Solver, Tablebase, Value};
use tempfile::TempDir;

use crate::engines_matches::{figures, play};
use crate::engines_protocol::{WIN_IN_ONE, after, script};
use crate::{rows, run};

struct Solved {
    folder: TempDir,
    tables: Tablebase,
}

impl Solved {
    fn new() -> Solved {
        let folder = tempfile::tempdir().unwrap();
        Solver::new(folder.path()).men(3).run(|_| {}).unwrap();
        let tables = Tablebase::open(folder.path()).unwrap();
        Solved { folder, tables }
    }

    fn path(&self) -> &str {
        self.folder.path().to_str().unwrap()
    }

    /// Random positions of three men a side that have `value`, and take at least `plies` to show it.
    fn positions(&self, value: Value, plies: u8, count: usize) -> Vec<Position> {
        let mut chance = fastrand::Rng::with_seed(1);
        let random = || {
            let mut points = Point::ALL;
            chance.shuffle(&mut points);
            let three = |side: Side| {
                points[3 * side as usize..][..3]
                    .iter()
                    .copied()
                    .collect::<Bitboard>()
            };
            let (men, hand) = (BySide::from_fn(three), BySide::default());
            Position::try_from(Setup {
                men,
                hand,
                turn: Side::White,
                quiet: 0,
            })
            .unwrap()
        };
        let fits = |position: &Position| {
            let verdict = self.tables.probe(position).unwrap().unwrap();
            verdict.value() == value && verdict.plies() >= plies
        };
        std::iter::repeat_with(random)
            .filter(fits)
            .take(count)
            .collect()
    }

    fn engine(&self, position: &Position, rest: &str) -> String {
        script(format!(
            "setoption name Tables value {}\nposition fen {position}\n{rest}\n",
            self.path()
        ))
    }

    fn files(&self) -> impl Iterator<Item = std::path::PathBuf> {
        fs::read_dir(self.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
    }
}

fn lines(positions: &[Position]) -> String {
    positions
        .iter()
        .map(|position| format!("{position}\n"))
        .collect()
}

fn write(folder: &TempDir, positions: &[Position]) -> String {
    let path = folder.path().join("openings.txt");
    fs::write(&path, lines(positions)).unwrap();
    format!("--openings={}", path.display())
}

#[test]
fn the_perfect_player_wins_with_no_move_to_spare() {
    let solved = Solved::new();
    let at_the_limit = |position: Position| {
        let quiet = 40 - solved.tables.probe(&position).unwrap().unwrap().plies();
        Position::try_from(Setup {
            quiet,
            ..position.setup()
        })
        .unwrap()
    };
    let wins: Vec<_> = solved
        .positions(Value::Win, 9, 12)
        .into_iter()
        .map(at_the_limit)
        .collect();
    let command = [
        "bench",
        "wins",
        "-",
        "perfect",
        "easy",
        "--tables",
        solved.path(),
        "--seed=0000000000000001",
    ];
    let output = run(&command, lines(&wins)).success();
    assert_eq!(figures(&output, "Won"), [12, 0]);
    assert_eq!(figures(&output, "Slipped"), [0, 12]);
    assert!(figures(&output, "Lost")[1] > 0);
    let quick = run(&[&command[..], &["--slips-only"]].concat(), lines(&wins)).success();
    assert_eq!(figures(&quick, "Slipped"), [0, 12]);
}

#[test]
fn it_hurries_and_stalls_exactly() {
    let solved = Solved::new();
    for (value, sign) in [(Value::Win, 1), (Value::Loss, -1)] {
        for position in solved.positions(value, 4, 5) {
            let plies = solved.tables.probe(&position).unwrap().unwrap().plies();
            let output = solved.engine(&position, "go depth 1");
            assert!(output.contains(&format!("score cp {} ", sign * (20_000 - i32::from(plies)))));
            let next = position
                .play(after("bestmove ", &output)[0].parse().unwrap())
                .unwrap();
            let reply = solved.tables.probe(&next).unwrap().unwrap();
            assert_eq!((reply.value(), reply.plies()), (-value, plies - 1));
        }
    }
}

#[test]
fn it_presses_in_drawn_games_and_a_match_counts_the_errors() {
    let (solved, scratch) = (Solved::new(), tempfile::tempdir().unwrap());
    let openings = write(&scratch, &solved.positions(Value::Draw, 0, 5));
    let (output, games) = play(&[
        "perfect",
        "normal",
        "--games=10",
        &openings,
        "--tables",
        solved.path(),
    ]);
    // Only an error can lose a drawn game, and the perfect player needs just one.
    let won = games
        .iter()
        .filter(|game| game.game().outcome().unwrap().winner().is_some())
        .count();
    assert!(won >= 5, "{output}");
    assert_eq!(figures(&output, "Errors"), [0, won as u32]);
    assert_eq!(figures(&output, "Flying"), [0, won as u32]);
    let marked = |game: &&Record| (1..=40).any(|ply| game.nags(ply) == [Nag::BLUNDER]);
    assert_eq!(games.iter().filter(marked).count(), won);
}

#[test]
fn fresh_critical_positions_are_true_to_the_tables() {
    let (solved, scratch) = (Solved::new(), tempfile::tempdir().unwrap());
    let openings = write(&scratch, &solved.positions(Value::Draw, 0, 5));
    let command = [
        "bench",
        "critical",
        "normal",
        &openings,
        "--tables",
        solved.path(),
        "--moving=20",
    ];
    let file = run(&[&command[..], &["--placing=0"]].concat(), "").success();
    for [position, value, keeping] in rows(&file) {
        let moves = solved
            .tables
            .probe_moves(&position.parse().unwrap())
            .unwrap();
        let keeps = |(mv, _): &&(Move, _)| keeping.split(' ').any(|text| text == mv.to_string());
        assert!(moves.iter().filter(keeps).count() * 2 <= moves.len());
        assert!(
            moves
                .iter()
                .all(|probed| keeps(&probed) == (probed.1.unwrap().value().name() == value))
        );
    }
    let output = run(
        &["bench", "errors", "-", "perfect", "--tables", solved.path()],
        file,
    )
    .success();
    assert_eq!(figures(&output, "Errors"), [20, 0]);
    assert!(
        run(&command, "")
            .failure()
            .contains("do the tables cover these games?")
    );
}

#[test]
fn master_searches_where_the_tables_end() {
    let solved = Solved::new();
    let absent = ".B./.W./B.W/.BW.../.W./.BB/..W b 0 0 0".parse().unwrap();
    assert!(
        solved
            .engine(&absent, "go depth 3")
            .contains("info depth 3")
    );
    // The rules alone know this move, with no table for four men.
    assert!(
        solved
            .engine(&WIN_IN_ONE.parse().unwrap(), "go")
            .contains("score cp 19999")
    );
}

#[test]
fn without_distances_it_searches_the_moves_that_may_win() {
    let solved = Solved::new();
    let wins = solved.positions(Value::Win, 9, 10);
    let bare = Solved::new();
    bare.files()
        .filter(|file| file.extension().unwrap() == "distances")
        .for_each(|file| fs::remove_file(file).unwrap());
    let values_only = Tablebase::open(bare.path()).unwrap();
    for position in wins {
        let moves = position.legal_moves();
        let wins = |mv: &Move| {
            solved.tables.value(&position.play_unchecked(*mv)).unwrap() == Some(Value::Loss)
        };
        let winning = Advice::Search(moves.iter().copied().filter(wins).collect());
        assert_eq!(
            Advice::among(&values_only, &position, &moves, Seed::new(1)).unwrap(),
            winning
        );
    }
}

#[test]
fn a_damaged_table_is_named_and_never_used() {
    let solved = Solved::new();
    let position = solved.positions(Value::Win, 9, 1)[0];
    for file in solved.files() {
        let mut bytes = fs::read(&file).unwrap();
        bytes
            .iter_mut()
            .skip(200)
            .step_by(50)
            .for_each(|byte| *byte ^= 1);
        fs::write(file, bytes).unwrap();
    }
    let output = solved.engine(&position, "go depth 1");
    let errors = after("info string error: ", &output);
    assert!(
        solved
            .files()
            .any(|file| errors[0].contains(file.to_str().unwrap())),
        "{output}"
    );
    assert!(!output.contains("bestmove none") && !output.contains(" nodes 0 "));
    let failure = run(
        &["bench", "wins", "-", "easy", "--tables", solved.path()],
        position.to_string(),
    );
    assert!(failure.failure().contains(solved.path()));
}
