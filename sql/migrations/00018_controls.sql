-- +goose Up

-- Dari is halted while any row is open. Each cause has its own, so that resuming from one hides no other.
CREATE TYPE halt_cause AS ENUM ('PERSON', 'AUDIT', 'OUTFLOW');
CREATE TABLE halts (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    cause      halt_cause NOT NULL,
    subject    text NOT NULL, -- who halted, or what Dari found
    reason     text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    resumed_at timestamptz
);
CREATE UNIQUE INDEX halts_one_open ON halts (cause, subject) WHERE resumed_at IS NULL;
CREATE TRIGGER halts_kept BEFORE DELETE OR TRUNCATE ON halts EXECUTE FUNCTION refuse_change();
CREATE TRIGGER halts_transition BEFORE UPDATE ON halts FOR EACH ROW WHEN (OLD.resumed_at IS NOT NULL) EXECUTE FUNCTION refuse_change();
CREATE VIEW open_halts AS SELECT id, cause, subject, reason, created_at FROM halts WHERE resumed_at IS NULL;

-- The lines of the latest audit. Each has halted Dari once, and does not do so again.
CREATE TABLE known_violations (line text PRIMARY KEY);

-- A row of staff is a person; one who has only tokens has an empty password_hash, which no password
-- matches. A token that is older than this column has no owner, nor has any that it makes.
ALTER TABLE operator_tokens ADD COLUMN owner_id bigint REFERENCES staff;
CREATE INDEX operator_tokens_owner ON operator_tokens (owner_id);

-- Those who can be asked to approve.
CREATE VIEW admins AS
SELECT u.id FROM staff u WHERE u.role = 'ADMIN' AND NOT u.disabled
  AND (coalesce(u.invited_until > now(), true) OR EXISTS (SELECT FROM operator_tokens t WHERE t.owner_id = u.id AND t.revoked_at IS NULL));
CREATE INDEX staff_admins ON staff (id) WHERE role = 'ADMIN' AND NOT disabled;

ALTER TABLE settings
    ADD COLUMN approval_usdt    bigint  NOT NULL DEFAULT 10000000000 CHECK (approval_usdt BETWEEN 0 AND 10000000000000000),
    ADD COLUMN approval_seconds integer NOT NULL DEFAULT 86400 CHECK (approval_seconds BETWEEN 1 AND 2592000);

-- An approval is either a command that waits, with its arguments, or the review of an object that exists.
CREATE TYPE approval_status AS ENUM ('PENDING', 'APPROVED', 'REJECTED', 'EXPIRED', 'CANCELLED');
CREATE TABLE approvals (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code       text NOT NULL UNIQUE,
    kind       text NOT NULL,
    subject    text NOT NULL,
    details    jsonb NOT NULL,
    arguments  jsonb,
    account_id bigint REFERENCES bank_accounts,
    asked_by   text NOT NULL, -- as in the log
    asker_name text,
    asker_id   bigint REFERENCES staff,
    asker_role staff_role,
    status     approval_status NOT NULL DEFAULT 'PENDING',
    decided_by text,
    decider_id bigint REFERENCES staff,
    note       text NOT NULL DEFAULT '',
    expires_at timestamptz NOT NULL,
    decided_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT approvals_two_people CHECK (status <> 'APPROVED' OR (decider_id IS NOT NULL AND decider_id IS DISTINCT FROM asker_id)),
    CONSTRAINT approvals_in_time CHECK (status <> 'APPROVED' OR decided_at < expires_at),
    CONSTRAINT approvals_state CHECK ((status = 'PENDING') = (decided_at IS NULL)),
    CONSTRAINT approvals_asker CHECK ((asker_id IS NULL) = (asker_role IS NULL) AND (arguments IS NULL) = (asker_name IS NULL))
);
CREATE UNIQUE INDEX approvals_one_review ON approvals (kind, subject) WHERE status = 'PENDING' AND arguments IS NULL;
CREATE INDEX approvals_subject ON approvals (subject);
CREATE INDEX approvals_by_state ON approvals ((status = 'PENDING'), id);
CREATE INDEX approvals_due ON approvals (expires_at) WHERE status = 'PENDING';
CREATE TRIGGER approvals_immutable
    BEFORE UPDATE OF code, kind, subject, details, arguments, account_id, asked_by, asker_id OR DELETE OR TRUNCATE ON approvals
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER approvals_transition BEFORE UPDATE ON approvals FOR EACH ROW WHEN (OLD.status <> 'PENDING') EXECUTE FUNCTION refuse_change();

-- USDT that moved on an operator's word, with no bank row behind it, and what allowed that.
CREATE TABLE operator_moves (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    subject     text   NOT NULL UNIQUE, -- the adjustment or the case
    person_id   bigint REFERENCES staff, -- the tokens that have no owner count as one person
    amount_usdt bigint NOT NULL CHECK (amount_usdt > 0),
    approval_id bigint UNIQUE REFERENCES approvals,
    alone       boolean NOT NULL, -- there was nobody to ask
    -- What the person had moved with no approval in the 24 hours before, and the most that they might.
    before_usdt bigint NOT NULL,
    limit_usdt  bigint NOT NULL,
    created_at  timestamptz NOT NULL,
    CONSTRAINT operator_moves_allowed CHECK (approval_id IS NOT NULL OR alone OR before_usdt + amount_usdt <= limit_usdt)
);
CREATE INDEX operator_moves_recent ON operator_moves (coalesce(person_id, 0), created_at);
CREATE TRIGGER operator_moves_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON operator_moves EXECUTE FUNCTION refuse_change();
