-- Gives the partner named in the plan many sellers, each with one order of more than any buyer wants.
CREATE TEMP TABLE added ON COMMIT DROP AS
SELECT p.id AS partner_id, p.pool_id, 'seller-' || n AS user_id, plan.above_krw + n AS krw,
       nextval(pg_get_serial_sequence('members', 'id')) AS member_id,
       nextval(pg_get_serial_sequence('withdraw_orders', 'id')) AS withdraw_order_id
FROM plan JOIN partners p ON p.code = plan.partner, generate_series(1, plan.sellers) n;

INSERT INTO members (id, partner_id, partner_user_id, name, account_id) OVERRIDING SYSTEM VALUE
SELECT member_id, partner_id, user_id, '홍길동', (SELECT min(id) FROM bank_accounts) FROM added;

INSERT INTO withdraw_orders (id, code, partner_id, member_id, partner_user_id, partner_reference, network, rate,
                             amount_krw, available_krw, held_usdt, pool_id, min_rate)
OVERRIDING SYSTEM VALUE
SELECT withdraw_order_id, 'wo_' || md5(withdraw_order_id::text), partner_id, member_id, user_id, '', 'TRON', plan.rate, krw, krw,
       usdt_for(krw, plan.rate), pool_id, nullif(plan.min_rate, 0)
FROM added, plan;

INSERT INTO journal_entries (withdraw_order_id, type, amount_krw) SELECT withdraw_order_id, 'CHARGE', krw FROM added;

UPDATE partitions p SET held_usdt = p.held_usdt + held.usdt
FROM (SELECT partner_id, sum(usdt_for(krw, plan.rate)) AS usdt FROM added, plan GROUP BY partner_id) held
WHERE p.partner_id = held.partner_id AND p.network = 'TRON';
