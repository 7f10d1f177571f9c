-- name: WithdrawOrderCreate :one
WITH created AS (
    INSERT INTO withdraw_orders (code, partner_id, member_id, partner_user_id, partner_reference, network, rate,
                                 amount_krw, available_krw, pool_id)
    VALUES (@code, @partner_id, @member_id, @partner_user_id, @partner_reference, @network, @rate,
            @amount_krw, @amount_krw, (SELECT p.pool_id FROM partners p WHERE p.id = @partner_id))
    RETURNING *
), charged AS (
    INSERT INTO journal_entries (withdraw_order_id, type, amount_krw)
    SELECT created.id, 'CHARGE', created.amount_krw FROM created
)
SELECT * FROM created;

-- name: WithdrawOrderGet :one
SELECT * FROM withdraw_orders WHERE code = @code;

-- name: WithdrawOrderLock :exec
SELECT FROM withdraw_orders WHERE id = ANY(@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: WithdrawOrderListByIDs :many
SELECT * FROM withdraw_orders WHERE id = ANY(@ids::bigint[]) ORDER BY id;

-- name: WithdrawOrderMove :one
-- Won moves only with its entry, so the journal always adds up to the columns. The insert runs
-- after the update has its lock, so the journal's ids are in the order of the moves.
WITH entry AS (
    INSERT INTO journal_entries (withdraw_order_id, type, amount_krw, leg_code, reservation_id)
    VALUES (@id, @type, @amount_krw, @leg_code, @reservation_id)
)
UPDATE withdraw_orders w
SET version = w.version + 1,
    available_krw = w.available_krw + sqlc.arg(amount_krw)::bigint * CASE sqlc.arg(type)::journal_type WHEN 'UNLOCK' THEN 1 WHEN 'SETTLE' THEN 0 ELSE -1 END,
    locked_krw = w.locked_krw + sqlc.arg(amount_krw) * CASE sqlc.arg(type)::journal_type WHEN 'LOCK' THEN 1 WHEN 'RELEASE' THEN 0 ELSE -1 END,
    settled_krw = w.settled_krw + CASE sqlc.arg(type)::journal_type WHEN 'SETTLE' THEN @amount_krw ELSE 0 END,
    released_krw = w.released_krw + CASE sqlc.arg(type)::journal_type WHEN 'RELEASE' THEN @amount_krw ELSE 0 END,
    settled_usdt = w.settled_usdt + @settled_usdt
FROM (SELECT b.id, b.held_usdt FROM withdraw_orders b WHERE b.id = @id FOR NO KEY UPDATE) before
WHERE w.id = before.id
RETURNING sqlc.embed(w), before.held_usdt AS held_before_usdt;

-- name: WithdrawOrderCancel :one
UPDATE withdraw_orders SET cancelled_at = now(), version = version + 1
WHERE id = @id AND cancelled_at IS NULL AND status < 'COMPLETED'
RETURNING *;

-- name: WithdrawOrderList :many
SELECT * FROM withdraw_orders WHERE partner_id = ANY(ARRAY[@partner_id::bigint]) AND id < @before
ORDER BY partner_id DESC, id DESC LIMIT @row_limit;

-- name: WithdrawOrderListByMember :many
-- The index is by status, so each status gives its newest and the lists are merged.
SELECT w.* FROM unnest(enum_range(NULL::withdraw_status)) s (status)
CROSS JOIN LATERAL (
    SELECT x.id FROM withdraw_orders x
    WHERE x.member_id = ANY(ARRAY(SELECT m.id FROM members m WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id))
      AND x.status = s.status AND x.id < @before
    ORDER BY x.member_id DESC, x.id DESC LIMIT @row_limit
) latest
JOIN withdraw_orders w ON w.id = latest.id
WHERE s.status < 'COMPLETED' OR NOT @only_open::boolean
ORDER BY w.id DESC LIMIT @row_limit;

-- name: JournalList :many
-- A reservation's LOCK shows the leg that it was attached to.
SELECT sqlc.embed(j), l.code AS attached_leg_code
FROM journal_entries j
LEFT JOIN reservations r ON r.id = j.reservation_id AND j.type = 'LOCK'
LEFT JOIN legs l ON l.id = r.leg_id
WHERE j.withdraw_order_id = @withdraw_order_id AND j.id > @after
ORDER BY j.id LIMIT @row_limit;

-- name: WithdrawOrderListMispriced :many
-- Idle orders outside the band, and those awaiting a price that their partner can now fund.
(SELECT w.id FROM withdraw_orders w
 WHERE w.locked_krw = 0 AND w.available_krw > 0 AND NOT w.awaiting_price AND w.rate < @low_rate::bigint
 ORDER BY w.awaiting_price, w.rate LIMIT 100)
UNION ALL
(SELECT w.id FROM withdraw_orders w
 WHERE w.locked_krw = 0 AND w.available_krw > 0 AND NOT w.awaiting_price AND w.rate > @high_rate::bigint
 ORDER BY w.awaiting_price, w.rate LIMIT 100)
UNION ALL
(SELECT w.id FROM withdraw_orders w JOIN partitions p ON p.partner_id = w.partner_id AND p.network = w.network
 WHERE w.locked_krw = 0 AND w.available_krw > 0 AND w.awaiting_price
   AND usdt_for(w.available_krw, @current_rate::bigint) - w.held_usdt <= p.balance_usdt - p.held_usdt
 ORDER BY w.awaiting_price, w.rate LIMIT 100);

-- name: WithdrawOrderAwaitPrice :many
UPDATE withdraw_orders SET awaiting_price = true, version = version + 1
WHERE id = ANY(@ids::bigint[]) AND NOT awaiting_price AND (locked_krw = 0 AND available_krw > 0) IS TRUE
  AND rate <> @current_rate::bigint
RETURNING *;

-- name: WithdrawOrderReprice :one
UPDATE withdraw_orders SET rate = @rate, awaiting_price = false, version = version + 1
WHERE id = @id AND (locked_krw = 0 AND available_krw > 0) IS TRUE
RETURNING *;
