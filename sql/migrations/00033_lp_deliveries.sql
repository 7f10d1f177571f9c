-- +goose Up

-- A completion names a transfer, and leg_id ties that to the leg if it could be its delivery.
-- awaited: only the LP has spoken of it, and the first report from the custodian or the wallet will say what it is.
-- delivers: it is its leg's one delivery, so it does not count as a deposit too.
ALTER TABLE chain_deposits ADD COLUMN awaited boolean NOT NULL DEFAULT false;
ALTER TABLE chain_deposits ADD COLUMN delivers boolean NOT NULL DEFAULT false;
UPDATE chain_deposits SET delivers = true
WHERE id IN (SELECT min(id) FROM chain_deposits WHERE leg_id IS NOT NULL AND status IN ('LP_DELIVERY', 'REVERSAL_SHORT') GROUP BY leg_id);
ALTER TABLE chain_deposits ADD CONSTRAINT chain_deposits_delivery CHECK (
    (leg_id IS NOT NULL OR NOT (awaited OR delivers)) AND (NOT awaited OR (status = 'LP_DELIVERY' AND NOT delivers)));
CREATE UNIQUE INDEX chain_deposits_one_delivery ON chain_deposits (leg_id) WHERE delivers;
DROP INDEX chain_deposits_owed;
CREATE INDEX chain_deposits_leg ON chain_deposits (leg_id) WHERE leg_id IS NOT NULL;
INSERT INTO rule_starts SELECT 'lp_deliveries', coalesce(max(id), 0) FROM chain_deposits;

DROP TRIGGER chain_deposits_transition ON chain_deposits;
CREATE TRIGGER chain_deposits_transition AFTER UPDATE OF status ON chain_deposits FOR EACH ROW
    WHEN (OLD.status <> 'CREDITED' AND NOT OLD.awaited AND (OLD.status, NEW.status) <> ('REVERSAL_SHORT', 'REVERSED'))
    EXECUTE FUNCTION refuse_change();

-- A delivery may fall short or be rounded up. A transfer that is larger than that, or older than the leg, is something else.
CREATE FUNCTION could_deliver(usdt bigint, seen_at timestamptz, leg_usdt bigint, leg_created_at timestamptz) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT usdt::numeric * 100 <= leg_usdt::numeric * 101 AND seen_at >= leg_created_at';
