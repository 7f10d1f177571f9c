-- Giving withdraw orders the rate in force. No leg depends on the sweep: LegCreate checks the price,
-- and the matcher reprices the orders that it takes.

-- name: RepricingListDue :many
-- Orders that are outside the band or await a price, and of those that were deferred, only the ones whose
-- rate or funds have come. The largest come first, since buyers take those, and would otherwise reprice
-- them one at a time.
SELECT due.id, due.partner_id, due.network FROM (
    (SELECT w.id, w.partner_id, w.network FROM withdraw_orders w
     WHERE w.available_krw > 0 AND w.retry_rate IS NULL AND w.awaiting_price LIMIT @row_limit::integer)
    UNION
    (SELECT w.id, w.partner_id, w.network FROM withdraw_orders w
     WHERE w.available_krw > 0 AND w.retry_rate IS NULL AND NOT w.awaiting_price AND w.rate < (SELECT r.low_rate FROM rate_in_force r)
     ORDER BY w.available_krw DESC LIMIT @row_limit::integer)
    UNION
    (SELECT w.id, w.partner_id, w.network FROM withdraw_orders w
     WHERE w.available_krw > 0 AND w.retry_rate IS NULL AND NOT w.awaiting_price AND w.rate > (SELECT r.high_rate FROM rate_in_force r)
     ORDER BY w.available_krw DESC LIMIT @row_limit::integer)
    UNION
    (SELECT w.id, w.partner_id, w.network FROM withdraw_orders w
     WHERE w.available_krw > 0 AND w.retry_rate <= (SELECT r.rate FROM rate_in_force r) ORDER BY w.retry_rate LIMIT @row_limit::integer)
    UNION
    (SELECT funded.id, p.partner_id, p.network FROM partitions p CROSS JOIN LATERAL (
        SELECT w.id FROM withdraw_orders w
        WHERE w.retry_rate IS NOT NULL AND w.partner_id = p.partner_id AND w.network = p.network AND w.retry_funds <= p.balance_usdt - p.held_usdt
        ORDER BY w.retry_funds LIMIT @row_limit::integer) funded
     LIMIT @row_limit::integer)
) due
WHERE EXISTS (SELECT FROM rate_in_force);

-- name: WithdrawOrderDeferPrice :exec
-- Says when the sweep is next to look at those of the locked orders that cannot take the rate in force.
-- A gap in funds can close from both sides: the partner gains USDT, or a higher rate needs less. It cannot
-- close before one side has come half way, so each side's mark is there, and no order is missed.
WITH marks AS (
    SELECT x.id, halfway.usdt, CASE
        WHEN x.min_rate > r.rate THEN x.min_rate
        ELSE div(x.available_krw * 1e12, x.held_usdt - x.locked_usdt + halfway.usdt)::bigint + 1 END AS rate
    FROM withdraw_orders x CROSS JOIN rate_in_force r
    LEFT JOIN LATERAL (
        SELECT d.more_usdt - (d.more_usdt - d.spare_usdt) / 2 AS usdt FROM repricings d
        WHERE d.id = x.id AND d.awaiting_price IS TRUE AND d.more_usdt > d.spare_usdt LIMIT 1) halfway ON true
    WHERE x.id = ANY(@ids::bigint[]) AND (x.available_krw > 0) IS TRUE
)
UPDATE withdraw_orders w SET retry_rate = marks.rate, retry_funds = marks.usdt
FROM marks WHERE w.id = marks.id AND coalesce(marks.rate, w.retry_rate) IS NOT NULL;

-- name: RepricingPossible :one
-- Whether a pool has any order of the kinds that RepricingListLarger looks at.
SELECT (EXISTS (SELECT FROM withdraw_orders u WHERE u.pool_id = sqlc.narg(pool_id)::bigint AND u.network = @network
                                                AND u.available_krw > 0 AND u.amount_usdt IS NOT NULL)
     OR EXISTS (SELECT FROM withdraw_orders w WHERE w.pool_id = sqlc.narg(pool_id)::bigint AND w.network = @network
                                                AND w.available_krw > 0 AND w.awaiting_price))::boolean;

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
SET version = w.version + 1, awaiting_price = NOT due.funded, retry_rate = NULL,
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
UPDATE withdraw_orders SET min_rate = @min_rate, retry_rate = NULL, version = version + 1 WHERE id = @id AND status < 'COMPLETED' RETURNING *;
