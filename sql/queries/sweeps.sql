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
SELECT code FROM deposit_orders WHERE wake_at <= now() AND (status = 'MATCHED') = @matched::boolean
ORDER BY wake_at LIMIT @row_limit;

-- name: DepositOrderLockDue :many
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o
WHERE o.code = ANY(@codes::text[]) AND o.status = 'MATCHED' AND (o.wake_at <= now()) IS TRUE
FOR NO KEY UPDATE SKIP LOCKED;

-- name: DepositOrderListCoverable :many
-- Waiting orders, oldest first, for which there may now be enough on sale.
SELECT d.code FROM deposit_orders d
WHERE d.waited AND d.attempt_due_at IS NOT NULL AND d.status = 'PENDING'
  AND d.amount_krw <= (
    SELECT sum(top.available_krw) FROM (
        SELECT o.available_krw FROM buyable_orders o
        WHERE may_buy(o, (SELECT p.pool_id FROM partners p WHERE p.id = d.partner_id), d.partner_id, d.partner_user_id) AND o.network = d.network
          AND o.available_krw > 0 AND o.available_krw >= @min_leg_krw
        ORDER BY o.available_krw DESC, o.id LIMIT least(@max_legs::integer, d.amount_krw / @min_leg_krw)
    ) top)
ORDER BY d.id LIMIT @row_limit;

-- name: TableDeadRows :one
SELECT pg_stat_get_dead_tuples(sqlc.arg(name)::text::regclass)::bigint;
