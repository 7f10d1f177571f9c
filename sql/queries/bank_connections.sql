-- name: BankConnectionCreate :exec
INSERT INTO bank_connections (member_id, account_id, fingerprint, connection_sealed)
VALUES (@member_id, @account_id, @fingerprint, @connection_sealed);

-- name: BankConnectionListByMember :many
SELECT * FROM bank_connections WHERE member_id = @member_id AND ended_at IS NULL;

-- name: BankConnectionEnd :exec
UPDATE bank_connections SET ended_at = now() WHERE id = @id;

-- name: BankConnectionEndIdle :many
-- Those that no member confirms by any more, and that no leg still needs.
UPDATE bank_connections SET ended_at = now()
WHERE id = ANY(ARRAY(
    SELECT c.id FROM bank_connections c JOIN members m ON m.id = c.member_id
    WHERE c.ended_at IS NULL AND (m.confirm_mode = 'MANUAL' OR m.account_id <> c.account_id)
      AND NOT EXISTS (
        SELECT FROM bank_accounts a JOIN legs l ON l.account_id = a.id AND l.bank_watch
        WHERE a.fingerprint = c.fingerprint AND l.member_id = c.member_id)
    LIMIT 1000 FOR NO KEY UPDATE OF c SKIP LOCKED))
RETURNING id;

-- name: BankConnectionGet :one
SELECT c.connection_sealed, a.bank_code FROM bank_connections c JOIN bank_accounts a ON a.id = c.account_id WHERE c.id = @id;

-- name: BankConnectionDelete :exec
DELETE FROM bank_connections WHERE id = @id AND ended_at IS NOT NULL;

-- name: BankConnectionChoose :many
-- Members who share an account take turns when one fails, so a wrong login cannot blind the right one.
SELECT sqlc.embed(c), sqlc.embed(a)
FROM bank_connections c JOIN bank_accounts a ON a.id = c.account_id
WHERE c.fingerprint = @fingerprint AND c.ended_at IS NULL
ORDER BY c.failed_at NULLS FIRST, c.id LIMIT 1;

-- name: BankConnectionFail :exec
UPDATE bank_connections SET failed_at = now() WHERE id = @id;

-- name: BankAccountOfMember :one
SELECT a.* FROM members m JOIN bank_accounts a ON a.id = m.account_id
WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id;

-- name: SellerLockByIDs :many
SELECT * FROM members WHERE id = ANY(@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: SellerSetConfirmMode :one
UPDATE members SET confirm_mode = @confirm_mode WHERE id = @id RETURNING *;

-- name: BankPollCreate :exec
INSERT INTO bank_polls (fingerprint) VALUES (@fingerprint) ON CONFLICT DO NOTHING;

-- name: BankPollListDue :many
SELECT DISTINCT p.id
FROM legs l
CROSS JOIN LATERAL (
    SELECT x.id FROM bank_polls x
    WHERE x.fingerprint = (SELECT a.fingerprint FROM bank_accounts a WHERE a.id = l.account_id)
      AND greatest(x.queued_until, x.busy_until, x.began_at + seconds(@poll_seconds::integer)) <= now()
    LIMIT 1
) p
WHERE l.bank_watch AND l.bank_due_at <= now()
  AND (SELECT o.matched_at FROM deposit_orders o WHERE o.id = l.deposit_order_id) IS NOT NULL
LIMIT 1000;

-- name: BankPollQueue :many
UPDATE bank_polls SET queued_until = now() + seconds(@lease_seconds::integer)
WHERE id = ANY(ARRAY(
    SELECT p.id FROM bank_polls p WHERE p.id = ANY(@ids::bigint[]) AND greatest(p.queued_until, p.busy_until) <= now()
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING id;

-- name: BankPollBegin :many
-- This alone decides who may call the bank, however many jobs were queued.
UPDATE bank_polls SET began_at = now(), queued_until = now(), busy_until = now() + seconds(@lease_seconds::integer)
WHERE id = @id AND greatest(busy_until, began_at + seconds(@poll_seconds::integer)) <= now()
RETURNING *;

-- name: BankPollLease :exec
UPDATE bank_polls SET busy_until = now() + seconds(@lease_seconds::integer) WHERE id = @id AND began_at = @began_at;

-- name: BankOutageClear :exec
-- One bank's answer does not end the outage of another.
UPDATE alerts SET resolved_at = now()
WHERE kind = @kind AND subject = '' AND resolved_at IS NULL
  AND NOT EXISTS (SELECT FROM legs l WHERE l.bank_failing AND l.closed_at IS NULL);
