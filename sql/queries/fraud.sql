-- Fraud reports and trade records. The caller of a write holds the deposit order's lock.

-- name: FraudReportLock :exec
-- Has the reports from one partner's side counted one at a time.
SELECT pg_advisory_xact_lock(7433, (sqlc.arg(partner_id)::bigint % 2147483647)::integer);

-- name: FraudReportCount :one
-- The reports from a partner's side that are open, or were dismissed in the last 30 days: all those against
-- other partners' buyers, and all those on one seller's legs.
SELECT count(*) FILTER (WHERE l.buyer_partner_id <> @partner_id::bigint)::integer AS by_partner,
       count(*) FILTER (WHERE l.member_id = @member_id::bigint)::integer AS by_seller
FROM cases k CROSS JOIN LATERAL (
    SELECT x.payee_partner_id, x.member_id, (SELECT o.partner_id FROM deposit_orders o WHERE o.id = x.deposit_order_id) AS buyer_partner_id
    FROM legs x WHERE x.id = k.leg_id OFFSET 0) l
WHERE k.kind = 'FRAUD_REPORT' AND k.source = 'SELLER' AND l.payee_partner_id = @partner_id::bigint
  AND (k.resolution IS NULL OR (k.resolution = 'DISMISSED' AND k.resolved_at > now() - interval '30 days'));

-- name: FraudReportHold :one
UPDATE cases SET held_usdt = @held_usdt WHERE id = @id AND (kind = 'FRAUD_REPORT' AND resolution IS NULL) IS TRUE RETURNING *;

-- name: FraudReportBlockBuyer :exec
INSERT INTO blocks (partner_id, partner_user_id, by_operator, reason, case_id)
SELECT o.partner_id, o.partner_user_id, true, '', k.id FROM cases k JOIN deposit_orders o ON o.id = k.deposit_order_id WHERE k.id = @id;

-- name: FraudReportEnd :one
WITH noted AS (
    INSERT INTO case_memos (case_id, author, memo) VALUES (@id, @author, @memo)
), freed AS (
    DELETE FROM blocks b WHERE b.case_id = @id
)
UPDATE cases k SET version = k.version + 1, resolution = @resolution, resolved_at = now()
WHERE k.id = @id AND (k.kind = 'FRAUD_REPORT' AND k.resolved_at IS NULL) IS TRUE
RETURNING k.*;

-- name: CardListDeposits :many
-- What the bank has shown for a card: the deposits that it used, and those in another name or of another amount.
SELECT r.paid_at, r.amount_krw, r.sender, r.name_source FROM bank_rows r
WHERE r.id = ANY(ARRAY(
    SELECT u.bank_row_id FROM bank_row_uses u WHERE u.leg_id = sqlc.arg(leg_id)::bigint
    UNION SELECT b.bank_row_id FROM bank_looks b WHERE b.leg_id = sqlc.arg(leg_id)::bigint))
ORDER BY r.paid_at;

-- name: AuditFraudReports :many
-- A report is on a P2P leg that was paid, holds no more than that, and blocks its buyer just while it is open.
SELECT format('fraud report %s: %s', k.code, wrong.why)::text
FROM cases k
JOIN legs l ON l.id = k.leg_id
JOIN deposit_orders o ON o.id = l.deposit_order_id
LEFT JOIN blocks b ON b.case_id = k.id AND b.partner_id = o.partner_id AND b.partner_user_id = o.partner_user_id
LEFT JOIN (SELECT leg_id, count(*) AS standing FROM cases WHERE kind = 'FRAUD_REPORT' AND resolution IS DISTINCT FROM 'DISMISSED' GROUP BY leg_id) n
  ON n.leg_id = k.leg_id
CROSS JOIN LATERAL (SELECT CASE
    WHEN l.type <> 'P2P' OR (l.status <> 'SETTLED' AND l.claimed_at IS NULL) THEN 'is on a leg that paid no seller'
    WHEN k.held_usdt > l.paid_usdt THEN 'holds more than its leg paid'
    WHEN n.standing > 1 THEN 'is not the only one on its leg'
    WHEN k.resolved_at IS NULL AND b.id IS NULL THEN 'is open, and its buyer is not blocked'
    WHEN k.resolved_at IS NOT NULL AND b.id IS NOT NULL THEN 'has ended, and still blocks its buyer' END AS why) wrong
WHERE k.kind = 'FRAUD_REPORT' AND wrong.why IS NOT NULL
LIMIT 100;

-- name: AuditFraudReturns :many
-- A returned report posted the opposite of each entry of its leg. No other report posted.
WITH line AS (
    SELECT k.code AS fact, CASE e.type WHEN 'CREDIT' THEN 'DEBIT' WHEN 'DEBIT' THEN 'CREDIT' ELSE 'FEE' END AS type,
           e.counter_account, e.partner_id, e.network, -e.amount_usdt AS usdt, 1 AS due
    FROM cases k JOIN legs l ON l.id = k.leg_id JOIN ledger_entries e ON e.fact = l.code WHERE k.resolution = 'RETURNED'
    UNION ALL
    SELECT e.fact, e.type::text, e.counter_account, e.partner_id, e.network, e.amount_usdt, -1
    FROM cases k JOIN ledger_entries e ON e.fact = k.code WHERE k.kind = 'FRAUD_REPORT'
)
SELECT format('%s: %s against %s of %s for partner %s is %s', line.fact, line.type, line.counter_account, line.usdt, line.partner_id,
              CASE WHEN sum(line.due) > 0 THEN 'missing' ELSE 'not due' END)::text
FROM line GROUP BY line.fact, line.type, line.counter_account, line.partner_id, line.network, line.usdt HAVING sum(line.due) <> 0
LIMIT 100;

-- name: AuditAccountBlocks :many
SELECT format('member %s of partner %s: %s', coalesce(due.partner_user_id, b.partner_user_id), coalesce(due.partner_id, b.partner_id),
              CASE WHEN b.id IS NULL THEN 'has a blocked account, and is not blocked' ELSE 'is blocked for an account that is not theirs' END)::text
FROM (
    SELECT m.partner_id, m.partner_user_id, k.id
    FROM members m JOIN bank_accounts a ON a.id = m.account_id JOIN blocked_accounts k ON k.fingerprint = a.fingerprint
) due
FULL JOIN (SELECT * FROM blocks WHERE blocked_account_id IS NOT NULL) b
  ON b.partner_id = due.partner_id AND b.partner_user_id = due.partner_user_id AND b.blocked_account_id = due.id
WHERE b.id IS NULL OR due.id IS NULL
LIMIT 100;
