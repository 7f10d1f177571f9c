-- +goose Up

-- What search compares: text without letter case, width or spaces.
CREATE FUNCTION search_key(typed text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT lower(replace(normalize(typed, NFKC), '' '', ''''))';

-- Every account that a member has had. It leads from an account, or its holder's name, to the
-- member's orders, so no trade maintains an index for that.
CREATE TABLE member_accounts (
    member_id  bigint NOT NULL REFERENCES members,
    account_id bigint NOT NULL REFERENCES bank_accounts,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (member_id, account_id)
);
CREATE INDEX member_accounts_account ON member_accounts (account_id, member_id);
CREATE TRIGGER member_accounts_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON member_accounts EXECUTE FUNCTION refuse_change();
INSERT INTO member_accounts
SELECT had.member_id, had.account_id, min(had.at) FROM (
    SELECT l.member_id, l.account_id, l.created_at AS at FROM legs l WHERE l.type = 'P2P'
    UNION ALL SELECT m.id, a.id, greatest(m.created_at, a.created_at) FROM members m JOIN bank_accounts a ON a.id = m.account_id
) had GROUP BY had.member_id, had.account_id;

-- On a leg that joins an earlier one's card: the card's total with it, which a bank statement shows.
ALTER TABLE legs ADD COLUMN joined_card_krw bigint;
UPDATE legs l SET joined_card_krw = (
    SELECT sum(x.amount_krw) FROM legs x WHERE x.deposit_order_id = l.deposit_order_id AND x.card_code = l.card_code AND x.id <= l.id)
WHERE l.code <> l.card_code;

-- Each has the partner after its key, so a partner's search reads none of the others' rows.
DROP INDEX deposit_orders_payer;
DROP INDEX deposit_orders_amount;
DROP INDEX deposit_orders_reference;
CREATE INDEX deposit_orders_payer ON deposit_orders (search_key(payer_name), partner_id, id);
CREATE INDEX deposit_orders_amount ON deposit_orders (amount_krw, partner_id, id);
CREATE INDEX deposit_orders_reference ON deposit_orders (search_key(partner_reference), partner_id, id) WHERE partner_reference <> '';
CREATE INDEX withdraw_orders_amount ON withdraw_orders (amount_krw, partner_id, id);
CREATE INDEX withdraw_orders_reference ON withdraw_orders (search_key(partner_reference), partner_id, id) WHERE partner_reference <> '';
CREATE INDEX legs_amount ON legs (amount_krw, coalesce(payee_partner_id, 0), id);
CREATE INDEX legs_joined_card ON legs (joined_card_krw, coalesce(payee_partner_id, 0), id) WHERE joined_card_krw IS NOT NULL;
CREATE INDEX legs_fallback_account ON legs (account_id, id) WHERE type <> 'P2P' AND account_id IS NOT NULL;
CREATE INDEX bank_accounts_holder ON bank_accounts (search_key(holder_name), id);
CREATE INDEX bank_rows_sender ON bank_rows (search_key(sender), id);
CREATE INDEX bank_looks_row ON bank_looks (bank_row_id) WHERE bank_row_id IS NOT NULL;
CREATE INDEX withdrawals_tx_hash ON withdrawals (tx_hash) WHERE tx_hash <> '';
CREATE INDEX withdrawals_address ON withdrawals (search_key(address), partner_id, id);

-- Lists are in order of time, so that one index also serves a range of dates.
DROP INDEX deposit_orders_partner;
CREATE INDEX deposit_orders_partner ON deposit_orders (partner_id, created_at, id);
DROP INDEX withdraw_orders_partner;
CREATE INDEX withdraw_orders_partner ON withdraw_orders (partner_id, created_at, id);
CREATE INDEX legs_of_payee ON legs (coalesce(payee_partner_id, 0), created_at, id) WHERE type <> 'LP';

-- Entries are indexed by time. A checkpoint gives the time of an id near the one wanted.
CREATE INDEX ledger_checkpoints_id ON ledger_checkpoints (partner_id, network, entry_id);
