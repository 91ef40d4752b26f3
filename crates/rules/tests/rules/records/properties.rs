//! The parsers and the writer on generated input.

use merels_rules::record::{self, Record};
use merels_rules::{Game, Move, Point};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::invariants;
use crate::properties::seeded;

/// Pieces of every form, with `|` between them.
const PIECES: &str = "a7|b6|d7|d6|g7|d2|f4|xd6|x|×|-|–| -> |1|2|24|1.|2.|1...|1-0|0-1|1/2|*| | | |\n|\n|\n\n|\r\n|\t|,|;|:|%|\
    {|}|(|)|[|]|\"|\\|$1|!?|[Event \"?\"]|[Site \"PlayOK\"]|[SetUp \"1\"]|[FEN \"|\"]|Place to |, take |resign|Quick Jump|\
    Title|WW./B../..B/.....W/W../BB./... w 0 0 0|********/@******@/OO*****O w p r 3 6 2 7 1 0 0 3|\u{feff}|\u{1b}|é|😀";

fn jumble() -> impl Strategy<Value = String> {
    vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..40).prop_map(|pieces| pieces.concat())
}

fn game() -> impl Strategy<Value = Game> {
    vec(any::<Index>(), 1..200).prop_map(|choices| {
        let mut game = Game::new();
        for choice in choices {
            if game.outcome().is_none() {
                game.play(*choice.get(&game.position().legal_moves()))
                    .unwrap();
            }
        }
        game
    })
}

/// `text`, with a few of its characters replaced.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let signs = select("WB.O@*X/ 0149wbrx-aéG\u{1b}".chars().collect::<Vec<_>>());
    vec((0..text.len(), signs), 0..3).prop_map(move |changes| {
        let mut signs: Vec<_> = text.chars().collect();
        changes.into_iter().for_each(|(at, sign)| signs[at] = sign);
        signs.into_iter().collect()
    })
}

/// Writes each pair of moves on a numbered line.
fn table(game: &Game, after_number: &str, between: &str, spell: impl Fn(Move) -> String) -> String {
    let rows = (1..).zip(game.moves().chunks(2)).map(|(number, pair)| {
        let pair: Vec<_> = pair.iter().map(|&mv| spell(mv)).collect();
        format!("{number}{after_number}{}\n", pair.join(between))
    });
    rows.collect()
}

fn spelled(mv: Move, [place, slide, take]: [&str; 3], point: fn(Point) -> String) -> String {
    let from = mv.from.map_or(place.to_owned(), |from| point(from) + slide);
    let taken = mv
        .removed
        .map_or(String::new(), |man| take.to_owned() + &point(man));
    from + &point(mv.to) + &taken
}

fn reading_number(point: Point) -> String {
    let index = Point::READING_ORDER
        .iter()
        .position(|&other| other == point);
    (index.unwrap() + 1).to_string()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_game_reads_alike_in_every_form(game in game()) {
        let name = |point: Point| point.to_string();
        let capital = |point: Point| point.name().to_uppercase();
        for text in [
            Record::new(game.clone()).to_string(),
            table(&game, ". ", " ", |mv| spelled(mv, ["", "-", " x"], name)),
            table(&game, ". ", " ", |mv| spelled(mv, ["", "-", "x"], reading_number)),
            table(&game, "\t", "\t", |mv| spelled(mv, ["Place to ", " -> ", ", take "], name)),
            table(&game, ".", ",\u{a0}", |mv| spelled(mv, ["", "–", "×"], capital)),
        ] {
            prop_assert_eq!(&text.parse::<Record>().unwrap().into_game(), &game);
        }
    }

    #[test]
    fn names_and_comments_stay_text(game in game(), name in jumble(), comment in jumble(), ply: Index) {
        let ply = ply.index(game.moves().len() + 1);
        let mut record = Record::new(game);
        record.set_tag("White", &name).unwrap();
        record.add_comment(ply, &comment).unwrap();
        invariants::reads_back(&record);
    }

    #[test]
    fn text_survives_each_encoding(name in vec(any::<char>(), 0..20)) {
        let mut record = Record::default();
        record.set_tag("White", &String::from_iter(name)).unwrap();
        let pgn = record.to_string();
        let utf16 = pgn.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [utf16, pgn.into_bytes()] {
            let again = record::read(&file).next().unwrap().unwrap();
            prop_assert_eq!(again.tag("White"), record.tag("White"));
        }
    }

    #[test]
    fn any_file_gives_games_or_messages(text in jumble(), bytes: Vec<u8>) {
        invariants::records(text.as_bytes());
        invariants::records(&bytes);
    }

    #[test]
    fn damaged_positions_and_moves_are_read_exactly_or_refused(
        ours in damaged("WW./B../..B/.....W/W../BB./... w 0 0 10"),
        sanmill in damaged("********/@******@/OO*****O b p p 3 6 2 7 0 0 -1 -1 -1 -1 0 0 3"),
        mv in damaged("d2-d3xa1"),
    ) {
        invariants::position(&ours);
        invariants::position(&sanmill);
        invariants::single_move(&mv);
    }
}
