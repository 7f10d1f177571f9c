-- +goose Up

-- The outbox is read by the transaction that wrote each row, so that the publisher can pass over
-- the rows that it has dealt with. While an old snapshot is open, no vacuum can remove those.
ALTER TABLE event_outbox ADD COLUMN xact bigint NOT NULL DEFAULT pg_current_xact_id()::text::bigint;
ALTER TABLE event_outbox DROP CONSTRAINT event_outbox_pkey;
ALTER TABLE event_outbox ADD PRIMARY KEY (xact, id);

-- An endpoint fails from the first batch of which it took nothing until one of which it takes something.
ALTER TABLE webhook_endpoints ADD COLUMN failing_since timestamptz;
ALTER TABLE webhook_endpoints ADD COLUMN failures integer NOT NULL DEFAULT 0;

ALTER TABLE settings ADD COLUMN long_lock_seconds integer NOT NULL DEFAULT 30 CHECK (long_lock_seconds BETWEEN 1 AND 86400);
ALTER TABLE settings ADD COLUMN old_transaction_seconds integer NOT NULL DEFAULT 300 CHECK (old_transaction_seconds BETWEEN 1 AND 86400);
ALTER TABLE settings ADD COLUMN failing_seconds integer NOT NULL DEFAULT 60 CHECK (failing_seconds BETWEEN 1 AND 86400);
