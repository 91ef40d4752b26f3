-- A player is an account or a guest, and 0 is nobody. Players' ids refer to no table, because a
-- game outlives both.

CREATE TABLE guests (
    id         BIGINT PRIMARY KEY,
    token_hash BYTEA  NOT NULL UNIQUE,
    name       TEXT   NOT NULL, -- empty if none was given
    expires_at BIGINT NOT NULL
);
CREATE INDEX guests_by_expiry ON guests (expires_at);

CREATE TABLE games (
    id         TEXT   PRIMARY KEY,
    white      BIGINT NOT NULL,
    black      BIGINT NOT NULL,
    status     TEXT   NOT NULL, -- waiting, playing, over or aborted
    live       BIGINT NOT NULL, -- 1 while it is played with minutes on the clock
    created_at BIGINT NOT NULL,
    ended_at   BIGINT NOT NULL, -- 0 until then
    wake_at    BIGINT NOT NULL, -- in play time, and no later than its deadline
    format     BIGINT NOT NULL, -- of the next two, which are JSON
    ratings    TEXT   NOT NULL,
    state      TEXT   NOT NULL
) WITH (fillfactor = 70); -- room to store a move without touching the indexes
CREATE INDEX games_of_white ON games (white, status, ended_at);
CREATE INDEX games_of_black ON games (black, status, ended_at);
CREATE INDEX games_to_wake ON games (wake_at) WHERE ended_at = 0;
CREATE INDEX games_live ON games (live) WHERE live = 1;
CREATE INDEX games_aborted ON games (ended_at) WHERE status = 'aborted';

CREATE TABLE game_events (
    game_id TEXT   NOT NULL REFERENCES games ON DELETE CASCADE,
    seq     BIGINT NOT NULL,
    body    TEXT   NOT NULL, -- as it is sent
    PRIMARY KEY (game_id, seq)
);

-- One for each game that waits.
CREATE TABLE invitations (
    game_id TEXT   PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    code    TEXT   NOT NULL UNIQUE,
    invitee BIGINT NOT NULL,
    listing TEXT   NOT NULL -- the terms of a listed game, and else empty
);
CREATE INDEX invitations_by_invitee ON invitations (invitee);
CREATE INDEX invitations_by_listing ON invitations (listing);

CREATE TABLE blocks (
    player  BIGINT NOT NULL,
    blocked BIGINT NOT NULL,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Glicko-2, in billionths.
CREATE TABLE ratings (
    account_id  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    pool        TEXT   NOT NULL,
    rating      BIGINT NOT NULL,
    deviation   BIGINT NOT NULL,
    volatility  BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    games       BIGINT NOT NULL,
    played_at   BIGINT NOT NULL,
    PRIMARY KEY (account_id, pool)
);
CREATE INDEX ratings_in_order ON ratings (pool, provisional, rating DESC);

CREATE TABLE rating_changes (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game_id    TEXT   NOT NULL,
    pool       TEXT   NOT NULL,
    number     BIGINT NOT NULL, -- among the account's games in that pool
    played_at  BIGINT NOT NULL,
    rating     BIGINT NOT NULL, -- after the game, rounded
    PRIMARY KEY (account_id, game_id)
);

-- One row: the servers' heartbeat. Play time is the wall clock less `downtime`.
CREATE TABLE uptime (
    id        BIGINT PRIMARY KEY,
    last_beat BIGINT NOT NULL,
    due       BIGINT NOT NULL,
    downtime  BIGINT NOT NULL
);
INSERT INTO uptime (id, last_beat, due, downtime) VALUES (1, 0, 0, 0);
