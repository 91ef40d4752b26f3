CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- What each name looks like. The program fills it for the accounts that are there already, some
-- of which may look alike.
CREATE TABLE name_skeletons (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    skeleton   TEXT    NOT NULL
) STRICT;
CREATE INDEX name_skeletons_by_skeleton ON name_skeletons (skeleton);

-- One row, which each check of the server's health changes to prove that it can write.
CREATE TABLE health_checks (
    id     INTEGER PRIMARY KEY,
    checks INTEGER NOT NULL
) STRICT;
