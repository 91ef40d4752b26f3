//! Seeded games over a network that delays, repeats and loses, on a server that crashes.
//!
//! Players act on what they have seen, so their commands are late and cross each other.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use merels_online::{
    Action, Command, Event, Game, Millis, Numbered, Offer, Offers, Pace, Phrase, Reason, Refusal,
    Status, Terms, TimeControl, Uptime,
};
use merels_rules::{Morris, Rules, Side, VariantGame, VariantMove};

const GAMES: u64 = 100_000;
/// Each has one game in 64, and the standard game the rest.
const OTHER_RULES: [&str; 4] = [
    "lasker,repetition=3",
    "twelve,take=free",
    "morabaraba,double=2",
    "six,draw=none,repetition=3",
];

/// A game as someone knows it from its events alone.
#[derive(Clone, Debug, Default, PartialEq)]
struct Seen {
    seq: u32,
    started: bool,
    board: VariantGame,
    offers: Offers,
    end: Option<(Option<&'static str>, Reason)>,
    rematch: Option<String>,
}

impl Seen {
    /// As the app learns it from the game itself, when it comes back.
    fn of(game: &Game, started: bool) -> Self {
        let mut board = VariantGame::new(game.terms().rules);
        game.moves().iter().for_each(|&mv| board.play(mv).unwrap());
        Self {
            seq: game.seq(),
            started,
            board,
            offers: game.offers(),
            end: game.ending().map(|ending| (ending.result(), ending.reason)),
            rematch: game.rematch().map(str::to_owned),
        }
    }

    fn receive(&mut self, Numbered { seq, event }: &Numbered) {
        if *seq != self.seq + 1 {
            return;
        }
        self.seq = *seq;
        match *event {
            Event::Start => assert!(!std::mem::replace(&mut self.started, true)),
            Event::Move {
                ply, mv, offers, ..
            } => {
                assert_eq!((ply, self.end), (self.board.moves().len(), None));
                self.board.play(mv).unwrap();
                self.offers = offers;
            }
            Event::Takeback { ply } => {
                (ply..self.board.moves().len()).for_each(|_| _ = self.board.undo());
                self.offers = Offers::default();
            }
            Event::Offer { side, offer } => *self.offers.of(offer) = Some(side),
            Event::Decline { offer, .. } => *self.offers.of(offer) = None,
            Event::End { result, reason } => {
                assert_eq!(self.end.replace((result, reason)), None);
                self.offers = Offers::default();
            }
            Event::Rematch { ref game } => {
                assert_eq!(self.rematch.replace(game.clone()), None);
                self.offers.rematch = None;
            }
            Event::Phrase { .. } | Event::Presence { .. } => {}
        }
    }

    fn choose(&self, side: Side, rng: &mut Rng, patience: u32) -> Option<Command> {
        let (position, ply) = (self.board.position(), self.board.moves().len());
        if self.end.is_none() && position.turn() == side && rng.u32(..8) > 0 {
            let mv = *rng.choice(position.legal_moves().iter())?;
            let seen = Some(self.seq);
            return Some(Command::Move { ply, mv, seen });
        }
        let offers = [Offer::Draw, Offer::Takeback, Offer::Rematch];
        Some(match rng.u32(..patience) {
            0 => Command::Resign,
            1 => Command::Abort,
            2..=4 => Command::Claim { win: rng.bool() },
            5..=7 => Command::Presence(rng.bool()),
            8 => Command::Lag(rng.i64(0..900)),
            9 => Command::Say(Phrase::Oops),
            10..=24 => Command::Offer {
                offer: rng.choice(offers)?,
                action: rng.choice([
                    Action::Make,
                    Action::Make,
                    Action::Accept,
                    Action::Decline,
                ])?,
                ply: rng.bool().then_some(ply),
            },
            _ => return None,
        })
    }
}

#[derive(Clone)]
enum Happening {
    Think(Side),
    Join,
    Request(Side, Command),
    /// To White, Black or the spectator.
    Deliver(usize, Numbered),
    /// They connect again, and ask for what they have missed.
    Resume(usize),
    Sweep,
}

struct World {
    rng: Rng,
    wall: Millis,
    agenda: BTreeMap<(Millis, u64), Happening>,
    game: Game,
    log: Vec<Numbered>,
    uptime: Uptime,
    down_until: Millis,
    /// When the turn began, moved on by every outage since.
    turn_began: Millis,
    viewers: [Seen; 3],
    /// The ply and move of each that was answered with success, and the last event then.
    acknowledged: Vec<(usize, VariantMove, u32)>,
    patience: u32,
    beaten_by_the_flag: bool,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (seconds, increment) = (rng.u32(1..90), rng.u32(0..2));
        let live = Some(TimeControl::Live { seconds, increment });
        let clocks = [live, live, live, Some(TimeControl::Days { days: 1 }), None];
        let terms = Terms {
            clock: rng.choice(clocks).unwrap(),
            rated: rng.bool(),
            listed: rng.bool(),
            rules: (OTHER_RULES.get(seed as usize % 64))
                .map_or(Rules::STANDARD, |text| text.parse().unwrap()),
        };
        let uptime = Uptime::default().beat(1, Pace::Fast);
        let mut world = Self {
            patience: rng.choice([30, 100, 1000, 10_000]).unwrap(),
            rng,
            wall: 1,
            agenda: BTreeMap::new(),
            game: Game::new(terms, uptime.play_time(1)),
            log: Vec::new(),
            uptime,
            down_until: 0,
            turn_began: 0,
            viewers: std::array::from_fn(|_| Seen::of(&Game::new(terms, 0), false)),
            acknowledged: Vec::new(),
            beaten_by_the_flag: false,
        };
        let first = [Happening::Join, Happening::Join, Happening::Sweep];
        for happening in first.into_iter().chain(Side::ALL.map(Happening::Think)) {
            world.plan(300, happening);
        }
        (0..3).for_each(|viewer| world.plan(2000, Happening::Resume(viewer)));
        world
    }

    fn plan(&mut self, within: Millis, happening: Happening) {
        // Coarse, so that many things happen in the same millisecond.
        let at = self.wall + self.rng.i64(0..=within / 50) * 50;
        self.agenda.insert((at, self.rng.u64(..)), happening);
    }

    fn send(&mut self, happening: Happening) {
        for _ in 0..self.rng.choice([0, 1, 1, 1, 1, 1, 1, 1, 2, 3]).unwrap() {
            let delay = self.rng.choice([50, 50, 300, 4000]).unwrap();
            self.plan(delay, happening.clone());
        }
    }

    /// One transaction. A crash may come before its commit, or before anyone hears of it.
    fn transact<T>(&mut self, work: impl FnOnce(&mut Game, Millis) -> T) -> Option<T> {
        if self.wall < self.down_until {
            return None;
        }
        if self.uptime.needs_beat(self.wall, Pace::Fast) {
            self.uptime = self.uptime.beat(self.wall, Pace::Fast);
        }
        let now = self.uptime.play_time(self.wall);
        if self.rng.u32(..800) == 0 {
            self.crash();
            return None;
        }
        self.check_clock(now);
        let answer = work(&mut self.game, now);
        let id = self.rng.u64(..);
        self.game.start_rematch(|| id.to_string(), now);
        let (events, survives) = (self.game.take_events(), self.rng.u32(..800) > 0);
        for event in events {
            if let Event::Move { .. } | Event::Takeback { .. } = event.event {
                self.turn_began = self.wall;
            }
            for viewer in (0..3).filter(|_| survives) {
                self.send(Happening::Deliver(viewer, event.clone()));
            }
            self.log.push(event);
        }
        if !survives {
            self.crash();
        }
        survives.then_some(answer)
    }

    /// The running clock has lost no more than the time for which the server was up.
    fn check_clock(&self, now: Millis) {
        let left = |at| {
            self.game
                .clock(at)
                .filter(|clock| clock.running.is_some())
                .map(|clock| clock.white_ms + clock.black_ms)
        };
        if let (Some(before), Some(after)) = (left(Millis::MIN / 2), left(now)) {
            assert!(before - after <= self.wall - self.turn_began);
        }
    }

    fn crash(&mut self) {
        let stored = serde_json::to_string(&self.game).unwrap();
        self.game = serde_json::from_str(&stored).unwrap();
        self.down_until = self.wall + self.rng.i64(1..20_000);
        self.uptime = self.uptime.interrupted();
        self.turn_began += self.down_until - self.wall;
    }

    fn request(&mut self, side: Side, command: Command) {
        let (before, was_playing) = (self.game.seq(), self.game.status() == Status::Playing);
        let answer = self.transact(|game, now| game.apply(side, command.clone(), now));
        match (answer, command) {
            (Some(Ok(())), Command::Move { ply, mv, .. }) => {
                self.acknowledged.push((ply, mv, self.game.seq()));
            }
            (Some(Err(Refusal::Over)), Command::Move { .. }) if was_playing => {
                self.beaten_by_the_flag = true;
            }
            (Some(Err(_)), _) => {
                let is_end = |new: &Numbered| matches!(new.event, Event::End { .. });
                assert!(self.log[before as usize..].iter().all(is_end));
            }
            _ => {}
        }
    }

    /// The players sometimes ask for the game. The spectator only ever has events.
    fn resume(&mut self, viewer: usize) {
        if viewer < 2 && self.rng.u32(..8) == 0 {
            self.viewers[viewer] = Seen::of(
                &self.game,
                self.log.iter().any(|old| old.event == Event::Start),
            );
        }
        for event in &self.log[self.viewers[viewer].seq as usize..] {
            self.viewers[viewer].receive(event);
        }
    }

    fn step(&mut self) {
        let ((wall, _), happening) = self.agenda.pop_first().unwrap();
        self.wall = wall;
        match happening {
            Happening::Think(side) => {
                let seen = &self.viewers[side as usize];
                if let Some(command) = seen.choose(side, &mut self.rng, self.patience) {
                    self.send(Happening::Request(side, command));
                }
                let nap = if self.rng.u32(..300) == 0 {
                    150_000
                } else {
                    800
                };
                self.plan(nap, Happening::Think(side));
            }
            Happening::Join => match self.transact(|game, now| game.start(now)) {
                Some(_) => {}
                None => self.plan(1000, Happening::Join),
            },
            Happening::Request(side, command) => self.request(side, command),
            Happening::Deliver(viewer, event) => self.viewers[viewer].receive(&event),
            Happening::Resume(viewer) => {
                self.resume(viewer);
                self.plan(3000, Happening::Resume(viewer));
            }
            Happening::Sweep => {
                self.transact(|game, now| game.expire(now));
                self.plan(1500, Happening::Sweep);
            }
        }
    }

    fn check(&mut self) {
        (0..3).for_each(|viewer| self.resume(viewer));
        let (game, [white, black, spectator]) = (&self.game, &self.viewers);
        let whole = Seen::of(game, spectator.started);
        assert_eq!([white, black, spectator], [&whole; 3]);

        if let Some(outcome) = whole.board.outcome() {
            assert_eq!(game.ending(), Some(outcome.into()));
        }
        assert!(game.times().iter().all(|&left| left > 0));
        for &(ply, mv, seq) in &self.acknowledged {
            let undoes =
                |later: &Numbered| matches!(later.event, Event::Takeback { ply: to } if to <= ply);
            let is_taken_back = || self.log[seq as usize..].iter().any(undoes);
            assert!(game.moves().get(ply) == Some(&mv) || is_taken_back());
        }
    }
}

/// Names the seed of the game that fails.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the game of seed {}", self.0);
        }
    }
}

#[test]
fn both_players_and_a_spectator_always_end_with_the_same_game() {
    let (mut reasons, mut flag_races, mut rematches) = (BTreeSet::new(), 0, 0);
    for seed in (0..GAMES).map(Seed) {
        let mut world = World::new(seed.0);
        while world.game.status() != Status::Over {
            world.step();
        }
        // What is still on its way arrives after the end.
        (0..60).for_each(|_| world.step());
        world.check();
        reasons.extend(world.game.ending().map(|ending| ending.reason));
        flag_races += u32::from(world.beaten_by_the_flag);
        rematches += u32::from(world.game.rematch().is_some());
    }
    assert_eq!(reasons.len(), 9, "{reasons:?}");
    assert!(
        flag_races > 100 && rematches > 100,
        "{flag_races}, {rematches}"
    );
}
