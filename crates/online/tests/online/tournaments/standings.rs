use super::*;

/// Version 1 of the stored form. Players 0 to 4 are A to E.
const EVENING: &str = include_str!("../../data/tournament-1.json");

#[test]
fn tie_breaks_match_a_table_worked_out_on_paper() {
    // A beat B and C, and drew with D.     2.5
    // B lost to A, beat E, had the bye.    2
    // C drew with D, lost to A and to E.   0.5
    // D drew with C and A, had the bye.    2
    // E had the bye, lost to B, beat C.    2
    let evening: Tournament = serde_json::from_str(EVENING).unwrap();
    let rows = evening.standings().into_iter();
    let table: Vec<_> = rows
        .map(|row| {
            (
                row.rank,
                row.entrant,
                row.points,
                row.buchholz,
                row.sonneborn_berger,
            )
        })
        .collect();
    assert_eq!(
        table,
        [
            (1, 0, 2.5, 2.0 + 0.5 + 2.0, 2.0 + 0.5 + 1.0),
            (2, 1, 2.0, 2.5 + 2.0, 2.0),
            (3, 3, 2.0, 0.5 + 2.5, 0.25 + 1.25),
            (4, 4, 2.0, 2.0 + 0.5, 0.5),
            (5, 2, 0.5, 2.0 + 2.5 + 2.0, 1.0),
        ]
    );
    let stored: serde_json::Value = serde_json::from_str(EVENING).unwrap();
    assert_eq!(serde_json::to_value(&evening).unwrap(), stored);
}

#[test]
fn equals_share_a_rank() {
    let mut swiss = tournament(System::Swiss, 4, 1, false);
    let round = swiss.pair(0).unwrap();
    add(&mut swiss, round);
    (1..=2).for_each(|board| swiss.set_result(1, board, Some(WhiteWins)).unwrap());
    let ranks: Vec<_> = swiss.standings().iter().map(|row| row.rank).collect();
    assert_eq!(ranks, [1, 1, 3, 3]);
}
