-- +goose Up

-- Why a seller is paused, for their page to say. NULL while they are active, and where it is not known.
CREATE TYPE pause_reason AS ENUM ('SELLER', 'PARTNER', 'QUIET', 'CLAIM');
ALTER TABLE members ADD COLUMN pause_reason pause_reason,
    ADD CONSTRAINT members_pause_reason CHECK (pause_reason IS NULL OR trading_status = 'PAUSED');

-- The version of an order whose result its buyer last saw. It is kept here, since a browser may keep nothing.
CREATE TABLE seen_results (
    deposit_order_id bigint PRIMARY KEY REFERENCES deposit_orders,
    version          integer NOT NULL
);

-- The last message of a case that its buyer, or its seller, has read.
CREATE TABLE case_reads (
    case_id    bigint NOT NULL REFERENCES cases,
    side       case_side NOT NULL CHECK (side IN ('BUYER', 'SELLER')),
    message_id bigint NOT NULL REFERENCES case_messages,
    PRIMARY KEY (case_id, side)
);

-- The fields that an action changed, as [{field, from, to}].
ALTER TABLE actions ADD COLUMN changes jsonb;
