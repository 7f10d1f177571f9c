-- name: MetricList :many
-- The business's figures, each with at most one label.
WITH outcomes AS (
    SELECT substr(t.measure, length('outcome.') + 1) AS status, t.total FROM hourly_totals t WHERE t.measure LIKE 'outcome.%'
    UNION ALL -- those that the roll-up has not reached
    SELECT o.status::text, 1 FROM deposit_orders o WHERE o.id > (SELECT r.order_id FROM roll_up r) AND o.status > 'MATCHED'
    UNION ALL
    SELECT o.status::text, 1 FROM roll_up_pending p JOIN deposit_orders o ON o.id = p.id WHERE p.source = 'order' AND o.status > 'MATCHED'
    UNION ALL
    SELECT s::text, 0 FROM unnest(enum_range('COMPLETED'::deposit_status, NULL)) s
), open_cases AS (
    SELECT k::text AS kind, count(c.id) AS n, min(c.created_at) AS oldest
    FROM unnest(enum_range(NULL::case_kind)) k LEFT JOIN cases c ON c.kind = k AND c.resolved_at IS NULL GROUP BY k
), figures (name, label, value) AS (
    SELECT 'orders_closed_total', status, sum(total) FROM outcomes GROUP BY status
    UNION ALL SELECT 'open_cases', kind, n FROM open_cases
    UNION ALL SELECT 'oldest_open_case_age_seconds', kind, coalesce(extract(epoch FROM now() - oldest), 0) FROM open_cases
    UNION ALL SELECT 'open_alerts', a.kind, count(*) FROM alerts a WHERE a.resolved_at IS NULL GROUP BY a.kind
    UNION ALL SELECT 'liquidity_krw', l.network::text, sum(l.available_krw) FROM (
        SELECT b.network, b.available_krw FROM buyable_orders b WHERE b.available_krw > 0
        UNION ALL SELECT unnest(enum_range(NULL::network)), 0) l GROUP BY l.network
    UNION ALL SELECT 'rate_age_seconds', '', extract(epoch FROM now() - r.fetched_at) FROM reference_rate r WHERE r.fetched_at IS NOT NULL
    UNION ALL SELECT 'rate_usable', '', count(*) FROM rate_in_force
    UNION ALL SELECT 'halted', '', least(count(*), 1) FROM open_halts
    UNION ALL SELECT 'webhook_lag_seconds', '', greatest(0, extract(epoch FROM now() - min(
        (SELECT min(d.due_at) FROM webhook_deliveries d WHERE d.endpoint_id = w.id))))
        FROM webhook_endpoints w WHERE w.status = 'ENABLED' AND w.failing_since IS NULL
    UNION ALL SELECT 'webhook_endpoints_failing', '', count(*) FROM webhook_endpoints w WHERE w.status = 'ENABLED' AND w.failing_since IS NOT NULL
    UNION ALL SELECT 'reserves_assets_usdt', c.network::text, c.assets_usdt / 1e6 FROM reserve_checks c
    UNION ALL SELECT 'reserves_owed_usdt', c.network::text, c.owed_usdt / 1e6 FROM reserve_checks c
    UNION ALL SELECT 'reserves_missing_usdt', c.network::text, CASE WHEN c.short_since IS NULL THEN 0 ELSE c.missing_usdt / 1e6 END FROM reserve_checks c
    UNION ALL SELECT 'chain_lag_seconds', c.network::text, extract(epoch FROM now() - least(c.advanced_at, c.behind_since)) FROM chains c
        WHERE EXISTS (SELECT FROM wallet_addresses a WHERE a.network = c.network AND a.removed_at IS NULL)
)
SELECT name::text, label::text, value::float8 FROM figures;
