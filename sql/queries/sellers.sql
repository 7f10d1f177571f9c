-- name: SellerLock :one
SELECT sqlc.embed(m), (p.frozen_at IS NOT NULL)::boolean AS frozen,
       EXISTS (SELECT FROM blocks b WHERE b.partner_id = m.partner_id AND b.partner_user_id = m.partner_user_id) AS blocked,
       EXISTS (SELECT FROM daily_limits k WHERE k.partner_id = m.partner_id AND coalesce(k.partner_user_id, '') = '' AND k.kind = 'SELLING') AS limited
FROM members m JOIN partners p ON p.id = m.partner_id
WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id
FOR NO KEY UPDATE OF m;

-- name: SellerResume :one
UPDATE members SET trading_status = 'ACTIVE', pause_reason = NULL, pause_at = now() + seconds(@pause_seconds::integer) WHERE id = @id RETURNING *;

-- name: SellerPause :many
UPDATE members SET trading_status = 'PAUSED', pause_reason = @reason::pause_reason, pause_at = NULL
WHERE id = ANY(@ids::bigint[]) AND trading_status = 'ACTIVE'
RETURNING *;

-- name: SellerListDue :many
SELECT id FROM members WHERE pause_at <= now() AND id <> ALL(@aside::bigint[]) ORDER BY pause_at LIMIT @row_limit FOR NO KEY UPDATE SKIP LOCKED;

-- name: SellerLockDue :many
SELECT id FROM members WHERE id = ANY(@ids::bigint[]) AND (pause_at <= now()) IS TRUE FOR NO KEY UPDATE SKIP LOCKED;

-- name: SellerLockOrders :many
SELECT id FROM withdraw_orders WHERE member_id = @member_id AND status < 'COMPLETED' ORDER BY id FOR NO KEY UPDATE;

-- name: SellingLeft :one
-- What the lower of a partner's limits on selling leaves of the day. Won that were taken off sale do not count.
SELECT (coalesce((SELECT min(k.daily_krw) FROM daily_limits k
                  WHERE k.partner_id = @partner_id::bigint AND coalesce(k.partner_user_id, '') = '' AND k.kind = 'SELLING'), 9223372036854775807)
        - coalesce(sum(w.amount_krw - w.released_krw), 0))::bigint
FROM withdraw_orders w WHERE w.partner_id = @partner_id::bigint AND w.created_at > now() - interval '24 hours';

-- name: SellerLockMany :exec
SELECT FROM members WHERE id = ANY(@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: WithdrawOrderLockWithSellers :exec
-- These orders and all the open ones of these sellers, in one statement, and so in the lock order.
SELECT FROM withdraw_orders
WHERE id = ANY(sqlc.arg(ids)::bigint[] || ARRAY(
    SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(@member_ids::bigint[]) AND w.status < 'COMPLETED'))
ORDER BY id FOR NO KEY UPDATE;
