-- +goose Up
ALTER TABLE settings ADD COLUMN rate_max_gap_bps integer NOT NULL DEFAULT 200 CHECK (rate_max_gap_bps BETWEEN 0 AND 10000);
ALTER TABLE settings ADD COLUMN rate_max_jump_bps integer NOT NULL DEFAULT 500 CHECK (rate_max_jump_bps BETWEEN 1 AND 10000);
ALTER TABLE settings ADD COLUMN rate_settle_seconds integer NOT NULL DEFAULT 300 CHECK (rate_settle_seconds BETWEEN 1 AND 86400);

-- What each exchange said in the last poll, for the operator. NULL if it gave no price.
ALTER TABLE rate_poll ADD COLUMN upbit_rate bigint;
ALTER TABLE rate_poll ADD COLUMN bithumb_rate bigint;
