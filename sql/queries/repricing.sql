-- Giving withdraw orders the rate in force. No leg depends on the sweep: LegCreate checks the price,
-- and the matcher reprices the orders that it takes.

-- name: RepricingListDue :many
-- Orders outside the band, and those awaiting a price that their partner can now fund. The largest
-- come first, since buyers take those, and would otherwise reprice them one at a time.
(SELECT d.id, d.partner_id, d.network FROM repricings d
 WHERE d.available_krw > 0 AND d.awaiting_price AND d.more_usdt <= d.spare_usdt LIMIT @row_limit::integer)
UNION ALL
(SELECT d.id, d.partner_id, d.network FROM repricings d
 WHERE d.available_krw > 0 AND NOT d.awaiting_price AND d.rate < (SELECT r.low_rate FROM rate_in_force r)
 ORDER BY d.available_krw DESC LIMIT @row_limit::integer)
UNION ALL
(SELECT d.id, d.partner_id, d.network FROM repricings d
 WHERE d.available_krw > 0 AND NOT d.awaiting_price AND d.rate > (SELECT r.high_rate FROM rate_in_force r)
 ORDER BY d.available_krw DESC LIMIT @row_limit::integer);

-- name: RepricingListLarger :many
-- The orders of a pool that repricing would give more than above_krw to sell, and more than they offer
-- now: those of USDT at too low a rate, and the largest few that await a price.
SELECT d.id FROM (
    (SELECT u.id, u.new_available_krw FROM repricings u
     WHERE u.pool_id = sqlc.narg(pool_id)::bigint AND u.network = @network AND u.available_krw > 0 AND u.amount_usdt IS NOT NULL
       AND u.rate < (SELECT r.low_rate FROM rate_in_force r))
    UNION
    (SELECT a.id, a.new_available_krw FROM repricings a
     WHERE a.more_usdt <= a.spare_usdt AND a.id = ANY(ARRAY(
         SELECT w.id FROM withdraw_orders w
         WHERE w.pool_id = sqlc.narg(pool_id)::bigint AND w.network = @network AND w.available_krw > 0 AND w.awaiting_price
         ORDER BY w.available_krw DESC, w.id LIMIT 50)))
) d
WHERE d.new_available_krw > @above_krw::bigint AND (SELECT true FROM eligible_orders o WHERE o.id = d.id)
ORDER BY d.new_available_krw DESC, d.id LIMIT @row_limit;

-- name: WithdrawOrderLockFree :many
SELECT id FROM withdraw_orders WHERE id = ANY(@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE SKIP LOCKED;

-- name: WithdrawOrderReprice :many
-- Gives the rate in force to those of the locked orders that need it, oldest first, as far as each partner's
-- funds go. The others await their price, off sale. The funds are read without their gate, and the
-- posting that follows checks them.
WITH due AS (
    SELECT d.id, d.new_rate, d.awaiting_price, d.held_usdt, d.more_usdt, d.new_available_krw - d.available_krw AS more_krw,
           d.more_usdt <= 0 OR (d.more_usdt <= d.spare_usdt AND d.spare_usdt >= sum(d.more_usdt) FILTER (WHERE d.more_usdt <= d.spare_usdt)
               OVER (PARTITION BY d.network, d.partner_id ORDER BY d.id)) AS funded
    FROM repricings d WHERE d.id = ANY(@ids::bigint[]) AND d.due IS TRUE
), charged AS (
    INSERT INTO journal_entries (withdraw_order_id, type, amount_krw) SELECT due.id, 'CHARGE', due.more_krw FROM due WHERE due.more_krw <> 0
)
UPDATE withdraw_orders w
SET version = w.version + 1, awaiting_price = NOT due.funded,
    rate = CASE WHEN due.funded THEN due.new_rate ELSE w.rate END,
    amount_krw = w.amount_krw + due.more_krw, available_krw = w.available_krw + due.more_krw,
    held_usdt = CASE WHEN w.available_krw + due.more_krw + w.locked_krw = 0 THEN 0
                     WHEN due.funded THEN w.held_usdt + due.more_usdt ELSE w.held_usdt END
FROM due
WHERE w.id = due.id AND (due.funded OR NOT due.awaiting_price)
RETURNING sqlc.embed(w), due.held_usdt AS held_before_usdt;

-- name: WithdrawOrderAwaitPrice :many
-- Takes off sale, to be repriced, the orders that have any other rate than the current one.
UPDATE withdraw_orders SET awaiting_price = true, version = version + 1
WHERE id = ANY(@ids::bigint[]) AND (NOT awaiting_price AND available_krw > 0) IS TRUE
  AND rate <> @current_rate::bigint AND coalesce(min_rate, 0) <= @current_rate::bigint
RETURNING *;

-- name: WithdrawOrderSetMinRate :one
UPDATE withdraw_orders SET min_rate = @min_rate, version = version + 1 WHERE id = @id AND status < 'COMPLETED' RETURNING *;
