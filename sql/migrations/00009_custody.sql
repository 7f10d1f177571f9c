-- +goose Up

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
