-- name: APIKeyCreate :one
INSERT INTO api_keys (code, partner_id, name, key_hash, hint) VALUES (@code, @partner_id, @name, @key_hash, @hint) RETURNING *;

-- name: APIKeyAuthenticate :one
SELECT id, partner_id FROM api_keys WHERE key_hash = @key_hash AND revoked_at IS NULL;

-- name: APIKeyGet :one
SELECT * FROM api_keys WHERE code = @code;

-- name: APIKeyList :many
SELECT * FROM api_keys WHERE partner_id = ANY(ARRAY[@partner_id::bigint]) AND id > @after
ORDER BY partner_id, id LIMIT @row_limit;

-- name: APIKeyRevoke :one
UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE code = @code AND partner_id = @partner_id RETURNING *;

-- name: OperatorTokenCreate :one
INSERT INTO operator_tokens (code, name, token_hash, hint) VALUES (@code, @name, @token_hash, @hint) RETURNING *;

-- name: OperatorTokenAuthenticate :one
SELECT name FROM operator_tokens WHERE token_hash = @token_hash AND revoked_at IS NULL;

-- name: OperatorTokenGet :one
SELECT * FROM operator_tokens WHERE code = @code;

-- name: OperatorTokenList :many
SELECT * FROM operator_tokens WHERE id > @after ORDER BY id LIMIT @row_limit;

-- name: OperatorTokenRevoke :one
UPDATE operator_tokens SET revoked_at = coalesce(revoked_at, now()) WHERE code = @code RETURNING *;
