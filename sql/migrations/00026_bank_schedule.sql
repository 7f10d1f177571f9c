-- +goose Up

-- A pushed row has neither.
ALTER TABLE bank_rows ALTER balance_krw DROP NOT NULL;
ALTER TABLE bank_rows ALTER ordinal DROP NOT NULL;

-- A row is still used once. A card may use several, of which one at most is its exact payment.
ALTER TABLE bank_row_uses DROP CONSTRAINT bank_row_uses_card_once;
ALTER TABLE bank_row_uses ADD COLUMN pays boolean NOT NULL DEFAULT true;
ALTER TABLE bank_row_uses ALTER pays DROP DEFAULT;
CREATE UNIQUE INDEX bank_row_uses_card_once ON bank_row_uses (leg_id, (CASE WHEN NOT pays THEN bank_row_id END)) NULLS NOT DISTINCT;

-- A watched card counts in every look-up of its account, and asks for one of its own at bank_due_at, if that is set.
ALTER TABLE legs ALTER bank_due_at DROP NOT NULL;
ALTER TABLE legs ALTER bank_due_at DROP DEFAULT;
UPDATE legs l SET bank_due_at = NULL
WHERE l.bank_watch AND (SELECT o.started_at FROM deposit_orders o WHERE o.id = l.deposit_order_id) IS NULL;

-- A card, named by its first leg, with what is needed to tell whether a deposit concerns it.
CREATE VIEW bank_cards AS
SELECT l.code, l.deposit_order_id, o.payer_name, o.started_at, l.closed_at, l.bank_due_at, whole.amount_krw, whole.member_ids
FROM legs l
JOIN deposit_orders o ON o.id = l.deposit_order_id
CROSS JOIN LATERAL (
    SELECT sum(x.amount_krw)::bigint AS amount_krw, array_remove(array_agg(x.member_id), NULL)::bigint[] AS member_ids
    FROM legs x WHERE x.deposit_order_id = l.deposit_order_id AND x.card_code = l.code
) whole
WHERE NOT l.dropped;

-- An account has one job at a time: that of its latest turn, for as long as the lease lasts.
ALTER TABLE bank_polls DROP COLUMN queued_until;
ALTER TABLE bank_polls
    ADD COLUMN bank_code  text,
    ADD COLUMN turn       bigint NOT NULL DEFAULT 1,
    ADD COLUMN queue      text, -- where that job is, until it ends
    ADD COLUMN rest_until timestamptz NOT NULL DEFAULT 'epoch';
UPDATE bank_polls p SET bank_code = (SELECT min(a.bank_code) FROM bank_accounts a WHERE a.fingerprint = p.fingerprint);
ALTER TABLE bank_polls ALTER bank_code SET NOT NULL;
CREATE INDEX bank_polls_busy ON bank_polls (queue) WHERE queue IS NOT NULL;
