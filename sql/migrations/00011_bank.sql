-- +goose Up

-- A member's login at CODEF. It outlives a change of account for as long as legs on the old one are
-- watched. An ended one is deleted once CODEF has forgotten it.
CREATE TABLE bank_connections (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    member_id         bigint NOT NULL REFERENCES members,
    account_id        bigint NOT NULL REFERENCES bank_accounts,
    fingerprint       bytea  NOT NULL,
    connection_sealed bytea  NOT NULL,
    failed_at         timestamptz,
    ended_at          timestamptz,
    created_at        timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX bank_connections_one_live ON bank_connections (member_id, fingerprint) WHERE ended_at IS NULL;
CREATE INDEX bank_connections_account ON bank_connections (fingerprint) WHERE ended_at IS NULL;

-- Paces the look-ups of one account across all members and processes.
CREATE TABLE bank_polls (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    fingerprint  bytea NOT NULL UNIQUE,
    queued_until timestamptz NOT NULL DEFAULT 'epoch', -- until then, no second job is queued
    began_at     timestamptz NOT NULL DEFAULT 'epoch',
    busy_until   timestamptz NOT NULL DEFAULT 'epoch'  -- a lease, renewed while the bank is slow
) WITH (fillfactor = 70);

-- Only deposits that bear on a leg are kept: the rest of a statement is the holder's own business.
CREATE TABLE bank_rows (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    fingerprint bytea       NOT NULL, -- of bank and account number
    paid_at     timestamptz NOT NULL,
    amount_krw  bigint      NOT NULL CHECK (amount_krw > 0),
    balance_krw bigint      NOT NULL,
    ordinal     integer     NOT NULL,
    sender      text        NOT NULL,
    CONSTRAINT bank_rows_identity UNIQUE (fingerprint, paid_at, amount_krw, balance_krw, ordinal)
);
CREATE TRIGGER bank_rows_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON bank_rows EXECUTE FUNCTION refuse_change();

-- A row pays one card, and a card takes one row. leg_id is the card's first leg.
CREATE TABLE bank_row_uses (
    bank_row_id bigint NOT NULL REFERENCES bank_rows,
    leg_id      bigint NOT NULL REFERENCES legs,
    CONSTRAINT bank_row_uses_row_once PRIMARY KEY (bank_row_id),
    CONSTRAINT bank_row_uses_card_once UNIQUE (leg_id)
);
CREATE TRIGGER bank_row_uses_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON bank_row_uses
    EXECUTE FUNCTION refuse_change();

CREATE TYPE bank_outcome AS ENUM ('CONFIRMED', 'NAME_MISMATCH', 'UNVERIFIED', 'ERROR', 'SKIPPED');

-- What look-ups found for a card. Repeats of one finding share a row.
CREATE TABLE bank_looks (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    leg_id      bigint NOT NULL REFERENCES legs,
    outcome     bank_outcome NOT NULL,
    detail      text NOT NULL,
    bank_row_id bigint REFERENCES bank_rows,
    times       integer NOT NULL DEFAULT 1,
    first_at    timestamptz NOT NULL,
    last_at     timestamptz NOT NULL,
    CONSTRAINT bank_looks_once UNIQUE NULLS NOT DISTINCT (leg_id, outcome, detail, bank_row_id)
) WITH (fillfactor = 85);
