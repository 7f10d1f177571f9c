-- +goose Up
CREATE TYPE withdraw_status AS ENUM ('PENDING', 'PARTIALLY_MATCHED', 'MATCHED', 'COMPLETED', 'CANCELLED');

-- Every won of an order is in one of four columns. The hold and the status follow from them, so
-- neither can drift. All live legs have the order's rate, and floors of parts never add up to more
-- than the floor of the whole, so the hold always covers them.
CREATE TABLE withdraw_orders (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code              text    NOT NULL UNIQUE,
    version           integer NOT NULL DEFAULT 1,
    partner_id        bigint  NOT NULL REFERENCES partners,
    member_id         bigint  NOT NULL REFERENCES members,
    partner_user_id   text    NOT NULL,
    partner_reference text    NOT NULL,
    network           network NOT NULL,
    rate              bigint  NOT NULL,
    amount_krw        bigint  NOT NULL,
    available_krw     bigint  NOT NULL,
    locked_krw        bigint  NOT NULL DEFAULT 0,
    settled_krw       bigint  NOT NULL DEFAULT 0,
    released_krw      bigint  NOT NULL DEFAULT 0,
    settled_usdt      bigint  NOT NULL DEFAULT 0,
    -- usdt_for, spelt out: a function here would be parsed again by every update.
    held_usdt         bigint  NOT NULL GENERATED ALWAYS AS (div((available_krw + locked_krw) * 1e12, rate)) STORED,
    status            withdraw_status NOT NULL GENERATED ALWAYS AS (CASE
        WHEN available_krw = amount_krw THEN 'PENDING'::withdraw_status
        WHEN available_krw > 0 THEN 'PARTIALLY_MATCHED'::withdraw_status
        WHEN locked_krw > 0 THEN 'MATCHED'::withdraw_status
        WHEN settled_krw = 0 OR (cancelled_at IS NOT NULL AND released_krw > 0) THEN 'CANCELLED'::withdraw_status
        ELSE 'COMPLETED'::withdraw_status END) STORED,
    -- The partner's pool while the seller is active, else none. It is copied here so that one
    -- index leads straight to the orders on sale, however many are paused or in other families.
    pool_id           bigint,
    -- The order should take the current rate, and is off sale until its partner can fund that.
    awaiting_price    boolean NOT NULL DEFAULT false,
    cancelled_at      timestamptz,
    created_at        timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT withdraw_orders_whole CHECK (
        least(available_krw, locked_krw, settled_krw, released_krw) >= 0
        AND available_krw + locked_krw + settled_krw + released_krw = amount_krw)
) WITH (fillfactor = 80);
-- No index names locked_krw or settled_krw, so settling a leg usually touches none.
CREATE INDEX withdraw_orders_largest ON withdraw_orders (pool_id, network, available_krw DESC, id)
    WHERE pool_id IS NOT NULL AND available_krw > 0;
CREATE INDEX withdraw_orders_oldest ON withdraw_orders (pool_id, id) WHERE pool_id IS NOT NULL AND available_krw > 0;
CREATE INDEX withdraw_orders_price ON withdraw_orders (awaiting_price, rate) WHERE available_krw > 0;
CREATE INDEX withdraw_orders_partner ON withdraw_orders (partner_id, id);
CREATE INDEX withdraw_orders_member ON withdraw_orders (member_id, status, id);

-- Eligibility, for every way of buying. A buyer may take these orders if its partner has the same
-- pool_id, the network is the same, and the seller is somebody else.
-- It has one table in FROM, so locking an offer locks just the order, and checks it again.
CREATE VIEW offers AS
SELECT w.id, w.code, w.pool_id, w.network, w.available_krw, w.rate, w.partner_id, w.partner_user_id, w.member_id, w.created_at
FROM withdraw_orders w
WHERE w.pool_id IS NOT NULL AND NOT w.awaiting_price AND w.cancelled_at IS NULL
  AND NOT EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL)
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = w.partner_id AND b.partner_user_id = w.partner_user_id);

CREATE TYPE deposit_status AS ENUM (
    'PENDING', 'MATCHING', 'MATCHED', 'COMPLETED', 'PARTIALLY_COMPLETED', 'CANCELLED', 'EXPIRED', 'FAILED');
CREATE TYPE close_reason AS ENUM (
    'ALL_SETTLED', 'PARTIAL_EXPIRE', 'PARTIAL_LATE_SETTLE', 'BUYER_CANCEL', 'ADMIN_CANCEL', 'START_TIMEOUT',
    'ALL_CANCELLED', 'NO_SETTLEMENT_EXPIRE', 'UNFILLED_NO_LIQUIDITY', 'MATCH_FAILED');
-- SHARED_LINK is an advertised link under the one identity that all its buyers share.
CREATE TYPE order_origin AS ENUM ('API', 'WIDGET', 'LINK', 'SHARED_LINK');

-- The order's row lock also guards its legs, escrows and cases: whoever changes one holds it.
CREATE TABLE deposit_orders (
    id                 bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code               text    NOT NULL UNIQUE,
    version            integer NOT NULL DEFAULT 0,
    -- No foreign key, which would have every order lock its partner's row. The insert takes fee_bps
    -- from that row, and partners are never deleted.
    partner_id         bigint  NOT NULL,
    partner_user_id    text    NOT NULL,
    partner_reference  text    NOT NULL,
    payer_name         text    NOT NULL,
    origin             order_origin NOT NULL,
    network            network NOT NULL,
    amount_krw         bigint  NOT NULL,
    settled_krw        bigint  NOT NULL DEFAULT 0,
    fee_bps            integer NOT NULL,
    status             deposit_status NOT NULL DEFAULT 'PENDING',
    close_reason       close_reason,
    -- Why the order is being cancelled, while a started LP leg keeps it open.
    cancel_reason      close_reason,
    match_wait_seconds integer NOT NULL,
    waited             boolean NOT NULL DEFAULT false,
    -- The link's seller could no longer sell, so the order went to the pool.
    seller_changed     boolean NOT NULL DEFAULT false,
    -- Counts the attempts that went to the LP. Only the latest may write.
    attempt            integer NOT NULL DEFAULT 0,
    attempt_due_at     timestamptz, -- when the wait ends, or the attempt is taken over
    matched_at         timestamptz,
    start_due_at       timestamptz,
    started_at         timestamptz,
    transfer_due_at    timestamptz,
    warned_at          timestamptz,
    closed_at          timestamptz,
    -- No later than the order's or any leg's next deadline: the one column that the sweep reads.
    wake_at            timestamptz,
    created_at         timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT deposit_orders_state CHECK ((status > 'MATCHED') = (closed_at IS NOT NULL))
) WITH (fillfactor = 85);
-- No index names a column that matching at once or reporting changes, so those updates touch none.
CREATE UNIQUE INDEX deposit_orders_one_open ON deposit_orders (partner_id, partner_user_id) WHERE closed_at IS NULL;
CREATE INDEX deposit_orders_due ON deposit_orders (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX deposit_orders_waiting ON deposit_orders (id) WHERE waited AND attempt_due_at IS NOT NULL;
CREATE INDEX deposit_orders_buyer ON deposit_orders (partner_user_id, created_at);
CREATE INDEX deposit_orders_partner ON deposit_orders (partner_id, id);
CREATE INDEX deposit_orders_payer ON deposit_orders (payer_name, id);
CREATE INDEX deposit_orders_amount ON deposit_orders (amount_krw, id);
CREATE INDEX deposit_orders_reference ON deposit_orders (partner_reference, id) WHERE partner_reference <> '';
CREATE TRIGGER deposit_orders_stay_closed AFTER UPDATE OF status ON deposit_orders
    FOR EACH ROW WHEN (OLD.closed_at IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TYPE leg_type AS ENUM ('P2P', 'LP', 'PARTNER');
CREATE TYPE leg_status AS ENUM ('RESERVED', 'CREATED', 'BANK_PENDING', 'DISPUTED', 'SETTLED', 'CANCELLED', 'FAILED');
CREATE TYPE settled_by AS ENUM ('PAYEE', 'BANK', 'LP', 'RULING');

-- A leg has no foreign keys, which together would be a third of its insert. Its orders are locked
-- when it is written, no row that it names is ever deleted, and the audit checks them all.
CREATE TABLE legs (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code              text   NOT NULL UNIQUE,
    deposit_order_id  bigint NOT NULL,
    -- The code of the first leg of the order that pays the same account of the same partner.
    card_code         text   NOT NULL,
    type              leg_type   NOT NULL,
    status            leg_status NOT NULL,
    amount_krw        bigint NOT NULL CHECK (amount_krw > 0),
    -- Zero on a PARTNER leg, which moves no USDT, and on an LP leg that has no quote yet.
    rate              bigint NOT NULL,
    usdt              bigint NOT NULL,
    fee_usdt          bigint NOT NULL,
    withdraw_order_id bigint,
    -- Who is paid, copied so that a command needs no join. Zero or empty where there is none.
    payee_partner_id    bigint NOT NULL,
    member_id           bigint NOT NULL,
    seller_user_id      text   NOT NULL,
    withdraw_order_code text   NOT NULL,
    -- An LP leg has none until the LP accepts.
    account_id        bigint,
    -- Cancelled before its order was matched, and so never shown.
    dropped           boolean NOT NULL DEFAULT false,
    reported_at       timestamptz,
    confirm_due_at    timestamptz,
    remind_at         timestamptz,
    -- The bank is being checked for this leg's payment.
    bank_watch        boolean NOT NULL,
    -- When the latest look-up that the bank answered began.
    bank_looked_at    timestamptz,
    bank_failing      boolean NOT NULL DEFAULT false,
    bank_due_at       timestamptz NOT NULL DEFAULT now(), -- its next look-up, if watched
    bank_asked        boolean NOT NULL DEFAULT false, -- the payee was told to check by hand
    -- A deposit in the payer's name, of another amount than the card's.
    noted_krw         bigint,
    settled_by        settled_by,
    closed_at         timestamptz,
    created_at        timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT legs_state CHECK ((status >= 'SETTLED') = (closed_at IS NOT NULL))
) WITH (fillfactor = 85);
CREATE INDEX legs_deposit_order ON legs (deposit_order_id, id);
CREATE INDEX legs_withdraw_order ON legs (withdraw_order_id, id) WHERE withdraw_order_id IS NOT NULL;
CREATE INDEX legs_watched ON legs (account_id) WHERE bank_watch;
CREATE INDEX legs_bank_due ON legs (bank_due_at) WHERE bank_watch;
CREATE INDEX legs_bank_failing ON legs (id) WHERE bank_failing;
CREATE TRIGGER legs_stay_closed AFTER UPDATE OF status ON legs
    FOR EACH ROW WHEN (OLD.closed_at IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- The leg whose trade the LP named this transfer for. A transfer delivers for one leg only.
ALTER TABLE chain_deposits ADD COLUMN leg_id bigint REFERENCES legs;
CREATE INDEX chain_deposits_owed ON chain_deposits (leg_id) WHERE leg_id IS NOT NULL AND status = 'CREDITED';

-- REQUESTED is the intent, committed before the LP is asked to create the trade.
CREATE TYPE escrow_status AS ENUM ('REQUESTED', 'OPEN', 'DISPUTED', 'COMPLETED', 'CANCELLED', 'EXPIRED', 'FAILED');

CREATE TABLE escrows (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    leg_id    bigint NOT NULL, -- the insert takes it from the leg's row, so it needs no foreign key
    key       text   NOT NULL UNIQUE,
    -- The LP's name for the attached trade.
    trade_id  text,
    status    escrow_status NOT NULL DEFAULT 'REQUESTED',
    accepted  boolean NOT NULL DEFAULT false,
    submitted boolean NOT NULL DEFAULT false,
    -- The LP may hold a trade under this key that is not the attached one.
    doubtful  boolean NOT NULL DEFAULT false,
    -- The operator asked for a new escrow in its place.
    replacing boolean NOT NULL DEFAULT false,
    -- When next to compare it with the LP's record.
    sync_at   timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT escrows_attached CHECK (trade_id IS NOT NULL OR status IN ('REQUESTED', 'FAILED'))
);
CREATE UNIQUE INDEX escrows_one_live ON escrows (leg_id) WHERE status NOT IN ('CANCELLED', 'EXPIRED', 'FAILED');
CREATE INDEX escrows_leg ON escrows (leg_id, id);
CREATE INDEX escrows_due ON escrows (sync_at) WHERE sync_at IS NOT NULL;

CREATE TYPE link_status AS ENUM ('ACTIVE', 'USED', 'EXPIRED', 'CANCELLED');

CREATE TABLE matching_links (
    id                 bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code               text    NOT NULL UNIQUE,
    partner_id         bigint  NOT NULL REFERENCES partners,
    partner_user_id    text    NOT NULL, -- empty: the buyer signs in first
    partner_reference  text    NOT NULL,
    title              text    NOT NULL,
    network            network NOT NULL,
    amount_krw         bigint CHECK (amount_krw > 0), -- none on a payment link
    match_wait_seconds integer NOT NULL,
    advertised         boolean NOT NULL,
    status             link_status NOT NULL DEFAULT 'ACTIVE',
    deposit_order_id   bigint UNIQUE REFERENCES deposit_orders,
    expires_at         timestamptz NOT NULL,
    created_at         timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT matching_links_used CHECK ((status = 'USED') = (deposit_order_id IS NOT NULL))
);
CREATE INDEX matching_links_due ON matching_links (expires_at) WHERE status = 'ACTIVE';
CREATE INDEX matching_links_partner ON matching_links (partner_id, id);

CREATE TYPE reservation_status AS ENUM ('LIVE', 'ATTACHED', 'EXPIRED', 'CANCELLED');

-- Its amount is that of its LOCK in the journal, and it ends when its link does.
CREATE TABLE reservations (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    link_id           bigint NOT NULL UNIQUE REFERENCES matching_links,
    withdraw_order_id bigint NOT NULL REFERENCES withdraw_orders,
    status            reservation_status NOT NULL DEFAULT 'LIVE',
    leg_id            bigint UNIQUE REFERENCES legs,
    CONSTRAINT reservations_attached CHECK ((status = 'ATTACHED') = (leg_id IS NOT NULL))
);
CREATE UNIQUE INDEX reservations_one_live ON reservations (withdraw_order_id) WHERE status = 'LIVE';

CREATE TYPE journal_type AS ENUM ('CHARGE', 'LOCK', 'UNLOCK', 'SETTLE', 'RELEASE');

-- A withdraw order's won journal. Amounts are positive; the type gives the direction.
CREATE TABLE journal_entries (
    id                bigint GENERATED ALWAYS AS IDENTITY,
    withdraw_order_id bigint NOT NULL, -- only ever written by the statement that changes that order
    type              journal_type NOT NULL,
    amount_krw        bigint NOT NULL CHECK (amount_krw > 0),
    leg_code          text,
    reservation_id    bigint REFERENCES reservations,
    created_at        timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (withdraw_order_id, id)
);
CREATE UNIQUE INDEX journal_entries_reservation_once ON journal_entries (reservation_id, type)
    WHERE reservation_id IS NOT NULL;
CREATE TRIGGER journal_entries_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON journal_entries
    EXECUTE FUNCTION refuse_change();

CREATE TRIGGER withdraw_orders_kept BEFORE DELETE OR TRUNCATE ON withdraw_orders EXECUTE FUNCTION refuse_change();
CREATE TRIGGER deposit_orders_kept BEFORE DELETE OR TRUNCATE ON deposit_orders EXECUTE FUNCTION refuse_change();
CREATE TRIGGER legs_kept BEFORE DELETE OR TRUNCATE ON legs EXECUTE FUNCTION refuse_change();
CREATE TRIGGER escrows_kept BEFORE DELETE OR TRUNCATE ON escrows EXECUTE FUNCTION refuse_change();
CREATE TRIGGER matching_links_kept BEFORE DELETE OR TRUNCATE ON matching_links EXECUTE FUNCTION refuse_change();
CREATE TRIGGER reservations_kept BEFORE DELETE OR TRUNCATE ON reservations EXECUTE FUNCTION refuse_change();
