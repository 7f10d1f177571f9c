-- name: IdempotencyKeyRegister :exec
-- A repeat waits here for the first request to end, and then breaks the key's constraint.
INSERT INTO idempotency_keys (key_hash, request_hash, object_code) VALUES (@key_hash, @request_hash, @object_code);

-- name: IdempotencyKeyGet :one
SELECT request_hash, object_code FROM idempotency_keys WHERE key_hash = @key_hash;

-- name: IdempotencyKeyPurge :execrows
DELETE FROM idempotency_keys WHERE key_hash IN (
    SELECT k.key_hash FROM idempotency_keys k WHERE k.created_at < now() - interval '48 hours' ORDER BY k.created_at LIMIT 10000);

-- name: IdempotencyKeyRedirect :exec
UPDATE idempotency_keys SET object_code = @object_code WHERE key_hash = @key_hash;

-- name: IdempotencyKeyRelease :exec
DELETE FROM idempotency_keys WHERE key_hash = @key_hash;
