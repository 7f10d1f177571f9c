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

-- name: AuditLPDeliveries :many
-- What is kept from a partner as a delivery is its own LP leg's only one, is no older, and is not much larger. A leg
-- that a ruling paid has no deposit of its amount still standing in place of one.
SELECT format('chain deposit %s: is %s for %s USDT, and is tied to leg %s of %s', d.code, d.status, d.amount_usdt, l.code, l.usdt)::text
FROM chain_deposits d
LEFT JOIN legs l ON l.id = d.leg_id
LEFT JOIN deposit_orders o ON o.id = l.deposit_order_id
LEFT JOIN (SELECT leg_id, count(*) AS deliveries FROM chain_deposits WHERE delivers GROUP BY leg_id) n ON n.leg_id = l.id
LEFT JOIN (SELECT DISTINCT fact FROM ledger_entries WHERE counter_account = 'LP') paid ON paid.fact = l.code
WHERE d.id > (SELECT r.last_exempt_id FROM rule_starts r WHERE r.rule = 'lp_deliveries') AND CASE
    WHEN d.delivers THEN (l.type = 'LP' AND o.partner_id = d.partner_id AND n.deliveries = 1 AND d.status <> 'CREDITED'
                          AND d.created_at >= l.created_at AND d.amount_usdt <= l.usdt * 1.01) IS NOT TRUE
    ELSE d.status = 'CREDITED' AND d.amount_usdt = l.usdt AND paid.fact IS NOT NULL AND l.settled_by IS DISTINCT FROM 'LP'
         AND n.deliveries IS NULL END
LIMIT 100;
