-- +goose Up

-- The defaults leave each existing key with all that it had.
ALTER TABLE api_keys
    ADD COLUMN scopes text[] NOT NULL DEFAULT '{read,trade,withdraw,manage}'
        CHECK (cardinality(scopes) > 0 AND scopes <@ '{read,trade,withdraw,manage}'),
    ADD COLUMN allowed_ips    cidr[] NOT NULL DEFAULT '{}', -- empty: any
    ADD COLUMN expires_at     timestamptz,
    ADD COLUMN made_by        text, -- as in the log
    ADD COLUMN maker_key_id   bigint REFERENCES api_keys,
    ADD COLUMN last_used_at   timestamptz,
    ADD COLUMN compromised_at timestamptz,
    ADD CONSTRAINT api_keys_compromised CHECK (compromised_at IS NULL OR revoked_at IS NOT NULL);
CREATE INDEX api_keys_maker ON api_keys (maker_key_id);
CREATE TRIGGER api_keys_fixed BEFORE UPDATE OF partner_id, key_hash, scopes, allowed_ips, maker_key_id ON api_keys
    EXECUTE FUNCTION refuse_change();

-- What a key made, or for an endpoint, the key that gave it its address.
ALTER TABLE matching_links ADD COLUMN key_id bigint REFERENCES api_keys;
CREATE INDEX matching_links_key ON matching_links (key_id) WHERE status = 'ACTIVE';
ALTER TABLE webhook_endpoints ADD COLUMN key_id bigint REFERENCES api_keys;

-- A request may still be under way when its key is marked compromised. The lock makes it either
-- commit first, and so be found, or fail.
-- +goose StatementBegin
CREATE FUNCTION refuse_compromised_key() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT k.compromised_at IS NOT NULL FROM api_keys k WHERE k.id = NEW.key_id FOR SHARE) THEN
        RAISE EXCEPTION 'the key is compromised' USING ERRCODE = 'restrict_violation', CONSTRAINT = 'key_not_compromised';
    END IF;
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER matching_links_live_key BEFORE INSERT ON matching_links FOR EACH ROW EXECUTE FUNCTION refuse_compromised_key();
CREATE TRIGGER withdrawals_live_key BEFORE INSERT ON withdrawals FOR EACH ROW EXECUTE FUNCTION refuse_compromised_key();
CREATE TRIGGER trusted_addresses_live_key BEFORE INSERT ON trusted_addresses FOR EACH ROW EXECUTE FUNCTION refuse_compromised_key();
CREATE TRIGGER webhook_endpoints_live_key BEFORE UPDATE OF key_id ON webhook_endpoints FOR EACH ROW EXECUTE FUNCTION refuse_compromised_key();

-- Buyers' and sellers' tokens are signed, not stored. Each process keeps a copy of these rows, and
-- refuses a token of the user, or from the key, that was issued before issued_before.
CREATE TABLE token_revocations (
    partner_id      bigint NOT NULL REFERENCES partners,
    partner_user_id text,
    key_id          bigint UNIQUE REFERENCES api_keys,
    issued_before   timestamptz NOT NULL,
    recorded_at     timestamptz NOT NULL DEFAULT now(),
    UNIQUE (partner_user_id, partner_id),
    CHECK (num_nonnulls(partner_user_id, key_id) = 1)
);
CREATE INDEX token_revocations_recent ON token_revocations (recorded_at);

ALTER TABLE members ADD COLUMN account_changed_at timestamptz;

-- A partner's staff who cannot make keys. The new value cannot be named until this commits.
ALTER TYPE staff_role ADD VALUE 'PARTNER_SUPPORT';
ALTER TABLE staff DROP CONSTRAINT staff_partner,
    ADD CONSTRAINT staff_partner CHECK ((role IN ('ADMIN', 'SUPPORT', 'READ_ONLY')) = (partner_id IS NULL));

INSERT INTO rule_starts SELECT 'counted_adjustments', coalesce(max(id), 0) FROM ledger_entries;
INSERT INTO rule_starts SELECT 'counted_rulings', coalesce(max(id), 0) FROM cases;
