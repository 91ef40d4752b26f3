CREATE TABLE tournaments (
    id         TEXT   PRIMARY KEY,
    organiser  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name       TEXT   NOT NULL,
    code       TEXT   NOT NULL UNIQUE,
    is_open    BIGINT NOT NULL, -- 1 while the code takes entries
    is_over    BIGINT NOT NULL, -- for lists
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    format     BIGINT NOT NULL, -- of the next, which is JSON
    state      TEXT   NOT NULL
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament_id  TEXT   NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number         BIGINT NOT NULL, -- from 0
    name           TEXT   NOT NULL, -- empty once erased
    player         BIGINT NOT NULL, -- 0 with no device
    handover_code  TEXT   NOT NULL, -- empty if there is none
    handover_until BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX entrants_by_code ON entrants (handover_code);

CREATE TABLE tournament_games (
    game_id       TEXT   PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tournament_id TEXT   NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    white_entrant BIGINT NOT NULL,
    black_entrant BIGINT NOT NULL,
    awaited       BIGINT NOT NULL -- 1 until the tournament's state has its result
);
CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament_id, awaited);
CREATE INDEX tournament_games_awaited ON tournament_games (awaited) WHERE awaited = 1;
