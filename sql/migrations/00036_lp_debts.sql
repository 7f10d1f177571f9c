-- +goose Up

ALTER TABLE settings
    ADD COLUMN lp_credit_limit_usdt bigint NOT NULL DEFAULT 50000000000 CHECK (lp_credit_limit_usdt BETWEEN 0 AND 10000000000000000),
    ADD COLUMN lp_delivery_seconds integer NOT NULL DEFAULT 3600 CHECK (lp_delivery_seconds BETWEEN 1 AND 2592000);

-- The USDT that a partner was credited for an LP leg. It is owed until it is seen to arrive, or an admin records that it has.
CREATE TABLE lp_debts (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    leg_id      bigint  NOT NULL CONSTRAINT lp_debts_once UNIQUE REFERENCES legs,
    network     network NOT NULL,
    amount_usdt bigint  NOT NULL CHECK (amount_usdt > 0),
    owed_usdt   bigint  NOT NULL, -- less, after a delivery that fell short
    ended_at    timestamptz,
    recorded_by text,
    reason      text,
    created_at  timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT lp_debts_state CHECK (owed_usdt BETWEEN 0 AND amount_usdt AND (owed_usdt = 0) = (ended_at IS NOT NULL)),
    CONSTRAINT lp_debts_recorded CHECK (num_nulls(recorded_by, reason) = 2 OR num_nulls(recorded_by, reason, ended_at) = 0)
);
CREATE INDEX lp_debts_open ON lp_debts (id) INCLUDE (network, owed_usdt, created_at) WHERE ended_at IS NULL;
CREATE TRIGGER lp_debts_end_once BEFORE UPDATE ON lp_debts FOR EACH ROW WHEN (OLD.ended_at IS NOT NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER lp_debts_fixed BEFORE UPDATE OF leg_id, network, amount_usdt OR DELETE OR TRUNCATE ON lp_debts EXECUTE FUNCTION refuse_change();

-- What was credited before there were debts owes nothing.
INSERT INTO rule_starts SELECT 'lp_debts', coalesce(max(id), 0) FROM ledger_entries;

CREATE VIEW lp_debt_records AS
SELECT d.id, d.network, d.amount_usdt, d.owed_usdt, d.ended_at, d.recorded_by, d.reason, d.created_at, l.code AS leg_code, o.code AS order_code,
       coalesce((SELECT c.tx_hash FROM chain_deposits c WHERE c.leg_id = d.leg_id ORDER BY c.id + 0 LIMIT 1), '')::text AS tx_hash
FROM lp_debts d JOIN legs l ON l.id = d.leg_id JOIN deposit_orders o ON o.id = l.deposit_order_id;
