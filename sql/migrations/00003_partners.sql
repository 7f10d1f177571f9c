-- +goose Up

-- A changed account is a new row, so a leg always pays the account that it was made with.
CREATE TABLE bank_accounts (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    bank_code     text  NOT NULL,
    holder_name   text  NOT NULL,
    number_sealed bytea NOT NULL, -- the key's id, then the ciphertext
    fingerprint   bytea NOT NULL, -- a keyed hash of bank and number
    created_at    timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT bank_accounts_once UNIQUE (fingerprint, holder_name)
);
-- Only the ciphertext may change, when the key is rotated.
CREATE TRIGGER bank_accounts_immutable
    BEFORE UPDATE OF id, bank_code, holder_name, fingerprint OR DELETE OR TRUNCATE ON bank_accounts
    EXECUTE FUNCTION refuse_change();

CREATE TABLE partners (
    id                  bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code                text NOT NULL UNIQUE,
    name                text NOT NULL,
    parent_id           bigint REFERENCES partners,
    fee_bps             integer NOT NULL DEFAULT 0 CHECK (fee_bps BETWEEN 0 AND 10000),
    p2p_enabled         boolean NOT NULL DEFAULT true,
    cross_matching      boolean NOT NULL DEFAULT false,
    lp_enabled          boolean NOT NULL DEFAULT false,
    fallback_account_id bigint REFERENCES bank_accounts,
    sign_in_url         text NOT NULL DEFAULT '',
    allowed_origins     text[] NOT NULL DEFAULT '{}',
    -- Two partners may trade when they share a pool: 0 if the family's root allows
    -- cross-matching, else the root's id, and none while the P2P switch is off.
    pool_id             bigint,
    frozen_at           timestamptz,
    created_at          timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX partners_parent ON partners (parent_id);
CREATE INDEX partners_fallback_account ON partners (fallback_account_id) WHERE fallback_account_id IS NOT NULL;

CREATE TRIGGER partners_kept BEFORE DELETE OR TRUNCATE ON partners EXECUTE FUNCTION refuse_change();

CREATE TYPE trading_status AS ENUM ('ACTIVE', 'PAUSED');
CREATE TYPE confirm_mode AS ENUM ('MANUAL', 'AUTO');

CREATE TABLE members (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    partner_id       bigint NOT NULL REFERENCES partners,
    partner_user_id  text   NOT NULL,
    name             text   NOT NULL,
    account_id       bigint NOT NULL REFERENCES bank_accounts,
    telegram_chat_id text   NOT NULL DEFAULT '',
    trading_status   trading_status NOT NULL DEFAULT 'ACTIVE',
    confirm_mode     confirm_mode   NOT NULL DEFAULT 'MANUAL',
    pause_at         timestamptz,
    created_at       timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT members_once UNIQUE (partner_id, partner_user_id),
    CONSTRAINT members_pause_clock CHECK (pause_at IS NULL OR trading_status = 'ACTIVE')
);
CREATE INDEX members_pause_due ON members (pause_at) WHERE pause_at IS NOT NULL;
CREATE INDEX members_partner ON members (partner_id, id);
-- This and partners_fallback_account lead from an account to its legs, so no trade maintains an index for that.
CREATE INDEX members_account ON members (account_id);
-- Publishing events asks which of their sellers have a chat. In most pools few do.
CREATE INDEX members_with_chat ON members (id) WHERE telegram_chat_id <> '';

-- A partner cannot lift the operator's block, so each has its own row.
CREATE TABLE blocks (
    id              bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
    partner_id      bigint  NOT NULL REFERENCES partners,
    partner_user_id text    NOT NULL,
    by_operator     boolean NOT NULL,
    reason          text    NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (partner_id, partner_user_id, by_operator)
);
CREATE INDEX blocks_partner ON blocks (partner_id, id);

-- Written by the same statement that reads an account for display.
CREATE TABLE account_showings (
    account_id bigint NOT NULL,
    viewer     text   NOT NULL,
    subject    text   NOT NULL,
    shown_at   timestamptz NOT NULL DEFAULT now()
);
CREATE TRIGGER account_showings_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON account_showings
    EXECUTE FUNCTION refuse_change();

CREATE TABLE actions (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    actor      text NOT NULL,
    action     text NOT NULL,
    subject    text NOT NULL,
    detail     text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX actions_subject ON actions (subject, id);
CREATE TRIGGER actions_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON actions
    EXECUTE FUNCTION refuse_change();

CREATE TABLE idempotency_keys (
    key_hash     bytea NOT NULL, -- of the caller and its key
    request_hash bytea NOT NULL,
    object_code  text  NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT idempotency_keys_once PRIMARY KEY (key_hash)
);
CREATE INDEX idempotency_keys_age ON idempotency_keys (created_at);
