-- From here on, `accounts.password_hash` is empty for an account that has only passkeys.

-- What an account's devices keep in step. The server does not read the values.
CREATE TABLE records (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name       TEXT   NOT NULL,
    revision   BIGINT NOT NULL,
    bytes      BIGINT NOT NULL, -- what it takes of the quota
    content    TEXT   NOT NULL,
    PRIMARY KEY (account_id, name)
);
CREATE INDEX records_in_order ON records (account_id, revision, bytes);

CREATE TABLE passkeys (
    id         BYTEA  PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    label      TEXT   NOT NULL,
    created_at BIGINT NOT NULL,
    used_at    BIGINT NOT NULL,
    format     BIGINT NOT NULL, -- of the next two
    public_key BYTEA  NOT NULL,
    state      BYTEA  NOT NULL  -- its flags and its count of signatures
);
CREATE INDEX passkeys_by_account ON passkeys (account_id);

CREATE TABLE passkey_challenges (
    challenge  BYTEA  PRIMARY KEY,
    purpose    TEXT   NOT NULL,
    name       TEXT   NOT NULL, -- of the account to be made, else empty
    ceremony   BYTEA  NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX passkey_challenges_by_expiry ON passkey_challenges (expires_at);

CREATE TABLE device_links (
    token_hash  BYTEA  PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    code_hash   BYTEA  NOT NULL UNIQUE,
    secret_hash BYTEA  NOT NULL, -- of the device that asks; all zeros until one does
    digits      TEXT   NOT NULL, -- empty until then
    approved    BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL
);

CREATE TABLE reset_links (
    account_id BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    code_hash  BYTEA  NOT NULL,
    expires_at BIGINT NOT NULL
);
