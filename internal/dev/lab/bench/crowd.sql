-- Adds open orders that the main market's buyers cannot take, each larger than any that
-- they can: half of paused sellers of the partner named in the plan, half of a stranger.
CREATE TEMP TABLE crowd ON COMMIT DROP AS
SELECT p.id AS partner_id, 'crowd-' || n AS user_id, p.code = plan.partner AS paused, p.pool_id,
       plan.above_krw + n AS krw,
       nextval(pg_get_serial_sequence('members', 'id')) AS member_id,
       nextval(pg_get_serial_sequence('withdraw_orders', 'id')) AS withdraw_order_id
FROM plan JOIN partners p ON p.code IN (plan.partner, plan.stranger), generate_series(1, plan.open_orders / 2) n;

INSERT INTO members (id, partner_id, partner_user_id, name, account_id, trading_status) OVERRIDING SYSTEM VALUE
SELECT member_id, partner_id, user_id, '홍길동', (SELECT min(id) FROM bank_accounts),
       CASE WHEN paused THEN 'PAUSED' ELSE 'ACTIVE' END::trading_status
FROM crowd;

INSERT INTO withdraw_orders (id, code, partner_id, member_id, partner_user_id, partner_reference, network, rate,
                             amount_krw, available_krw, held_usdt, pool_id)
OVERRIDING SYSTEM VALUE
SELECT withdraw_order_id, 'wo_' || md5(withdraw_order_id::text), partner_id, member_id, user_id, '', 'TRON', 1400000000, krw, krw,
       usdt_for(krw, 1400000000), CASE WHEN NOT paused THEN pool_id END
FROM crowd;

INSERT INTO journal_entries (withdraw_order_id, type, amount_krw) SELECT withdraw_order_id, 'CHARGE', krw FROM crowd;

UPDATE partitions p SET held_usdt = p.held_usdt + held.usdt
FROM (SELECT partner_id, sum(usdt_for(krw, 1400000000)) AS usdt FROM crowd GROUP BY partner_id) held
WHERE p.partner_id = held.partner_id AND p.network = 'TRON';
