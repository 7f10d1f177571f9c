-- name: WithdrawalTerms :one
-- What a partner may withdraw without review. Withdrawals to trusted addresses use none of the limit.
SELECT p.trusted_addresses_only, review_limit(p)::bigint AS review_limit, withdrawn_today(p.id)::bigint AS withdrawn
FROM partners p WHERE p.id = @id;

-- name: WithdrawalKeyRevoked :one
SELECT EXISTS (SELECT FROM api_keys WHERE id = sqlc.narg(key_id) AND revoked_at IS NOT NULL);

-- name: WithdrawalCreate :one
-- The caller has locked the partner, so no two withdrawals share what is left of its limit, and
-- they are in the same order by time as they were judged.
INSERT INTO withdrawals (code, partner_id, key_id, partner_reference, network, address, amount_usdt, fee_usdt,
                         trusted_address_id, review_limit_usdt, review_reason, awaiting_approval, created_at)
SELECT @code, p.id, sqlc.narg(key_id), @partner_reference, sqlc.arg(network)::network, sqlc.arg(address)::text, @amount_usdt, @fee_usdt,
       t.id, review_limit(p), r.reason, r.reason IS NOT NULL, clock_timestamp()
FROM partners p
LEFT JOIN listed_addresses t
  ON t.partner_id = p.id AND t.network = sqlc.arg(network)::network AND t.address = sqlc.arg(address)::text AND t.removed_at IS NULL AND t.trusted
CROSS JOIN LATERAL (
    SELECT CASE WHEN EXISTS (SELECT FROM reserve_checks s WHERE s.network = sqlc.arg(network)::network AND s.short_since IS NOT NULL) THEN 'RESERVES_SHORT'
                WHEN t.id IS NULL AND withdrawn_today(p.id) + @amount_usdt::bigint > review_limit(p) THEN 'OVER_LIMIT' END::review_reason AS reason
) r
WHERE p.id = @partner_id AND (t.id IS NOT NULL OR NOT p.trusted_addresses_only)
RETURNING *;

-- name: WithdrawalGet :one
SELECT * FROM withdrawals WHERE code = @code;

-- name: WithdrawalLock :one
SELECT * FROM withdrawals WHERE code = @code FOR NO KEY UPDATE;

-- name: WithdrawalList :many
SELECT * FROM withdrawals
WHERE (partner_id, id) < (sqlc.arg(partner_id)::bigint, sqlc.arg(before)::bigint) AND partner_id >= sqlc.arg(partner_id)::bigint
ORDER BY partner_id DESC, id DESC LIMIT @row_limit;

-- name: WithdrawalReviewShort :many
-- Those that nobody has begun to send, but for any that were approved in knowledge of the shortfall.
UPDATE withdrawals w SET awaiting_approval = true, review_reason = 'RESERVES_SHORT', approved_at = NULL
WHERE w.id IN (
    SELECT u.id FROM withdrawals u
    WHERE u.network = @network AND u.closed_at IS NULL AND u.status = 'PENDING' AND NOT u.awaiting_approval AND u.stop_reason IS NULL
      AND (u.approved_at IS NULL OR u.approved_at < sqlc.arg(short_since)::timestamptz)
    ORDER BY u.id FOR NO KEY UPDATE)
RETURNING *;

-- name: WithdrawalReviewKeys :many
UPDATE withdrawals w SET awaiting_approval = true, review_reason = 'KEY_COMPROMISED', approved_at = NULL
WHERE w.id IN (
    SELECT u.id FROM withdrawals u
    WHERE u.closed_at IS NULL AND u.key_id = ANY(@ids::bigint[]) AND u.status = 'PENDING' AND u.stop_reason IS NULL
    ORDER BY u.id FOR NO KEY UPDATE)
RETURNING *;

-- name: WithdrawalApprove :one
UPDATE withdrawals SET awaiting_approval = false, approved_at = now() WHERE code = @code AND awaiting_approval IS TRUE RETURNING *;

-- name: WithdrawalStop :exec
UPDATE withdrawals SET awaiting_approval = false, stop_reason = coalesce(stop_reason, sqlc.arg(reason)::text)
WHERE id = @id AND status = 'PENDING';

-- name: WithdrawalAttempt :execrows
-- The intent to hand over to the custodian.
UPDATE withdrawals w SET attempts = w.attempts + 1 WHERE w.id = @id AND w.attempts = @attempts AND may_send(w);

-- name: WithdrawalMarkSubmitted :exec
UPDATE withdrawals SET status = 'SUBMITTED', awaiting_approval = false WHERE id = @id AND status = 'PENDING';

-- name: WithdrawalTake :one
UPDATE withdrawals w SET status = 'SUBMITTED', taken_by = sqlc.arg(taken_by)::text, taken_at = now()
WHERE w.code = @code AND w.attempts = 0 AND may_send(w)
RETURNING *;

-- name: WithdrawalListPayouts :many
-- The wallet's queue: those that may be taken, and those that are.
SELECT sqlc.embed(w), p.code AS partner_code, p.name AS partner_name
FROM withdrawals w JOIN partners p ON p.id = w.partner_id
WHERE w.network = ANY(sqlc.arg(networks)::text[]::network[]) AND w.closed_at IS NULL AND w.id > @after
  AND w.attempts = 0 AND NOT w.awaiting_approval AND (w.taken_at IS NOT NULL OR p.frozen_at IS NULL)
ORDER BY w.id LIMIT @row_limit;

-- name: WithdrawalGetPayout :one
SELECT sqlc.embed(w), p.code AS partner_code, p.name AS partner_name FROM withdrawals w JOIN partners p ON p.id = w.partner_id WHERE w.code = @code;

-- name: WithdrawalLockFitting :one
-- Of the taken withdrawals that a transfer fits, the first to be taken.
SELECT * FROM withdrawals
WHERE network = @network AND closed_at IS NULL AND taken_at IS NOT NULL AND address = @address AND amount_usdt = @amount_usdt
ORDER BY taken_at, id LIMIT 1 FOR NO KEY UPDATE;

-- name: WithdrawalClose :one
UPDATE withdrawals SET status = @status, tx_hash = @tx_hash, failure_reason = @failure_reason, awaiting_approval = false, closed_at = now()
WHERE id = @id AND (closed_at IS NULL) IS TRUE
RETURNING *;

-- name: WithdrawalMarkContradicted :exec
UPDATE withdrawals SET contradicted = true WHERE id = @id;

-- name: TrustedAddressCreate :exec
INSERT INTO trusted_addresses (code, partner_id, key_id, network, address, label)
VALUES (@code, @partner_id, @key_id, @network, @address, @label);

-- name: TrustedAddressGet :one
SELECT * FROM listed_addresses WHERE code = @code;

-- name: TrustedAddressList :many
SELECT * FROM listed_addresses WHERE partner_id = @partner_id AND removed_at IS NULL AND id > @after ORDER BY id LIMIT @row_limit;

-- name: TrustedAddressCount :one
SELECT count(*) FROM trusted_addresses WHERE partner_id = @partner_id AND removed_at IS NULL;

-- name: TrustedAddressLock :exec
SELECT FROM trusted_addresses WHERE code = @code FOR NO KEY UPDATE;

-- name: TrustedAddressApprove :exec
UPDATE trusted_addresses SET approved_at = now() WHERE code = @code AND approved_at IS NULL AND (removed_at IS NULL) IS TRUE;

-- name: TrustedAddressRemove :execrows
UPDATE trusted_addresses SET removed_at = now() WHERE code = @code AND (removed_at IS NULL) IS TRUE;

-- name: TrustedAddressListByKeys :many
SELECT code FROM trusted_addresses WHERE partner_id = @partner_id AND removed_at IS NULL AND key_id = ANY(@ids::bigint[]) ORDER BY id;

-- name: TrustedAddressesRequire :one
UPDATE partners SET trusted_addresses_only = true WHERE id = @id RETURNING code;
