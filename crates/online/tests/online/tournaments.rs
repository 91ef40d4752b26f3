//! Pairings and standings, judged from the boards alone.

use fastrand::Rng;
use merels_online::tournament::BoardResult::{self, BlackWins, Draw, WhiteWins};
use merels_online::tournament::{
    Attendance, Format, Objection, PairingRule, Round, System, Tournament,
};
use merels_online::{Status, Terms};

fn tournament(system: System, players: usize, rounds: usize, two_games: bool) -> Tournament {
    let (terms, over_the_board) = (Terms::default(), false);
    let format = Format {
        system,
        rounds,
        terms,
        two_games,
        over_the_board,
    };
    let mut tournament = Tournament::new(format).unwrap();
    (0..players).for_each(|_| _ = tournament.enter().unwrap());
    tournament
}

fn add(tournament: &mut Tournament, round: Round) {
    tournament
        .add_round(tournament.rounds().len() + 1, round)
        .unwrap();
}

fn finish_round(tournament: &mut Tournament, rng: &mut Rng) {
    let open = tournament
        .boards()
        .filter(|(.., board)| board.result.is_none());
    for (round, board) in open
        .map(|(round, board, _)| (round, board))
        .collect::<Vec<_>>()
    {
        let result = rng.choice([
            WhiteWins,
            BlackWins,
            WhiteWins,
            BlackWins,
            Draw,
            BoardResult::BlackForfeits,
        ]);
        tournament.set_result(round, board, result).unwrap();
    }
}

/// What each player has behind them.
#[derive(Clone, Default)]
struct Past {
    opponents: Vec<usize>,
    sides: String,
    byes: u32,
    half_points: i64,
}

fn pasts(tournament: &Tournament) -> Vec<Past> {
    let mut all = vec![Past::default(); tournament.entrants().len()];
    for (.., board) in tournament.boards() {
        for (own, other, side) in [
            (board.white, board.black, 'w'),
            (board.black, board.white, 'b'),
        ] {
            all[own].opponents.push(other);
            all[own].sides.push(side);
        }
    }
    tournament
        .rounds()
        .iter()
        .flat_map(|round| round.bye)
        .for_each(|bye| all[bye].byes += 1);
    for standing in tournament.standings() {
        all[standing.entrant].half_points = (standing.points * 2.0) as i64;
    }
    all
}

fn are_fair(sides: &str) -> bool {
    let lead = sides
        .matches('w')
        .count()
        .abs_diff(sides.matches('b').count());
    lead <= 2 && !sides.ends_with("www") && !sides.ends_with("bbb")
}

/// Repeats, byes again, unfair sides and the squared gaps in score: the worst fault first.
type Faults = [i64; 4];

fn sum(a: Faults, b: Faults) -> Faults {
    std::array::from_fn(|index| a[index] + b[index])
}

struct Judge {
    pasts: Vec<Past>,
    field: Vec<usize>,
    two_games: bool,
}

impl Judge {
    fn of(tournament: &Tournament) -> Self {
        let entrants = tournament.entrants();
        Self {
            pasts: pasts(tournament),
            field: (0..entrants.len())
                .filter(|&at| entrants[at] == Attendance::Playing)
                .collect(),
            two_games: tournament.format().two_games,
        }
    }

    fn pair(&self, white: usize, black: usize) -> Faults {
        let (ours, theirs) = (&self.pasts[white], &self.pasts[black]);
        let unfair = |past: &Past, side: char, other: char| {
            // Someone who is too far from even already can only be brought nearer.
            let mends = past.sides.matches(other).count() > past.sides.matches(side).count()
                && !past.sides.ends_with(&format!("{side}{side}"));
            i64::from(!self.two_games && !mends && !are_fair(&format!("{}{side}", past.sides)))
        };
        [
            ours.opponents.iter().filter(|&&met| met == black).count() as i64,
            0,
            unfair(ours, 'w', 'b') + unfair(theirs, 'b', 'w'),
            (ours.half_points - theirs.half_points).pow(2),
        ]
    }

    fn bye(&self, player: usize) -> Faults {
        let lowest = self
            .field
            .iter()
            .map(|&at| self.pasts[at].half_points)
            .min()
            .unwrap();
        let past = &self.pasts[player];
        [
            0,
            past.byes.into(),
            0,
            (past.half_points - lowest + 1).pow(2),
        ]
    }

    fn round(&self, round: &Round) -> Faults {
        let boards = round.boards.iter().step_by(1 + usize::from(self.two_games));
        let pairs = boards.map(|board| self.pair(board.white, board.black));
        pairs
            .chain(round.bye.map(|bye| self.bye(bye)))
            .fold([0; 4], sum)
    }

    /// Of every pairing of these players, with every choice of sides.
    fn least(&self, players: &[usize]) -> Faults {
        let without = |gone: &[usize]| {
            let rest: Vec<_> = players
                .iter()
                .copied()
                .filter(|at| !gone.contains(at))
                .collect();
            self.least(&rest)
        };
        let options: Vec<_> = match players {
            [] => return [0; 4],
            _ if players.len() % 2 == 1 => (players
                .iter()
                .map(|&bye| sum(self.bye(bye), without(&[bye]))))
            .collect(),
            &[first, ref others @ ..] => (others.iter())
                .map(|&other| {
                    sum(
                        self.pair(first, other).min(self.pair(other, first)),
                        without(&[first, other]),
                    )
                })
                .collect(),
        };
        options.into_iter().min().unwrap()
    }
}

/// A late entry, someone who goes, or a result corrected.
fn disturb(tournament: &mut Tournament, rng: &mut Rng) {
    let someone = rng.usize(..tournament.entrants().len());
    match rng.u8(..10) {
        0 => _ = tournament.enter(),
        1 => tournament.set_attendance(someone, Attendance::Left),
        2 => tournament.set_attendance(someone, Attendance::Playing),
        3 => _ = tournament.set_result(1, 1, Some(Draw)),
        _ => {}
    }
}

#[test]
fn a_thousand_swisses_keep_every_rule_that_can_be_kept() {
    let (mut tried_all, mut conceded) = (0, Vec::new());
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let players = match seed % 10 {
            0 => 200 - seed as usize / 10 * 9 / 5,
            1..4 => rng.usize(11..=40),
            _ => rng.usize(4..=10),
        };
        let mut swiss = tournament(System::Swiss, players, rng.usize(3..=9), rng.u8(..5) == 0);
        while let Ok(round) = swiss.pair(rng.u64(..)) {
            let judge = Judge::of(&swiss);
            let boards = round
                .boards
                .iter()
                .step_by(1 + usize::from(judge.two_games));
            let mut seated: Vec<_> = boards
                .flat_map(|board| [board.white, board.black])
                .chain(round.bye)
                .collect();
            seated.sort();
            assert_eq!(seated, judge.field, "seed {seed}");

            let faults = judge.round(&round);
            if judge.field.len() <= 10 {
                assert_eq!(faults, judge.least(&judge.field), "seed {seed}");
                tried_all += 1;
            } else if judge.field.len() >= 24 {
                assert_eq!(faults[..3], [0; 3], "seed {seed}");
            }
            let rules = [
                PairingRule::NewOpponents,
                PairingRule::OneBye,
                PairingRule::Sides,
            ];
            for (rule, count) in rules.into_iter().zip(faults) {
                let is_named = round
                    .concessions
                    .iter()
                    .any(|concession| concession.rule == rule);
                assert_eq!(is_named, count > 0, "seed {seed}: {rule:?}");
                conceded.extend(
                    is_named
                        .then_some(rule)
                        .filter(|rule| !conceded.contains(rule)),
                );
            }
            add(&mut swiss, round);
            finish_round(&mut swiss, &mut rng);
            disturb(&mut swiss, &mut rng);
        }
    }
    assert!(
        tried_all > 2000 && conceded.len() == 3,
        "{tried_all} {conceded:?}"
    );
}

#[test]
fn all_play_all_meets_once_with_fair_sides_and_one_bye_each() {
    for (players, two_games) in (2..=30)
        .flat_map(|players| [(players, false), (players, true)])
        .chain([(200, false)])
    {
        let (mut all, mut rng) = (
            tournament(System::RoundRobin, players, 0, two_games),
            Rng::with_seed(1),
        );
        let rounds = players.next_multiple_of(2) - 1;
        for played in 0..rounds {
            assert_eq!(all.rounds_left(), rounds - played);
            let round = all.pair(0).unwrap();
            assert_eq!(round.concessions, []);
            add(&mut all, round);
            assert!(pasts(&all).iter().all(|past| are_fair(&past.sides)));
            finish_round(&mut all, &mut rng);
        }
        assert_eq!(
            (all.status(), all.pair(0)),
            (Status::Over, Err(Objection::Over))
        );
        for (player, mut past) in pasts(&all).into_iter().enumerate() {
            past.opponents.sort();
            let others = (0..players).filter(|&other| other != player);
            let expected: Vec<_> = others
                .flat_map(|other| vec![other; 1 + usize::from(two_games)])
                .collect();
            assert_eq!(
                (past.opponents, past.byes as usize),
                (expected, players % 2)
            );
        }
    }
}

#[test]
fn an_untidy_all_play_all_ends_when_everyone_has_met() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut all = tournament(System::RoundRobin, rng.usize(4..=10), 0, false);
        while let Ok(round) = all.pair(0) {
            assert!(!round.boards.is_empty(), "seed {seed}");
            add(&mut all, round);
            finish_round(&mut all, &mut rng);
            if all.rounds().len() < 6 {
                disturb(&mut all, &mut rng);
            }
        }
        let Judge { pasts, field, .. } = Judge::of(&all);
        for &player in field.iter().filter(|_| field.len() > 1) {
            let meetings = |other| {
                pasts[player]
                    .opponents
                    .iter()
                    .filter(|&&met| met == other)
                    .count()
            };
            assert!(
                field
                    .iter()
                    .all(|&other| meetings(other) == usize::from(other != player)),
                "seed {seed}"
            );
            assert!(pasts[player].byes <= 1, "seed {seed}");
        }
    }
}

#[test]
fn a_late_entry_to_an_all_play_all_favours_nobody() {
    for (players, two_games) in [(4, false), (5, false), (5, true), (6, true)] {
        let mut all = tournament(System::RoundRobin, players, 0, two_games);
        while let Ok(round) = all.pair(0) {
            let boards = round.boards.len();
            add(&mut all, round);
            for board in 1..=boards {
                all.set_result(all.rounds().len(), board, Some(Draw))
                    .unwrap();
            }
            if all.rounds().len() == 1 {
                all.enter().unwrap();
            }
        }
        assert!(
            all.standings().iter().all(|row| row.rank == 1),
            "{players} players"
        );
    }
}

/// Version 1 of the stored form. Players 0 to 4 are A to E.
const EVENING: &str = include_str!("../data/tournament-1.json");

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

#[test]
fn a_second_game_starts_when_the_first_has_a_result() {
    let mut swiss = tournament(System::Swiss, 4, 2, true);
    let round = swiss.pair(0).unwrap();
    add(&mut swiss, round);
    assert_eq!(swiss.boards_to_start(), [(1, 1), (1, 3)]);
    for board in [1, 3] {
        swiss.board_mut(1, board).unwrap().game = Some(board.to_string());
    }
    assert_eq!(swiss.boards_to_start(), []);
    swiss.set_result(1, 1, Some(Draw)).unwrap();
    assert_eq!(swiss.boards_to_start(), [(1, 2)]);
    assert_eq!(
        swiss.pair(0),
        Err(Objection::ResultMissing { round: 1, board: 2 })
    );
}
