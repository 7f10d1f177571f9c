-- +goose Up

ALTER TABLE settings ADD COLUMN extend_seconds integer NOT NULL DEFAULT 600 CHECK (extend_seconds BETWEEN 1 AND 86400);

-- A buyer may add to the time to transfer, once.
ALTER TABLE deposit_orders ADD COLUMN extended_at timestamptz;

-- Where the seller's page leads a seller who wants to sell more.
ALTER TABLE partners ADD COLUMN sell_url text NOT NULL DEFAULT '';
