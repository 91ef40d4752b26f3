-- A player is an account or a guest, and 0 is nobody. Players' ids refer to no table, because a
-- game outlives both.

CREATE TABLE guests (
    id         INTEGER PRIMARY KEY,
    token_hash BLOB    NOT NULL UNIQUE,
    name       TEXT    NOT NULL, -- empty if none was given
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX guests_by_expiry ON guests (expires_at);

CREATE TABLE games (
    id         TEXT    PRIMARY KEY,
    white      INTEGER NOT NULL,
    black      INTEGER NOT NULL,
    status     TEXT    NOT NULL, -- waiting, playing, over or aborted
    live       INTEGER NOT NULL, -- 1 while it is played with minutes on the clock
    created_at INTEGER NOT NULL,
    ended_at   INTEGER NOT NULL, -- 0 until then
    wake_at    INTEGER NOT NULL, -- in play time, and no later than its deadline
    format     INTEGER NOT NULL, -- of the next two, which are JSON
    ratings    TEXT    NOT NULL,
    state      TEXT    NOT NULL
) STRICT;
CREATE INDEX games_of_white ON games (white, status, ended_at);
CREATE INDEX games_of_black ON games (black, status, ended_at);
CREATE INDEX games_to_wake ON games (wake_at) WHERE ended_at = 0;
CREATE INDEX games_live ON games (live) WHERE live = 1;
CREATE INDEX games_aborted ON games (ended_at) WHERE status = 'aborted';

CREATE TABLE game_events (
    game_id TEXT    NOT NULL REFERENCES games ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    body    TEXT    NOT NULL, -- as it is sent
    PRIMARY KEY (game_id, seq)
) STRICT, WITHOUT ROWID;

-- One for each game that waits.
CREATE TABLE invitations (
    game_id TEXT    PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    code    TEXT    NOT NULL UNIQUE,
    invitee INTEGER NOT NULL,
    listing TEXT    NOT NULL -- the terms of a listed game, and else empty
) STRICT, WITHOUT ROWID;
CREATE INDEX invitations_by_invitee ON invitations (invitee);
CREATE INDEX invitations_by_listing ON invitations (listing);

CREATE TABLE blocks (
    player  INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Glicko-2, in billionths.
CREATE TABLE ratings (
    account_id  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    pool        TEXT    NOT NULL,
    rating      INTEGER NOT NULL,
    deviation   INTEGER NOT NULL,
    volatility  INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    played_at   INTEGER NOT NULL,
    PRIMARY KEY (account_id, pool)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_in_order ON ratings (pool, provisional, rating DESC);

CREATE TABLE rating_changes (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game_id    TEXT    NOT NULL,
    pool       TEXT    NOT NULL,
    number     INTEGER NOT NULL, -- among the account's games in that pool
    played_at  INTEGER NOT NULL,
    rating     INTEGER NOT NULL, -- after the game, rounded
    PRIMARY KEY (account_id, game_id)
) STRICT, WITHOUT ROWID;

-- One row: the servers' heartbeat. Play time is the wall clock less `downtime`.
CREATE TABLE uptime (
    id        INTEGER PRIMARY KEY,
    last_beat INTEGER NOT NULL,
    due       INTEGER NOT NULL,
    downtime  INTEGER NOT NULL
) STRICT;
INSERT INTO uptime (id, last_beat, due, downtime) VALUES (1, 0, 0, 0);
