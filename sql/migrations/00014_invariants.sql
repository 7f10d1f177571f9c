-- +goose Up

-- A rule that came after a release applies to the rows whose id is above last_exempt_id.
CREATE TABLE rule_starts (
    rule           text PRIMARY KEY,
    last_exempt_id bigint NOT NULL
);
CREATE TRIGGER rule_starts_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rule_starts EXECUTE FUNCTION refuse_change();

-- The ledger. A partner has all its partitions from the start, so a posting never has to make one.
INSERT INTO partitions (partner_id, network)
SELECT p.id, n.network FROM partners p CROSS JOIN unnest(enum_range(NULL::network)) n (network)
ON CONFLICT DO NOTHING;

INSERT INTO rule_starts SELECT 'ledger_entries_funded', coalesce(max(id), 0) FROM ledger_entries;
ALTER TABLE ledger_entries
    ADD CONSTRAINT ledger_entries_partition FOREIGN KEY (partner_id, network) REFERENCES partitions,
    ADD CONSTRAINT ledger_entries_funded CHECK (balance_after_usdt >= 0) NOT VALID;
ALTER TABLE ledger_checkpoints
    ADD CONSTRAINT ledger_checkpoints_entry FOREIGN KEY (partner_id, network, entry_at, entry_id) REFERENCES ledger_entries;
CREATE TRIGGER chain_deposits_transition AFTER UPDATE OF status ON chain_deposits FOR EACH ROW
    WHEN (OLD.status <> 'CREDITED' AND (OLD.status, NEW.status) <> ('REVERSAL_SHORT', 'REVERSED')) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER withdrawals_transition AFTER UPDATE OF status ON withdrawals FOR EACH ROW
    WHEN (NEW.status < OLD.status) EXECUTE FUNCTION refuse_change();

-- Withdraw orders. A leg's foreign key names these columns, so what it copies from them is always true.
ALTER TABLE withdraw_orders
    ADD CONSTRAINT withdraw_orders_seller UNIQUE (id, code, partner_id, member_id, partner_user_id),
    ADD CONSTRAINT withdraw_orders_rate CHECK (rate > 0);
CREATE TRIGGER withdraw_orders_stay_closed AFTER UPDATE OF available_krw, locked_krw ON withdraw_orders FOR EACH ROW
    WHEN (OLD.status >= 'COMPLETED') EXECUTE FUNCTION refuse_change();
ALTER TABLE journal_entries
    ADD CONSTRAINT journal_entries_order FOREIGN KEY (withdraw_order_id) REFERENCES withdraw_orders,
    ADD CONSTRAINT journal_entries_leg FOREIGN KEY (leg_code) REFERENCES legs (code);

-- Eligibility, for every way of buying, is this view and may_buy. The view has the seller's side. It
-- has one table in FROM, so locking one of its rows locks just the order, and checks it again.
DROP VIEW offers;
CREATE VIEW buyable_orders AS
SELECT w.id, w.code, w.pool_id, w.network, w.available_krw, w.rate, w.partner_id, w.partner_user_id, w.member_id, w.created_at
FROM withdraw_orders w
WHERE w.pool_id IS NOT NULL AND NOT w.awaiting_price AND w.cancelled_at IS NULL
  AND NOT EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL)
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = w.partner_id AND b.partner_user_id = w.partner_user_id);

-- The buyer's side: the same pool, and not the seller. PostgreSQL puts this body in place of each
-- call, so the indexes on pool_id serve it.
CREATE FUNCTION may_buy(o buyable_orders, buyer_pool_id bigint, buyer_partner_id bigint, buyer_user_id text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT o.pool_id = buyer_pool_id AND NOT (o.partner_id = buyer_partner_id AND o.partner_user_id = buyer_user_id)';

-- Deposit orders.
ALTER TABLE deposit_orders DROP CONSTRAINT deposit_orders_state;
ALTER TABLE deposit_orders
    ADD CONSTRAINT deposit_orders_partner_exists FOREIGN KEY (partner_id) REFERENCES partners,
    ADD CONSTRAINT deposit_orders_state CHECK (
        amount_krw > 0
        AND num_nonnulls(closed_at, close_reason) = CASE WHEN status > 'MATCHED' THEN 2 ELSE 0 END
        AND CASE WHEN matched_at IS NULL THEN num_nonnulls(transfer_due_at, started_at, cancel_reason) = 0
                                              AND status = ANY('{PENDING,MATCHING,CANCELLED,FAILED}')
                 ELSE transfer_due_at IS NOT NULL AND status <> ALL('{PENDING,MATCHING,FAILED}') END
        AND CASE status
            WHEN 'COMPLETED' THEN close_reason = 'ALL_SETTLED' AND settled_krw = amount_krw
            WHEN 'PARTIALLY_COMPLETED' THEN close_reason = ANY('{PARTIAL_EXPIRE,PARTIAL_LATE_SETTLE}') AND settled_krw > 0 AND settled_krw < amount_krw
            ELSE settled_krw = 0 AND CASE status
                WHEN 'CANCELLED' THEN close_reason = ANY('{BUYER_CANCEL,ADMIN_CANCEL,START_TIMEOUT,ALL_CANCELLED}')
                WHEN 'EXPIRED' THEN close_reason = 'NO_SETTLEMENT_EXPIRE'
                WHEN 'FAILED' THEN close_reason = ANY('{UNFILLED_NO_LIQUIDITY,MATCH_FAILED}')
                ELSE true END END);
DROP TRIGGER deposit_orders_stay_closed ON deposit_orders;
CREATE TRIGGER deposit_orders_transition AFTER UPDATE OF status ON deposit_orders FOR EACH ROW
    WHEN (NOT CASE WHEN OLD.status < 'MATCHED' THEN NEW.status <= 'MATCHED' OR NEW.matched_at IS NULL
                   ELSE OLD.status = 'MATCHED' AND NEW.status > 'MATCHED' AND NEW.matched_at IS NOT NULL END)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER deposit_orders_terms_fixed BEFORE UPDATE OF code, partner_id, partner_user_id, network, amount_krw, fee_bps
    ON deposit_orders EXECUTE FUNCTION refuse_change();

-- Legs. What a type of leg does not have is NULL.
ALTER TABLE legs ALTER payee_partner_id DROP NOT NULL;
ALTER TABLE legs ALTER member_id DROP NOT NULL;
ALTER TABLE legs ALTER seller_user_id DROP NOT NULL;
ALTER TABLE legs ALTER withdraw_order_code DROP NOT NULL;
UPDATE legs SET payee_partner_id = nullif(payee_partner_id, 0), member_id = NULL, seller_user_id = NULL, withdraw_order_code = NULL
WHERE type <> 'P2P';
ALTER TABLE legs DROP CONSTRAINT legs_state;
ALTER TABLE legs
    ADD CONSTRAINT legs_order FOREIGN KEY (deposit_order_id) REFERENCES deposit_orders,
    ADD CONSTRAINT legs_card FOREIGN KEY (card_code) REFERENCES legs (code),
    ADD CONSTRAINT legs_account FOREIGN KEY (account_id) REFERENCES bank_accounts,
    ADD CONSTRAINT legs_payee FOREIGN KEY (payee_partner_id) REFERENCES partners,
    ADD CONSTRAINT legs_seller FOREIGN KEY (withdraw_order_id, withdraw_order_code, payee_partner_id, member_id, seller_user_id)
        REFERENCES withdraw_orders (id, code, partner_id, member_id, partner_user_id),
    ADD CONSTRAINT legs_shape CHECK (
        num_nonnulls(withdraw_order_id, withdraw_order_code, member_id, seller_user_id) = CASE type WHEN 'P2P' THEN 4 ELSE 0 END
        AND CASE type
            WHEN 'LP' THEN payee_partner_id IS NULL AND (rate > 0 OR status = 'RESERVED' OR dropped)
            ELSE num_nulls(payee_partner_id, account_id) = 0 AND status <> 'RESERVED' AND (rate > 0) = (type = 'P2P') END),
    ADD CONSTRAINT legs_usdt CHECK (
        usdt = coalesce(div(amount_krw * 1e12, nullif(rate, 0)), 0) AND fee_usdt BETWEEN 0 AND usdt),
    ADD CONSTRAINT legs_state CHECK (
        (status >= 'SETTLED') = (closed_at IS NOT NULL) AND (status = 'SETTLED') = (settled_by IS NOT NULL)
        AND (status <> 'BANK_PENDING' OR num_nulls(reported_at, confirm_due_at) = 0) AND (status = 'CANCELLED' OR NOT dropped));
-- A leg only moves forward. A report leaves a disputed leg disputed, and only the LP can let a reported one run out of time.
DROP TRIGGER legs_stay_closed ON legs;
CREATE TRIGGER legs_transition AFTER UPDATE OF status ON legs FOR EACH ROW
    WHEN (NOT CASE OLD.status
        WHEN 'RESERVED' THEN NEW.status = ANY('{CREATED,CANCELLED}')
        WHEN 'CREATED' THEN NEW.status > 'CREATED'
        ELSE OLD.closed_at IS NULL AND NEW.status >= 'DISPUTED' AND (NEW.status <> 'FAILED' OR NEW.type = 'LP') END)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER legs_terms_fixed BEFORE UPDATE OF code, deposit_order_id, card_code, type, amount_krw, withdraw_order_id, payee_partner_id
    ON legs EXECUTE FUNCTION refuse_change();
CREATE TRIGGER legs_priced_once AFTER UPDATE OF rate, usdt, fee_usdt ON legs FOR EACH ROW
    WHEN (OLD.status <> 'RESERVED') EXECUTE FUNCTION refuse_change();
CREATE TRIGGER legs_account_fixed AFTER UPDATE OF account_id ON legs FOR EACH ROW
    WHEN (OLD.account_id IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- Escrows, links, reservations and cases end once.
ALTER TABLE escrows RENAME doubtful TO needs_clean_up;
ALTER TABLE escrows ADD CONSTRAINT escrows_leg_exists FOREIGN KEY (leg_id) REFERENCES legs;
CREATE TRIGGER escrows_transition AFTER UPDATE OF status ON escrows FOR EACH ROW
    WHEN (NOT CASE OLD.status
        WHEN 'REQUESTED' THEN NEW.status = ANY('{OPEN,FAILED}')
        ELSE OLD.status < 'COMPLETED' AND NEW.status >= OLD.status AND NEW.status <> 'FAILED' END)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER matching_links_transition AFTER UPDATE OF status ON matching_links FOR EACH ROW
    WHEN (OLD.status <> 'ACTIVE') EXECUTE FUNCTION refuse_change();
CREATE TRIGGER reservations_transition AFTER UPDATE OF status ON reservations FOR EACH ROW
    WHEN (OLD.status <> 'LIVE') EXECUTE FUNCTION refuse_change();
CREATE TRIGGER cases_transition AFTER UPDATE OF resolution ON cases FOR EACH ROW
    WHEN (OLD.resolution IS NOT NULL) EXECUTE FUNCTION refuse_change();

ALTER TABLE case_parties DROP CONSTRAINT case_parties_pkey;
ALTER TABLE case_parties ALTER partner_id DROP NOT NULL;
ALTER TABLE case_parties ALTER member_id DROP NOT NULL;
UPDATE case_parties SET partner_id = nullif(partner_id, 0), member_id = nullif(member_id, 0);
ALTER TABLE case_parties
    ADD CONSTRAINT case_parties_partner FOREIGN KEY (partner_id) REFERENCES partners,
    ADD CONSTRAINT case_parties_member FOREIGN KEY (member_id) REFERENCES members;
CREATE UNIQUE INDEX case_parties_once ON case_parties (coalesce(partner_id, 0), coalesce(member_id, 0), case_id);

ALTER TABLE account_showings ADD CONSTRAINT account_showings_account FOREIGN KEY (account_id) REFERENCES bank_accounts;
ALTER TABLE webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint FOREIGN KEY (endpoint_id) REFERENCES webhook_endpoints,
    ADD CONSTRAINT webhook_deliveries_event FOREIGN KEY (event_id) REFERENCES events;

-- The outbox has one row for each event. Neither it nor the feed has foreign keys: checking one waits
-- for the row that it names, and one locked order must not stop every partner's events.
ALTER TABLE event_outbox RENAME TO packed_outbox;
ALTER TABLE packed_outbox DROP CONSTRAINT event_outbox_pkey;
CREATE TABLE event_outbox (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    partner_id       bigint, -- none: for the operator
    type             text NOT NULL,
    data             json NOT NULL,
    -- The buyer's and the seller's pages that should refresh.
    deposit_order_id bigint,
    member_id        bigint,
    created_at       timestamptz NOT NULL DEFAULT now()
) WITH (vacuum_truncate = false); -- truncating would lock out every command
INSERT INTO event_outbox (partner_id, type, data, deposit_order_id, member_id, created_at)
SELECT nullif(o.partner_ids[i], 0), o.types[i], o.data[i], nullif(o.deposit_order_ids[i], 0), nullif(o.member_ids[i], 0), o.created_at
FROM packed_outbox o CROSS JOIN generate_subscripts(o.types, 1) i ORDER BY o.id, i;
DROP TABLE packed_outbox;
