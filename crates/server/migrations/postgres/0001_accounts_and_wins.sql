-- Times are milliseconds since 1970, UTC. A released migration never changes.

CREATE TABLE accounts (
    id            BIGINT PRIMARY KEY, -- random, so that none is ever used twice
    name          TEXT   NOT NULL,
    name_key      TEXT   NOT NULL UNIQUE, -- the name with its letter case folded
    password_hash TEXT   NOT NULL,
    hidden        BIGINT NOT NULL,
    created_at    BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash BYTEA  PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account_id);

CREATE TABLE recovery_codes (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code_hash  BYTEA  NOT NULL,
    PRIMARY KEY (account_id, code_hash)
);

-- Every seed that has scored. It outlives the account, and names nobody.
CREATE TABLE seeds (seed BIGINT PRIMARY KEY);

CREATE TABLE wins (
    seed        BIGINT PRIMARY KEY REFERENCES seeds,
    account_id  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint BYTEA  NOT NULL, -- shared by a game and its mirror images
    level       TEXT   NOT NULL,
    version     BIGINT NOT NULL,
    side        TEXT   NOT NULL,
    points      BIGINT NOT NULL,
    accepted_at BIGINT NOT NULL,
    move_count  BIGINT NOT NULL,
    moves       TEXT   NOT NULL,
    UNIQUE (account_id, fingerprint)
);

-- Sums of `wins`. Period 0 is all time; any other is a week's number.
CREATE TABLE scores (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    period     BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    easy       BIGINT NOT NULL,
    normal     BIGINT NOT NULL,
    expert     BIGINT NOT NULL,
    hidden     BIGINT NOT NULL,
    PRIMARY KEY (account_id, period)
);
CREATE INDEX scores_in_order ON scores (period, points, account_id) WHERE hidden = 0;

-- How many visible `scores` of a period have points >> shift = bucket.
CREATE TABLE score_counts (
    period  BIGINT NOT NULL,
    shift   BIGINT NOT NULL,
    bucket  BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (period, shift, bucket)
);

CREATE TABLE throttles (
    key_hash  BYTEA  PRIMARY KEY,
    clears_at BIGINT NOT NULL -- when every attempt so far will have been forgotten
);
