-- name: AuditOrderHolds :many
-- An order holds its live legs' and reservation's USDT, each at its own rate, and what its free won need. An order of
-- won holds no more than that, but for rounding. An order of USDT never holds and debits more than its amount.
SELECT format('withdraw order %s: holds %s, of which %s is locked, for %s free won at %s; its legs and reservation need %s',
              w.code, w.held_usdt, w.locked_usdt, w.available_krw, w.rate, coalesce(live.usdt, 0))::text
FROM withdraw_orders w
LEFT JOIN (
    SELECT x.id, sum(x.usdt) AS usdt FROM (
        SELECT withdraw_order_id AS id, usdt::numeric FROM legs WHERE type = 'P2P' AND status < 'SETTLED'
        UNION ALL
        SELECT r.withdraw_order_id, div(j.amount_krw * 1e12, r.rate) FROM reservations r
        JOIN journal_entries j ON j.reservation_id = r.id AND j.type = 'LOCK' WHERE r.status = 'LIVE'
    ) x GROUP BY x.id
) live ON live.id = w.id
WHERE w.locked_usdt <> coalesce(live.usdt, 0)
   OR w.held_usdt < w.locked_usdt + CASE WHEN w.awaiting_price THEN 0 ELSE div(w.available_krw * 1e12, nullif(w.rate, 0)) END
   OR w.held_usdt > coalesce(w.amount_usdt - w.settled_usdt, greatest(
          w.locked_usdt + div(w.available_krw * 1e12, nullif(w.rate, 0)), div((w.available_krw + w.locked_krw) * 1e12, nullif(w.rate, 0))))
LIMIT 100;
