//! A tournament, with who runs it and who plays in it. `merels_online` pairs and scores it.

use std::time::Duration;

use merels_online::tournament::{Attendance, Entrant, Objection, Tournament};

use super::game::{GameId, InviteCode};
use super::label::Label;
use super::player::PlayerId;
use super::secrets::random_symbols;
use super::time::Timestamp;

pub const MAX_TOURNAMENTS: i64 = 1000;
/// From the tournament's last change. A short code must not stay open to guesses for ever.
pub const CODE_LIFETIME: Duration = Duration::from_secs(60 * 24 * 60 * 60);
const HANDOVER_LIFETIME: Duration = Duration::from_secs(60 * 60);

/// Made as a game's is, since whoever has it may read the names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentId(pub String);

impl TournamentId {
    pub fn random() -> Self {
        Self(GameId::random().0)
    }

    pub fn parse(text: &str) -> TournamentResult<Self> {
        let id = GameId::parse(text).ok_or(TournamentError::NoSuchTournament)?;
        Ok(Self(id.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HostedTournament {
    pub id: TournamentId,
    pub organiser: PlayerId,
    pub name: String,
    pub code: String,
    /// Whether the code takes entries.
    pub is_open: bool,
    pub state: Tournament,
    /// One for each of the state's entrants.
    pub entries: Vec<Entry>,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Empty once erased.
    pub name: String,
    /// Whose device plays it, if any does.
    pub player: Option<PlayerId>,
    pub handover: Option<Handover>,
}

/// A code that puts an entry on another device, once.
#[derive(Clone, Debug, PartialEq)]
pub struct Handover {
    pub code: String,
    pub until: Timestamp,
}

/// A line in a player's list of tournaments.
pub struct TournamentSummary {
    pub id: TournamentId,
    pub name: String,
    pub is_over: bool,
    pub is_organiser: bool,
    /// The name under which the player has entered.
    pub entry: Option<String>,
    pub created_at: Timestamp,
}

#[derive(Debug, thiserror::Error)]
pub enum TournamentError {
    #[error("There is no such tournament, or the code has expired.")]
    NoSuchTournament,
    #[error("The tournament has no such player.")]
    NoSuchEntrant,
    #[error("Only the organiser can do that.")]
    NotOrganiser,
    #[error("Only the tournament's players can do that.")]
    NotEntered,
    #[error("Only the organiser can enter players now.")]
    Closed,
    #[error("An account may organise {MAX_TOURNAMENTS} tournaments: delete an old one.")]
    TooMany,
    #[error("This device plays for another entry. Use another, or have that entry withdrawn.")]
    DeviceInUse,
    #[error(transparent)]
    Refused(#[from] Objection),
}

pub type TournamentResult<T> = Result<T, TournamentError>;

impl HostedTournament {
    pub fn new(organiser: PlayerId, name: Label, state: Tournament, now: Timestamp) -> Self {
        Self {
            id: TournamentId::random(),
            organiser,
            name: name.into_string(),
            code: InviteCode::random().0,
            is_open: true,
            state,
            entries: Vec::new(),
            created_at: now,
        }
    }

    pub fn ensure_organiser(&self, player: PlayerId) -> TournamentResult<()> {
        (player == self.organiser)
            .then_some(())
            .ok_or(TournamentError::NotOrganiser)
    }

    pub fn name_of(&self, entrant: Entrant) -> String {
        match &*self.entries[entrant].name {
            "" => format!("#{}", entrant + 1),
            name => name.to_owned(),
        }
    }

    pub fn entrant_of(&self, player: PlayerId) -> Option<Entrant> {
        (self.entries.iter()).position(|entry| entry.player == Some(player))
    }

    /// The routes count players from 1. An erased entry can no longer be changed.
    pub fn entrant_numbered(&self, number: usize) -> TournamentResult<Entrant> {
        let is_there = |&at: &Entrant| self.entries.get(at).is_some_and(|e| !e.name.is_empty());
        (number.checked_sub(1).filter(is_there)).ok_or(TournamentError::NoSuchEntrant)
    }

    pub fn handed_over_by(&self, code: &InviteCode, now: Timestamp) -> Option<Entrant> {
        let fits = |handover: &Handover| handover.code == code.0 && handover.until > now;
        (self.entries.iter()).position(|entry| entry.handover.as_ref().is_some_and(fits))
    }

    pub fn enter(&mut self, name: Label) -> TournamentResult<Entrant> {
        let entrant = self.state.enter()?;
        self.entries.push(Entry::default());
        self.rename(entrant, name);
        Ok(entrant)
    }

    /// Someone who has joined already stays as they are, so that a rude name stays mended.
    pub fn join(&mut self, player: PlayerId, name: Label) -> TournamentResult<()> {
        match self.entrant_of(player) {
            Some(_) => return Ok(()),
            None if !self.is_open => return Err(TournamentError::Closed),
            None => {}
        }
        let entrant = self.enter(name)?;
        self.entries[entrant].player = Some(player);
        Ok(())
    }

    pub fn rename(&mut self, entrant: Entrant, name: Label) {
        let others = (0..self.entries.len()).filter(|&other| other != entrant);
        let names: Vec<_> = others.map(|other| self.name_of(other)).collect();
        self.entries[entrant].name = name.apart_from(names.iter().map(String::as_str));
    }

    /// The player's own wish.
    pub fn attend(&mut self, player: PlayerId, playing: bool) -> TournamentResult<()> {
        let entrant = self.entrant_of(player).ok_or(TournamentError::NotEntered)?;
        match (self.state.entrants()[entrant], playing) {
            (Attendance::Playing, false) => self.state.set_attendance(entrant, Attendance::Left),
            (Attendance::Left, true) => self.state.set_attendance(entrant, Attendance::Playing),
            (Attendance::Withdrawn, true) => return Err(TournamentError::Closed),
            _ => {}
        }
        Ok(())
    }

    /// Its results stand, under its number.
    pub fn erase(&mut self, entrant: Entrant) {
        self.entries[entrant] = Entry::default();
        self.state.set_attendance(entrant, Attendance::Removed);
    }

    pub fn offer_handover(&mut self, entrant: Entrant, now: Timestamp) -> Handover {
        let (code, until) = (random_symbols::<8>(), now + HANDOVER_LIFETIME);
        let handover = Handover { code, until };
        self.entries[entrant].handover.insert(handover).clone()
    }

    /// The new device may first have joined as someone new. That entry goes, unless it is playing.
    pub fn hand_over(&mut self, entrant: Entrant, player: PlayerId) -> TournamentResult<()> {
        if let Some(other) = self.entrant_of(player).filter(|&other| other != entrant) {
            let is_paired = (self.state.boards())
                .any(|(.., board)| [board.white, board.black].contains(&other));
            if is_paired && self.state.entrants()[other] == Attendance::Playing {
                return Err(TournamentError::DeviceInUse);
            }
            self.entries[other].player = None;
            if !is_paired {
                self.state.set_attendance(other, Attendance::Removed);
            }
        }
        let entry = &mut self.entries[entrant];
        (entry.player, entry.handover) = (Some(player), None);
        Ok(())
    }
}
