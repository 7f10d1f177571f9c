-- name: AuditWithdrawalLimits :many
-- A withdrawal that was never reviewed fitted its limit, with the others of its day that were not and have not failed.
SELECT format('withdrawal %s: makes %s in 24 hours with no review, past the limit of %s', w.code, w.so_far, w.review_limit_usdt)::text
FROM (
    SELECT code, review_limit_usdt, sum(amount_usdt) OVER (
        PARTITION BY partner_id ORDER BY created_at RANGE interval '23:59:59.999999' PRECEDING) AS so_far
    FROM withdrawals WHERE review_reason IS NULL AND trusted_address_id IS NULL AND status <> 'FAILED'
) w
WHERE w.so_far > w.review_limit_usdt
LIMIT 100;

-- name: AuditWithdrawalReviews :many
SELECT format('withdrawal %s: %s', w.code, w.fault)::text
FROM (
    SELECT w.code, CASE
        WHEN w.awaiting_approval <> coalesce(a.open, false) THEN 'awaits an approval that is not open, or the reverse'
        WHEN w.approved_at IS NOT NULL AND NOT coalesce(a.approved, false) THEN 'is marked approved, but no admin approved it'
        WHEN w.review_reason = 'OVER_LIMIT' AND w.approved_at IS NULL AND (w.attempts > 0 OR w.taken_at IS NOT NULL) THEN 'was sent without its approval'
        WHEN t.id IS NOT NULL AND ((t.partner_id, t.network, t.address) <> (w.partner_id, w.network, w.address) OR t.approved_at IS NULL)
            THEN 'was spared review for an address that was not trusted' END AS fault
    FROM withdrawals w
    LEFT JOIN trusted_addresses t ON t.id = w.trusted_address_id
    LEFT JOIN (
        SELECT subject, bool_or(status = 'PENDING') AS open, bool_or(status = 'APPROVED') AS approved
        FROM approvals WHERE kind = 'WITHDRAWAL' GROUP BY subject
    ) a ON a.subject = w.code
) w
WHERE w.fault IS NOT NULL
LIMIT 100;

-- name: AuditWalletPayouts :many
-- A taken withdrawal is confirmed by a transfer that fits it, and a transfer confirms no other kind.
SELECT format('withdrawal %s: is %s, and its transfer is %s', w.code, w.status, coalesce(t.code, 'missing'))::text
FROM withdrawals w LEFT JOIN wallet_transfers t ON t.withdrawal_id = w.id
WHERE (t.id IS NOT NULL OR (w.taken_at IS NOT NULL AND w.status = 'CONFIRMED'))
  AND (w.status::text, w.network, w.address, w.amount_usdt, w.tx_hash) IS DISTINCT FROM ('CONFIRMED', t.network, t.to_address, t.amount_usdt, t.tx_hash)
LIMIT 100;

-- name: AuditWalletTransfers :many
SELECT format('transfer %s: %s', t.code, t.fault)::text
FROM (
    SELECT t.code, CASE
        WHEN d.id IS NOT NULL AND (d.network, d.tx_hash, d.amount_usdt) <> (t.network, t.tx_hash, t.amount_usdt) THEN 'does not fit its deposit'
        WHEN a.id IS NOT NULL AND ((a.network, a.address, a.amount_usdt) <> (t.network, t.to_address, t.amount_usdt) OR a.used_at IS NULL)
            THEN 'does not fit its announcement'
        WHEN t.kind = 'UNEXPLAINED' AND h.id IS NULL THEN 'is unexplained, and Dari is not halted for it' END AS fault
    FROM wallet_transfers t
    LEFT JOIN chain_deposits d ON d.id = t.deposit_id
    LEFT JOIN announced_outflows a ON a.id = t.announcement_id
    LEFT JOIN halts h ON h.subject = t.code AND h.resumed_at IS NULL
) t
WHERE t.fault IS NOT NULL
LIMIT 100;

-- name: AuditFeesCollected :many
SELECT format('%s: %s more in fees was collected than earned', network, sum(amount_usdt))::text
FROM ledger_entries WHERE counter_account = 'FEES'
GROUP BY network HAVING sum(amount_usdt) > 0;

-- name: AuditCheckpointAccounts :many
SELECT format('partner %s on %s: the checkpoint at entry %s has wrong totals by account', c.partner_id, c.network, c.entry_id)::text
FROM ledger_checkpoints c
JOIN (
    SELECT l.id, coalesce(sum(l.amount_usdt) FILTER (WHERE l.counter_account = 'CHAIN') OVER w, 0) AS chain,
           coalesce(sum(l.amount_usdt) FILTER (WHERE l.counter_account = 'P2P') OVER w, 0) AS p2p,
           coalesce(sum(l.amount_usdt) FILTER (WHERE l.counter_account = 'LP') OVER w, 0) AS lp,
           coalesce(sum(l.amount_usdt) FILTER (WHERE l.counter_account = 'FEES' AND l.type = 'CREDIT') OVER w, 0) AS collected,
           coalesce(sum(l.amount_usdt) FILTER (WHERE l.type = 'FEE' AND l.order_code = '') OVER w, 0) AS withdrawal_fee
    FROM ledger_entries l WINDOW w AS (PARTITION BY l.partner_id, l.network ORDER BY l.id ROWS UNBOUNDED PRECEDING)
) e ON e.id = c.entry_id
WHERE (c.chain_usdt, c.p2p_usdt, c.lp_usdt, c.collected_usdt, c.withdrawal_fee_usdt) <> (e.chain, e.p2p, e.lp, e.collected, e.withdrawal_fee)
LIMIT 100;

-- name: AuditLPDebts :many
-- Each credit against the LP is owed, less its leg's delivery, unless an admin has recorded it.
SELECT format('leg %s: was credited %s, of which %s was delivered, and its debt is %s', coalesce(e.fact, o.code), e.amount_usdt,
              coalesce(o.delivered, 0), coalesce(o.owed_usdt::text, 'missing'))::text
FROM (
    SELECT fact, network, amount_usdt FROM ledger_entries
    WHERE counter_account = 'LP' AND type = 'CREDIT' AND id > (SELECT last_exempt_id FROM rule_starts WHERE rule = 'lp_debts')
) e
FULL JOIN (
    SELECT l.code, b.network, b.amount_usdt, b.owed_usdt, b.recorded_by, d.amount_usdt AS delivered
    FROM lp_debts b JOIN legs l ON l.id = b.leg_id LEFT JOIN chain_deposits d ON d.leg_id = b.leg_id AND d.delivers AND d.network = b.network
) o ON o.code = e.fact
WHERE (e.network, e.amount_usdt) IS DISTINCT FROM (o.network, o.amount_usdt)
   OR o.owed_usdt <> CASE WHEN o.recorded_by IS NULL THEN greatest(o.amount_usdt - coalesce(o.delivered, 0), 0) ELSE 0 END
LIMIT 100;
