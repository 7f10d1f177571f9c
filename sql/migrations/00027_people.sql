-- +goose Up

ALTER TABLE settings ADD COLUMN first_release_seconds integer NOT NULL DEFAULT 259200 CHECK (first_release_seconds BETWEEN 0 AND 31536000);
ALTER TABLE settings ADD COLUMN release_seconds integer NOT NULL DEFAULT 86400 CHECK (release_seconds BETWEEN 0 AND 31536000);
ALTER TABLE settings ADD COLUMN new_buyer_seconds integer NOT NULL DEFAULT 604800 CHECK (new_buyer_seconds BETWEEN 1 AND 31536000);
ALTER TABLE settings ADD COLUMN lapse_limit integer NOT NULL DEFAULT 3 CHECK (lapse_limit BETWEEN 1 AND 1000000);
ALTER TABLE settings ADD COLUMN max_reservations integer NOT NULL DEFAULT 10 CHECK (max_reservations BETWEEN 0 AND 1000000);
ALTER TABLE settings ADD COLUMN max_reserved_krw bigint NOT NULL DEFAULT 30000000 CHECK (max_reserved_krw BETWEEN 1 AND 1000000000000000);
ALTER TABLE settings ADD COLUMN pool_locked_bps integer NOT NULL DEFAULT 5000 CHECK (pool_locked_bps BETWEEN 1 AND 10000);

-- Until when the partner should keep the USDT from leaving. Orders that closed before this column have none.
ALTER TABLE deposit_orders ADD COLUMN release_after timestamptz;

-- Every command that would start a closed member selling, or reach them, runs into this constraint.
ALTER TYPE pause_reason ADD VALUE 'LAPSED';
ALTER TABLE members ADD COLUMN closed_at timestamptz,
    ADD CONSTRAINT members_closed CHECK (closed_at IS NULL OR (trading_status = 'PAUSED' AND confirm_mode = 'MANUAL' AND telegram_chat_id = ''));

-- A block is on the bank and number, under whatever holder's name. account_id is a row without one.
CREATE TABLE blocked_accounts (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code        text   NOT NULL UNIQUE,
    account_id  bigint NOT NULL REFERENCES bank_accounts,
    fingerprint bytea  NOT NULL UNIQUE,
    reason      text   NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now()
);

-- A blocked account, and an open fraud report, each have a row here for every user whom they block.
-- So one test serves every door, and lifting one block leaves the others.
ALTER TABLE blocks DROP CONSTRAINT blocks_pkey;
ALTER TABLE blocks ADD COLUMN blocked_account_id bigint REFERENCES blocked_accounts;
ALTER TABLE blocks ADD COLUMN case_id bigint REFERENCES cases;
ALTER TABLE blocks
    ADD PRIMARY KEY (id),
    ADD CONSTRAINT blocks_once UNIQUE NULLS NOT DISTINCT (partner_id, partner_user_id, by_operator, blocked_account_id, case_id),
    ADD CONSTRAINT blocks_cause CHECK (num_nonnulls(blocked_account_id, case_id) <= by_operator::integer);
CREATE INDEX blocks_account ON blocks (blocked_account_id) WHERE blocked_account_id IS NOT NULL;
CREATE INDEX blocks_case ON blocks (case_id) WHERE case_id IS NOT NULL;

CREATE TYPE strike_reason AS ENUM ('FALSE_REPORT', 'CANCELLED', 'UNPAID', 'NOT_STARTED');

-- A closed order that went unpaid by its buyer's own fault counts once, whatever its cards' faults were.
CREATE TABLE strikes (
    deposit_order_id bigint PRIMARY KEY REFERENCES deposit_orders,
    partner_id       bigint NOT NULL REFERENCES partners,
    partner_user_id  text   NOT NULL,
    reason           strike_reason NOT NULL,
    cleared_at       timestamptz,
    created_at       timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX strikes_buyer ON strikes (partner_id, partner_user_id, created_at);

-- Each card of a closed order that was not paid, with its buyer's fault if there was one.
CREATE VIEW buyer_faults AS
SELECT o.id AS deposit_order_id, o.partner_id, o.partner_user_id, o.closed_at, (CASE
    -- Many people buy under a shared identity. One who waited for a seller may fairly have left.
    WHEN o.origin = 'SHARED_LINK' OR (o.waited AND o.started_at IS NULL) THEN NULL
    WHEN k.won_arrived OR l.noted_krw IS NOT NULL THEN NULL
    WHEN k.claim_rejected OR (k.dispute_lost AND l.reported_at IS NOT NULL) THEN 'FALSE_REPORT'
    WHEN o.started_at IS NULL THEN CASE WHEN o.cancel_reason = 'START_TIMEOUT' OR (l.status = 'FAILED' AND l.closed_at >= o.transfer_due_at) THEN 'NOT_STARTED' END
    WHEN l.account_id IS NULL OR l.reported_at IS NOT NULL THEN NULL
    -- Only staff's actions are logged, and their cancel is not the buyer's.
    WHEN o.cancel_reason IS NOT NULL THEN CASE WHEN o.cancel_reason = 'BUYER_CANCEL' AND NOT EXISTS (
        SELECT FROM actions a WHERE a.subject = o.code AND a.action = 'deposit_order.cancel') THEN 'CANCELLED' END
    -- An LP may end its trade before the buyer's time is up.
    WHEN l.closed_at >= o.transfer_due_at AND (l.status = 'FAILED' OR k.expired) THEN 'UNPAID'
    END)::strike_reason AS reason
FROM deposit_orders o
JOIN legs l ON l.deposit_order_id = o.id AND l.code = l.card_code AND NOT l.dropped AND l.paid_krw = 0
CROSS JOIN LATERAL (
    SELECT bool_or(c.received_krw > 0 OR c.refund_krw IS NOT NULL OR (c.resolution IS NULL AND c.source IN ('BANK_CHECK', 'LP'))) AS won_arrived,
           bool_or(c.resolution = 'REJECTED' AND c.source = 'BUYER') AS claim_rejected,
           bool_or(c.resolution = 'CANCEL') AS dispute_lost, bool_or(c.source = 'EXPIRY') AS expired
    FROM cases c WHERE c.deposit_order_id = o.id AND c.leg_id + 0 = l.id
) k
WHERE (o.closed_at IS NOT NULL) IS TRUE;

-- A buyer who is cooling down stays so.
INSERT INTO strikes (deposit_order_id, partner_id, partner_user_id, reason, created_at)
SELECT f.deposit_order_id, f.partner_id, f.partner_user_id, min(f.reason), f.closed_at FROM buyer_faults f
WHERE f.reason IN ('UNPAID', 'NOT_STARTED') AND f.closed_at > now() - interval '24 hours'
GROUP BY f.deposit_order_id, f.partner_id, f.partner_user_id, f.closed_at;

-- USER is one buyer's limit, in place of BUYER and NEW_BUYER. TOTAL is for all of a partner's buyers
-- together, and SELLING for all of its sellers. A partner cannot lift the operator's limit, so each has its own row.
CREATE TYPE limit_kind AS ENUM ('USER', 'BUYER', 'NEW_BUYER', 'TOTAL', 'SELLING');
CREATE TABLE daily_limits (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    partner_id      bigint NOT NULL REFERENCES partners,
    partner_user_id text,
    kind            limit_kind NOT NULL,
    by_operator     boolean NOT NULL,
    daily_krw       bigint NOT NULL CHECK (daily_krw > 0),
    CONSTRAINT daily_limits_user CHECK ((kind = 'USER') = (partner_user_id IS NOT NULL))
);
CREATE UNIQUE INDEX daily_limits_once ON daily_limits (partner_id, coalesce(partner_user_id, ''), kind, by_operator);

-- The cards that a member was paid. The roll-up adds each order's once, so no trade writes here.
CREATE TABLE seller_records (
    member_id       bigint PRIMARY KEY REFERENCES members,
    trades          bigint NOT NULL,
    disputes_lost   bigint NOT NULL,
    confirm_seconds integer[] NOT NULL -- from report to settlement, for the latest 50, newest first
);

-- A dispute is lost when the operator had to settle a card that was paid in full.
CREATE VIEW sellers_cards AS
SELECT l.deposit_order_id, l.member_id, l.closed_at, extract(epoch FROM l.closed_at - l.reported_at)::integer AS confirm_seconds,
       l.settled_by = 'RULING' AND NOT EXISTS (
           SELECT FROM legs x WHERE x.deposit_order_id = l.deposit_order_id AND x.card_code = l.card_code AND x.paid_krw < x.amount_krw) AS lost
FROM legs l WHERE l.member_id IS NOT NULL AND l.status = 'SETTLED' AND l.code = l.card_code;

INSERT INTO seller_records
SELECT c.member_id, count(*), count(*) FILTER (WHERE c.lost),
       coalesce((array_agg(c.confirm_seconds ORDER BY c.closed_at DESC) FILTER (WHERE c.confirm_seconds IS NOT NULL))[1:50], '{}')
FROM sellers_cards c
WHERE c.deposit_order_id <= (SELECT r.order_id FROM roll_up r)
  AND NOT EXISTS (SELECT FROM roll_up_pending p WHERE p.source = 'order' AND p.id = c.deposit_order_id)
GROUP BY c.member_id;

-- Whether each order is its buyer's first to be paid. Whoever buys under a shared identity may be new.
CREATE VIEW first_purchases AS
SELECT o.id, o.origin = 'SHARED_LINK' OR (
    SELECT true FROM deposit_orders e
    WHERE e.partner_user_id = o.partner_user_id AND e.partner_id + 0 = o.partner_id AND e.id <> o.id
      AND (e.settled_krw > 0 OR e.release_after IS NOT NULL)
    LIMIT 1) IS NULL AS is_first
FROM deposit_orders o;

-- A new value cannot be used in the transaction that adds it, so the rules of fraud reports are in a later migration.
ALTER TYPE case_kind ADD VALUE 'FRAUD_REPORT';
ALTER TYPE case_source ADD VALUE 'OPERATOR';
ALTER TYPE case_resolution ADD VALUE 'RETURNED';
ALTER TYPE case_resolution ADD VALUE 'DISMISSED';
