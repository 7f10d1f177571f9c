-- name: RollUpLock :exec
SELECT FROM roll_up WHERE singleton FOR NO KEY UPDATE;

-- name: RollUpAdvance :one
-- After a restore the orders' ids jump, and the gap is passed over.
WITH span AS (
    SELECT start.id::bigint AS order_from, r.reservation_id AS reservation_from,
           least(start.id + @batch::bigint, coalesce((SELECT max(o.id) FROM deposit_orders o), 0))::bigint AS order_to,
           least(r.reservation_id + @batch::bigint, coalesce((SELECT max(v.id) FROM reservations v), 0))::bigint AS reservation_to
    FROM roll_up r CROSS JOIN LATERAL (
        SELECT greatest(r.order_id, (SELECT min(o.id) FROM deposit_orders o WHERE o.id > r.order_id) - @batch::bigint) AS id
    ) start
    WHERE r.singleton
), moved AS (
    UPDATE roll_up SET order_id = span.order_to, reservation_id = span.reservation_to FROM span WHERE roll_up.singleton
)
SELECT * FROM span;

-- name: RollUpOrders :exec
-- An id with no row after ten minutes belonged to a transaction that rolled back.
WITH fresh AS (
    SELECT generate_series(sqlc.arg(after)::bigint + 1, sqlc.arg(upto)::bigint) AS id
), ended AS (
    DELETE FROM roll_up_pending p WHERE p.source = 'order' AND coalesce(
        (SELECT o.closed_at IS NOT NULL FROM deposit_orders o WHERE o.id = p.id), p.passed_at < now() - interval '10 minutes')
    RETURNING p.id
), kept AS (
    INSERT INTO roll_up_pending (source, id) SELECT 'order', f.id FROM fresh f
    WHERE (SELECT o.closed_at FROM deposit_orders o WHERE o.id = f.id) IS NULL
), recorded AS (
    INSERT INTO seller_records AS r (member_id, trades, disputes_lost, confirm_seconds)
    SELECT c.member_id, count(*), count(*) FILTER (WHERE c.lost),
           coalesce((array_agg(c.confirm_seconds ORDER BY c.closed_at DESC) FILTER (WHERE c.confirm_seconds IS NOT NULL))[1:50], '{}')
    FROM (SELECT f.id FROM fresh f UNION ALL SELECT e.id FROM ended e) i
    CROSS JOIN LATERAL (SELECT * FROM sellers_cards x WHERE x.deposit_order_id = i.id OFFSET 0) c
    WHERE (SELECT o.closed_at FROM deposit_orders o WHERE o.id = i.id) IS NOT NULL
    GROUP BY c.member_id
    ON CONFLICT (member_id) DO UPDATE SET trades = r.trades + excluded.trades, disputes_lost = r.disputes_lost + excluded.disputes_lost,
        confirm_seconds = (excluded.confirm_seconds || r.confirm_seconds)[1:50]
)
INSERT INTO hourly_totals AS t (hour, measure, total)
SELECT date_trunc('hour', o.closed_at, 'UTC'), m.measure, sum(m.total)
FROM (SELECT f.id FROM fresh f UNION ALL SELECT e.id FROM ended e) i
CROSS JOIN LATERAL (
    SELECT d.id, d.status, d.closed_at, extract(epoch FROM d.closed_at - d.created_at)::bigint AS took
    FROM deposit_orders d WHERE d.id = i.id LIMIT 1
) o
CROSS JOIN LATERAL (
    SELECT 'orders' AS measure, 1::bigint AS total
    UNION ALL SELECT 'outcome.' || o.status::text, 1
    UNION ALL SELECT 'krw.' || l.type::text, l.paid_krw FROM legs l WHERE l.deposit_order_id = o.id AND l.status = 'SETTLED'
    UNION ALL SELECT 'seconds', o.took WHERE o.status = 'COMPLETED'
    UNION ALL SELECT 'took.' || width_bucket(o.took, ARRAY[120, 300, 900]::bigint[])::text, 1 WHERE o.status = 'COMPLETED'
) m
WHERE o.closed_at IS NOT NULL
GROUP BY 1, 2
ON CONFLICT (hour, measure) DO UPDATE SET total = t.total + excluded.total;

-- name: RollUpReservations :exec
WITH fresh AS (
    SELECT generate_series(sqlc.arg(after)::bigint + 1, sqlc.arg(upto)::bigint) AS id
), ended AS (
    DELETE FROM roll_up_pending p WHERE p.source = 'reservation' AND coalesce(
        (SELECT r.status <> 'LIVE' FROM reservations r WHERE r.id = p.id), p.passed_at < now() - interval '10 minutes')
    RETURNING p.id
), kept AS (
    INSERT INTO roll_up_pending (source, id) SELECT 'reservation', f.id FROM fresh f
    WHERE coalesce((SELECT r.status = 'LIVE' FROM reservations r WHERE r.id = f.id), true)
)
INSERT INTO hourly_totals AS t (hour, measure, total)
SELECT date_trunc('hour', v.created_at, 'UTC'), 'reserved.' || v.status::text, count(*)
FROM (SELECT f.id FROM fresh f UNION ALL SELECT e.id FROM ended e) i
CROSS JOIN LATERAL (
    SELECT r.status, k.created_at FROM reservations r JOIN matching_links k ON k.id = r.link_id WHERE r.id = i.id LIMIT 1
) v
WHERE v.status <> 'LIVE'
GROUP BY 1, 2
ON CONFLICT (hour, measure) DO UPDATE SET total = t.total + excluded.total;

-- name: RollUpLiquidity :exec
INSERT INTO hourly_totals (hour, measure, total)
SELECT date_trunc('hour', now(), 'UTC'), 'waiting', coalesce(sum(f.available_krw), 0) FROM buyable_orders f WHERE f.available_krw > 0
ON CONFLICT (hour, measure) DO UPDATE SET total = excluded.total;

-- name: HourlyTotalList :many
SELECT * FROM hourly_totals WHERE hour >= @since ORDER BY hour;

-- name: QueueCases :many
SELECT c.code, c.kind, c.source, c.due_at, c.created_at, o.payer_name, p.name AS partner_name,
       (SELECT sum(s.amount_krw) FROM legs s WHERE s.deposit_order_id = o.id AND s.card_code = l.card_code AND NOT s.dropped)::bigint AS amount_krw
FROM (SELECT * FROM cases WHERE resolved_at IS NULL ORDER BY due_at LIMIT @row_limit) c
JOIN legs l ON l.id = c.leg_id
JOIN deposit_orders o ON o.id = c.deposit_order_id
JOIN partners p ON p.id = o.partner_id
ORDER BY c.due_at;

-- name: QueueAlerts :many
-- The oldest of each kind, so that a flood of one cannot hide another.
SELECT a.* FROM (SELECT DISTINCT kind FROM alerts WHERE resolved_at IS NULL AND kind <> 'CASE_OVERDUE') k
CROSS JOIN LATERAL (SELECT * FROM alerts x WHERE x.resolved_at IS NULL AND x.kind = k.kind ORDER BY x.created_at LIMIT @row_limit) a;

-- name: QueueLength :one
SELECT ((SELECT count(*) FROM (SELECT 1 FROM cases WHERE resolved_at IS NULL LIMIT @most) c)
      + (SELECT count(*) FROM (SELECT 1 FROM alerts WHERE resolved_at IS NULL AND kind <> 'CASE_OVERDUE' LIMIT @most) a))::bigint;
