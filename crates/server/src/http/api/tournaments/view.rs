//! A tournament as the routes give it.

use merels_online::tournament::{Attendance, BoardResult, Entrant, PairingRule, System};
use merels_online::{Status, TimeControl};
use merels_rules::Rules;
use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::player::PlayerId;
use crate::domain::tournament::{self, HostedTournament};

#[derive(Serialize, ToSchema)]
pub struct Tournament {
    id: String,
    name: String,
    system: System,
    #[schema(value_type = String)]
    rules: Rules,
    #[schema(required)]
    clock: Option<TimeControl>,
    two_games: bool,
    over_the_board: bool,
    status: Status,
    /// Those paired and those to come.
    rounds: usize,
    /// Whether the organiser has said that no more rounds follow.
    stopped: bool,
    /// Whether the code takes entries.
    open: bool,
    /// To join by. Null for anyone but the organiser.
    #[schema(required)]
    code: Option<String>,
    /// The `player` of whoever asks, if they have entered.
    #[schema(required)]
    you: Option<usize>,
    /// The last one that was paired.
    #[schema(required)]
    current: Option<Round>,
    /// The first board with no result, which may be of an earlier round.
    #[schema(required)]
    missing: Option<Missing>,
    standings: Vec<Row>,
    #[schema(format = DateTime)]
    created_at: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentRow)]
pub struct Row {
    pub rank: usize,
    /// No two in a tournament are alike.
    pub name: String,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    /// Their number in the order of entry, from 1.
    player: usize,
    attendance: Attendance,
    /// Whether a phone or a computer plays for them.
    has_device: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Round {
    round: usize,
    boards: Vec<Board>,
    #[schema(required)]
    bye: Option<String>,
    /// The rules that no pairing could keep.
    gave_up: Vec<Concession>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentBoard)]
struct Board {
    board: usize,
    white: String,
    black: String,
    #[schema(required)]
    result: Option<BoardResult>,
    /// The id of its game online, once that has begun.
    #[schema(required)]
    game: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MissingResult)]
struct Missing {
    round: usize,
    board: usize,
    /// Of all such boards.
    count: usize,
}

#[derive(Serialize, ToSchema)]
struct Concession {
    rule: PairingRule,
    players: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    id: String,
    name: String,
    over: bool,
    /// Whether one organises it.
    organiser: bool,
    /// The name under which one has entered.
    #[schema(required)]
    entry: Option<String>,
    #[schema(format = DateTime)]
    created_at: String,
}

impl Tournament {
    pub fn new(hosted: &HostedTournament, viewer: Option<PlayerId>) -> Self {
        let (state, format) = (&hosted.state, hosted.state.format());
        let entrant = viewer.and_then(|viewer| hosted.entrant_of(viewer));
        let mut open = state.open_boards();
        Self {
            id: hosted.id.0.clone(),
            name: hosted.name.clone(),
            system: format.system,
            rules: format.terms.rules,
            clock: format.terms.clock,
            two_games: format.two_games,
            over_the_board: format.over_the_board,
            status: state.status(),
            rounds: state.rounds().len() + state.rounds_left(),
            stopped: state.is_stopped(),
            open: hosted.is_open,
            code: (viewer == Some(hosted.organiser)).then(|| hosted.code.clone()),
            you: entrant.map(|entrant| entrant + 1),
            current: Round::new(hosted, state.rounds().len()),
            missing: open.next().map(|(round, board, _)| Missing {
                round,
                board,
                count: 1 + open.count(),
            }),
            standings: standings(hosted),
            created_at: hosted.created_at.rfc3339(),
        }
    }
}

pub fn standings(hosted: &HostedTournament) -> Vec<Row> {
    let rows = hosted.state.standings().into_iter().map(|standing| Row {
        rank: standing.rank,
        name: hosted.name_of(standing.entrant),
        points: standing.points,
        buchholz: standing.buchholz,
        sonneborn_berger: standing.sonneborn_berger,
        player: standing.entrant + 1,
        attendance: hosted.state.entrants()[standing.entrant],
        has_device: hosted.entries[standing.entrant].player.is_some(),
    });
    rows.collect()
}

impl Round {
    pub fn new(hosted: &HostedTournament, number: usize) -> Option<Self> {
        let round = hosted.state.rounds().get(number.checked_sub(1)?)?;
        let name = |entrant: &Entrant| hosted.name_of(*entrant);
        let boards = (1..).zip(&round.boards).map(|(number, board)| Board {
            board: number,
            white: name(&board.white),
            black: name(&board.black),
            result: board.result,
            game: board.game.clone(),
        });
        let gave_up = round.concessions.iter().map(|concession| Concession {
            rule: concession.rule,
            players: concession.players.iter().map(name).collect(),
        });
        Some(Self {
            round: number,
            boards: boards.collect(),
            bye: round.bye.as_ref().map(name),
            gave_up: gave_up.collect(),
        })
    }
}

impl From<tournament::TournamentSummary> for TournamentSummary {
    fn from(summary: tournament::TournamentSummary) -> Self {
        Self {
            id: summary.id.0,
            name: summary.name,
            over: summary.is_over,
            organiser: summary.is_organiser,
            entry: summary.entry,
            created_at: summary.created_at.rfc3339(),
        }
    }
}

/// A tournament that the account organises, whole.
#[derive(Serialize, ToSchema)]
pub struct ExportedTournament {
    #[serde(flatten)]
    tournament: Tournament,
    pairings: Vec<Round>,
}

impl From<&HostedTournament> for ExportedTournament {
    fn from(hosted: &HostedTournament) -> Self {
        Self {
            tournament: Tournament::new(hosted, Some(hosted.organiser)),
            pairings: (1..)
                .map_while(|number| Round::new(hosted, number))
                .collect(),
        }
    }
}
