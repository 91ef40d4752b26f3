//! Master keeps to its limits, and knows the corners of the rules.

use std::time::Duration;

use merels_engine::{Limits, Master, Observer, Report, Score, Seed};
use merels_rules::{Move, Position};

/// Keeps the last report. Its clock is the number of reports, in seconds.
#[derive(Default)]
struct Recorder {
    reports: Vec<Report>,
    stop: bool,
}

impl Observer for Recorder {
    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.reports.len() as u64)
    }

    fn should_stop(&self) -> bool {
        self.stop
    }

    fn report(&mut self, report: &Report) {
        self.reports.push(report.clone());
    }
}

fn search(master: &mut Master, position: &Position, limits: Limits) -> (Move, Report) {
    let mut recorder = Recorder::default();
    let best = master.search(position, limits, &mut recorder).unwrap();
    (best, recorder.reports.pop().unwrap())
}

fn move_and_score(position: &str) -> (String, Score) {
    let (best, report) = search(
        &mut Master::new(1),
        &position.parse().unwrap(),
        Limits::depth(6),
    );
    (best.to_string(), report.lines[0].score)
}

#[test]
fn it_blockades_with_the_last_placement_and_on_the_last_quiet_move() {
    let win_now = |mv: &str| (mv.to_owned(), Score::Win(1));
    assert_eq!(
        move_and_score("WWW/.B./B../WB..../..B/.../WB. b 0 1 0"),
        win_now("g4")
    );
    assert_eq!(
        move_and_score("BBB/.W./.../BW..W./.../.../BW. w 0 0 39"),
        win_now("f4-g4")
    );
}

#[test]
fn it_takes_from_a_mill_when_all_men_stand_in_one() {
    assert_eq!(
        move_and_score("WW./.../.../.....W/W../BBB/... w 0 0 0").1,
        Score::Win(1)
    );
}

#[test]
fn a_remembered_win_does_not_outlast_the_draw_count() {
    let mut master = Master::new(1);
    let mut score_at = |quiet: u8| {
        let position = format!(".../.../.B./B.WB.W/.../.../.W. w 0 0 {quiet}")
            .parse()
            .unwrap();
        search(&mut master, &position, Limits::depth(6)).1.lines[0].score
    };
    assert_eq!(
        [0, 37, 38].map(&mut score_at),
        [Score::Win(3), Score::Win(3), Score::Estimate(0)]
    );
}

#[test]
fn it_keeps_to_each_limit() {
    let report = |limits| search(&mut Master::new(1), &Position::START, limits).1;
    assert_eq!(report(Limits::depth(3)).depth, 3);
    assert_eq!(report(Limits::time(Duration::from_secs(2))).depth, 2);
    assert!((5_000..6_000).contains(&report(Limits::nodes(5_000)).nodes));
    assert_eq!(report(Limits::nodes(0)).depth, 1);
}

#[test]
fn it_has_a_move_when_stopped_at_once_and_none_after_the_end() {
    let mut stopped = Recorder {
        stop: true,
        ..Recorder::default()
    };
    let mut master = Master::new(0);
    assert!(
        master
            .search(&Position::START, Limits::default(), &mut stopped)
            .is_some()
    );
    let drawn = "WWW/BBB/.../....../.../.../... w 0 0 40".parse().unwrap();
    assert_eq!(master.search(&drawn, Limits::default(), &mut stopped), None);
}

#[test]
fn lines_are_legal_and_distinct_on_any_number_of_threads() {
    let start: Position = "WW./B../..W/.....B/W../BB./... w 0 0 0".parse().unwrap();
    for threads in [1, 3] {
        let mut master = Master::new(1);
        master.set_threads(threads);
        master.set_lines(99);
        let (best, report) = search(&mut master, &start, Limits::depth(7));
        let mut first_moves: Vec<Move> = report.lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(first_moves[0], best);
        first_moves.sort();
        assert_eq!(first_moves, start.legal_moves()[..]);
        for line in report.lines {
            line.moves
                .iter()
                .try_fold(start, |position, &mv| position.play(mv))
                .unwrap();
        }
    }
}

#[test]
fn the_seed_varies_the_opening() {
    let first_move = |seed| {
        let mut master = Master::new(1);
        master.set_seed(Seed::new(seed));
        search(&mut master, &Position::START, Limits::depth(4)).0
    };
    assert!(
        (0..20)
            .map(first_move)
            .collect::<std::collections::HashSet<_>>()
            .len()
            >= 3
    );
}

#[test]
fn among_moves_that_score_alike_it_shuns_the_one_likeliest_to_lose() {
    // By the tables each of these moves loses, too slowly for so short a search, and others draw.
    for (position, losing) in [
        (".../.../.../WBWBWB/WWW/.B./B.. w 0 0 5", "f4-f2"),
        ("B.W/.B./W../..W.../.W./.BW/.BW b 0 0 2", "a7-d7"),
        (".B./.WB/.../W...BB/.W./BW./..B w 0 0 8", "d6-d5"),
    ] {
        for seed in 0..8 {
            let mut master = Master::new(1);
            master.set_seed(Seed::new(seed));
            let (mv, _) = search(&mut master, &position.parse().unwrap(), Limits::nodes(1000));
            assert_ne!(mv.to_string(), losing, "{position}");
        }
    }
}
