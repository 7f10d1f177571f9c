-- name: BankLegList :many
-- The legs that a deposit to these accounts could be for: those that are watched, and any other that
-- is live or closed within a day. The others are found through whoever has the account.
WITH accounts AS MATERIALIZED (
    SELECT a.id FROM bank_accounts a WHERE a.fingerprint = ANY(@fingerprints::bytea[])
), holders AS (
    SELECT m.id FROM accounts JOIN members m ON m.account_id = accounts.id
    UNION
    SELECT c.member_id FROM bank_connections c WHERE c.fingerprint = ANY(@fingerprints::bytea[]) AND c.ended_at IS NULL
), found AS (
    SELECT x.id FROM accounts JOIN legs x ON x.account_id = accounts.id AND x.bank_watch
    UNION
    SELECT latest.id FROM holders
    CROSS JOIN unnest(enum_range(NULL::withdraw_status)) s (status)
    CROSS JOIN LATERAL (
        SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(ARRAY[holders.id]) AND w.status = s.status
        ORDER BY w.member_id DESC, w.id DESC LIMIT 100
    ) orders
    CROSS JOIN LATERAL (
        SELECT x.id FROM legs x WHERE x.withdraw_order_id = ANY(ARRAY[orders.id]) ORDER BY x.withdraw_order_id DESC, x.id DESC LIMIT 200
    ) latest
    UNION
    SELECT x.id FROM accounts JOIN partners p ON p.fallback_account_id = accounts.id
    CROSS JOIN LATERAL (
        SELECT d.id FROM deposit_orders d WHERE d.partner_id = ANY(ARRAY[p.id]) ORDER BY d.partner_id DESC, d.id DESC LIMIT 1000
    ) bought
    JOIN legs x ON x.deposit_order_id = bought.id
)
SELECT l.card_code, l.deposit_order_id, l.member_id, l.created_at, (l.bank_watch OR l.closed_at IS NULL)::boolean AS may_change
FROM found CROSS JOIN LATERAL (SELECT * FROM legs y WHERE y.id = found.id LIMIT 1) l
WHERE l.account_id = ANY(ARRAY(SELECT accounts.id FROM accounts))
  AND (l.bank_watch OR l.closed_at IS NULL OR l.closed_at > now() - interval '1 day')
  AND (SELECT o.matched_at FROM deposit_orders o WHERE o.id = l.deposit_order_id) IS NOT NULL;

-- name: DepositOrderLockByIDs :many
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o WHERE o.id = ANY(@ids::bigint[])
ORDER BY o.id FOR NO KEY UPDATE;

-- name: BankCardList :many
SELECT l.id, l.code, l.deposit_order_id, l.status, l.created_at, l.closed_at, o.payer_name,
       (o.started_at IS NOT NULL)::boolean AS shown,
       whole.amount_krw::bigint AS amount_krw, whole.watched::boolean AS watched,
       whole.connected::boolean AS connected, whole.automatic::boolean AS automatic,
       ((SELECT u.leg_id FROM bank_row_uses u WHERE u.leg_id = l.id) IS NOT NULL)::boolean AS has_row,
       coalesce((SELECT max(k.resolved_at) FROM cases k
                 WHERE k.deposit_order_id = o.id AND k.leg_id = l.id AND k.resolution IN ('SETTLED', 'REFUNDED')),
                'epoch')::timestamptz AS claim_upheld_at
FROM legs l
JOIN deposit_orders o ON o.id = l.deposit_order_id
JOIN bank_accounts a ON a.id = l.account_id
CROSS JOIN LATERAL (
    SELECT sum(x.amount_krw) AS amount_krw, bool_or(x.bank_watch) AS watched, count(c.id) > 0 AS connected,
           coalesce(bool_or(m.confirm_mode = 'AUTO' AND m.account_id = c.account_id), false) AS automatic
    FROM legs x
    LEFT JOIN bank_connections c ON c.member_id = x.member_id AND c.fingerprint = a.fingerprint AND c.ended_at IS NULL
    LEFT JOIN members m ON m.id = c.member_id
    WHERE x.deposit_order_id = l.deposit_order_id AND x.card_code = l.card_code
) whole
WHERE l.code = ANY(@card_codes::text[])
ORDER BY l.id;

-- name: CardWatch :many
UPDATE legs
SET bank_watch = @bank_watch, bank_due_at = @bank_due_at, bank_looked_at = @bank_looked_at,
    bank_failing = @bank_failing, bank_asked = @bank_asked, noted_krw = @noted_krw
WHERE code = ANY(@codes::text[])
RETURNING *;

-- name: BankRowListUsed :many
SELECT r.* FROM bank_rows r
WHERE r.fingerprint = @fingerprint AND r.paid_at >= @since
  AND (SELECT true FROM bank_row_uses u WHERE u.bank_row_id = r.id);

-- name: BankRowSave :exec
INSERT INTO bank_rows (fingerprint, paid_at, amount_krw, balance_krw, ordinal, sender)
VALUES (@fingerprint, @paid_at, @amount_krw, @balance_krw, @ordinal, @sender)
ON CONFLICT ON CONSTRAINT bank_rows_identity DO NOTHING;

-- name: BankLookRecord :exec
-- The row, if there is one, has been saved. Using it a second time breaks a unique index.
WITH cited AS (
    SELECT r.id FROM bank_rows r
    WHERE r.fingerprint = @fingerprint AND r.paid_at = @paid_at AND r.amount_krw = @amount_krw
      AND r.balance_krw = @balance_krw AND r.ordinal = @ordinal
), used AS (
    INSERT INTO bank_row_uses (bank_row_id, leg_id) SELECT (SELECT cited.id FROM cited), @leg_id WHERE @uses_row::boolean
)
INSERT INTO bank_looks AS b (leg_id, outcome, detail, bank_row_id, first_at, last_at)
VALUES (@leg_id, @outcome, @detail, (SELECT cited.id FROM cited), @began_at, @began_at)
ON CONFLICT ON CONSTRAINT bank_looks_once DO UPDATE SET times = b.times + 1, last_at = excluded.last_at;

-- name: BankLookListByOrder :many
SELECT l.card_code, b.outcome, b.detail, b.times, b.first_at, b.last_at, r.paid_at, r.amount_krw, r.sender
FROM legs l
JOIN bank_looks b ON b.leg_id = l.id
LEFT JOIN bank_rows r ON r.id = b.bank_row_id
WHERE l.deposit_order_id = @deposit_order_id
ORDER BY b.first_at, b.id;

-- name: CaseNote :exec
-- Adds Dari's own word to the card's open case, if it has one.
INSERT INTO case_messages (case_id, side, body)
SELECT k.id, 'SYSTEM', @body FROM cases k WHERE k.leg_id = @leg_id AND k.resolved_at IS NULL;
