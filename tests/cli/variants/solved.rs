//! Master and its measurements beside the tables of other games.

use merels_engine::review::{Outlook, Reviewer};
use merels_engine::{Limits, Master, Stopwatch};
use merels_rules::{BySide, Morris, Point, Rules, Setup, Side, VariantGame, VariantPosition};
use merels_tablebase::{Solver, Tablebase, Value};

use crate::engines_matches::figures;
use crate::{rows, run};

#[test]
fn masters_three_against_three_is_that_of_each_games_tables() {
    for rules in ["lasker", "twelve"].map(|name| name.parse::<Rules>().unwrap()) {
        let folder = tempfile::tempdir().unwrap();
        let solver = Solver::new(folder.path()).rules(rules).men(3);
        solver.run(|_| {}).unwrap();
        let tables = Tablebase::open_any(folder.path(), Tablebase::DEFAULT_CACHE).unwrap();
        let (mut reviewer, mut chance) =
            (Reviewer::new(Master::new(1)), fastrand::Rng::with_seed(1));
        for _ in 0..30 {
            let mut points = Point::ALL;
            chance.shuffle(&mut points);
            let setup = Setup {
                men: BySide::from_fn(|side| {
                    points[3 * side as usize..][..3].iter().copied().collect()
                }),
                hand: BySide::default(),
                turn: Side::White,
                quiet: chance.u8(..39),
            };
            let position = VariantPosition::from_setup(rules, setup).unwrap();
            let (game, clock) = (
                VariantGame::from_position(position),
                &mut Stopwatch::start(),
            );
            for line in reviewer.survey_in(&game, &[], Limits::depth(1), clock) {
                let value = match line.outlook() {
                    Outlook::Win(_) => Value::Win,
                    Outlook::Draw => Value::Draw,
                    Outlook::Loss(_) => Value::Loss,
                    guess => panic!("{guess:?} in {position:?}"),
                };
                let next = position.play_unchecked(line.first());
                assert_eq!(tables.value_of(&next).unwrap(), Some(-value), "{next:?}");
            }
        }
    }
}

#[test]
fn the_bench_measures_under_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let under_six = |arguments: &[&str], input: &str| {
        let options = ["--rules=six", "--tables", folder.path().to_str().unwrap()];
        run(&[arguments, &options].concat(), input).success()
    };
    under_six(&["solve"], "");
    let seed = "--seed=0000000000000006";
    let wanted = ["--placing=10", "--moving=10"];
    let file = under_six(
        &[&["bench", "critical", "easy", seed], &wanted[..]].concat(),
        "",
    );
    let errors = under_six(&["bench", "errors", "-", "perfect", "easy", seed], &file);
    let &[positions, of_perfect, of_easy] = &figures(&errors, "Errors")[..] else {
        panic!("{errors}")
    };
    assert!(
        positions == 20 && of_perfect == 0 && of_easy > 0,
        "{errors}"
    );

    let won = rows::<3>(&file).filter(|row| row[1] == "win").count();
    let wins = under_six(&["bench", "wins", "-", "perfect"], &file);
    assert_eq!(figures(&wins, "Won"), [won as u32]);
}
