-- A user is blocked while they have any row in blocks. Those with neither an account nor a case were made by hand.

-- name: BlockPut :one
INSERT INTO blocks (partner_id, partner_user_id, by_operator, reason)
VALUES (@partner_id, @partner_user_id, @by_operator, @reason)
ON CONFLICT ON CONSTRAINT blocks_once DO UPDATE SET reason = excluded.reason
RETURNING *;

-- name: BlockLift :exec
DELETE FROM blocks
WHERE partner_id = @partner_id AND partner_user_id = @partner_user_id AND by_operator = @by_operator
  AND num_nonnulls(blocked_account_id, case_id) = 0;

-- name: BlockList :many
SELECT * FROM blocks WHERE partner_id = ANY(ARRAY[@partner_id::bigint]) AND id > @after
ORDER BY partner_id, id LIMIT @row_limit;

-- name: BlockListByUser :many
SELECT * FROM blocks WHERE partner_id = @partner_id AND partner_user_id = @partner_user_id;

-- name: BlockFollowAccounts :exec
-- Gives each of these members a block if their account is blocked, and takes it from the others. The
-- caller holds the listing lock, which is exclusive while an account is being blocked or unblocked.
WITH member AS MATERIALIZED (
    SELECT m.partner_id, m.partner_user_id, (
        SELECT b.id FROM bank_accounts a JOIN blocked_accounts b ON b.fingerprint = a.fingerprint WHERE a.id = m.account_id) AS blocked_account_id
    FROM members m WHERE m.id = ANY(@member_ids::bigint[])
), lifted AS (
    DELETE FROM blocks WHERE blocks.id = ANY(ARRAY(
        SELECT k.id FROM member CROSS JOIN LATERAL (
            SELECT x.id, x.blocked_account_id FROM blocks x WHERE x.partner_id = member.partner_id AND x.partner_user_id = member.partner_user_id OFFSET 0) k
        WHERE k.blocked_account_id <> coalesce(member.blocked_account_id, 0)))
)
INSERT INTO blocks (partner_id, partner_user_id, by_operator, reason, blocked_account_id)
SELECT member.partner_id, member.partner_user_id, true, '', member.blocked_account_id FROM member WHERE member.blocked_account_id IS NOT NULL
ON CONFLICT DO NOTHING;

-- name: BlockedAccountPut :one
INSERT INTO blocked_accounts (code, account_id, fingerprint, reason) VALUES (@code, @account_id, @fingerprint, @reason)
ON CONFLICT (fingerprint) DO UPDATE SET reason = excluded.reason
RETURNING *;

-- name: BlockedAccountGet :one
SELECT * FROM blocked_accounts WHERE code = @code;

-- name: BlockedAccountDelete :exec
WITH lifted AS (DELETE FROM blocks k WHERE k.blocked_account_id = sqlc.arg(id)::bigint)
DELETE FROM blocked_accounts b WHERE b.id = sqlc.arg(id)::bigint;

-- name: BlockedAccountList :many
SELECT * FROM blocked_accounts WHERE id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: AccountListMembers :many
-- The members whose account this is now.
SELECT m.id FROM bank_accounts a JOIN members m ON m.account_id = a.id WHERE a.fingerprint = @fingerprint ORDER BY m.id;

-- name: AccountListUsers :many
-- Whoever has, or has had, one of these accounts.
SELECT a.fingerprint, m.partner_id, m.partner_user_id, a.holder_name, p.code AS partner_code, p.name AS partner_name,
       EXISTS (SELECT FROM blocks k WHERE k.partner_id = m.partner_id AND k.partner_user_id = m.partner_user_id) AS blocked
FROM unnest(@fingerprints::bytea[]) AS given (fingerprint)
JOIN bank_accounts a ON a.fingerprint = given.fingerprint
JOIN member_accounts h ON h.account_id = a.id
JOIN members m ON m.id = h.member_id
JOIN partners p ON p.id = m.partner_id
ORDER BY h.created_at DESC LIMIT @row_limit;
