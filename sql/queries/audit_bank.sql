-- name: AuditBankRowUses :many
-- A used row is on the card's account, no older than its showing, and has had its effect. A row with no
-- name_source is from before the showing counted.
SELECT format('card %s: bank row %s %s', l.code, r.id, wrong.why)::text
FROM bank_row_uses u
JOIN bank_rows r ON r.id = u.bank_row_id
JOIN legs l ON l.id = u.leg_id
JOIN deposit_orders o ON o.id = l.deposit_order_id
LEFT JOIN bank_accounts a ON a.id = l.account_id
LEFT JOIN (SELECT card_code, sum(amount_krw) AS krw FROM legs GROUP BY card_code) card ON card.card_code = l.code
LEFT JOIN (SELECT DISTINCT leg_id FROM cases) cased ON cased.leg_id = l.id
CROSS JOIN LATERAL (SELECT CASE
    WHEN r.fingerprint IS DISTINCT FROM a.fingerprint THEN 'is of another account'
    WHEN u.pays AND r.amount_krw IS DISTINCT FROM card.krw THEN 'is of another amount'
    WHEN r.paid_at < date_trunc('second', CASE WHEN r.name_source IS NULL THEN l.created_at ELSE coalesce(o.started_at, 'infinity') END)
        THEN 'is older than the showing of the account'
    WHEN r.partner_id <> l.payee_partner_id THEN 'was pushed by a partner that is not the payee'
    WHEN l.closed_at IS NULL OR (l.status <> 'SETTLED' AND cased.leg_id IS NULL) THEN 'neither settled it nor is on a case' END AS why) wrong
WHERE wrong.why IS NOT NULL
LIMIT 100;

-- name: AuditBankDeposits :many
-- Whatever the bank has shown for a card beyond what the card paid has come before the operator, on a case.
SELECT format('card %s: the bank shows %s won, of which %s were paid and the rest is on no case', l.code, seen.krw, card.krw)::text
FROM (SELECT u.leg_id, sum(r.amount_krw) AS krw FROM bank_row_uses u JOIN bank_rows r ON r.id = u.bank_row_id GROUP BY u.leg_id) seen
JOIN legs l ON l.id = seen.leg_id
JOIN (SELECT card_code, sum(paid_krw) AS krw FROM legs GROUP BY card_code) card ON card.card_code = l.code
LEFT JOIN (SELECT DISTINCT leg_id FROM cases WHERE kind = 'CLAIM' OR received_krw > 0) cased ON cased.leg_id = l.id
WHERE seen.krw > card.krw AND cased.leg_id IS NULL
LIMIT 100;

-- name: AuditBankSettlements :many
SELECT format('card %s: was settled by the bank with no bank row', l.code)::text
FROM legs l LEFT JOIN bank_row_uses u ON u.leg_id = l.id AND u.pays
WHERE l.settled_by = 'BANK' AND l.code = l.card_code AND u.leg_id IS NULL
LIMIT 100;

-- name: AuditBankRowsOnce :many
SELECT format('bank row %s: pays %s cards', min(r.id), count(*))::text
FROM bank_row_uses u JOIN bank_rows r ON r.id = u.bank_row_id
GROUP BY r.fingerprint, r.paid_at, r.amount_krw, r.balance_krw, r.ordinal, r.partner_id, r.feed_id HAVING count(*) > 1
LIMIT 100;
