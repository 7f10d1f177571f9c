-- Units are the last word of a column's name: krw is whole won, usdt is millionths of a USDT,
-- and rate is millionths of a won per USDT.

-- +goose Up
CREATE TYPE network AS ENUM ('TRON', 'ETHEREUM', 'POLYGON', 'BSC');

CREATE FUNCTION usdt_for(krw bigint, rate bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT div(krw * 1000000000000::numeric, rate)::bigint';

CREATE FUNCTION seconds(n integer) RETURNS interval
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT make_interval(secs => n)';

-- A conditional write casts its condition to this. On a row in any other state it then fails the
-- transaction instead of doing nothing, so it can be sent together with the COMMIT.
CREATE DOMAIN required AS boolean CONSTRAINT state_required CHECK (VALUE IS TRUE);

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % is not allowed', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'restrict_violation', CONSTRAINT = TG_NAME;
END $$;
-- +goose StatementEnd

CREATE TABLE settings (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),

    fixed_rate            bigint CHECK (fixed_rate BETWEEN 1000000 AND 1000000000000),
    rate_max_age_seconds  integer NOT NULL DEFAULT 120 CHECK (rate_max_age_seconds BETWEEN 1 AND 86400),
    reprice_bps           integer NOT NULL DEFAULT 100 CHECK (reprice_bps BETWEEN 0 AND 10000),
    withdrawal_fee_usdt   bigint  NOT NULL DEFAULT 1000000 CHECK (withdrawal_fee_usdt BETWEEN 0 AND 1000000000),

    min_leg_krw           bigint  NOT NULL DEFAULT 1000 CHECK (min_leg_krw BETWEEN 1 AND 100000000000),
    min_order_krw         bigint  NOT NULL DEFAULT 10000 CHECK (min_order_krw BETWEEN 1 AND 100000000000),
    max_deposit_krw       bigint  NOT NULL DEFAULT 10000000 CHECK (max_deposit_krw BETWEEN 1 AND 100000000000),
    max_withdraw_krw      bigint  NOT NULL DEFAULT 100000000 CHECK (max_withdraw_krw BETWEEN 1 AND 100000000000),
    buyer_daily_krw       bigint  NOT NULL DEFAULT 50000000 CHECK (buyer_daily_krw BETWEEN 1 AND 1000000000000000),
    abandon_limit         integer NOT NULL DEFAULT 3 CHECK (abandon_limit BETWEEN 1 AND 1000000),
    cool_down_seconds     integer NOT NULL DEFAULT 3600 CHECK (cool_down_seconds BETWEEN 1 AND 86400),

    max_legs              integer NOT NULL DEFAULT 3 CHECK (max_legs BETWEEN 1 AND 10),
    match_wait_seconds    integer NOT NULL DEFAULT 0 CHECK (match_wait_seconds BETWEEN 0 AND 600),
    claim_timeout_seconds integer NOT NULL DEFAULT 30 CHECK (claim_timeout_seconds BETWEEN 1 AND 3600),
    auto_pause_seconds    integer NOT NULL DEFAULT 1800 CHECK (auto_pause_seconds BETWEEN 1 AND 31536000),
    reservation_seconds   integer NOT NULL DEFAULT 900 CHECK (reservation_seconds BETWEEN 1 AND 86400),

    lp_paused             boolean NOT NULL DEFAULT false,
    lp_timeout_seconds    integer NOT NULL DEFAULT 8 CHECK (lp_timeout_seconds BETWEEN 1 AND 60),
    lp_poll_seconds       integer NOT NULL DEFAULT 15 CHECK (lp_poll_seconds BETWEEN 1 AND 3600),
    lp_max_spread_bps     integer NOT NULL DEFAULT 300 CHECK (lp_max_spread_bps BETWEEN 0 AND 10000),

    start_guard           boolean NOT NULL DEFAULT true,
    start_timeout_seconds integer NOT NULL DEFAULT 180 CHECK (start_timeout_seconds BETWEEN 1 AND 86400),
    transfer_seconds      integer NOT NULL DEFAULT 900 CHECK (transfer_seconds BETWEEN 1 AND 86400),
    confirm_seconds       integer NOT NULL DEFAULT 600 CHECK (confirm_seconds BETWEEN 1 AND 86400),
    dispute_due_seconds   integer NOT NULL DEFAULT 86400 CHECK (dispute_due_seconds BETWEEN 1 AND 31536000),

    bank_poll_seconds     integer NOT NULL DEFAULT 15 CHECK (bank_poll_seconds BETWEEN 1 AND 3600),
    bank_grace_seconds    integer NOT NULL DEFAULT 300 CHECK (bank_grace_seconds BETWEEN 1 AND 86400),
    bank_outage_seconds   integer NOT NULL DEFAULT 3600 CHECK (bank_outage_seconds BETWEEN 1 AND 604800),
    name_prefix_min       integer NOT NULL DEFAULT 4 CHECK (name_prefix_min BETWEEN 2 AND 60),
    expiry_dispute        boolean NOT NULL DEFAULT false,

    key_requests_per_second    integer NOT NULL DEFAULT 1000 CHECK (key_requests_per_second BETWEEN 1 AND 1000000),
    public_requests_per_second integer NOT NULL DEFAULT 100 CHECK (public_requests_per_second BETWEEN 1 AND 1000000),
    operator_chat_id           text    NOT NULL DEFAULT '' CHECK (length(operator_chat_id) <= 64),

    CONSTRAINT settings_order_range CHECK (greatest(min_order_krw, min_leg_krw) <= least(max_deposit_krw, max_withdraw_krw))
);
INSERT INTO settings DEFAULT VALUES;

-- Empty until an exchange first answers.
CREATE TABLE reference_rate (
    singleton  boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    rate       bigint NOT NULL CHECK (rate BETWEEN 1000000 AND 1000000000000),
    source     text NOT NULL,
    fetched_at timestamptz NOT NULL
);

-- When the exchanges were last asked. Whichever process moves it on asks next.
CREATE TABLE rate_poll (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    polled_at timestamptz NOT NULL DEFAULT '-infinity'
);
INSERT INTO rate_poll DEFAULT VALUES;

-- The key behind fingerprints and tokens. It is sealed under the secret key, so it outlives a
-- rotation, and a process that has the wrong secret key finds out when it starts.
CREATE TABLE signing_key (
    singleton  boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    key_sealed bytea NOT NULL
);

-- When a sweep last ran. A long silence means that the service was down.
CREATE TABLE heartbeat (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    beat_at   timestamptz NOT NULL DEFAULT now()
);
INSERT INTO heartbeat DEFAULT VALUES;
