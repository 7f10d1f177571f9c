-- name: AuditBankRowUses :many
-- A used row is on the card's account, of its whole amount, no older than it, and has had its effect.
SELECT format('card %s: bank row %s %s', l.code, r.id, wrong.why)::text
FROM bank_row_uses u
JOIN bank_rows r ON r.id = u.bank_row_id
JOIN legs l ON l.id = u.leg_id
LEFT JOIN bank_accounts a ON a.id = l.account_id
LEFT JOIN (SELECT card_code, sum(amount_krw) AS krw FROM legs GROUP BY card_code) card ON card.card_code = l.code
LEFT JOIN (SELECT DISTINCT leg_id FROM cases WHERE kind = 'CLAIM') claimed ON claimed.leg_id = l.id
CROSS JOIN LATERAL (SELECT CASE
    WHEN r.fingerprint IS DISTINCT FROM a.fingerprint THEN 'is of another account'
    WHEN r.amount_krw IS DISTINCT FROM card.krw THEN 'is of another amount'
    WHEN r.paid_at < date_trunc('second', l.created_at) THEN 'is older than the card'
    WHEN l.status <> 'SETTLED' AND claimed.leg_id IS NULL THEN 'neither settled it nor backs a claim' END AS why) wrong
WHERE wrong.why IS NOT NULL
LIMIT 100;

-- name: AuditBankSettlements :many
SELECT format('card %s: was settled by the bank with no bank row', l.code)::text
FROM legs l LEFT JOIN bank_row_uses u ON u.leg_id = l.id
WHERE l.settled_by = 'BANK' AND l.code = l.card_code AND u.leg_id IS NULL
LIMIT 100;

-- name: AuditBankRowsOnce :many
SELECT format('bank row %s: pays %s cards', min(r.id), count(*))::text
FROM bank_row_uses u JOIN bank_rows r ON r.id = u.bank_row_id
GROUP BY r.fingerprint, r.paid_at, r.amount_krw, r.balance_krw, r.ordinal HAVING count(*) > 1
LIMIT 100;
