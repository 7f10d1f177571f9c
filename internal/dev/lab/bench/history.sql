-- Gives the partner named in the plan a year of closed orders. A third of them settled between
-- its own users, with three ledger entries each; the rest found no seller.
-- It is written straight into the tables, and the audit afterwards shows that it is consistent.
CREATE TEMP TABLE h ON COMMIT DROP AS
SELECT n, p.id AS partner_id, n % 3 = 0 AS settled, md5(p.code || n) AS key,
       10000 + (n::bigint * 7919) % 990000 AS krw, usdt_for(10000 + (n::bigint * 7919) % 990000, 1400000000) AS usdt,
       now() - interval '365 days' * (1 - n::float8 / (plan.closed_orders + 1)) AS at,
       nextval(pg_get_serial_sequence('deposit_orders', 'id')) AS order_id,
       nextval(pg_get_serial_sequence('withdraw_orders', 'id')) AS withdraw_order_id
FROM plan JOIN partners p ON p.code = plan.partner, generate_series(1, plan.closed_orders) n;

CREATE TEMP TABLE seller ON COMMIT DROP AS
SELECT m.* FROM members m JOIN partners p ON p.id = m.partner_id JOIN plan ON plan.partner = p.code LIMIT 1;

INSERT INTO deposit_orders (id, code, version, partner_id, partner_user_id, partner_reference, payer_name, origin, network,
                            amount_krw, settled_krw, fee_bps, status, close_reason, match_wait_seconds,
                            matched_at, started_at, transfer_due_at, closed_at, created_at)
OVERRIDING SYSTEM VALUE
SELECT order_id, 'do_' || key, 3, partner_id, 'buyer-' || n % (SELECT closed_orders / 200 FROM plan), '', '이영희', 'API', 'TRON',
       krw, CASE WHEN settled THEN krw ELSE 0 END, 30,
       CASE WHEN settled THEN 'COMPLETED' ELSE 'FAILED' END::deposit_status,
       CASE WHEN settled THEN 'ALL_SETTLED' ELSE 'UNFILLED_NO_LIQUIDITY' END::close_reason, 0,
       CASE WHEN settled THEN at END, CASE WHEN settled THEN at END, CASE WHEN settled THEN at + interval '15 minutes' END, at, at
FROM h;

DELETE FROM h WHERE NOT settled;

INSERT INTO withdraw_orders (id, code, partner_id, member_id, partner_user_id, partner_reference, network, rate,
                             amount_krw, available_krw, held_usdt, settled_krw, settled_usdt, created_at)
OVERRIDING SYSTEM VALUE
SELECT withdraw_order_id, 'wo_' || key, h.partner_id, seller.id, seller.partner_user_id, '', 'TRON', 1400000000, krw, 0, 0, krw, usdt, at
FROM h, seller;

INSERT INTO legs (code, deposit_order_id, card_code, type, status, amount_krw, rate, usdt, fee_usdt, withdraw_order_id,
                  payee_partner_id, member_id, seller_user_id, withdraw_order_code, account_id, bank_watch,
                  settled_by, closed_at, created_at)
SELECT 'leg_' || key, order_id, 'leg_' || key, 'P2P', 'SETTLED', krw, 1400000000, usdt, usdt * 30 / 10000, withdraw_order_id,
       h.partner_id, seller.id, seller.partner_user_id, 'wo_' || key, seller.account_id, false, 'PAYEE', at, at
FROM h, seller;

INSERT INTO journal_entries (withdraw_order_id, type, amount_krw, leg_code, created_at)
SELECT withdraw_order_id, t.type, krw, CASE WHEN t.type <> 'CHARGE' THEN 'leg_' || key END, at
FROM h, unnest('{CHARGE,LOCK,SETTLE}'::journal_type[]) t (type);

INSERT INTO events (partner_id, type, data, created_at)
SELECT partner_id, 'leg.settled', json_build_object('code', 'leg_' || key), at FROM h;

INSERT INTO ledger_entries (partner_id, network, type, counter_account, amount_usdt, balance_after_usdt, created_at,
                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
SELECT partner_id, 'TRON', type::entry_type, counter::counter_account, amount, sum(amount) OVER (ORDER BY n, step), at,
       fact, order_code, '', '', krw, 1400000000, ''
FROM (
    SELECT h.partner_id, h.n, h.at, h.krw, 'leg_' || h.key AS fact, 'do_' || h.key AS order_code, line.*
    FROM h, LATERAL (VALUES (1, 'DEBIT', 'P2P', -usdt), (2, 'CREDIT', 'P2P', usdt), (3, 'FEE', 'FEES', -(usdt * 30 / 10000)))
        line (step, type, counter, amount)
    UNION ALL
    SELECT partner_id, 0, now() - interval '366 days', 0, 'adj_' || md5(id::text), '', 0, 'ADJUSTMENT', 'OPERATOR', 100000000000000000
    FROM seller
) e
ORDER BY n, step;

UPDATE partitions p SET balance_usdt = e.usdt, posted_at = e.at
FROM seller, LATERAL (SELECT sum(amount_usdt) AS usdt, max(created_at) AS at FROM ledger_entries WHERE partner_id = seller.partner_id) e
WHERE p.partner_id = seller.partner_id AND p.network = 'TRON';
