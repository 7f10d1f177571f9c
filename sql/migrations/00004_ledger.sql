-- +goose Up
CREATE TYPE entry_type AS ENUM ('CREDIT', 'DEBIT', 'FEE', 'ADJUSTMENT');
CREATE TYPE counter_account AS ENUM ('CHAIN', 'P2P', 'LP', 'FEES', 'OPERATOR');

-- A partition's row is its gate: a posting locks it until commit. The currency is always USDT.
CREATE TABLE partitions (
    partner_id   bigint  NOT NULL REFERENCES partners,
    network      network NOT NULL,
    balance_usdt bigint  NOT NULL DEFAULT 0,
    held_usdt    bigint  NOT NULL DEFAULT 0,
    -- Never runs backwards, so a partition's entries are in the same order by time as by id.
    posted_at    timestamptz NOT NULL DEFAULT 'epoch',
    PRIMARY KEY (partner_id, network),
    CONSTRAINT partitions_funded CHECK (held_usdt BETWEEN 0 AND balance_usdt)
) WITH (fillfactor = 50);

CREATE TRIGGER partitions_kept BEFORE DELETE OR TRUNCATE ON partitions EXECUTE FUNCTION refuse_change();

-- An entry is made from its partition's row, so it needs no foreign key to it.
CREATE TABLE ledger_entries (
    id                 bigint GENERATED ALWAYS AS IDENTITY,
    partner_id         bigint  NOT NULL,
    network            network NOT NULL,
    type               entry_type NOT NULL,
    counter_account    counter_account NOT NULL,
    amount_usdt        bigint NOT NULL,
    balance_after_usdt bigint NOT NULL,
    created_at         timestamptz NOT NULL,
    -- The code of what caused the entry: a leg, a chain deposit, a withdrawal or an adjustment.
    fact               text NOT NULL,
    -- What the partner reconciles by. Empty or zero where it does not apply.
    order_code         text   NOT NULL,
    partner_user_id    text   NOT NULL,
    reference          text   NOT NULL,
    amount_krw         bigint NOT NULL,
    rate               bigint NOT NULL,
    tx_hash            text   NOT NULL,
    PRIMARY KEY (partner_id, network, created_at, id),
    CONSTRAINT ledger_entries_once UNIQUE (fact, type),
    CONSTRAINT ledger_entries_sign CHECK (type = 'ADJUSTMENT' OR (type = 'CREDIT') = (amount_usdt > 0))
);
CREATE TRIGGER ledger_entries_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
    EXECUTE FUNCTION refuse_change();

-- A partition's totals from its first entry up to and including one entry. A statement starts from
-- the nearest of these, so it reads few entries however many the month has.
CREATE TABLE ledger_checkpoints (
    partner_id      bigint  NOT NULL,
    network         network NOT NULL,
    entry_at        timestamptz NOT NULL,
    entry_id        bigint NOT NULL,
    entries         bigint NOT NULL,
    credit_usdt     bigint NOT NULL,
    debit_usdt      bigint NOT NULL,
    fee_usdt        bigint NOT NULL,
    adjustment_usdt bigint NOT NULL,
    PRIMARY KEY (partner_id, network, entry_at, entry_id)
);

-- LP_DELIVERY is the USDT behind an LP leg, which the leg credits, so the chain must not.
-- REVERSAL_SHORT is a reversal that the partner's funds could not cover.
CREATE TYPE chain_deposit_status AS ENUM ('CREDITED', 'REVERSED', 'REVERSAL_SHORT', 'LP_DELIVERY');

CREATE TABLE chain_deposits (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code        text    NOT NULL UNIQUE,
    partner_id  bigint  NOT NULL REFERENCES partners,
    network     network NOT NULL,
    tx_hash     text    NOT NULL CHECK (tx_hash = lower(tx_hash) AND tx_hash NOT LIKE '0x%'),
    log_index   integer NOT NULL CHECK (log_index >= 0),
    amount_usdt bigint  NOT NULL CHECK (amount_usdt >= 0),
    status      chain_deposit_status NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT chain_deposits_once UNIQUE (network, tx_hash, log_index)
);
CREATE INDEX chain_deposits_partner ON chain_deposits (partner_id, id);
CREATE TRIGGER chain_deposits_kept BEFORE DELETE OR TRUNCATE ON chain_deposits EXECUTE FUNCTION refuse_change();
