-- name: BuyerOrderList :many
-- A buyer's latest orders, and any older one that has an open case or a refund owed. Those are few,
-- so they are found first and filtered by buyer. A result is news if it has changed since the
-- buyer saw it, or for a day if they never did.
SELECT sqlc.embed(o), coalesce(o.closed_at IS NOT NULL AND coalesce(
           (SELECT s.version < o.version FROM seen_results s WHERE s.deposit_order_id = o.id),
           o.closed_at > now() - interval '1 day'), false)::boolean AS unseen
FROM (
    (SELECT x.id FROM deposit_orders x
     WHERE x.partner_user_id = @partner_user_id AND x.partner_id + 0 = @partner_id::bigint
     ORDER BY x.created_at DESC LIMIT @latest)
    UNION SELECT k.deposit_order_id FROM cases k WHERE k.resolved_at IS NULL
    UNION SELECT k.deposit_order_id FROM cases k WHERE k.refund_krw IS NOT NULL AND k.refund_paid_at IS NULL
) wanted
CROSS JOIN LATERAL (SELECT y.id, y.partner_id, y.partner_user_id FROM deposit_orders y WHERE y.id = wanted.id OFFSET 0) found
JOIN deposit_orders o ON o.id = found.id
WHERE found.partner_user_id = @partner_user_id AND found.partner_id = @partner_id::bigint
ORDER BY found.id DESC LIMIT @row_limit;

-- name: BuyerSeeResult :exec
INSERT INTO seen_results (deposit_order_id, version) VALUES (@deposit_order_id, @version)
ON CONFLICT (deposit_order_id) DO UPDATE SET version = excluded.version;

-- name: CaseListByOrders :many
SELECT * FROM cases WHERE deposit_order_id = ANY(@deposit_order_ids::bigint[]) ORDER BY deposit_order_id, id;

-- name: CaseCountUnread :many
-- Files are not counted: a side sees only its own.
SELECT k.code, (
    SELECT count(*) FROM case_messages m
    WHERE m.case_id = k.id AND m.side <> @side AND m.evidence_id IS NULL
      AND m.id + 0 > coalesce((SELECT r.message_id FROM case_reads r WHERE r.case_id = k.id AND r.side = @side), 0)
)::integer AS unread
FROM cases k WHERE k.code = ANY(@codes::text[]);

-- name: CaseMarkRead :exec
INSERT INTO case_reads (case_id, side, message_id)
SELECT m.case_id, @side, max(m.id + 0) FROM case_messages m WHERE m.case_id = @case_id GROUP BY m.case_id
ON CONFLICT (case_id, side) DO UPDATE SET message_id = excluded.message_id;

-- name: SellerStanding :one
-- Whether a seller can be bought from is the matcher's own test. The rest only explains it.
SELECT EXISTS (
           SELECT FROM buyable_orders b WHERE b.available_krw + 0 > 0 AND b.id = ANY(ARRAY(
               SELECT w.id FROM withdraw_orders w WHERE w.member_id = m.id AND w.status < 'COMPLETED'))
       ) AS buyable,
       EXISTS (
           SELECT FROM withdraw_orders w WHERE w.member_id = m.id AND w.status < 'COMPLETED' AND w.available_krw + 0 > 0
             AND w.min_rate > (SELECT r.rate FROM rate_in_force r)
       ) AS below_min_rate,
       EXISTS (SELECT FROM blocks k WHERE k.partner_id = m.partner_id AND k.partner_user_id = m.partner_user_id) AS blocked
FROM members m WHERE m.id = @member_id;

-- name: SellerPaymentList :many
-- A seller's cards that have closed, each by its first leg of theirs: by order, newest first, and
-- then by leg. A buyer who never saw the account made no payment.
SELECT l.id AS leg_id, l.code AS leg_code, sqlc.embed(o)
FROM (
    SELECT x.id + 0 AS id FROM withdraw_orders x
    WHERE x.member_id = @member_id AND x.id + 0 <= coalesce((SELECT b.withdraw_order_id FROM legs b WHERE b.id = @before), @before::bigint)
    ORDER BY x.id + 0 DESC OFFSET 0
) w
CROSS JOIN LATERAL (
    SELECT y.id, y.code, y.deposit_order_id FROM legs y
    WHERE y.withdraw_order_id = ANY(ARRAY[w.id]) AND y.closed_at IS NOT NULL AND NOT y.dropped
      AND y.id < coalesce((SELECT CASE WHEN b.withdraw_order_id = w.id THEN b.id END FROM legs b WHERE b.id = @before), 9223372036854775807)
      AND y.id + 0 = (SELECT min(c.id + 0) FROM legs c WHERE c.deposit_order_id = y.deposit_order_id AND c.card_code = y.card_code AND c.member_id = y.member_id)
      AND (SELECT d.started_at IS NOT NULL FROM deposit_orders d WHERE d.id = y.deposit_order_id)
    ORDER BY y.withdraw_order_id DESC, y.id DESC LIMIT @row_limit
) l
JOIN deposit_orders o ON o.id = l.deposit_order_id
ORDER BY w.id DESC, l.id DESC LIMIT @row_limit;

-- name: BankAccountListForHints :many
-- Only an account's last digits may be shown from these rows, so no showing is logged.
SELECT * FROM bank_accounts WHERE id = ANY(@ids::bigint[]);
