-- name: APIKeyOwnerLock :exec
-- Orders a partner's new keys and compromises, so that no key escapes the compromise of its maker.
SELECT pg_advisory_xact_lock(hashtext('api_keys'), (sqlc.arg(partner_id)::bigint % 2147483647)::integer);

-- name: APIKeyCreate :one
-- What is left out is the maker's, and the key is not made if it would be the stronger of the two.
WITH asked AS (
    SELECT m.id AS maker_id, coalesce(sqlc.narg(scopes)::text[], m.scopes, '{read,trade,withdraw,manage}') AS scopes,
           coalesce(sqlc.narg(allowed_ips)::cidr[], m.allowed_ips, '{}') AS allowed_ips,
           coalesce(sqlc.narg(expires_at)::timestamptz, m.expires_at) AS expires_at
    FROM partners p LEFT JOIN api_keys m ON m.id = sqlc.narg(maker_key_id)::bigint
    WHERE p.id = @partner_id::bigint
)
INSERT INTO api_keys (code, partner_id, name, key_hash, hint, made_by, maker_key_id, scopes, allowed_ips, expires_at, issuer_id)
SELECT @code::text, @partner_id::bigint, @name::text, @key_hash::bytea, @hint::text, @made_by::text, k.maker_id, k.scopes, k.allowed_ips, k.expires_at,
       issuer_of(k.maker_id, sqlc.narg(person_id)::bigint)
FROM asked k LEFT JOIN api_keys maker ON maker.id = k.maker_id
WHERE k.maker_id IS NULL OR (
    maker.revoked_at IS NULL AND k.scopes <@ maker.scopes AND (maker.expires_at IS NULL OR k.expires_at <= maker.expires_at)
    AND (maker.allowed_ips = '{}' OR (k.allowed_ips <> '{}' AND NOT EXISTS (
        SELECT FROM unnest(k.allowed_ips) wanted (ips) WHERE NOT wanted.ips <<= ANY(maker.allowed_ips)))))
RETURNING api_keys.*;

-- name: APIKeyAuthenticate :one
-- Each process asks about once a second for each key in use. The use is noted once a minute, and never waited for.
WITH found AS (
    SELECT k.id, k.code, k.partner_id, k.scopes, k.allowed_ips, k.expires_at FROM api_keys k
    WHERE k.key_hash = @key_hash AND k.revoked_at IS NULL AND coalesce(k.expires_at > now(), true)
), used AS (
    UPDATE api_keys SET last_used_at = now() WHERE api_keys.id = (
        SELECT k.id FROM api_keys k WHERE k.id = (SELECT found.id FROM found) AND coalesce(k.last_used_at < now() - interval '1 minute', true)
        FOR NO KEY UPDATE SKIP LOCKED)
)
SELECT * FROM found;

-- name: APIKeyGet :one
SELECT * FROM api_keys WHERE code = @code;

-- name: APIKeyList :many
SELECT * FROM api_keys WHERE partner_id = ANY(ARRAY[@partner_id::bigint]) AND id > @after
ORDER BY partner_id, id LIMIT @row_limit;

-- name: APIKeyRevoke :one
UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE code = @code AND partner_id + 0 = @partner_id::bigint RETURNING *;

-- name: APIKeyCompromise :many
-- Ends a key, all that descend from it, and their page tokens. A process may go on issuing those
-- for a second, so they end whenever they were issued.
WITH RECURSIVE made AS (
    SELECT k.id FROM api_keys k WHERE k.id = @id
    UNION ALL
    SELECT k.id FROM made JOIN api_keys k ON k.maker_key_id = made.id
), ended AS (
    UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()), compromised_at = coalesce(compromised_at, now())
    WHERE api_keys.id = ANY(ARRAY(SELECT made.id FROM made))
    RETURNING api_keys.id, api_keys.partner_id
), tokens AS (
    INSERT INTO token_revocations (partner_id, key_id, issued_before)
    SELECT ended.partner_id, ended.id, now() + interval '1 year' FROM ended ON CONFLICT DO NOTHING
)
SELECT ended.id FROM ended;

-- name: EndpointNoteKey :exec
UPDATE webhook_endpoints SET key_id = @key_id WHERE id = @id;

-- name: EndpointDisableByKeys :exec
-- A new run number stops the job that is sending.
UPDATE webhook_endpoints SET status = 'DISABLED', run = run + 1, busy_until = now()
WHERE coalesce(partner_id, 0) = @partner_id::bigint AND status <> 'DELETED' AND key_id = ANY(@key_ids::bigint[]);

-- name: LinkListByKeys :many
SELECT code FROM matching_links WHERE key_id = ANY(@key_ids::bigint[]) AND status = 'ACTIVE' ORDER BY key_id LIMIT @row_limit;

-- name: TokensRevoke :one
INSERT INTO token_revocations AS r (partner_id, partner_user_id, issued_before) VALUES (@partner_id, sqlc.arg(partner_user_id)::text, @issued_before)
ON CONFLICT (partner_user_id, partner_id) DO UPDATE SET issued_before = greatest(r.issued_before, excluded.issued_before), recorded_at = now()
RETURNING issued_before;

-- name: TokenRevocationGet :one
SELECT issued_before FROM token_revocations WHERE partner_id = @partner_id AND partner_user_id = sqlc.arg(partner_user_id)::text;

-- name: TokenRevocationListRecent :many
SELECT partner_id, coalesce(partner_user_id, '')::text AS partner_user_id, coalesce(key_id, 0)::bigint AS key_id, issued_before
FROM token_revocations WHERE recorded_at > now() - seconds(@within_seconds::integer);

-- name: BuyerOrderedSince :one
-- An open order counts in full, a closed one for what it paid.
SELECT coalesce(sum(CASE WHEN d.closed_at IS NULL THEN d.amount_krw
                         ELSE (SELECT sum(l.paid_krw) FROM legs l WHERE l.deposit_order_id = d.id) END), 0)::bigint
FROM deposit_orders d
WHERE d.partner_user_id = @partner_user_id AND d.partner_id + 0 = @partner_id::bigint AND d.created_at >= @since AND d.id <> @other_than;

-- name: MemberLockByUser :one
SELECT * FROM members WHERE partner_id = @partner_id AND partner_user_id = @partner_user_id FOR NO KEY UPDATE;

-- name: MemberNoteAccountChange :one
UPDATE members SET account_changed_at = now() WHERE id = @id RETURNING *;

-- name: PartnerSetFrozen :execrows
UPDATE partners SET frozen_at = CASE WHEN @frozen::boolean THEN now() END WHERE id = @id AND (frozen_at IS NOT NULL) <> @frozen::boolean;

-- name: PartnerHasHadFunds :one
SELECT has_had_funds(@partner_id::bigint)::boolean;
