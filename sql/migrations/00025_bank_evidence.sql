-- +goose Up

-- HOLDER is the bank's own record of who holds the paying account. SENDER_TEXT is whatever the sender typed.
CREATE TYPE name_source AS ENUM ('HOLDER', 'SENDER_TEXT', 'FEED');

-- A row is from a bank's statement, or from a partner's feed. Rows from before name_source have none.
ALTER TABLE bank_rows
    ADD COLUMN name_source name_source,
    ADD COLUMN partner_id  bigint REFERENCES partners,
    ADD COLUMN feed_id     text,
    ADD COLUMN pushed_at   timestamptz,
    ADD CONSTRAINT bank_rows_shape CHECK (
        (num_nonnulls(balance_krw, ordinal), num_nonnulls(partner_id, feed_id, pushed_at)) = CASE name_source WHEN 'FEED' THEN (0, 3) ELSE (2, 0) END);
CREATE UNIQUE INDEX bank_rows_pushed_once ON bank_rows (partner_id, feed_id) WHERE partner_id IS NOT NULL;

ALTER TABLE legs
    ADD COLUMN bank_ambiguous boolean NOT NULL DEFAULT false, -- a deposit fits it, but may not be its own
    ADD COLUMN bank_fed       boolean NOT NULL DEFAULT false; -- a pushed deposit waits for what becomes of it
-- An index that named closed_at would make closing any leg write to every index of the table.
ALTER TABLE legs ADD COLUMN partner_closed_at timestamptz GENERATED ALWAYS AS (CASE WHEN type = 'PARTNER' THEN closed_at END) STORED;
CREATE INDEX legs_to_partner ON legs (account_id, (coalesce(partner_closed_at, 'infinity'))) WHERE type = 'PARTNER';

CREATE TYPE bank_problem AS ENUM ('LOGIN_REFUSED', 'ACCOUNT_REFUSED', 'HOLDER_MISMATCH', 'CONNECTION_LOST', 'BANK_UNAVAILABLE');
ALTER TABLE members
    ADD COLUMN bank_problem          bank_problem, -- why the last connection ended, or was not made
    ADD COLUMN bank_connecting_until timestamptz;
ALTER TABLE bank_connections ADD COLUMN extras_sealed bytea; -- what some banks ask for at every look-up

CREATE FUNCTION korean_today() RETURNS date
    LANGUAGE sql STABLE PARALLEL SAFE
    AS 'SELECT (now() AT TIME ZONE ''Asia/Seoul'')::date';

CREATE TABLE bank_days (
    day      date PRIMARY KEY,
    look_ups integer NOT NULL DEFAULT 0,
    stopped  boolean NOT NULL DEFAULT false -- CODEF refused our own account
) WITH (fillfactor = 20);
ALTER TABLE settings ADD COLUMN bank_daily_look_ups integer NOT NULL DEFAULT 50000 CHECK (bank_daily_look_ups BETWEEN 1 AND 1000000000);

-- Dari's own entries on a timeline are codes, so that each reader can be shown their language.
CREATE TYPE case_note AS ENUM (
    'DEPOSIT_PAID', 'DEPOSIT_LATE', 'DEPOSIT_EXTRA', 'DEPOSIT_AMBIGUOUS', 'DEPOSIT_OTHER_AMOUNT', 'DEPOSIT_OTHER_NAME');
ALTER TABLE case_messages DROP CONSTRAINT case_messages_shape;
ALTER TABLE case_messages
    ADD COLUMN note        case_note,
    ADD COLUMN bank_row_id bigint REFERENCES bank_rows,
    ADD CONSTRAINT case_messages_shape CHECK (
        num_nonnulls(nullif(body, ''), evidence_id, note) = 1 AND (note IS NULL) = (bank_row_id IS NULL) AND (note IS NULL OR side = 'SYSTEM'));
CREATE UNIQUE INDEX case_messages_note_once ON case_messages (case_id, bank_row_id, note) WHERE note IS NOT NULL;
