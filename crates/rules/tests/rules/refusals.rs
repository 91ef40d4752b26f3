//! Bad input is refused with its cause.

use merels_rules::{IllegalMove, Move, Point::*, Position};

#[test]
fn bad_positions_name_their_fault() {
    const EMPTY: &str = ".../.../.../....../.../.../...";
    for (text, cause) in [
        (
            String::new(),
            "5 fields (board, side, two hands, quiet count), not 0",
        ),
        (format!("{EMPTY} w 9 9 0 1 2"), "not 7"),
        (
            ".../... w 9 9 0".into(),
            "7 ranks with `/` between them, not 2",
        ),
        (
            ".../.../.../...../.../.../... w 9 9 0".into(),
            "rank 4 has 6 points, not 5",
        ),
        (
            "é../.../.../....../.../.../... w 9 9 0".into(),
            "'é' is not a man",
        ),
        (
            format!("{EMPTY} \u{1b}[2J 9 9 0"),
            "w or b, not `\\u{1b}[2J`",
        ),
        (
            format!("{EMPTY} w -1 9 0"),
            "White's hand must be a number from 0 to 9, not `-1`",
        ),
        (
            format!("{EMPTY} w 9 9 256"),
            "the quiet count must be a number from 0 to 40",
        ),
        (
            format!("{EMPTY} w 255 255 0"),
            "impossible position: White has 255 men",
        ),
        (format!("{EMPTY} w 2 2 0"), "Black has 2 of the 3 men"),
        (format!("{EMPTY} w 8 9 0"), "with White to move, both sides"),
        (
            format!("{EMPTY} b 9 9 0"),
            "with Black to move, Black must have one more",
        ),
        (
            format!("{EMPTY} w 9 9 1"),
            "must be 0 while men are in hand",
        ),
        (
            "WWW/BBB/.../....../.../.../... w 0 0 41".into(),
            "the quiet count is 41",
        ),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?} gave: {message}");
    }
}

#[test]
fn bad_moves_name_their_fault() {
    for (text, cause) in [
        ("", "`` is not a move"),
        ("d2-", "`d2-` is not a move"),
        ("xa1", "`xa1` is not a move"),
        ("d2-d3-d5", "is not a move"),
        ("d4", "`d4` is not a point"),
        ("a7xb6xf2", "more than one man"),
        (&"y".repeat(9999), "yyy…` is not a move"),
    ] {
        let message = text.parse::<Move>().unwrap_err().to_string();
        assert!(
            message.contains(cause) && message.len() < 120,
            "{text:?} gave: {message}"
        );
    }
}

#[test]
fn illegal_moves_name_their_rule() {
    let placing = "WW./B../..W/.....B/W../BBB/... w 4 4 0";
    let moving = "WW./B../..B/.....W/W../BBB/... w 0 0 0";
    for (position, mv, rule) in [
        (
            "WWW/BBB/.../....../.../.../... w 0 0 40",
            "a7-a1",
            IllegalMove::GameOver,
        ),
        (placing, "a7-a4", IllegalMove::MustPlace),
        (placing, "b6", IllegalMove::Occupied(B6)),
        (placing, "g7", IllegalMove::RemovalMissing),
        (placing, "g1xb6", IllegalMove::NoMill),
        (placing, "g7xa7", IllegalMove::NotEnemy(A7)),
        (placing, "g7xd2", IllegalMove::Protected(D2)),
        (moving, "g1", IllegalMove::HandEmpty),
        (moving, "b6-d6", IllegalMove::NotYourMan(B6)),
        (moving, "a7-a1", IllegalMove::NotNeighbour(A7, A1)),
        (
            "WW./.../.../....../.../.../... w 5 5 0",
            "g7xa1",
            IllegalMove::NotEnemy(A1),
        ),
    ] {
        let position: Position = position.parse().unwrap();
        assert_eq!(
            position.play(mv.parse().unwrap()),
            Err(rule),
            "{mv} in {position}"
        );
    }
}
