-- +goose Up
CREATE TYPE staff_role AS ENUM ('ADMIN', 'SUPPORT', 'READ_ONLY', 'PARTNER');

CREATE TABLE staff (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code          text NOT NULL UNIQUE,
    login         text NOT NULL,
    role          staff_role NOT NULL,
    partner_id    bigint REFERENCES partners,
    password_hash text NOT NULL,
    -- While set, the password is a one-time one, which opens only the page that replaces it.
    invited_until timestamptz,
    totp_sealed   bytea,
    -- The time step of the last code accepted. Only a later one is accepted next.
    totp_step     bigint NOT NULL DEFAULT 0,
    -- Moving it on ends every session, even one whose sign-in is still being checked.
    epoch         integer NOT NULL DEFAULT 0,
    disabled      boolean NOT NULL DEFAULT false,
    created_at    timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT staff_once UNIQUE (login),
    CONSTRAINT staff_partner CHECK ((role = 'PARTNER') = (partner_id IS NOT NULL))
);

CREATE TABLE staff_sessions (
    token_hash bytea PRIMARY KEY,
    staff_id   bigint  NOT NULL REFERENCES staff,
    epoch      integer NOT NULL,
    seen_at    timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX staff_sessions_due ON staff_sessions (expires_at);

CREATE TABLE sign_in_attempts (
    caller   bytea PRIMARY KEY, -- a keyed hash of a login or an address
    attempts integer NOT NULL,
    ends_at  timestamptz NOT NULL
);
CREATE INDEX sign_in_attempts_due ON sign_in_attempts (ends_at);

-- What the overview draws. A job adds each order and reservation once, when it has ended.
CREATE TABLE hourly_totals (
    hour    timestamptz NOT NULL,
    measure text   NOT NULL,
    total   bigint NOT NULL,
    PRIMARY KEY (hour, measure)
);

-- How far the job has read each table. It goes by id, so the tables need no index for its sake.
CREATE TABLE roll_up (
    singleton      boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    order_id       bigint NOT NULL DEFAULT 0,
    reservation_id bigint NOT NULL DEFAULT 0
);
INSERT INTO roll_up DEFAULT VALUES;

-- The ids that the job has passed while their rows were open, or not yet committed.
CREATE TABLE roll_up_pending (
    source    text   NOT NULL,
    id        bigint NOT NULL,
    passed_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (source, id)
);

-- The latest scheduled audit.
CREATE TABLE audit_result (
    singleton   boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    report      json NOT NULL,
    finished_at timestamptz NOT NULL
);
