-- +goose Up
CREATE TYPE case_kind AS ENUM ('DISPUTE', 'CLAIM');
CREATE TYPE case_source AS ENUM ('BUYER', 'SELLER', 'BANK_CHECK', 'CONFIRM_TIMEOUT', 'EXPIRY', 'LP');
CREATE TYPE case_resolution AS ENUM ('CONFIRM', 'CANCEL', 'SETTLED', 'REFUNDED', 'REJECTED');
CREATE TYPE case_side AS ENUM ('BUYER', 'SELLER', 'OPERATOR', 'SYSTEM');

-- A dispute is about a live card, a claim about a closed one. leg_id is the card's first leg.
CREATE TABLE cases (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code             text NOT NULL UNIQUE,
    kind             case_kind NOT NULL,
    source           case_source NOT NULL,
    deposit_order_id bigint NOT NULL REFERENCES deposit_orders,
    leg_id           bigint NOT NULL REFERENCES legs,
    resolution       case_resolution,
    received_krw     bigint CHECK (received_krw >= 0),
    refund_krw       bigint CHECK (refund_krw > 0),
    refund_paid_at   timestamptz,
    due_at           timestamptz NOT NULL,
    overdue_alerted  boolean NOT NULL DEFAULT false,
    resolved_at      timestamptz,
    created_at       timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT cases_resolved CHECK ((resolution IS NULL) = (resolved_at IS NULL)),
    CONSTRAINT cases_resolution CHECK ((kind = 'DISPUTE') = (resolution IN ('CONFIRM', 'CANCEL')))
);
CREATE UNIQUE INDEX cases_one_open ON cases (leg_id) WHERE resolved_at IS NULL;
CREATE INDEX cases_order ON cases (deposit_order_id);
CREATE INDEX cases_kind ON cases (kind, id);
CREATE INDEX cases_due ON cases (due_at) WHERE resolved_at IS NULL;
CREATE TRIGGER cases_kept BEFORE DELETE OR TRUNCATE ON cases EXECUTE FUNCTION refuse_change();

CREATE TABLE case_messages (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id    bigint NOT NULL REFERENCES cases,
    side       case_side NOT NULL,
    body       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX case_messages_case ON case_messages (case_id, id);
CREATE TRIGGER case_messages_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON case_messages
    EXECUTE FUNCTION refuse_change();

-- Apart from the case, so that no query for another audience can pick a memo up by accident.
CREATE TABLE case_memos (
    case_id    bigint PRIMARY KEY REFERENCES cases,
    author     text NOT NULL,
    memo       text NOT NULL
);
CREATE TRIGGER case_memos_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON case_memos
    EXECUTE FUNCTION refuse_change();
