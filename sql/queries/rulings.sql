-- The caller holds the deposit order's lock. cards_covered checks each figure at the commit.

-- name: CardTotals :one
SELECT * FROM card_totals WHERE leg_id = @leg_id;

-- name: LegClaim :one
-- Records that a claim has paid a closed leg, on the leg, on its seller's order and in the charts.
WITH claimed AS (
    UPDATE legs l
    SET version = l.version + 1, claimed_at = now(), claimed_from_order = @from_order, short_krw = @short_krw,
        short_fee_usdt = l.fee_usdt - fee_for(l.amount_krw - @short_krw, l.rate, o.fee_bps)
    FROM deposit_orders o
    WHERE l.code = @code AND (l.status > 'SETTLED' AND l.claimed_at IS NULL) IS TRUE AND o.id = l.deposit_order_id
    RETURNING l.*
), sold AS (
    UPDATE withdraw_orders w
    SET version = w.version + 1, claimed_krw = w.claimed_krw + c.paid_krw, claimed_usdt = w.claimed_usdt + c.paid_usdt,
        claimed_from_funds_usdt = w.claimed_from_funds_usdt + CASE WHEN c.claimed_from_order THEN 0 ELSE c.paid_usdt END
    FROM claimed c WHERE w.id = c.withdraw_order_id
), charted AS (
    INSERT INTO hourly_totals AS t (hour, measure, total)
    SELECT date_trunc('hour', c.claimed_at, 'UTC'), 'claimed.' || c.type::text, c.paid_krw FROM claimed c
    ON CONFLICT (hour, measure) DO UPDATE SET total = t.total + excluded.total
)
SELECT * FROM claimed;

-- name: RefundCorrect :one
-- A ruling from before figures were checked is held to them from now on. A refund never falls below
-- what has been sent of it.
UPDATE cases
SET received_krw = coalesce(sqlc.narg(received_krw), received_krw, assumed_krw), assumed_krw = NULL,
    refund_krw = nullif(@refund_krw::bigint, 0)
WHERE id = @id AND (resolved_at IS NOT NULL AND refund_paid_at IS NULL AND refund_sent_krw <= @refund_krw::bigint) IS TRUE
RETURNING *;

-- name: CardPaidInOtherName :one
-- Whether the bank has shown the card's amount in another name, and no deposit that was taken as the payer's.
SELECT (EXISTS (SELECT FROM bank_looks b WHERE b.leg_id = sqlc.arg(leg_id)::bigint AND b.outcome = 'NAME_MISMATCH')
        AND NOT EXISTS (SELECT FROM bank_row_uses u WHERE u.leg_id = sqlc.arg(leg_id)::bigint))::boolean;

-- name: RefundSetAccount :one
UPDATE cases SET refund_account_id = @account_id
WHERE id = @id AND (refund_sent_krw < refund_krw AND refund_paid_at IS NULL) IS TRUE
RETURNING *;

-- name: RefundMarkSent :one
UPDATE cases SET refund_sent_krw = refund_krw, refund_sent_at = now()
WHERE id = @id AND (refund_sent_krw < refund_krw AND refund_paid_at IS NULL) IS TRUE
RETURNING *;

-- name: RefundMarkPaid :one
UPDATE cases SET refund_paid_at = now() WHERE id = @id AND (refund_krw IS NOT NULL AND refund_paid_at IS NULL) IS TRUE RETURNING *;

-- name: ClaimTotals :many
-- The part of a partner's entries in a period that claims posted. A claim's entries are made a moment after it.
SELECT e.network, sum(CASE e.type WHEN 'CREDIT' THEN e.amount_usdt ELSE 0 END)::bigint AS credit,
       sum(CASE e.type WHEN 'DEBIT' THEN e.amount_usdt ELSE 0 END)::bigint AS debit,
       sum(CASE e.type WHEN 'FEE' THEN e.amount_usdt ELSE 0 END)::bigint AS fee
FROM legs l
CROSS JOIN LATERAL (SELECT x.partner_id, x.network, x.type, x.amount_usdt, x.created_at FROM ledger_entries x WHERE x.fact = l.code OFFSET 0) e
WHERE l.claimed_at >= sqlc.arg(since)::timestamptz - interval '1 hour' AND l.claimed_at < sqlc.arg(until)::timestamptz
  AND e.partner_id = @partner_id::bigint AND e.created_at >= sqlc.arg(since)::timestamptz AND e.created_at < sqlc.arg(until)::timestamptz
GROUP BY e.network;
