-- +goose Up

-- A blocked or frozen seller's orders leave the matcher's indexes, so that it does not walk past them.
-- This is only for speed: eligible_orders still looks at the blocks and the partner. So setting the mark
-- skips an order that is locked, and clearing it, which a sale depends on, does not.
ALTER TABLE withdraw_orders ADD COLUMN barred boolean NOT NULL DEFAULT false;
UPDATE withdraw_orders w SET barred = true
WHERE w.status < 'COMPLETED'
  AND (EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL)
       OR EXISTS (SELECT FROM blocks b WHERE b.partner_id = w.partner_id AND b.partner_user_id = w.partner_user_id));

-- Unlike the other indexes of orders on sale, the matcher's does not ask for available_krw > 0. A query that
-- leaves that out can use no other, whatever the statistics said when its plan was made. It has
-- min_rate so that sellers who ask for more than the rate in force are passed without reading their rows.
DROP INDEX withdraw_orders_largest;
CREATE INDEX withdraw_orders_largest ON withdraw_orders (pool_id, network, available_krw DESC, id, (coalesce(min_rate, 0)))
    WHERE pool_id IS NOT NULL AND NOT awaiting_price AND NOT barred;
DROP INDEX withdraw_orders_oldest;
CREATE INDEX withdraw_orders_oldest ON withdraw_orders (pool_id, id) WHERE pool_id IS NOT NULL AND available_krw > 0 AND NOT barred;

CREATE OR REPLACE VIEW eligible_orders AS
SELECT w.id, w.code, w.pool_id, w.network, w.available_krw, w.rate, w.partner_id, w.partner_user_id, w.member_id, w.created_at,
       w.awaiting_price, w.min_rate, w.amount_usdt, w.held_usdt, w.locked_usdt
FROM withdraw_orders w
WHERE w.pool_id IS NOT NULL AND w.cancelled_at IS NULL AND NOT w.barred
  AND NOT EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL)
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = w.partner_id AND b.partner_user_id = w.partner_user_id);

-- Triggers keep the mark, because many commands block and freeze, and so may a person with psql.
-- +goose StatementBegin
CREATE FUNCTION bar_sellers(member_ids bigint[], bar boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE locked bigint[];
BEGIN
    IF bar THEN
        locked := ARRAY(
            SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(member_ids) AND w.status < 'COMPLETED' AND NOT w.barred
            FOR NO KEY UPDATE SKIP LOCKED);
    ELSE
        locked := ARRAY(
            SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(member_ids) AND w.status < 'COMPLETED' AND w.barred
            ORDER BY w.id FOR NO KEY UPDATE);
    END IF;
    UPDATE withdraw_orders SET barred = bar WHERE id = ANY(locked);
END $$;

-- Lifting a block clears the mark even if another remains: two that are lifted at once would each see the other.
CREATE FUNCTION bar_blocked() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM bar_sellers(ARRAY(
        SELECT m.id FROM changed b JOIN members m ON m.partner_id = b.partner_id AND m.partner_user_id = b.partner_user_id
    ), TG_OP = 'INSERT');
    RETURN NULL;
END $$;

CREATE FUNCTION bar_frozen() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM bar_sellers(ARRAY(
        SELECT m.id FROM members m
        WHERE m.partner_id = NEW.id
          AND (NEW.frozen_at IS NOT NULL
               OR NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = m.partner_id AND b.partner_user_id = m.partner_user_id))
    ), NEW.frozen_at IS NOT NULL);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER blocks_bar AFTER INSERT ON blocks REFERENCING NEW TABLE AS changed EXECUTE FUNCTION bar_blocked();
CREATE TRIGGER blocks_unbar AFTER DELETE ON blocks REFERENCING OLD TABLE AS changed EXECUTE FUNCTION bar_blocked();
CREATE TRIGGER partners_bar AFTER UPDATE OF frozen_at ON partners FOR EACH ROW
    WHEN ((OLD.frozen_at IS NULL) <> (NEW.frozen_at IS NULL)) EXECUTE FUNCTION bar_frozen();

-- The sweep of waiting orders reads only those that are small enough for what is on sale.
DROP INDEX deposit_orders_waiting;
CREATE INDEX deposit_orders_waiting ON deposit_orders (partner_id, network, amount_krw) WHERE waited AND attempt_due_at IS NOT NULL;
