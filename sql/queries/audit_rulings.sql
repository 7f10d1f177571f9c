-- The checks of rulings, claims and refunds. audit.sql has the rules that they follow.

-- name: AuditCardWon :many
-- Over all its cases, no card has settled and refunded more won than arrived. A card that settled in full
-- with no figure on its dispute was paid as its payee, the bank or the LP said.
SELECT format('card %s: settled %s won and refunds %s, but received %s', l.card_code, l.paid, coalesce(k.refunds, 0), r.krw)::text
FROM (
    SELECT card_code, sum(amount_krw - short_krw) FILTER (WHERE status = 'SETTLED' OR claimed_at IS NOT NULL) AS paid,
           sum(amount_krw) FILTER (WHERE status = 'SETTLED' AND short_krw = 0) AS confirmed
    FROM legs GROUP BY card_code
) l
LEFT JOIN (
    SELECT f.card_code, sum(coalesce(c.assumed_krw, c.received_krw)) AS recorded, sum(c.refund_krw) AS refunds,
           bool_or(c.resolution = 'CONFIRM' AND num_nonnulls(c.assumed_krw, c.received_krw) > 0) AS ruled
    FROM cases c JOIN legs f ON f.id = c.leg_id GROUP BY f.card_code
) k ON k.card_code = l.card_code
CROSS JOIN LATERAL (SELECT coalesce(k.recorded, 0) + CASE WHEN k.ruled THEN 0 ELSE coalesce(l.confirmed, 0) END AS krw) r
WHERE coalesce(l.paid, 0) + coalesce(k.refunds, 0) > r.krw
LIMIT 100;

-- name: AuditRefunds :many
-- A refunded claim has a refund and a rejected one none, unless it was ruled before that was so. No more is
-- sent than is owed.
SELECT format('case %s: is %s with a refund of %s won', code, coalesce(resolution::text, 'open'), coalesce(refund_krw, 0))::text
FROM cases
WHERE CASE WHEN refund_krw IS NULL THEN refund_sent_at IS NOT NULL OR refund_paid_at IS NOT NULL OR (resolution = 'REFUNDED' AND assumed_krw IS NULL)
           ELSE resolution IS NULL OR refund_sent_krw > refund_krw OR (resolution = 'REJECTED' AND assumed_krw IS NULL) END
LIMIT 100;

-- name: AuditClaimedCards :many
-- A card has claimed legs if, and only if, it has one settled claim.
SELECT format('card %s: has %s settled claims and %s claimed legs', coalesce(l.card_code, k.card_code), coalesce(k.claims, 0), coalesce(l.legs, 0))::text
FROM (SELECT card_code, count(*) AS legs FROM legs WHERE claimed_at IS NOT NULL GROUP BY card_code) l
FULL JOIN (
    SELECT f.card_code, count(*) AS claims FROM cases c JOIN legs f ON f.id = c.leg_id WHERE c.resolution = 'SETTLED' GROUP BY f.card_code
) k ON k.card_code = l.card_code
WHERE l.legs IS NULL OR k.claims IS DISTINCT FROM 1
LIMIT 100;

-- name: AuditClaimedOrders :many
-- A withdraw order shows what claims took from it, as the ledger has that.
SELECT format('withdraw order %s: shows %s won and %s USDT claimed, and its legs say %s and %s', w.code, w.claimed_krw, w.claimed_usdt,
              coalesce(l.krw, 0), coalesce(l.usdt, 0))::text
FROM withdraw_orders w
LEFT JOIN (
    SELECT x.withdraw_order_id, sum(x.amount_krw - x.short_krw) AS krw, -sum(e.amount_usdt) AS usdt,
           -sum(e.amount_usdt) FILTER (WHERE NOT x.claimed_from_order) AS from_funds
    FROM legs x LEFT JOIN ledger_entries e ON e.fact = x.code AND e.type = 'DEBIT'
    WHERE x.claimed_at IS NOT NULL GROUP BY x.withdraw_order_id
) l ON l.withdraw_order_id = w.id
WHERE (w.claimed_krw, w.claimed_usdt, w.claimed_from_funds_usdt) <> (coalesce(l.krw, 0), coalesce(l.usdt, 0), coalesce(l.from_funds, 0))
LIMIT 100;
