CREATE TABLE tournaments (
    id         TEXT    PRIMARY KEY,
    organiser  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    code       TEXT    NOT NULL UNIQUE,
    is_open    INTEGER NOT NULL, -- 1 while the code takes entries
    is_over    INTEGER NOT NULL, -- for lists
    created_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    format     INTEGER NOT NULL, -- of the next, which is JSON
    state      TEXT    NOT NULL
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament_id  TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number         INTEGER NOT NULL, -- from 0
    name           TEXT    NOT NULL, -- empty once erased
    player         INTEGER NOT NULL, -- 0 with no device
    handover_code  TEXT    NOT NULL, -- empty if there is none
    handover_until INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX entrants_by_code ON entrants (handover_code);

CREATE TABLE tournament_games (
    game_id       TEXT    PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tournament_id TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    white_entrant INTEGER NOT NULL,
    black_entrant INTEGER NOT NULL,
    awaited       INTEGER NOT NULL -- 1 until the tournament's state has its result
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament_id, awaited);
CREATE INDEX tournament_games_awaited ON tournament_games (awaited) WHERE awaited = 1;
