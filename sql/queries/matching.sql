-- Choosing sellers. A query that wants the largest never says "available_krw > 0": see withdraw_orders_largest.

-- name: BuyableLockOne :many
-- The oldest order of exactly the amount, else the largest if it covers the amount. It is one scan,
-- from the top or from an exact order down. If the exact ones are all locked or out of reach it
-- finds nothing, and the caller goes on to the largest.
SELECT o.id, EXISTS (SELECT FROM rate_in_force r WHERE in_band(o.rate, o.min_rate, r.low_rate, r.high_rate)) AS priced
FROM buyable_orders o
WHERE may_buy(o, sqlc.narg(buyer_pool_id), @buyer_partner_id, @buyer_user_id) AND o.network = @network
  AND o.available_krw >= @amount_krw
  AND o.available_krw <= coalesce((
      SELECT x.available_krw FROM withdraw_orders x
      WHERE x.pool_id = sqlc.narg(buyer_pool_id) AND x.network = @network AND NOT x.awaiting_price AND NOT x.barred
        AND x.available_krw = @amount_krw
      LIMIT 1), 9223372036854775807)
ORDER BY o.available_krw DESC, o.id LIMIT 1
FOR NO KEY UPDATE OF o SKIP LOCKED;

-- name: BuyableLockLargest :many
SELECT o.id, o.available_krw, EXISTS (SELECT FROM rate_in_force r WHERE in_band(o.rate, o.min_rate, r.low_rate, r.high_rate)) AS priced
FROM buyable_orders o
WHERE may_buy(o, sqlc.narg(buyer_pool_id), @buyer_partner_id, @buyer_user_id) AND o.network = @network
  AND o.available_krw >= @min_leg_krw
ORDER BY o.available_krw DESC, o.id LIMIT @max_legs::integer
FOR NO KEY UPDATE OF o SKIP LOCKED;

-- name: BuyableListLargest :many
-- What BuyableLockLargest would find if nobody held a lock. Nothing is sold from this list, so prices are not looked at.
SELECT o.id, o.available_krw, false AS priced FROM buyable_orders o
WHERE may_buy(o, sqlc.narg(buyer_pool_id), @buyer_partner_id, @buyer_user_id) AND o.network = @network
  AND o.available_krw >= @min_leg_krw
ORDER BY o.available_krw DESC, o.id LIMIT @max_legs::integer;

-- name: BuyableAwaitTurn :exec
-- Buyers who wait for one seller line up here first. Waiting on the row alone, all of them would be
-- woken by each change of it.
SELECT pg_advisory_xact_lock(7404, (sqlc.arg(id)::bigint % 2147483647)::integer);

-- name: BuyableGet :many
-- One order, if this buyer may take it.
SELECT o.* FROM buyable_orders o
WHERE o.id = @id AND may_buy(o, sqlc.narg(buyer_pool_id), @buyer_partner_id, @buyer_user_id) IS TRUE;

-- name: EligibleExists :one
-- Whether this buyer may take an order's reserved won, whatever has become of its price.
SELECT EXISTS (
    SELECT FROM eligible_orders o
    WHERE o.id = @id AND may_buy(ROW(o.*)::buyable_orders, sqlc.narg(buyer_pool_id), @buyer_partner_id, @buyer_user_id) IS TRUE);

-- name: BuyableListReservable :many
-- A partner's whole pool, since no buyer is named yet.
SELECT w.* FROM buyable_orders o JOIN withdraw_orders w ON w.id = o.id
WHERE o.pool_id = ANY(ARRAY(SELECT p.pool_id FROM partners p WHERE p.id = @buyer_partner_id))
  AND o.available_krw > 0 AND o.available_krw >= @min_krw AND o.id > @after
  AND NOT EXISTS (SELECT FROM reservations r WHERE r.withdraw_order_id = o.id AND r.status = 'LIVE')
ORDER BY o.pool_id, o.id LIMIT @row_limit;

-- name: PartnersSharePool :one
SELECT EXISTS (SELECT FROM partners a JOIN partners b ON b.pool_id = a.pool_id WHERE a.id = @one AND b.id = @other);
