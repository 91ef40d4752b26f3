//! One game in each of the forms that people bring.

use merels_rules::Side;
use merels_rules::record::{self, GameResult, Nag, Record, read_position};

use super::{games, moves};

const OPENING: &str = "a7 b6 d7 d6 g7xd6 d6";
const ENDING: &str = "WW./B../..B/.....W/W../BB./... w 0 0 0";
const SANMILL_ENDING: &str =
    "*@***O**/****@@*@/O*O****O w m s 4 0 4 0 0 0 -1 -1 -1 -1 0 0 31 ids:nodes";

#[track_caller]
fn assert_opening(texts: &[&str]) {
    for text in texts {
        assert_eq!(games(text), [OPENING], "{text}");
    }
}

#[test]
fn pgn() {
    assert_opening(&[
        "[Event \"?\"]\n\n1. a7 b6 2. d7 d6 3. g7xd6 d6 *\n",
        "[Event \"?\"] [Site \"?\"] 1.a7 1...b6 2.d7 d6 3.g7xd6 d6 1/2-1/2",
        "[ Event  \"?\" ]\n\n[Site \"?\"]\n\n1. a7 b6\n\n2. d7 d6\n\n3. g7xd6 d6\n\n1-0",
        "[Event \"?\"]\n% 1. g1\n1. a7 b6 ; a1 a4\n2. d7 {1-0 (\n\n% ; a1} d6 3. g7xd6 d6 *",
        "1. a7 (1. a1 {)} (1. g1 ; )\n g4) b2 0-1) 1... b6 2. d7 d6 3. g7xd6 d6 (a good move)",
        "[Variant \"nine men’s morris\"]\n[SetUp \"0\"]\n1. a7! b6?? 2. d7 $14 d6!? 3. g7xd6 d6",
    ]);
}

#[test]
fn sanmill() {
    assert_opening(&[
        "[Site \"Sanmill\"]\r\n[Date \"2026.3.1\"]\r\n[PlyCount \"7\"]\r\n\r\n 1. a7 b6\r\n 2. d7 d6\r\n 3. g7xd6 d6 *",
        "1. a7 b6 2. d7 d6 3. g7 xd6 d6",
        "1. a7 b6 2. d7 d6 3. g7!xd6 (3. g7xb6) 3... d6",
        "1. a7 b6 2. d7 d6 3. g7 $1 {Mill.}xd6 d6",
        "1. a7 b6 2. d7 d6 3. g7\nxd6 d6",
    ]);
}

#[test]
fn sanmill_positions() {
    let older = "*@***O**/****@@*@/O*O****O w m s 4 0 4 0 0 0 0 0 0 0 0 0 1";
    for fen in [SANMILL_ENDING, older] {
        assert_eq!(read_position(fen).unwrap().to_string(), ENDING);
    }
    let counting = SANMILL_ENDING.replace("0 31", "17 31");
    assert_eq!(read_position(&counting).unwrap().quiet(), 17);

    let text =
        format!("[FEN \"{SANMILL_ENDING}\"]\r\n[SetUp \"1\"]\r\n\r\n31. g4-g7xb6 e5-f2 xc3 *");
    assert_eq!(games(text), ["g4-g7xb6 e5-f2xc3"]);
}

#[test]
fn a_sanmill_game_may_begin_with_the_removal_that_is_due() {
    let fen = "********/@******@/OO*****O w p r 3 6 2 7 1 0 -1 -1 -1 -1 0 0 3 ids:nodes";
    let record: Record = format!("[FEN \"{fen}\"]\n1. xd6 d6 2. a1").parse().unwrap();
    assert_eq!(
        record.game().start().to_string(),
        "WWW/B../.../....../.../.../... b 6 7 0"
    );
    assert_eq!(moves(&record), "d6 a1");
}

#[test]
fn playok() {
    assert_opening(&[
        "[Site \"PlayOK\"]\n[GameType \"70,0\"]\n\n1. 1 4 2. 2 5 3.\n3x5 5 1-0\nTXT",
        "[GameType \"70\"]\n1 4 2 5 3 x5 5",
        "[Site \"PlayOK\"]\n1. a7 b6 2. d7 d6 3. g7xd6 d6",
        "1. 1 4 2. 2 5 3. 3x5 5",
    ]);
    let slides = format!("[Site \"PlayOK\"]\n[FEN \"{ENDING}\"]\n1. 15-3x4 9-21x16 2. 1-24 0-1");
    assert_eq!(games(slides), ["g4-g7xb6 e5-f2xc3 a7-g1"]);
}

#[test]
fn goldtoken() {
    let table = "1\tPlace to a7\tPlace to b6\n2\tPlace to d7\tPlace to d6\n3\tPlace to g7, take d6\tPlace to d6";
    let header = "GoldToken\n[Home] [Log out]\n2 new messages\nNine Men's Morris, game 1234567\nMove\tAnna (1510)\tBob\n";
    assert_opening(&[
        table,
        &table.replace('\t', "\n"),
        &table.replace('\t', "    "),
        &format!("{header}{table}\n4\t\nQuick Jump\nd2 d6 (chat\n© 1999"),
        &format!("{table} Quick Jump to: 1 2 3"),
    ]);
    let slides =
        format!("[FEN \"{ENDING}\"]\n20\tg4 -> g7, take b6\te5 -> e4\n21\tresign\nQuick Jump");
    let record: Record = slides.parse().unwrap();
    assert_eq!(moves(&record), "g4-g7xb6 e5-e4");
    assert_eq!(record.result(), Some(GameResult::Win(Side::Black)));
}

#[test]
fn typed_or_pasted() {
    assert_opening(&[
        OPENING,
        "a7,b6,d7,d6,g7xd6,d6,",
        "a7; b6; d7; d6; g7xd6; d6;",
        "\"a7\",\"b6\"\n\"d7\",\"d6\"\n\"g7xd6\",\"d6\"",
        "A7 B6 D7 D6 G7XD6 D6.",
        "1.a7 b6 2.d7 d6 3.g7×d6 d6 ½–½",
        "1.\u{a0}a7\u{a0}b6 2.\u{202f}d7 d6 3. g7\u{a0}×\u{a0}d6 3… d6\u{200b}",
        "1) a7 b6\n2) d7 d6\n3) g7 takes d6 d6\nBlack resigns",
        "1. a7\n2. b6\n3. d7\n4. d6\n5. g7xd6\n6. d6",
        "\n\n  a7\n\n  b6\n\nd7\nd6\ng7xd6\nd6\n\nSent from my phone\n\u{1a}",
        "Moves: a7 b6 d7 d6 g7xd6 d6",
        "1. a7 b6 2. d7 d6 3. g7xd6 d6 ; a fair start",
    ]);
    for slide in [
        "g4–g7×b6",
        "G4 - G7 x B6",
        "g4—g7xb6",
        "g4→g7 xb6",
        "g4g7xb6",
        "g4 to g7, takes b6",
    ] {
        assert_eq!(
            games(format!("[FEN \"{ENDING}\"]\n{slide}")),
            ["g4-g7xb6"],
            "{slide}"
        );
    }
}

#[test]
fn titles() {
    for title in [
        "Anna vs. Bob",
        "Anna (1510) – Bob; round 2 [final] 1-0",
        "12. März 2026",
        "12.3.2026",
        "2026-03-12",
        "1. Runde",
        "Draw against Bob",
        "# Nine Men's Morris\n======",
        "九子棋",
    ] {
        assert_opening(&[
            &format!("{title}\n{OPENING}"),
            &format!("{title}\n\n1. {OPENING}"),
        ]);
    }
    assert_opening(&[
        &format!("The a7 opening\n1. {OPENING}"),
        &format!("Club night\n[Event \"?\"]\nAnna against Bob\n1. {OPENING}"),
    ]);
}

#[test]
fn a_position_outside_a_tag_is_the_start() {
    let curled = format!("[FEN “{}”]", ENDING.replace("...", "…"));
    for head in [
        ENDING,
        SANMILL_ENDING,
        &format!("Position: {ENDING}"),
        &format!("FEN \"{ENDING}\"]"),
        &curled,
    ] {
        let record: Record = format!("{head}\n1. c3-d3").parse().unwrap();
        assert_eq!(record.game().start().to_string(), ENDING, "{head}");
        assert_eq!(moves(&record), "c3-d3");
    }
}

#[test]
fn comments_glyphs_and_results_are_kept() {
    let text = "{First} 1. a7!? {one\r\n two} $6 {three} b6 (a1) (g1 (g4)) 0:1 {Gave up.}";
    let record: Record = text.parse().unwrap();
    let comments = [0, 1, 2].map(|ply| record.comment(ply).unwrap());
    assert_eq!(comments, ["First", "one two three", "Gave up."]);
    assert_eq!(record.nags(1), [Nag::SPECULATIVE, Nag::DUBIOUS]);
    assert_eq!(record.result(), Some(GameResult::Win(Side::Black)));
    assert_eq!(record.omitted_variations(), 2);
}

#[test]
fn encodings_and_line_ends() {
    let text = "[White \"Jürgen\"]\n\n1.\u{a0}a7 b6\n2. d7 d6\n3. g7×d6 d6 1–0\n";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    for line_end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 7] = [
            text.clone().into(),
            marked.clone().into(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            text.chars()
                .map(|c| if c == '–' { 0x96 } else { c as u8 })
                .collect(),
        ];
        for file in files {
            assert_eq!(games(&file), [OPENING], "{file:?}");
            let record = record::read(&file).next().unwrap().unwrap();
            assert_eq!(record.tag("white"), Some("Jürgen"));
            assert_eq!(record.result(), Some(GameResult::Win(Side::White)));
        }
    }
}
