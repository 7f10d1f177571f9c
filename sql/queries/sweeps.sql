-- name: HeartbeatBeat :one
-- Leaves a long silence unmarked, for HeartbeatRestart to deal with.
WITH beat AS (
    UPDATE heartbeat SET beat_at = now()
    WHERE singleton AND beat_at BETWEEN now() - interval '1 minute' AND now() - interval '2 seconds'
)
SELECT (h.beat_at < now() - interval '1 minute')::boolean AS was_down FROM heartbeat h WHERE h.singleton;

-- name: HeartbeatRestart :many
-- Of several processes that start together, one gets the length of the silence.
WITH silent AS (
    SELECT h.beat_at FROM heartbeat h WHERE h.singleton AND h.beat_at < now() - interval '1 minute' FOR UPDATE
)
UPDATE heartbeat SET beat_at = now() FROM silent WHERE heartbeat.singleton
RETURNING ceil(extract(epoch FROM now() - silent.beat_at))::integer AS gap_seconds;

-- name: DepositOrderLockRunning :many
SELECT id FROM deposit_orders WHERE closed_at IS NULL AND status = 'MATCHED' ORDER BY id FOR NO KEY UPDATE;

-- name: DeadlinesExtend :exec
-- wake_at stays: it is now early, and the sweep will put it right.
WITH orders AS (
    UPDATE deposit_orders
    SET start_due_at = start_due_at + seconds(@gap_seconds::integer),
        transfer_due_at = transfer_due_at + seconds(@gap_seconds::integer), version = version + 1
    WHERE id = ANY(@ids::bigint[])
)
UPDATE legs
SET confirm_due_at = confirm_due_at + seconds(@gap_seconds::integer), remind_at = remind_at + seconds(@gap_seconds::integer)
WHERE deposit_order_id = ANY(@ids::bigint[]) AND status = 'BANK_PENDING';

-- name: DepositOrderListDue :many
-- The lock ends with the statement. It is only there to leave out the orders that someone holds.
SELECT code FROM deposit_orders WHERE wake_at <= now() AND (status = 'MATCHED') = @matched::boolean AND code <> ALL(@aside::text[])
ORDER BY wake_at LIMIT @row_limit FOR NO KEY UPDATE SKIP LOCKED;

-- name: DepositOrderLockDue :many
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o
WHERE o.code = ANY(@codes::text[]) AND o.status = 'MATCHED' AND (o.wake_at <= now()) IS TRUE
FOR NO KEY UPDATE SKIP LOCKED;

-- name: WaitingMarketList :many
-- The pools and networks in which an order waits that the largest sellers together could cover.
SELECT m.pool_id::bigint AS pool_id, m.network::network AS network, top.krw::bigint AS most_krw
FROM (
    SELECT p.pool_id, n.network, min(w.amount_krw) AS least_krw
    FROM partners p CROSS JOIN unnest(enum_range(NULL::network)) n (network)
    CROSS JOIN LATERAL (
        SELECT d.amount_krw FROM deposit_orders d
        WHERE d.partner_id = p.id AND d.network = n.network AND d.waited AND d.attempt_due_at IS NOT NULL
        ORDER BY d.amount_krw LIMIT 1) w
    WHERE p.pool_id IS NOT NULL AND EXISTS (SELECT FROM deposit_orders x WHERE x.waited AND x.attempt_due_at IS NOT NULL)
    GROUP BY p.pool_id, n.network
) m
CROSS JOIN LATERAL (
    SELECT sum(l.available_krw) AS krw FROM (
        SELECT o.available_krw FROM buyable_orders o
        WHERE o.pool_id = m.pool_id AND o.network = m.network AND o.available_krw >= @min_leg_krw
        ORDER BY o.available_krw DESC, o.id LIMIT @max_legs::integer) l
) top
WHERE m.least_krw <= top.krw;

-- name: DepositOrderListCoverable :many
-- One market's waiting orders, oldest first, for which there may now be enough on sale.
SELECT d.code FROM (
    SELECT w.id, w.code, w.partner_id, w.partner_user_id, w.amount_krw
    FROM partners p JOIN deposit_orders w ON w.partner_id = p.id
    WHERE p.pool_id = sqlc.arg(pool_id)::bigint AND w.network = @network AND w.amount_krw <= @most_krw
      AND w.waited AND w.attempt_due_at IS NOT NULL AND w.status = 'PENDING' AND w.code <> ALL(@aside::text[])
    ORDER BY w.id OFFSET 0 -- sorted first, so that the sellers are weighed only until the list is full
) d
WHERE d.amount_krw <= (
    SELECT sum(top.available_krw) FROM (
        SELECT o.available_krw FROM buyable_orders o
        WHERE may_buy(o, sqlc.arg(pool_id)::bigint, d.partner_id, d.partner_user_id) AND o.network = @network
          AND o.available_krw >= @min_leg_krw
        ORDER BY o.available_krw DESC, o.id LIMIT least(@max_legs::integer, d.amount_krw / @min_leg_krw)
    ) top)
ORDER BY d.id LIMIT @row_limit;
