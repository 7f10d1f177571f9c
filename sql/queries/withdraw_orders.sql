-- name: WithdrawOrderCreate :one
WITH new_orders AS (
    INSERT INTO withdraw_orders (code, partner_id, member_id, partner_user_id, partner_reference, network, rate,
                                 amount_krw, available_krw, amount_usdt, held_usdt, min_rate, pool_id)
    VALUES (@code, @partner_id, @member_id, @partner_user_id, @partner_reference, @network, @rate,
            @amount_krw, @amount_krw, @amount_usdt, coalesce(@amount_usdt, usdt_for(@amount_krw, @rate)), @min_rate,
            (SELECT p.pool_id FROM partners p WHERE p.id = @partner_id))
    RETURNING *
), charged AS (
    INSERT INTO journal_entries (withdraw_order_id, type, amount_krw)
    SELECT new_orders.id, 'CHARGE', new_orders.amount_krw FROM new_orders
)
SELECT * FROM new_orders;

-- name: WithdrawOrderGet :one
SELECT * FROM withdraw_orders WHERE code = @code;

-- name: WithdrawOrderLock :exec
SELECT FROM withdraw_orders WHERE id = ANY(@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: WithdrawOrderListByIDs :many
SELECT * FROM withdraw_orders WHERE id = ANY(@ids::bigint[]) ORDER BY id;

-- name: WithdrawOrderMove :one
-- Won moves only with its entry, so the journal always adds up to the columns. The insert runs
-- after the update has its lock, so the journal's ids are in the order of the moves.
--
-- usdt is what the won are worth at their leg's or reservation's rate. An order of won holds no more
-- than its open won need, and an order of USDT all that it has not sold. Won that come back from another
-- rate may not fit the hold, and then await a price: so an UNLOCK never needs funds.
--
-- The caller has locked the order. Should it not have, every checked column is still set from the row as it is
-- locked here: after a wait, PostgreSQL checks the constraints once before it has read w again.
WITH entry AS (
    INSERT INTO journal_entries (withdraw_order_id, type, amount_krw, leg_code, reservation_id)
    VALUES (@id, @type, @amount_krw, @leg_code, @reservation_id)
), moved AS (
    SELECT b.id, b.rate, b.amount_krw, b.amount_usdt, b.held_usdt, b.settled_usdt, b.awaiting_price,
           b.settled_krw + CASE sqlc.arg(type)::journal_type WHEN 'SETTLE' THEN sqlc.arg(amount_krw)::bigint ELSE 0 END AS settled_krw,
           b.released_krw + CASE sqlc.arg(type)::journal_type WHEN 'RELEASE' THEN sqlc.arg(amount_krw)::bigint ELSE 0 END AS released_krw,
           b.available_krw + sqlc.arg(amount_krw)::bigint * CASE sqlc.arg(type)::journal_type WHEN 'UNLOCK' THEN 1 WHEN 'SETTLE' THEN 0 ELSE -1 END AS available_krw,
           b.locked_krw + sqlc.arg(amount_krw) * CASE sqlc.arg(type)::journal_type WHEN 'LOCK' THEN 1 WHEN 'RELEASE' THEN 0 ELSE -1 END AS locked_krw,
           b.locked_usdt + sqlc.arg(usdt)::bigint * CASE sqlc.arg(type)::journal_type WHEN 'LOCK' THEN 1 WHEN 'RELEASE' THEN 0 ELSE -1 END AS locked_usdt,
           CASE sqlc.arg(type)::journal_type WHEN 'SETTLE' THEN sqlc.arg(usdt) ELSE 0 END AS sold_usdt
    FROM withdraw_orders b WHERE b.id = @id FOR NO KEY UPDATE
), after AS MATERIALIZED (
    SELECT m.*, greatest(0, least(m.held_usdt - m.sold_usdt - m.locked_usdt, CASE
        WHEN m.available_krw + m.locked_krw = 0 OR (m.available_krw = 0 AND sqlc.arg(type)::journal_type = 'RELEASE' AND m.amount_usdt IS NOT NULL) THEN 0
        WHEN m.amount_usdt IS NULL THEN greatest(usdt_for(m.available_krw, m.rate), usdt_for(m.available_krw + m.locked_krw, m.rate) - m.locked_usdt)
        END)) AS free_usdt
    FROM moved m
)
UPDATE withdraw_orders w
SET version = w.version + 1, rate = a.rate, amount_krw = a.amount_krw, available_krw = a.available_krw, locked_krw = a.locked_krw,
    settled_krw = a.settled_krw, released_krw = a.released_krw, retry_rate = NULL,
    settled_usdt = a.settled_usdt + a.sold_usdt, locked_usdt = a.locked_usdt, held_usdt = a.locked_usdt + a.free_usdt,
    awaiting_price = a.available_krw > 0 AND (a.awaiting_price OR a.free_usdt < usdt_for(a.available_krw, a.rate)
        OR (a.amount_usdt IS NOT NULL AND krw_for(a.free_usdt, a.rate) > a.available_krw + 1))
FROM after a
WHERE w.id = a.id
RETURNING sqlc.embed(w), a.held_usdt AS held_before_usdt;

-- name: WithdrawOrderCancel :one
UPDATE withdraw_orders SET cancelled_at = now(), version = version + 1
WHERE id = @id AND cancelled_at IS NULL AND status < 'COMPLETED'
RETURNING *;

-- name: WithdrawOrderListByMember :many
-- The index is by status, so each status gives its newest and the lists are merged.
SELECT w.* FROM unnest(enum_range(NULL::withdraw_status)) s (status)
CROSS JOIN LATERAL (
    SELECT x.id FROM withdraw_orders x
    WHERE x.member_id = ANY(ARRAY(SELECT m.id FROM members m WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id))
      AND x.status = s.status AND x.id < @before
      AND (x.created_at BETWEEN sqlc.narg(first_at)::timestamptz AND sqlc.narg(last_at)::timestamptz) IS NOT FALSE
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
