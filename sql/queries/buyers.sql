-- What a buyer may do: blocks, strikes and limits.

-- name: BuyerStanding :one
-- An open order counts in full toward the day's limit, and a closed one for what was paid, by a claim too.
SELECT (p.frozen_at IS NOT NULL)::boolean AS frozen, p.pool_id, p.lp_enabled, p.fallback_account_id,
       (p.fallback_account_id IS NOT NULL AND EXISTS (
           SELECT FROM bank_accounts a JOIN blocked_accounts b ON b.fingerprint = a.fingerprint WHERE a.id = p.fallback_account_id))::boolean AS fallback_blocked,
       EXISTS (SELECT FROM blocks b WHERE b.partner_id = p.id AND b.partner_user_id = @partner_user_id) AS blocked,
       EXISTS (SELECT FROM daily_limits k WHERE k.partner_id = p.id AND coalesce(k.partner_user_id, '') IN ('', @partner_user_id)) AS limited,
       (SELECT coalesce(sum(CASE WHEN d.status <= 'COMPLETED' THEN d.amount_krw
                                 ELSE (SELECT sum(l.paid_krw) FROM legs l WHERE l.deposit_order_id = d.id) END), 0)
        FROM deposit_orders d
        WHERE d.partner_user_id = @partner_user_id AND d.partner_id + 0 = @partner_id::bigint AND d.created_at > now() - interval '24 hours'
       )::bigint AS spent_krw,
       day.strikes::integer AS strikes, coalesce(day.struck_at, 'epoch')::timestamptz AS struck_at, now()::timestamptz AS now
FROM partners p, (
    SELECT count(*) AS strikes, max(s.created_at) AS struck_at FROM strikes s
    WHERE s.partner_id = @partner_id AND s.partner_user_id = @partner_user_id AND s.created_at > now() - interval '24 hours' AND s.cleared_at IS NULL
) day
WHERE p.id = @partner_id;

-- name: BuyerEstablished :one
-- Whether the buyer's first paid order closed long enough ago.
SELECT coalesce((
    SELECT d.closed_at <= now() - seconds(@new_seconds::integer) FROM deposit_orders d
    WHERE d.partner_user_id = @partner_user_id AND d.partner_id + 0 = @partner_id::bigint AND d.settled_krw > 0 AND d.origin <> 'SHARED_LINK'
    ORDER BY d.created_at LIMIT 1), false)::boolean;

-- name: DailyLimitList :many
-- A partner's own limits, and those of one of its users.
SELECT * FROM daily_limits k WHERE k.partner_id = @partner_id AND coalesce(k.partner_user_id, '') IN ('', @partner_user_id::text);

-- name: DailyLimitSet :exec
-- A daily_krw of NULL lifts the limit.
WITH lifted AS (
    DELETE FROM daily_limits k
    WHERE sqlc.narg(daily_krw)::bigint IS NULL AND k.partner_id = @partner_id AND k.kind = @kind AND k.by_operator = @by_operator
      AND coalesce(k.partner_user_id, '') = coalesce(sqlc.narg(partner_user_id)::text, '')
)
INSERT INTO daily_limits (partner_id, partner_user_id, kind, by_operator, daily_krw)
SELECT @partner_id, sqlc.narg(partner_user_id)::text, @kind, @by_operator, sqlc.narg(daily_krw)::bigint WHERE sqlc.narg(daily_krw)::bigint IS NOT NULL
ON CONFLICT (partner_id, coalesce(partner_user_id, ''), kind, by_operator) DO UPDATE SET daily_krw = excluded.daily_krw;

-- name: PartnerTotalLock :exec
-- Has a partner's new orders add up its day one at a time.
SELECT pg_advisory_xact_lock(7431, (sqlc.arg(partner_id)::bigint % 2147483647)::integer);

-- name: PartnerSpent :one
SELECT coalesce(sum(CASE WHEN d.status <= 'COMPLETED' THEN d.amount_krw
                         ELSE (SELECT sum(l.paid_krw) FROM legs l WHERE l.deposit_order_id = d.id) END), 0)::bigint
FROM deposit_orders d WHERE d.partner_id = @partner_id AND d.created_at > now() - interval '24 hours';

-- name: PartnerReservedLock :exec
-- Has a partner's reservations of others' sellers counted one at a time.
SELECT pg_advisory_xact_lock(7432, (sqlc.arg(partner_id)::bigint % 2147483647)::integer);

-- name: PartnerReserved :one
-- What a partner has reserved of other partners' sellers. Live reservations are few.
SELECT count(*)::integer AS reservations, coalesce(sum(k.amount_krw), 0)::bigint AS krw
FROM reservations r CROSS JOIN LATERAL (SELECT x.partner_id, x.amount_krw, x.expires_at FROM matching_links x WHERE x.id = r.link_id OFFSET 0) k
WHERE r.status = 'LIVE' AND k.partner_id = @partner_id::bigint AND k.expires_at > now()
  AND (SELECT w.partner_id FROM withdraw_orders w WHERE w.id = r.withdraw_order_id) <> @partner_id::bigint;

-- name: StrikeAdd :execrows
INSERT INTO strikes (deposit_order_id, partner_id, partner_user_id, reason)
SELECT f.deposit_order_id, f.partner_id, f.partner_user_id, f.reason FROM buyer_faults f
WHERE f.deposit_order_id = sqlc.arg(deposit_order_id)::bigint AND f.reason IS NOT NULL ORDER BY f.reason LIMIT 1
ON CONFLICT DO NOTHING;

-- name: StrikeExcuse :exec
-- Takes back an order's strike, once it turns out that the buyer had paid.
DELETE FROM strikes s
WHERE s.deposit_order_id = sqlc.arg(deposit_order_id)::bigint AND s.cleared_at IS NULL
  AND NOT EXISTS (SELECT FROM buyer_faults f WHERE f.deposit_order_id = sqlc.arg(deposit_order_id)::bigint AND f.reason IS NOT NULL);

-- name: StrikeClear :exec
UPDATE strikes SET cleared_at = now()
WHERE partner_id = @partner_id AND partner_user_id = @partner_user_id AND created_at > now() - interval '24 hours' AND cleared_at IS NULL;

-- name: StrikeList :many
SELECT sqlc.embed(s), (SELECT o.code FROM deposit_orders o WHERE o.id = s.deposit_order_id)::text AS order_code
FROM strikes s WHERE s.partner_id = @partner_id AND s.partner_user_id = @partner_user_id AND s.deposit_order_id + 0 < @before::bigint
ORDER BY s.deposit_order_id + 0 DESC LIMIT @row_limit;

-- name: DepositOrderHoldBack :one
-- Sets release_after anew, for USDT that a claim has just credited.
UPDATE deposit_orders o
SET release_after = now() + seconds((SELECT CASE WHEN f.is_first THEN @first_seconds::integer ELSE @later_seconds::integer END FROM first_purchases f WHERE f.id = o.id))
WHERE o.id = @id
RETURNING o.*;

-- name: PoolListLocked :many
-- The pools in which cards that were reported, and have gone unconfirmed for half their time, hold
-- too much of what is on sale. A few such cards are ordinary disputes, however small the pool.
WITH stuck AS MATERIALIZED (
    SELECT (SELECT p.pool_id FROM partners p WHERE p.id = l.payee_partner_id) AS pool_id, l.card_code, l.amount_krw
    FROM deposit_orders o CROSS JOIN LATERAL (SELECT * FROM legs x WHERE x.deposit_order_id = o.id OFFSET 0) l
    WHERE o.closed_at IS NULL AND l.type = 'P2P' AND l.reported_at IS NOT NULL AND l.closed_at IS NULL
      AND (l.status = 'DISPUTED' OR now() - l.reported_at >= l.confirm_due_at - now())
), pool AS MATERIALIZED (
    SELECT stuck.pool_id, count(DISTINCT stuck.card_code) AS cards, sum(stuck.amount_krw) AS krw FROM stuck
    WHERE stuck.pool_id IS NOT NULL GROUP BY stuck.pool_id HAVING count(DISTINCT stuck.card_code) >= @min_cards::integer
)
SELECT pool.cards::bigint AS cards, pool.krw::bigint AS krw FROM pool
WHERE pool.krw * 10000 >= sqlc.arg(locked_bps)::integer * (pool.krw + (
    SELECT coalesce(sum(w.available_krw), 0) FROM buyable_orders w WHERE w.pool_id = pool.pool_id AND w.available_krw > 0))
ORDER BY pool.krw DESC;
