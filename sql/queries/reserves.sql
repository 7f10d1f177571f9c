-- name: ReserveBooks :one
-- What the books say of a network, at one moment. The custodian may have sent whatever it was handed.
SELECT (SELECT coalesce(sum(p.balance_usdt), 0) FROM partitions p WHERE p.network = sqlc.arg(network)::network)::bigint AS owed,
       (SELECT coalesce(sum(d.owed_usdt), 0) FROM lp_debts d WHERE d.ended_at IS NULL AND d.network = sqlc.arg(network)::network)::bigint AS lp_owes,
       (SELECT coalesce(sum(w.amount_usdt), 0) FROM withdrawals w
        WHERE w.network = sqlc.arg(network)::network AND w.closed_at IS NULL AND w.attempts > 0)::bigint AS handed_over;

-- name: ReserveDue :one
-- A first sign of a shortfall is checked again at the next poll.
SELECT NOT EXISTS (
    SELECT FROM reserve_checks WHERE network = @network AND checked_at + seconds(@fresh_seconds) > now() AND (missing_usdt = 0 OR short_since IS NOT NULL));

-- name: ReserveSave :one
INSERT INTO reserve_checks AS r (network, assets_usdt, incoming_usdt, outgoing_usdt, owed_usdt, lp_owes_usdt, missing_usdt, checked_at)
VALUES (@network, @assets_usdt, @incoming_usdt, @outgoing_usdt, @owed_usdt, @lp_owes_usdt, @missing_usdt, now())
ON CONFLICT (network) DO UPDATE
SET assets_usdt = excluded.assets_usdt, incoming_usdt = excluded.incoming_usdt, outgoing_usdt = excluded.outgoing_usdt,
    owed_usdt = excluded.owed_usdt, lp_owes_usdt = excluded.lp_owes_usdt, missing_usdt = excluded.missing_usdt, checked_at = now(),
    short_since = CASE WHEN excluded.missing_usdt > 0 AND r.missing_usdt > 0 THEN coalesce(r.short_since, now()) END
RETURNING *;

-- name: ReserveForget :exec
DELETE FROM reserve_checks WHERE network = @network;

-- name: ReserveList :many
SELECT * FROM reserve_checks ORDER BY network;
