-- +goose Up

ALTER TABLE settings
    ADD COLUMN withdrawal_review_usdt bigint NOT NULL DEFAULT 10000000000 CHECK (withdrawal_review_usdt BETWEEN 0 AND 10000000000000000),
    ADD COLUMN trusted_address_delay_seconds integer NOT NULL DEFAULT 86400 CHECK (trusted_address_delay_seconds BETWEEN 1 AND 2592000);

-- With no limit of its own, a partner has the setting's.
ALTER TABLE partners
    ADD COLUMN withdrawal_review_usdt bigint CHECK (withdrawal_review_usdt BETWEEN 0 AND 10000000000000000),
    ADD COLUMN trusted_addresses_only boolean NOT NULL DEFAULT false;

CREATE TABLE trusted_addresses (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code        text    NOT NULL UNIQUE,
    partner_id  bigint  NOT NULL REFERENCES partners,
    key_id      bigint REFERENCES api_keys, -- none if it was listed in the console
    network     network NOT NULL,
    address     text    NOT NULL,
    label       text    NOT NULL,
    approved_at timestamptz,
    removed_at  timestamptz,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX trusted_addresses_once ON trusted_addresses (partner_id, network, address) WHERE removed_at IS NULL;
CREATE INDEX trusted_addresses_partner ON trusted_addresses (partner_id, id) WHERE removed_at IS NULL;
CREATE TRIGGER trusted_addresses_fixed BEFORE UPDATE OF code, partner_id, key_id, network, address OR DELETE OR TRUNCATE ON trusted_addresses
    EXECUTE FUNCTION refuse_change();

-- The listed addresses, and when each begins to spare a withdrawal its review.
CREATE VIEW listed_addresses AS
SELECT t.id, t.code, t.partner_id, t.network, t.address, t.label, t.approved_at, t.removed_at, t.created_at,
       (t.created_at + seconds(s.trusted_address_delay_seconds))::timestamptz AS trusted_from,
       (t.approved_at IS NOT NULL AND t.removed_at IS NULL AND t.created_at + seconds(s.trusted_address_delay_seconds) <= now())::boolean AS trusted
FROM trusted_addresses t CROSS JOIN settings s;

CREATE TYPE review_reason AS ENUM ('OVER_LIMIT', 'RESERVES_SHORT', 'KEY_COMPROMISED');

ALTER TABLE withdrawals
    ADD COLUMN key_id bigint REFERENCES api_keys, -- none if it was asked for in the console
    ADD COLUMN trusted_address_id bigint REFERENCES trusted_addresses,
    -- The partner's limit when it was asked for. Withdrawals from before there were limits have the largest number.
    ADD COLUMN review_limit_usdt bigint NOT NULL DEFAULT 9223372036854775807,
    -- Why it last went to review, and when it then passed.
    ADD COLUMN review_reason review_reason,
    ADD COLUMN approved_at timestamptz,
    ADD COLUMN awaiting_approval boolean NOT NULL DEFAULT false,
    -- It is not handed over again. Once a look-up shows that the custodian has nothing, it fails for this reason.
    ADD COLUMN stop_reason text,
    -- Who is to pay it from the operator's wallet.
    ADD COLUMN taken_by text,
    ADD COLUMN taken_at timestamptz,
    ADD CONSTRAINT withdrawals_review CHECK (
        NOT awaiting_approval OR (status = 'PENDING' AND review_reason IS NOT NULL AND approved_at IS NULL AND stop_reason IS NULL)),
    -- The custodian and the wallet never both have it.
    ADD CONSTRAINT withdrawals_taken CHECK (
        (taken_by IS NULL) = (taken_at IS NULL) AND (taken_at IS NULL OR (attempts = 0 AND status <> 'PENDING')));
ALTER TABLE withdrawals ALTER review_limit_usdt DROP DEFAULT;
CREATE TRIGGER withdrawals_wait_for_approval AFTER UPDATE OF attempts, taken_at ON withdrawals FOR EACH ROW
    WHEN (OLD.awaiting_approval OR OLD.taken_at IS NOT NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER withdrawals_terms_fixed BEFORE UPDATE OF code, partner_id, key_id, network, address, amount_usdt, fee_usdt ON withdrawals
    EXECUTE FUNCTION refuse_change();
CREATE INDEX withdrawals_recent ON withdrawals (partner_id, created_at);
CREATE INDEX withdrawals_open ON withdrawals (network, id) WHERE closed_at IS NULL;

CREATE FUNCTION review_limit(p partners) RETURNS bigint
    LANGUAGE sql STABLE PARALLEL SAFE
    AS 'SELECT coalesce(p.withdrawal_review_usdt, s.withdrawal_review_usdt) FROM settings s';

CREATE FUNCTION withdrawn_today(partner bigint) RETURNS numeric
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT coalesce(sum(w.amount_usdt), 0) FROM withdrawals w
         WHERE w.partner_id = partner AND w.created_at > now() - interval '24 hours' AND w.status <> 'FAILED' AND w.trusted_address_id IS NULL$$;

-- Whether a withdrawal may leave now, through the custodian or the wallet.
CREATE FUNCTION may_send(w withdrawals) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT w.status = 'PENDING' AND NOT w.awaiting_approval AND w.stop_reason IS NULL AND NOT EXISTS (SELECT FROM open_halts)
            AND NOT EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL)$$;
