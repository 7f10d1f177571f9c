-- +goose Up

-- A key's or a user's issuer is the admin who was shown its secret, or the secret of the key or the user
-- that made it. Dari cannot tell that admin from the rightful holder, so it does not take them for two people.
-- What the host made, and what is older than these columns, has no issuer.
ALTER TABLE api_keys ADD COLUMN issuer_id bigint REFERENCES staff;
ALTER TABLE staff ADD COLUMN issuer_id bigint REFERENCES staff;
CREATE TRIGGER api_keys_issuer_fixed BEFORE UPDATE OF issuer_id ON api_keys EXECUTE FUNCTION refuse_change();

-- The admin who may be behind a call by this key or this person.
CREATE FUNCTION issuer_of(key_id bigint, person_id bigint) RETURNS bigint
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT coalesce((SELECT k.issuer_id FROM api_keys k WHERE k.id = key_id),
                         (SELECT CASE WHEN u.role = 'ADMIN' THEN u.id ELSE u.issuer_id END FROM staff u WHERE u.id = person_id))$$;

-- The asker's issuer approves a command only if there is no other admin. Any admin may approve a review, which has no arguments.
ALTER TABLE approvals
    ADD COLUMN issuer_id     bigint REFERENCES staff,
    ADD COLUMN decided_alone boolean NOT NULL DEFAULT false,
    ADD CONSTRAINT approvals_not_by_issuer CHECK (
        status <> 'APPROVED' OR decider_id IS DISTINCT FROM issuer_id OR decided_alone OR arguments IS NULL);
CREATE TRIGGER approvals_issuer_fixed BEFORE UPDATE OF issuer_id ON approvals EXECUTE FUNCTION refuse_change();

-- An empty balance is no reason to hand out a working partner's keys: its next deposit fills it again.
CREATE FUNCTION has_had_funds(partner bigint) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    AS 'SELECT EXISTS (SELECT FROM ledger_entries e WHERE e.partner_id = partner)';
