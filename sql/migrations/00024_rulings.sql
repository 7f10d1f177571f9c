-- +goose Up

-- A leg's terms never change. What it paid follows from them, and from what a ruling found missing.
ALTER TABLE legs
    ADD COLUMN version            integer NOT NULL DEFAULT 1,
    -- The won that never arrived, and the part of the fee that is therefore not charged.
    ADD COLUMN short_krw          bigint  NOT NULL DEFAULT 0,
    ADD COLUMN short_fee_usdt     bigint  NOT NULL DEFAULT 0,
    -- A claim paid it after it had closed: from its seller's order, or else from free funds.
    ADD COLUMN claimed_at         timestamptz,
    ADD COLUMN claimed_from_order boolean NOT NULL DEFAULT false;

-- Legs and cases used to show their order's version, so theirs go on from it.
UPDATE legs l SET version = o.version FROM deposit_orders o WHERE o.id = l.deposit_order_id;
UPDATE legs l
SET claimed_at = k.resolved_at,
    claimed_from_order = EXISTS (SELECT FROM journal_entries j
                                 WHERE j.withdraw_order_id = l.withdraw_order_id AND j.leg_code = l.code AND j.type = 'SETTLE')
FROM cases k JOIN legs f ON f.id = k.leg_id
WHERE k.resolution = 'SETTLED' AND l.deposit_order_id = k.deposit_order_id AND l.card_code = f.card_code AND NOT l.dropped;

ALTER TABLE legs
    ADD COLUMN paid_krw bigint NOT NULL GENERATED ALWAYS AS (
        CASE WHEN settled_by IS NULL AND claimed_at IS NULL THEN 0 ELSE amount_krw - short_krw END) STORED,
    ADD COLUMN paid_usdt bigint NOT NULL GENERATED ALWAYS AS (
        CASE WHEN (settled_by IS NULL AND claimed_at IS NULL) OR rate = 0 THEN 0 ELSE div((amount_krw - short_krw) * 1e12, rate) END) STORED,
    ADD COLUMN paid_fee_usdt bigint NOT NULL GENERATED ALWAYS AS (
        CASE WHEN settled_by IS NULL AND claimed_at IS NULL THEN 0 ELSE fee_usdt - short_fee_usdt END) STORED,
    ADD CONSTRAINT legs_paid CHECK (
        CASE WHEN short_krw = 0 THEN short_fee_usdt = 0
             ELSE short_krw BETWEEN 1 AND amount_krw - 1 AND short_fee_usdt BETWEEN 0 AND fee_usdt
                  AND (settled_by IS NOT DISTINCT FROM 'RULING' OR claimed_at IS NOT NULL) END
        AND CASE WHEN claimed_at IS NULL THEN NOT claimed_from_order ELSE status > 'SETTLED' AND NOT dropped END);
CREATE INDEX legs_claimed ON legs (claimed_at) WHERE claimed_at IS NOT NULL;
CREATE TRIGGER legs_unchanged_once_paid AFTER UPDATE OF short_krw, short_fee_usdt, claimed_at, claimed_from_order, settled_by ON legs FOR EACH ROW
    WHEN (OLD.paid_krw > 0) EXECUTE FUNCTION refuse_change();

-- What claims took from the seller. The part that the order itself paid is in its settled columns too.
ALTER TABLE withdraw_orders
    ADD COLUMN claimed_krw             bigint NOT NULL DEFAULT 0,
    ADD COLUMN claimed_usdt            bigint NOT NULL DEFAULT 0,
    ADD COLUMN claimed_from_funds_usdt bigint NOT NULL DEFAULT 0;
UPDATE withdraw_orders w SET claimed_krw = l.krw, claimed_usdt = l.usdt, claimed_from_funds_usdt = l.from_funds_usdt
FROM (
    SELECT withdraw_order_id, sum(paid_krw) AS krw, sum(paid_usdt) AS usdt,
           sum(CASE WHEN claimed_from_order THEN 0 ELSE paid_usdt END) AS from_funds_usdt
    FROM legs WHERE claimed_at IS NOT NULL GROUP BY withdraw_order_id
) l
WHERE w.id = l.withdraw_order_id;

INSERT INTO hourly_totals (hour, measure, total)
SELECT date_trunc('hour', claimed_at, 'UTC'), 'claimed.' || type::text, sum(paid_krw) FROM legs WHERE claimed_at IS NOT NULL GROUP BY 1, 2;

ALTER TABLE cases
    ADD COLUMN version           integer NOT NULL DEFAULT 1,
    ADD COLUMN refund_account_id bigint REFERENCES bank_accounts,
    -- What the payee has said is sent, and when they last said so. A refund that grows afterwards lacks only the rest.
    ADD COLUMN refund_sent_krw   bigint NOT NULL DEFAULT 0,
    ADD COLUMN refund_sent_at    timestamptz,
    -- Only on a ruling from before figures were checked: what must have arrived, for it to be right.
    -- It counts in place of received_krw. An id in rule_starts would also exempt the cases that were still open.
    ADD COLUMN assumed_krw       bigint;
UPDATE cases k SET version = o.version FROM deposit_orders o WHERE o.id = k.deposit_order_id;
UPDATE cases k
SET assumed_krw = greatest(k.received_krw, coalesce(k.refund_krw, 0) + CASE WHEN k.resolution IN ('CONFIRM', 'SETTLED') THEN (
    SELECT sum(l.paid_krw) FROM legs f JOIN legs l ON l.deposit_order_id = f.deposit_order_id AND l.card_code = f.card_code WHERE f.id = k.leg_id
) ELSE 0 END)
WHERE k.id IN (SELECT case_id FROM case_memos);

-- Each card's won. leg_id is its first leg. A card that settled in full with no figure on a case
-- was paid as its payee, the bank or the LP said. refund_krw is owed or paid.
CREATE VIEW card_totals AS
SELECT f.id AS leg_id, l.amount_krw::bigint AS amount_krw, k.recorded_krw::bigint AS recorded_krw,
       (k.recorded_krw + CASE WHEN k.settlement_recorded THEN 0 ELSE l.confirmed_krw END)::bigint AS received_krw,
       l.paid_krw::bigint AS paid_krw, k.refund_krw::bigint AS refund_krw
FROM legs f
CROSS JOIN LATERAL (
    SELECT sum(x.amount_krw) AS amount_krw, sum(x.paid_krw) AS paid_krw,
           sum(CASE WHEN x.status = 'SETTLED' AND x.short_krw = 0 THEN x.amount_krw ELSE 0 END) AS confirmed_krw
    FROM legs x WHERE x.deposit_order_id = f.deposit_order_id AND x.card_code = f.card_code
) l
CROSS JOIN LATERAL (
    SELECT coalesce(sum(coalesce(c.assumed_krw, c.received_krw)), 0) AS recorded_krw, coalesce(sum(c.refund_krw), 0) AS refund_krw,
           count(coalesce(c.assumed_krw, c.received_krw)) FILTER (WHERE c.resolution = 'CONFIRM') > 0 AS settlement_recorded
    FROM cases c WHERE c.deposit_order_id = f.deposit_order_id AND c.leg_id = f.id
) k
WHERE f.code = f.card_code;

CREATE FUNCTION fee_for(krw bigint, rate bigint, fee_bps integer) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT coalesce(div(usdt_for(krw, nullif(rate, 0))::numeric * fee_bps, 10000), 0)::bigint';

ALTER TABLE cases ADD CONSTRAINT cases_refund CHECK (
    (refund_krw IS NOT NULL OR refund_paid_at IS NULL)
    AND refund_sent_krw BETWEEN 0 AND coalesce(refund_krw, 0) AND (refund_sent_krw > 0) = (refund_sent_at IS NOT NULL)
    AND (assumed_krw IS NOT NULL
         OR CASE resolution WHEN 'REFUNDED' THEN refund_krw IS NOT NULL WHEN 'REJECTED' THEN refund_krw IS NULL ELSE true END));
CREATE TRIGGER cases_refund_paid_once AFTER UPDATE OF received_krw, refund_krw, refund_account_id, refund_sent_krw, refund_sent_at, refund_paid_at ON cases
    FOR EACH ROW WHEN (OLD.refund_paid_at IS NOT NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER cases_assume_no_more AFTER INSERT OR UPDATE OF assumed_krw ON cases
    FOR EACH ROW WHEN (NEW.assumed_krw IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- No card pays out, as USDT and refunds together, more won than arrived. It is checked at the commit,
-- since a ruling writes its case and its legs one after the other. The lock has two writers take turns.
-- +goose StatementBegin
CREATE FUNCTION require_card_covered() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM deposit_orders WHERE id = NEW.deposit_order_id FOR NO KEY UPDATE;
    IF EXISTS (SELECT FROM legs l JOIN card_totals t ON t.leg_id = l.id
               WHERE l.deposit_order_id = NEW.deposit_order_id AND t.paid_krw + t.refund_krw > t.received_krw) THEN
        RAISE EXCEPTION 'a card would settle and refund more won than it received'
            USING ERRCODE = 'check_violation', CONSTRAINT = 'cards_covered';
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE CONSTRAINT TRIGGER cards_covered AFTER INSERT OR UPDATE OF leg_id, resolution, received_krw, refund_krw, assumed_krw ON cases
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_card_covered();
CREATE CONSTRAINT TRIGGER cards_covered AFTER UPDATE OF short_krw, claimed_at ON legs
    INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.short_krw > 0 OR NEW.claimed_at IS NOT NULL) EXECUTE FUNCTION require_card_covered();

-- Many statements change a member or a partner, and its events need a version whichever it was.
ALTER TABLE members ADD COLUMN version integer NOT NULL DEFAULT 1;
ALTER TABLE partners ADD COLUMN version integer NOT NULL DEFAULT 1;
-- +goose StatementBegin
CREATE FUNCTION raise_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.version := OLD.version + 1;
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER members_version BEFORE UPDATE ON members FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION raise_version();
CREATE TRIGGER partners_version BEFORE UPDATE ON partners FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION raise_version();
