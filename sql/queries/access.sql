-- name: OperatorTokenCreate :exec
INSERT INTO operator_tokens (code, name, token_hash, hint, owner_id) VALUES (@code, @name, @token_hash, @hint, @owner_id);

-- name: OperatorTokenAuthenticate :one
-- A token works only while its owner is an admin.
SELECT t.owner_id, coalesce(u.login, t.name)::text AS name
FROM operator_tokens t LEFT JOIN staff u ON u.id = t.owner_id
WHERE t.token_hash = @token_hash AND t.revoked_at IS NULL AND (u.id IS NULL OR (u.role = 'ADMIN' AND NOT u.disabled));

-- name: OperatorTokenGet :one
SELECT sqlc.embed(t), u.login AS owner FROM operator_tokens t LEFT JOIN staff u ON u.id = t.owner_id WHERE t.code = @code;

-- name: OperatorTokenList :many
SELECT sqlc.embed(t), u.login AS owner FROM operator_tokens t LEFT JOIN staff u ON u.id = t.owner_id
WHERE t.id > @after ORDER BY t.id LIMIT @row_limit;

-- name: OperatorTokenRevoke :exec
UPDATE operator_tokens SET revoked_at = coalesce(revoked_at, now()) WHERE code = @code;

-- name: OperatorTokenRevokeOwned :exec
UPDATE operator_tokens SET revoked_at = now() WHERE owner_id = @owner_id::bigint AND revoked_at IS NULL;
