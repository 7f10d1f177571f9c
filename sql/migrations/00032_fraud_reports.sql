-- +goose Up

ALTER TABLE settings ADD COLUMN fraud_report_seconds integer NOT NULL DEFAULT 7776000 CHECK (fraud_report_seconds BETWEEN 1 AND 315360000);
ALTER TABLE settings ADD COLUMN seller_report_limit integer NOT NULL DEFAULT 3 CHECK (seller_report_limit BETWEEN 1 AND 1000000);
ALTER TABLE settings ADD COLUMN partner_report_limit integer NOT NULL DEFAULT 10 CHECK (partner_report_limit BETWEEN 1 AND 1000000);

-- A fraud report is about one paid leg, which need not be its card's first. While it is open, held_usdt
-- is held at the buyer's partner.
ALTER TABLE cases ADD COLUMN held_usdt bigint NOT NULL DEFAULT 0;
ALTER TABLE cases ADD CONSTRAINT cases_fraud_report CHECK (CASE kind
    WHEN 'FRAUD_REPORT' THEN held_usdt >= 0 AND num_nonnulls(received_krw, refund_krw) = 0 AND resolution IN ('RETURNED', 'DISMISSED')
    ELSE held_usdt = 0 AND resolution NOT IN ('RETURNED', 'DISMISSED') END);
CREATE TRIGGER cases_held_once AFTER UPDATE OF held_usdt ON cases FOR EACH ROW
    WHEN (OLD.held_usdt > 0 OR OLD.resolution IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- A reported leg may still get a claim for a second payment. Its USDT goes back once.
DROP INDEX cases_one_open;
CREATE UNIQUE INDEX cases_one_open ON cases (leg_id, (kind = 'FRAUD_REPORT')) WHERE resolved_at IS NULL;
CREATE UNIQUE INDEX cases_one_fraud_report ON cases (leg_id) WHERE kind = 'FRAUD_REPORT' AND resolution IS DISTINCT FROM 'DISMISSED';
CREATE INDEX cases_fraud_reports ON cases (created_at) WHERE kind = 'FRAUD_REPORT';

-- Only a returned leg's fee is given back.
ALTER TABLE ledger_entries DROP CONSTRAINT ledger_entries_sign;
ALTER TABLE ledger_entries ADD CONSTRAINT ledger_entries_sign CHECK (
    type = 'ADJUSTMENT' OR (type = 'CREDIT' OR (type = 'FEE' AND starts_with(fact, 'frd_'))) = (amount_usdt > 0)) NOT VALID;
