-- name: BankRowListUsed :many
SELECT sqlc.embed(r), used.card_code::text AS card_code FROM bank_rows r
CROSS JOIN LATERAL (
    SELECT (SELECT l.card_code FROM legs l WHERE l.id = u.leg_id) AS card_code FROM bank_row_uses u WHERE u.bank_row_id = r.id LIMIT 1
) used
WHERE r.fingerprint = @fingerprint AND r.paid_at >= @since;

-- name: BankRowListPushed :many
-- A partner's unused deposits to an account.
SELECT r.* FROM bank_rows r
WHERE r.fingerprint = @fingerprint AND r.paid_at >= @since AND r.partner_id + 0 = @partner_id::bigint
  AND (SELECT true FROM bank_row_uses u WHERE u.bank_row_id = r.id) IS NULL;

-- name: BankRowSave :one
WITH saved AS (
    INSERT INTO bank_rows (fingerprint, paid_at, amount_krw, balance_krw, ordinal, sender, name_source)
    VALUES (@fingerprint, @paid_at, @amount_krw, @balance_krw::bigint, @ordinal::integer, @sender, @name_source::name_source)
    ON CONFLICT ON CONSTRAINT bank_rows_identity DO NOTHING
    RETURNING id
)
SELECT coalesce((SELECT saved.id FROM saved), (
    SELECT r.id FROM bank_rows r
    WHERE r.fingerprint = @fingerprint AND r.paid_at = @paid_at AND r.amount_krw = @amount_krw
      AND r.balance_krw = @balance_krw::bigint AND r.ordinal = @ordinal::integer))::bigint;

-- name: BankFeedLock :exec
-- One transaction at a time matches a partner's deposits to an account.
SELECT pg_advisory_xact_lock(hashtextextended(encode(@fingerprint::bytea, 'hex'), @partner_id::bigint));

-- name: BankFeedStanding :one
-- Whether the account is or was the partner's or one of its members', and whether such a member has connected it.
WITH accounts AS MATERIALIZED (SELECT a.id FROM bank_accounts a WHERE a.fingerprint = @fingerprint)
SELECT (EXISTS (SELECT FROM accounts JOIN member_accounts h ON h.account_id = accounts.id
                WHERE (SELECT m.partner_id FROM members m WHERE m.id = h.member_id) = @partner_id::bigint)
        OR EXISTS (SELECT FROM accounts WHERE accounts.id = (SELECT p.fallback_account_id FROM partners p WHERE p.id = @partner_id::bigint))
        OR EXISTS (SELECT FROM accounts JOIN legs l ON l.account_id = accounts.id AND l.type = 'PARTNER'
                   WHERE l.payee_partner_id = @partner_id::bigint))::boolean AS own,
       EXISTS (SELECT FROM bank_connections c
               WHERE c.fingerprint = @fingerprint AND c.ended_at IS NULL
                 AND (SELECT m.partner_id FROM members m WHERE m.id = c.member_id) = @partner_id::bigint) AS connected;

-- name: BankRowPush :execrows
INSERT INTO bank_rows (fingerprint, paid_at, amount_krw, sender, name_source, partner_id, feed_id, pushed_at)
VALUES (@fingerprint, @paid_at, @amount_krw, @sender, 'FEED', @partner_id::bigint, @feed_id::text, now())
ON CONFLICT (partner_id, feed_id) WHERE partner_id IS NOT NULL DO NOTHING;

-- name: BankRowGetPushed :one
SELECT sqlc.embed(r), l.card_code
FROM bank_rows r LEFT JOIN bank_row_uses u ON u.bank_row_id = r.id LEFT JOIN legs l ON l.id = u.leg_id
WHERE r.partner_id = @partner_id::bigint AND r.feed_id = @feed_id::text;

-- name: BankAccountGetFingerprint :one
SELECT fingerprint FROM bank_accounts WHERE id = @id;

-- name: BankRowUse :exec
-- Using a row twice, or paying a card twice, breaks a unique index.
INSERT INTO bank_row_uses (bank_row_id, leg_id, pays) VALUES (@bank_row_id, @leg_id, @pays);

-- name: BankLookRecord :exec
INSERT INTO bank_looks AS b (leg_id, outcome, detail, bank_row_id, first_at, last_at)
VALUES (@leg_id, @outcome, @detail, @bank_row_id, @began_at, @began_at)
ON CONFLICT ON CONSTRAINT bank_looks_once DO UPDATE SET times = b.times + 1, last_at = excluded.last_at;

-- name: BankLookListByOrder :many
SELECT l.card_code, b.outcome, b.detail, b.times, b.first_at, b.last_at, r.paid_at, r.amount_krw, r.sender, r.name_source
FROM legs l
JOIN bank_looks b ON b.leg_id = l.id
LEFT JOIN bank_rows r ON r.id = b.bank_row_id
WHERE l.deposit_order_id = @deposit_order_id
ORDER BY b.first_at, b.id;

-- name: CaseNoteDeposits :exec
-- Gives the card's open case, if it has one, a note of each deposit that has been found for the card.
INSERT INTO case_messages (case_id, side, body, bank_row_id, note)
SELECT k.id, 'SYSTEM', '', b.bank_row_id, (CASE
    WHEN b.detail IN ('LATE', 'EXTRA', 'AMBIGUOUS') THEN 'DEPOSIT_' || b.detail
    WHEN b.outcome = 'CONFIRMED' THEN 'DEPOSIT_PAID'
    WHEN b.outcome = 'NAME_MISMATCH' THEN 'DEPOSIT_OTHER_NAME'
    ELSE 'DEPOSIT_OTHER_AMOUNT' END)::case_note
FROM cases k JOIN bank_looks b ON b.leg_id = k.leg_id AND b.bank_row_id IS NOT NULL
WHERE k.leg_id = @leg_id AND k.resolved_at IS NULL AND k.kind <> 'FRAUD_REPORT'
ORDER BY b.id
ON CONFLICT (case_id, bank_row_id, note) WHERE note IS NOT NULL DO NOTHING;

-- name: CaseOweDeposit :exec
WITH owed AS (
    UPDATE cases k SET received_krw = @refund_krw::bigint, refund_krw = @refund_krw::bigint WHERE k.leg_id = @leg_id AND k.resolved_at IS NULL AND k.kind <> 'FRAUD_REPORT' RETURNING k.id
)
INSERT INTO case_messages (case_id, side, body, bank_row_id, note) SELECT owed.id, 'SYSTEM', '', @bank_row_id::bigint, 'DEPOSIT_EXTRA' FROM owed;
