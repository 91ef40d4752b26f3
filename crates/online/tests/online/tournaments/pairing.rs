use super::judge::*;
use super::*;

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
