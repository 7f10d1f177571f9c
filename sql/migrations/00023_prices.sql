-- +goose Up

-- While doubted_rate is set there is no usable rate, and rate is the last one that was accepted, if any was.
ALTER TABLE reference_rate ALTER rate DROP NOT NULL;
ALTER TABLE reference_rate ALTER source DROP NOT NULL;
ALTER TABLE reference_rate ALTER fetched_at DROP NOT NULL;
ALTER TABLE reference_rate ADD COLUMN doubted_rate bigint CHECK (doubted_rate BETWEEN 1000000 AND 1000000000000);
ALTER TABLE reference_rate ADD COLUMN doubted_source text;
ALTER TABLE reference_rate ADD COLUMN doubted_fetched_at timestamptz;
-- Both exchanges have been near agreed_rate in every poll since agreed_since.
ALTER TABLE reference_rate ADD COLUMN agreed_rate bigint;
ALTER TABLE reference_rate ADD COLUMN agreed_since timestamptz;
ALTER TABLE reference_rate ADD CONSTRAINT reference_rate_shape CHECK (
    num_nulls(rate, source, fetched_at) IN (0, 3) AND num_nulls(doubted_rate, doubted_source, doubted_fetched_at) IN (0, 3)
    AND (num_nulls(agreed_rate, agreed_since) = 2 OR num_nulls(agreed_rate, agreed_since, doubted_rate) = 0));

-- The lowest and highest accepted rate of each ten seconds, for the ten minutes up to the last one accepted.
CREATE TABLE recent_rates (
    began_at  timestamptz PRIMARY KEY,
    low_rate  bigint NOT NULL,
    high_rate bigint NOT NULL CHECK (high_rate >= low_rate)
);

-- When the prices that were last judged were asked for, so that a slow poll cannot undo a later one.
ALTER TABLE rate_poll ADD COLUMN judged_at timestamptz NOT NULL DEFAULT '-infinity';

-- One row, or none when there is no usable rate. The band is the rates that are within reprice_bps of
-- it, measured from either end.
CREATE VIEW rate_in_force AS
SELECT f.rate::bigint AS rate, f.reprice_bps,
       ((f.rate * 10000 + 9999 + f.reprice_bps) / (10000 + f.reprice_bps))::bigint AS low_rate,
       (f.rate * (10000 + f.reprice_bps) / 10000)::bigint AS high_rate
FROM (
    SELECT s.reprice_bps, coalesce(s.fixed_rate, CASE
        WHEN r.doubted_rate IS NULL AND r.fetched_at >= statement_timestamp() - seconds(s.rate_max_age_seconds) THEN r.rate END) AS rate
    FROM settings s LEFT JOIN reference_rate r ON r.singleton WHERE s.singleton
    OFFSET 0 -- or the expression above is copied to every place that uses the rate
) f
WHERE f.rate IS NOT NULL;

CREATE FUNCTION krw_for(usdt bigint, rate bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT div(usdt::numeric * rate, 1000000000000)::bigint';

-- Whether a seller's rate may be sold at.
CREATE FUNCTION in_band(rate bigint, min_rate bigint, low_rate bigint, high_rate bigint) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT rate >= greatest(low_rate, min_rate) AND rate <= high_rate';

-- A withdraw order's rate is that of its free won. Its live legs and its reservation keep their own,
-- and locked_usdt is what they come to. The rest of the hold is for the free won.
ALTER TABLE reservations ADD COLUMN rate bigint;
UPDATE reservations r SET rate = w.rate FROM withdraw_orders w WHERE w.id = r.withdraw_order_id AND r.status = 'LIVE';
ALTER TABLE reservations ADD CONSTRAINT reservations_priced CHECK (status <> 'LIVE' OR coalesce(rate, 0) > 0);

ALTER TABLE withdraw_orders ALTER held_usdt DROP EXPRESSION;
ALTER TABLE withdraw_orders ADD COLUMN locked_usdt bigint NOT NULL DEFAULT 0;
-- The order is off sale while the rate in force is below this.
ALTER TABLE withdraw_orders ADD COLUMN min_rate bigint;
-- Set on an order that sells this much USDT, and whose won change with its rate. On any other, the hold changes.
ALTER TABLE withdraw_orders ADD COLUMN amount_usdt bigint;
UPDATE withdraw_orders w
SET locked_usdt = coalesce((SELECT sum(l.usdt) FROM legs l WHERE l.withdraw_order_id = w.id AND l.closed_at IS NULL), 0)
                + coalesce((SELECT usdt_for(j.amount_krw, r.rate) FROM reservations r
                            JOIN journal_entries j ON j.reservation_id = r.id AND j.type = 'LOCK'
                            WHERE r.withdraw_order_id = w.id AND r.status = 'LIVE'), 0)
WHERE w.locked_krw > 0;
-- usdt_for is spelt out: a function here would be parsed again by every update.
ALTER TABLE withdraw_orders
    ADD CONSTRAINT withdraw_orders_held CHECK (
        locked_usdt BETWEEN 0 AND held_usdt AND (awaiting_price OR held_usdt - locked_usdt >= div(available_krw * 1e12, rate))),
    ADD CONSTRAINT withdraw_orders_usdt_limit CHECK (settled_usdt + held_usdt <= amount_usdt);

-- Repricing an order of USDT charges it the difference in won, which may be negative.
ALTER TABLE journal_entries DROP CONSTRAINT journal_entries_amount_krw_check;
ALTER TABLE journal_entries ADD CONSTRAINT journal_entries_amount CHECK (amount_krw > 0 OR (amount_krw < 0 AND type = 'CHARGE'));

-- The rate in force and the setting that a P2P leg's price was checked against, unless it was reserved.
ALTER TABLE legs ADD COLUMN reference_rate bigint;
ALTER TABLE legs ADD COLUMN reprice_bps integer;

-- The matcher finds the orders that repricing would give more to sell.
CREATE INDEX withdraw_orders_awaiting ON withdraw_orders (pool_id, network, available_krw DESC, id)
    WHERE pool_id IS NOT NULL AND available_krw > 0 AND awaiting_price;
CREATE INDEX withdraw_orders_of_usdt ON withdraw_orders (pool_id, network, rate)
    WHERE pool_id IS NOT NULL AND available_krw > 0 AND amount_usdt IS NOT NULL;

-- What taking the rate in force would do to each order that has won on sale at that rate.
CREATE VIEW repricings AS
SELECT w.id, w.partner_id, w.network, w.pool_id, w.rate, w.awaiting_price, w.available_krw, w.amount_usdt, w.held_usdt, r.rate AS new_rate,
       (w.awaiting_price OR NOT in_band(w.rate, w.min_rate, r.low_rate, r.high_rate))::boolean AS due,
       (CASE WHEN w.amount_usdt IS NULL THEN w.available_krw ELSE krw_for(w.held_usdt - w.locked_usdt, r.rate) END)::bigint AS new_available_krw,
       (CASE WHEN w.amount_usdt IS NULL THEN w.locked_usdt + usdt_for(w.available_krw, r.rate) - w.held_usdt ELSE 0 END)::bigint AS more_usdt,
       (SELECT p.balance_usdt - p.held_usdt FROM partitions p WHERE p.partner_id = w.partner_id AND p.network = w.network)::bigint AS spare_usdt
FROM withdraw_orders w CROSS JOIN rate_in_force r
WHERE (w.available_krw > 0) IS TRUE AND r.rate >= coalesce(w.min_rate, 0);

-- Eligibility, for every way of buying, is this view and may_buy. The view has the seller's side. It
-- has one table in FROM, so locking one of its rows locks just the order, and checks it again.
DROP FUNCTION may_buy;
DROP VIEW buyable_orders;
CREATE VIEW eligible_orders AS
SELECT w.id, w.code, w.pool_id, w.network, w.available_krw, w.rate, w.partner_id, w.partner_user_id, w.member_id, w.created_at,
       w.awaiting_price, w.min_rate, w.amount_usdt, w.held_usdt, w.locked_usdt
FROM withdraw_orders w
WHERE w.pool_id IS NOT NULL AND w.cancelled_at IS NULL
  AND NOT EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL)
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = w.partner_id AND b.partner_user_id = w.partner_user_id);

-- The eligible orders whose free won are on sale. One at an old rate counts if its partner can fund
-- the new one, since whoever buys it reprices it first.
CREATE VIEW buyable_orders AS
SELECT o.* FROM eligible_orders o
WHERE NOT o.awaiting_price AND coalesce(o.min_rate, 0) <= coalesce((SELECT r.rate FROM rate_in_force r), 9223372036854775807)
  AND NOT EXISTS (
    SELECT FROM rate_in_force r
    WHERE o.rate > r.high_rate AND o.amount_usdt IS NULL AND o.locked_usdt + usdt_for(o.available_krw, r.rate) - o.held_usdt > (
        SELECT p.balance_usdt - p.held_usdt FROM partitions p WHERE p.partner_id = o.partner_id AND p.network = o.network));

-- The buyer's side: the same pool, and not the seller. PostgreSQL puts this body in place of each
-- call, so the indexes on pool_id serve it; it would not if a column of the view had a subquery.
CREATE FUNCTION may_buy(o buyable_orders, buyer_pool_id bigint, buyer_partner_id bigint, buyer_user_id text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT o.pool_id = buyer_pool_id AND NOT (o.partner_id = buyer_partner_id AND o.partner_user_id = buyer_user_id)';
