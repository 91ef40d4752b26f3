-- From here on, `accounts.password_hash` is empty for an account that has only passkeys.

-- What an account's devices keep in step. The server does not read the values.
CREATE TABLE records (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    revision   INTEGER NOT NULL,
    bytes      INTEGER NOT NULL, -- what it takes of the quota
    content    TEXT    NOT NULL,
    PRIMARY KEY (account_id, name)
) STRICT;
CREATE INDEX records_in_order ON records (account_id, revision, bytes);

CREATE TABLE passkeys (
    id         BLOB    PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    label      TEXT    NOT NULL,
    created_at INTEGER NOT NULL,
    used_at    INTEGER NOT NULL,
    format     INTEGER NOT NULL, -- of the next two
    public_key BLOB    NOT NULL,
    state      BLOB    NOT NULL  -- its flags and its count of signatures
) STRICT;
CREATE INDEX passkeys_by_account ON passkeys (account_id);

CREATE TABLE passkey_challenges (
    challenge  BLOB    PRIMARY KEY,
    purpose    TEXT    NOT NULL,
    name       TEXT    NOT NULL, -- of the account to be made, else empty
    ceremony   BLOB    NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX passkey_challenges_by_expiry ON passkey_challenges (expires_at);

CREATE TABLE device_links (
    token_hash  BLOB    PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    code_hash   BLOB    NOT NULL UNIQUE,
    secret_hash BLOB    NOT NULL, -- of the device that asks; all zeros until one does
    digits      TEXT    NOT NULL, -- empty until then
    approved    INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE reset_links (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    code_hash  BLOB    NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
