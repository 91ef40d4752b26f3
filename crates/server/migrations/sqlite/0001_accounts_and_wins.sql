-- Times are milliseconds since 1970, UTC. A released migration never changes.

CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY, -- random, so that none is ever used twice
    name          TEXT    NOT NULL,
    name_key      TEXT    NOT NULL UNIQUE, -- the name with its letter case folded
    password_hash TEXT    NOT NULL,
    hidden        INTEGER NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    token_hash BLOB    PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_account ON sessions (account_id);

CREATE TABLE recovery_codes (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code_hash  BLOB    NOT NULL,
    PRIMARY KEY (account_id, code_hash)
) STRICT, WITHOUT ROWID;

-- Every seed that has scored. It outlives the account, and names nobody.
CREATE TABLE seeds (seed INTEGER PRIMARY KEY) STRICT;

CREATE TABLE wins (
    seed        INTEGER PRIMARY KEY REFERENCES seeds,
    account_id  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint BLOB    NOT NULL, -- shared by a game and its mirror images
    level       TEXT    NOT NULL,
    version     INTEGER NOT NULL,
    side        TEXT    NOT NULL,
    points      INTEGER NOT NULL,
    accepted_at INTEGER NOT NULL,
    move_count  INTEGER NOT NULL,
    moves       TEXT    NOT NULL,
    UNIQUE (account_id, fingerprint)
) STRICT;

-- Sums of `wins`. Period 0 is all time; any other is a week's number.
CREATE TABLE scores (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    period     INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    easy       INTEGER NOT NULL,
    normal     INTEGER NOT NULL,
    expert     INTEGER NOT NULL,
    hidden     INTEGER NOT NULL,
    PRIMARY KEY (account_id, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_in_order ON scores (period, points, account_id) WHERE hidden = 0;

-- How many visible `scores` of a period have points >> shift = bucket.
CREATE TABLE score_counts (
    period  INTEGER NOT NULL,
    shift   INTEGER NOT NULL,
    bucket  INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (period, shift, bucket)
) STRICT, WITHOUT ROWID;

CREATE TABLE throttles (
    key_hash  BLOB    PRIMARY KEY,
    clears_at INTEGER NOT NULL -- when every attempt so far will have been forgotten
) STRICT, WITHOUT ROWID;
