-- +goose Up

-- When the exchanges were last asked. Whichever process moves it on asks next.
CREATE TABLE rate_poll (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    polled_at timestamptz NOT NULL DEFAULT '-infinity'
);
INSERT INTO rate_poll DEFAULT VALUES;

-- A partition's totals from its first entry up to and including one entry. A statement starts from
-- the nearest of these, so it reads few entries however many the month has.
CREATE TABLE ledger_checkpoints (
    partner_id      bigint  NOT NULL,
    network         network NOT NULL,
    entry_at        timestamptz NOT NULL,
    entry_id        bigint NOT NULL,
    entries         bigint NOT NULL,
    credit_usdt     bigint NOT NULL,
    debit_usdt      bigint NOT NULL,
    fee_usdt        bigint NOT NULL,
    adjustment_usdt bigint NOT NULL,
    PRIMARY KEY (partner_id, network, entry_at, entry_id)
);

CREATE INDEX chain_deposits_partner ON chain_deposits (partner_id, id);

CREATE TABLE deposit_addresses (
    partner_id bigint  NOT NULL REFERENCES partners,
    network    network NOT NULL,
    address    text    NOT NULL,
    PRIMARY KEY (partner_id, network)
);

CREATE TYPE withdrawal_status AS ENUM ('PENDING', 'SUBMITTED', 'CONFIRMED', 'FAILED');

-- USDT on its way to a chain. Amount and fee are held until it closes.
CREATE TABLE withdrawals (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code              text    NOT NULL UNIQUE,
    partner_id        bigint  NOT NULL REFERENCES partners,
    partner_reference text    NOT NULL,
    network           network NOT NULL,
    address           text    NOT NULL,
    amount_usdt       bigint  NOT NULL CHECK (amount_usdt > 0),
    fee_usdt          bigint  NOT NULL CHECK (fee_usdt >= 0),
    status            withdrawal_status NOT NULL DEFAULT 'PENDING',
    -- Counted before each hand-over, so above zero the custodian may already have it.
    attempts          integer NOT NULL DEFAULT 0,
    tx_hash           text    NOT NULL DEFAULT '',
    failure_reason    text    NOT NULL DEFAULT '',
    -- The custodian has contradicted itself or the request.
    contradicted      boolean NOT NULL DEFAULT false,
    closed_at         timestamptz,
    created_at        timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT withdrawals_state CHECK (
        (status >= 'CONFIRMED') = (closed_at IS NOT NULL) AND (status = 'CONFIRMED') = (tx_hash <> ''))
);
CREATE INDEX withdrawals_partner ON withdrawals (partner_id, id);
CREATE TRIGGER withdrawals_stay_closed BEFORE UPDATE OF status ON withdrawals
    FOR EACH ROW WHEN (OLD.closed_at IS NOT NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER withdrawals_kept BEFORE DELETE OR TRUNCATE ON withdrawals EXECUTE FUNCTION refuse_change();

-- The latest scheduled audit.
CREATE TABLE audit_result (
    singleton   boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    report      json NOT NULL,
    finished_at timestamptz NOT NULL
);
