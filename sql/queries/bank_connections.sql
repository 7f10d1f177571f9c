-- name: BankConnectionCreate :exec
INSERT INTO bank_connections (member_id, account_id, fingerprint, connection_sealed, extras_sealed)
VALUES (@member_id, @account_id, @fingerprint, @connection_sealed, @extras_sealed);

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
-- since is when the oldest card that is still watched was made.
SELECT sqlc.embed(c), sqlc.embed(a), (SELECT m.partner_id FROM members m WHERE m.id = c.member_id) AS partner_id,
       now()::timestamptz AS now, coalesce((
    SELECT min(l.created_at) FROM legs l
    WHERE l.account_id = ANY(ARRAY(SELECT same.id FROM bank_accounts same WHERE same.fingerprint = c.fingerprint)) AND l.bank_watch
), now())::timestamptz AS since
FROM bank_connections c JOIN bank_accounts a ON a.id = c.account_id
WHERE c.fingerprint = (SELECT p.fingerprint FROM bank_polls p WHERE p.id = @poll_id AND p.turn = @turn) AND c.ended_at IS NULL
ORDER BY c.failed_at NULLS FIRST, c.id LIMIT 1;

-- name: BankConnectionFail :exec
UPDATE bank_connections SET failed_at = now() WHERE id = @id;

-- name: BankAccountOfMember :one
SELECT m.id AS member_id, sqlc.embed(a) FROM members m JOIN bank_accounts a ON a.id = m.account_id
WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id;

-- name: SellerLockByIDs :many
SELECT * FROM members WHERE id = ANY(@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: SellerSetConfirmMode :one
UPDATE members SET confirm_mode = @confirm_mode, bank_problem = @bank_problem, bank_connecting_until = NULL WHERE id = @id RETURNING *;

-- name: SellerBeginConnecting :execrows
UPDATE members SET bank_connecting_until = now() + seconds(@longest_seconds::integer)
WHERE id = @id AND (bank_connecting_until > now()) IS NOT TRUE;

-- name: SellerIsConnecting :one
SELECT coalesce(bank_connecting_until > now(), false)::boolean FROM members WHERE id = @id;

-- name: SellerEndConnecting :exec
-- After an attempt that failed. A member who still has an earlier connection has no problem to show.
UPDATE members SET bank_connecting_until = NULL, bank_problem = CASE confirm_mode WHEN 'MANUAL' THEN sqlc.narg(bank_problem)::bank_problem END
WHERE id = @id;
