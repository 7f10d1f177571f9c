-- +goose Up

-- An order that cannot take the rate in force is left out of the price sweep until that rate reaches
-- retry_rate, or its partner's available USDT reach retry_funds. Any change to the order clears retry_rate,
-- without which retry_funds means nothing. This is only for speed: the matcher reads neither.
ALTER TABLE withdraw_orders ADD COLUMN retry_rate bigint, ADD COLUMN retry_funds bigint;

DROP INDEX withdraw_orders_price;
CREATE INDEX withdraw_orders_price ON withdraw_orders (retry_rate, awaiting_price, rate) WHERE available_krw > 0;
CREATE INDEX withdraw_orders_unfunded ON withdraw_orders (partner_id, network, retry_funds) WHERE retry_rate IS NOT NULL;
