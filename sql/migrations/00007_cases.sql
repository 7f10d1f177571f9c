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
CREATE INDEX cases_open ON cases (id) WHERE resolved_at IS NULL;
CREATE INDEX cases_due ON cases (due_at) WHERE resolved_at IS NULL AND NOT overdue_alerted;
CREATE INDEX cases_refund_owed ON cases (id) WHERE refund_krw IS NOT NULL AND refund_paid_at IS NULL;
CREATE TRIGGER cases_kept BEFORE DELETE OR TRUNCATE ON cases EXECUTE FUNCTION refuse_change();

-- Whose lists a case is in. A partner's row has no member, and the operator's has neither.
CREATE TABLE case_parties (
    partner_id bigint NOT NULL,
    member_id  bigint NOT NULL,
    case_id    bigint NOT NULL REFERENCES cases,
    PRIMARY KEY (partner_id, member_id, case_id)
);

CREATE TABLE evidence (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code         text NOT NULL UNIQUE,
    case_id      bigint NOT NULL REFERENCES cases,
    side         case_side NOT NULL,
    slot         integer NOT NULL CHECK (slot BETWEEN 1 AND 10),
    name         text NOT NULL,
    content_type text NOT NULL,
    size_bytes   bigint NOT NULL CHECK (size_bytes BETWEEN 1 AND 10485760),
    sha256       bytea NOT NULL,
    CONSTRAINT evidence_slots UNIQUE (case_id, side, slot)
);
CREATE TRIGGER evidence_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON evidence EXECUTE FUNCTION refuse_change();

-- A file is kept in pieces, so that no process ever holds a whole one.
CREATE TABLE evidence_chunks (
    evidence_id bigint  NOT NULL REFERENCES evidence,
    position    integer NOT NULL,
    content     bytea   NOT NULL,
    PRIMARY KEY (evidence_id, position)
);
ALTER TABLE evidence_chunks ALTER content SET STORAGE EXTERNAL; -- pictures do not compress
CREATE TRIGGER evidence_chunks_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON evidence_chunks
    EXECUTE FUNCTION refuse_change();

-- The timeline. An entry is a message or a file.
CREATE TABLE case_messages (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id     bigint NOT NULL REFERENCES cases,
    side        case_side NOT NULL,
    body        text NOT NULL,
    evidence_id bigint REFERENCES evidence,
    created_at  timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT case_messages_shape CHECK ((body = '') = (evidence_id IS NOT NULL))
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
