-- What people call the things that the action log names by code. An actor names its partner by id,
-- so a partner is found by either.
-- name: ActionNames :many
SELECT p.code AS key, p.name, false AS deleted FROM partners p WHERE p.code = ANY(@codes::text[])
UNION ALL SELECT p.id::text, p.name, false FROM partners p WHERE p.id = ANY(@partner_ids::bigint[])
UNION ALL SELECT s.code, s.login, false FROM staff s WHERE s.code = ANY(@codes::text[])
UNION ALL SELECT t.code, t.name, false FROM operator_tokens t WHERE t.code = ANY(@codes::text[])
UNION ALL SELECT k.code, k.name, false FROM api_keys k WHERE k.code = ANY(@codes::text[])
UNION ALL SELECT e.code, split_part(split_part(e.url, '/', 3), '?', 1), e.status = 'DELETED' FROM webhook_endpoints e WHERE e.code = ANY(@codes::text[]);

-- An edit locks its row before it reads the old values, so that the log has what it really replaced.

-- name: SettingsLockForEdit :exec
SELECT FROM settings FOR NO KEY UPDATE;

-- name: PartnerLockForEdit :exec
SELECT FROM partners WHERE id = @id FOR NO KEY UPDATE;

-- name: AdvertiserLockForEdit :one
INSERT INTO advertisers AS a (partner_id, enabled, chat_id, wait_seconds, partner_user_id) VALUES (@partner_id, false, '', @wait_seconds, '')
ON CONFLICT (partner_id) DO UPDATE SET enabled = a.enabled
RETURNING *;
