//! The proof, on the tables of three men against three.

use merels_exercises::{Answer, Collection, Puzzle, prove};
use merels_rules::Side;
use merels_tablebase::{Solver, Tablebase};

#[test]
fn the_tables_prove_right_answers_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    Solver::new(folder.path()).men(3).run(|_| {}).unwrap();
    let tables = Tablebase::open(folder.path()).unwrap();
    let is_covered = |it: &Puzzle| Side::ALL.map(|side| it.position.men_left(side)) == [3, 3];
    let (covered, others): (Vec<_>, Vec<_>) =
        (Collection::load().unwrap().0.into_iter()).partition(is_covered);
    assert!(covered.len() >= 10);

    for mut puzzle in covered {
        assert!(prove(&puzzle, &tables).unwrap(), "{}", puzzle.id);
        let moves = puzzle.position.legal_moves();
        puzzle.answers = moves.into_iter().map(Answer::Last).collect();
        assert!(!prove(&puzzle, &tables).unwrap(), "{}", puzzle.id);
    }

    let placing = others.iter().find(|it| it.position.hand(Side::White) > 1);
    let error = prove(placing.unwrap(), &tables).unwrap_err();
    assert!(error.to_string().contains("solve the whole game"));
}
