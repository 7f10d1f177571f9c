-- +goose Up

-- Commands write events here. Transactions commit out of id order, so one publisher at a time
-- moves what has committed into the feed, whose ids therefore never appear behind a cursor.
-- A row holds several events, one at each position of its arrays: one insert costs less than three.
CREATE TABLE event_outbox (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    partner_ids       bigint[] NOT NULL, -- 0: for the operator
    types             text[]   NOT NULL,
    data              json[]   NOT NULL,
    -- The buyer's and the seller's pages that should refresh, or 0.
    deposit_order_ids bigint[] NOT NULL,
    member_ids        bigint[] NOT NULL,
    created_at        timestamptz NOT NULL DEFAULT now()
) WITH (
    toast_tuple_target = 8160, -- a row lives too briefly to be worth compressing
    vacuum_truncate = false    -- truncating would lock out every command
);

CREATE TABLE events (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    partner_id       bigint,
    type             text NOT NULL,
    data             json NOT NULL,
    deposit_order_id bigint,
    member_id        bigint,
    created_at       timestamptz NOT NULL
);
CREATE INDEX events_feed ON events (coalesce(partner_id, 0), id);
CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events EXECUTE FUNCTION refuse_change();

CREATE TABLE alerts (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code        text NOT NULL UNIQUE,
    kind        text NOT NULL,
    subject     text NOT NULL, -- the code of what it is about, or empty
    message     text NOT NULL,
    resolved_at timestamptz,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX alerts_one_open ON alerts (kind, subject) WHERE resolved_at IS NULL;
CREATE INDEX alerts_by_state ON alerts ((resolved_at IS NULL), id);
