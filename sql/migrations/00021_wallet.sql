-- +goose Up

ALTER TABLE settings ADD COLUMN chain_poll_seconds integer NOT NULL DEFAULT 5 CHECK (chain_poll_seconds BETWEEN 1 AND 3600);

-- Each network's polling, and how far the wallet has read its chain.
CREATE TABLE chains (
    network         network PRIMARY KEY,
    polled_at       timestamptz NOT NULL DEFAULT 'epoch',
    -- While a job is polling, no other is queued.
    busy_until      timestamptz NOT NULL DEFAULT 'epoch',
    -- The cursor: the blocks up to and including this one have been read. It means nothing on
    -- another chain or for another token. The three are set with the first address.
    block           bigint CHECK (block >= 0),
    chain_id        bigint,
    token           text,
    -- Counts changes to the watched addresses. The cursor moves only past blocks that were read for the current ones.
    address_version bigint NOT NULL DEFAULT 0,
    -- Blocks up to the cursor that are still to be read again, one by one: a range can hide a transfer, and a
    -- deposit is put off while its partner's balance is locked.
    reread_from     bigint,
    reread_through  bigint,
    advanced_at     timestamptz NOT NULL DEFAULT now(),
    behind_since    timestamptz,
    CONSTRAINT chains_cursor CHECK (num_nulls(block, chain_id, token) IN (0, 3)),
    CONSTRAINT chains_reread CHECK (num_nulls(reread_from, reread_through) IN (0, 2) AND reread_from <= reread_through AND reread_through <= block)
) WITH (fillfactor = 10);
INSERT INTO chains (network) SELECT unnest(enum_range(NULL::network));

CREATE TABLE wallet_addresses (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code        text    NOT NULL UNIQUE,
    network     network NOT NULL,
    address     text    NOT NULL,
    partner_id  bigint REFERENCES partners, -- none: the house's
    -- Only later blocks count. What it held until then is an asset, and nobody's deposit.
    after_block bigint  NOT NULL,
    removed_at  timestamptz,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX wallet_addresses_once ON wallet_addresses (network, address) WHERE removed_at IS NULL;
CREATE INDEX wallet_addresses_owner ON wallet_addresses (coalesce(partner_id, 0), network, id) WHERE removed_at IS NULL;
CREATE TRIGGER wallet_addresses_fixed
    BEFORE UPDATE OF code, network, address, partner_id, after_block OR DELETE OR TRUNCATE ON wallet_addresses EXECUTE FUNCTION refuse_change();

-- What the addresses held when the reserves were last checked.
CREATE TABLE wallet_balances (
    address_id   bigint PRIMARY KEY REFERENCES wallet_addresses,
    balance      bigint NOT NULL -- in millionths
);

-- A transfer out of the wallet that the operator means to make. It excuses one transfer.
CREATE TABLE announced_outflows (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code         text    NOT NULL UNIQUE,
    network      network NOT NULL,
    address      text    NOT NULL,
    amount_usdt  bigint  NOT NULL CHECK (amount_usdt > 0),
    reason       text    NOT NULL,
    announced_by text    NOT NULL,
    expires_at   timestamptz NOT NULL,
    used_at      timestamptz,
    created_at   timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX announced_outflows_unused ON announced_outflows (network, address, id) WHERE used_at IS NULL;
CREATE TRIGGER announced_outflows_kept BEFORE DELETE OR TRUNCATE ON announced_outflows EXECUTE FUNCTION refuse_change();

-- INFLOW came from outside, and MOVE from another watched address. The rest are outflows, but a
-- PAYOUT may also go to a watched address.
CREATE TYPE wallet_transfer_kind AS ENUM ('INFLOW', 'MOVE', 'PAYOUT', 'ANNOUNCED', 'UNEXPLAINED', 'EXPLAINED');

-- Every final transfer of a watched address.
CREATE TABLE wallet_transfers (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code            text    NOT NULL UNIQUE,
    network         network NOT NULL,
    block           bigint  NOT NULL,
    tx_hash         text    NOT NULL,
    from_address    text    NOT NULL,
    to_address      text    NOT NULL,
    amount_usdt     bigint  NOT NULL CHECK (amount_usdt >= 0),
    -- Counts the transaction's earlier transfers that are just like it. Nodes disagree on log indexes.
    repeat          integer NOT NULL,
    kind            wallet_transfer_kind NOT NULL,
    deposit_id      bigint CONSTRAINT wallet_transfers_one_for_a_deposit UNIQUE REFERENCES chain_deposits,
    withdrawal_id   bigint CONSTRAINT wallet_transfers_one_for_a_withdrawal UNIQUE REFERENCES withdrawals,
    announcement_id bigint CONSTRAINT wallet_transfers_one_for_an_announcement UNIQUE REFERENCES announced_outflows,
    explanation     text,
    created_at      timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT wallet_transfers_once UNIQUE (network, tx_hash, from_address, to_address, amount_usdt, repeat),
    CONSTRAINT wallet_transfers_kind CHECK (
        (kind = 'PAYOUT') = (withdrawal_id IS NOT NULL) AND (kind = 'ANNOUNCED') = (announcement_id IS NOT NULL)
        AND (kind <> 'EXPLAINED' OR explanation IS NOT NULL) AND (deposit_id IS NULL OR kind IN ('INFLOW', 'PAYOUT')))
);
CREATE INDEX wallet_transfers_by_kind ON wallet_transfers (kind, id);
CREATE TRIGGER wallet_transfers_fixed
    BEFORE UPDATE OF code, network, block, tx_hash, from_address, to_address, amount_usdt, repeat OR DELETE OR TRUNCATE ON wallet_transfers
    EXECUTE FUNCTION refuse_change();

CREATE VIEW wallet_transfer_records AS
SELECT t.id, t.code, t.network, t.block, t.tx_hash, t.from_address, t.to_address, t.amount_usdt, t.kind, t.created_at,
       coalesce(t.explanation, (SELECT a.reason FROM announced_outflows a WHERE a.id = t.announcement_id), '')::text AS reason,
       coalesce((SELECT d.code FROM chain_deposits d WHERE d.id = t.deposit_id), '')::text AS deposit_code,
       coalesce((SELECT w.code FROM withdrawals w WHERE w.id = t.withdrawal_id), '')::text AS withdrawal_code
FROM wallet_transfers t;

-- The transfers to partners that are not final yet. They are only shown, and each poll replaces them.
CREATE TABLE incoming_transfers (
    network     network NOT NULL,
    tx_hash     text    NOT NULL,
    log_index   integer NOT NULL,
    block       bigint  NOT NULL,
    partner_id  bigint  NOT NULL REFERENCES partners,
    address     text    NOT NULL,
    amount_usdt bigint  NOT NULL,
    PRIMARY KEY (network, tx_hash, log_index)
);
CREATE INDEX incoming_transfers_partner ON incoming_transfers (partner_id, block);

-- The latest comparison of a network's USDT with the books.
CREATE TABLE reserve_checks (
    network       network PRIMARY KEY,
    assets_usdt   bigint NOT NULL,
    incoming_usdt bigint NOT NULL,
    outgoing_usdt bigint NOT NULL,
    owed_usdt     bigint NOT NULL,
    lp_owes_usdt  bigint NOT NULL,
    missing_usdt  bigint NOT NULL CHECK (missing_usdt >= 0),
    -- Set once two checks in a row have found some missing.
    short_since   timestamptz CHECK (short_since IS NULL OR missing_usdt > 0),
    checked_at    timestamptz NOT NULL
) WITH (fillfactor = 10);

-- A checkpoint also has its totals by counter-account, for the trial balance, and by kind of fee.
ALTER TABLE ledger_checkpoints
    ADD COLUMN chain_usdt bigint NOT NULL DEFAULT 0,
    ADD COLUMN p2p_usdt bigint NOT NULL DEFAULT 0,
    ADD COLUMN lp_usdt bigint NOT NULL DEFAULT 0,
    ADD COLUMN collected_usdt bigint NOT NULL DEFAULT 0,
    ADD COLUMN withdrawal_fee_usdt bigint NOT NULL DEFAULT 0;
UPDATE ledger_checkpoints c SET chain_usdt = e.chain, p2p_usdt = e.p2p, lp_usdt = e.lp, withdrawal_fee_usdt = e.withdrawal_fee
FROM (
    SELECT id, sum(CASE counter_account WHEN 'CHAIN' THEN amount_usdt ELSE 0 END) OVER w AS chain,
           sum(CASE counter_account WHEN 'P2P' THEN amount_usdt ELSE 0 END) OVER w AS p2p,
           sum(CASE counter_account WHEN 'LP' THEN amount_usdt ELSE 0 END) OVER w AS lp,
           sum(CASE WHEN type = 'FEE' AND amount_krw = 0 THEN amount_usdt ELSE 0 END) OVER w AS withdrawal_fee
    FROM ledger_entries WINDOW w AS (PARTITION BY partner_id, network ORDER BY created_at, id ROWS UNBOUNDED PRECEDING)
) e WHERE e.id = c.entry_id;
