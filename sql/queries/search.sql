-- name: Search :many
-- Each branch reads at most row_limit from an index that is already in the order wanted.
-- "x = y" would free the planner to walk the primary key and filter, which it does once one value is
-- common. "x = ANY(ARRAY[y])" keeps x in the ORDER BY, which only its own index can give.
WITH deposit_ids AS (
    SELECT d.id FROM deposit_orders d WHERE d.code = @code::text
    UNION SELECT l.deposit_order_id FROM legs l WHERE l.code = @code::text
    UNION SELECT n.id FROM unnest(@names::text[]) AS given (name) CROSS JOIN LATERAL (
        SELECT d.id FROM deposit_orders d WHERE d.payer_name = ANY(ARRAY[given.name]) ORDER BY d.payer_name DESC, d.id DESC LIMIT @row_limit) n
    UNION (SELECT d.id FROM deposit_orders d WHERE d.amount_krw = ANY(ARRAY[@krw::bigint])
           ORDER BY d.amount_krw DESC, d.id DESC LIMIT @row_limit)
    UNION (SELECT d.id FROM deposit_orders d WHERE d.partner_reference = ANY(ARRAY[@id::text]) AND d.partner_reference <> ''
           ORDER BY d.partner_reference DESC, d.id DESC LIMIT @row_limit)
    UNION (SELECT d.id FROM deposit_orders d WHERE d.partner_user_id = ANY(ARRAY[@id::text])
           ORDER BY d.partner_user_id DESC, d.created_at DESC LIMIT @row_limit)
), withdraw_ids AS (
    SELECT w.id FROM withdraw_orders w WHERE w.code = @code::text
    UNION SELECT u.id FROM partners p
    JOIN members m ON m.partner_id = p.id AND m.partner_user_id = @id::text
    CROSS JOIN unnest(enum_range(NULL::withdraw_status)) AS every (status)
    CROSS JOIN LATERAL (
        SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(ARRAY[m.id]) AND w.status = every.status
        ORDER BY w.member_id DESC, w.id DESC LIMIT @row_limit) u
), hits AS (
    SELECT 'DEPOSIT_ORDER'::text AS kind, d.code, d.partner_id, d.partner_user_id, d.payer_name AS name,
           d.partner_reference, d.amount_krw, d.status::text AS status, d.created_at
    FROM deposit_orders d WHERE d.id = ANY(ARRAY(SELECT i.id FROM deposit_ids i))
    UNION ALL SELECT 'WITHDRAW_ORDER', w.code, w.partner_id, w.partner_user_id, m.name, w.partner_reference, w.amount_krw, w.status::text, w.created_at
    FROM withdraw_orders w JOIN members m ON m.id = w.member_id WHERE w.id = ANY(ARRAY(SELECT i.id FROM withdraw_ids i))
    UNION ALL SELECT 'MEMBER', '', m.partner_id, m.partner_user_id, m.name, '', 0, m.trading_status::text, m.created_at
    FROM partners p JOIN members m ON m.partner_id = p.id AND m.partner_user_id = @id::text
    UNION ALL SELECT c.kind::text, c.code, d.partner_id, d.partner_user_id, d.payer_name, d.partner_reference, d.amount_krw,
           coalesce(c.resolution::text, 'OPEN'), c.created_at
    FROM cases c JOIN deposit_orders d ON d.id = c.deposit_order_id WHERE c.code = @code::text
    UNION ALL SELECT 'LINK', k.code, k.partner_id, k.partner_user_id, k.title, k.partner_reference, coalesce(k.amount_krw, 0), k.status::text, k.created_at
    FROM matching_links k WHERE k.code = @code::text
    UNION ALL SELECT 'WITHDRAWAL', x.code, x.partner_id, '', '', x.partner_reference, 0, x.status::text, x.created_at
    FROM withdrawals x WHERE x.code = @code::text
    UNION ALL SELECT 'CHAIN_DEPOSIT', x.code, x.partner_id, '', '', x.tx_hash, 0, x.status::text, x.created_at
    FROM chain_deposits x WHERE x.code = @code::text
    UNION ALL SELECT 'ADJUSTMENT', x.fact, x.partner_id, '', '', x.reference, 0, '', x.created_at
    FROM ledger_entries x WHERE x.fact = @code::text AND x.type = 'ADJUSTMENT'
    UNION ALL SELECT 'KEY', x.code, x.partner_id, '', x.name, '', 0, CASE WHEN x.revoked_at IS NULL THEN 'ACTIVE' ELSE 'REVOKED' END, x.created_at
    FROM api_keys x WHERE x.code = @code::text
    UNION ALL SELECT 'ALERT', x.code, 0, '', x.kind, x.subject, 0, CASE WHEN x.resolved_at IS NULL THEN 'OPEN' ELSE 'RESOLVED' END, x.created_at
    FROM alerts x WHERE x.code = @code::text
    UNION ALL SELECT 'PARTNER', x.code, x.id, '', x.name, '', 0, '', x.created_at
    FROM partners x WHERE x.id > 0 AND (x.code = @code::text OR x.name = ANY(@names::text[]))
)
SELECT h.kind, h.code, h.partner_user_id, h.name, h.partner_reference, h.amount_krw, h.status, h.created_at,
       coalesce(p.code, '')::text AS partner_code, coalesce(p.name, '')::text AS partner_name
FROM hits h LEFT JOIN partners p ON p.id = h.partner_id
ORDER BY h.code = @code::text AND h.code <> '' DESC, h.kind IN ('PARTNER', 'MEMBER') DESC, h.created_at DESC LIMIT @row_limit;

-- name: DossierOrder :one
SELECT o.id, o.origin, p.code AS partner_code, p.name AS partner_name
FROM deposit_orders o JOIN partners p ON p.id = o.partner_id WHERE o.code = @code;

-- name: DossierPayees :many
SELECT l.code AS leg_code, coalesce(l.seller_user_id, '')::text AS seller_user_id, coalesce(l.withdraw_order_code, '')::text AS withdraw_order_code,
       p.code AS partner_code, p.name AS partner_name
FROM legs l JOIN partners p ON p.id = l.payee_partner_id WHERE l.deposit_order_id = @order_id;

-- name: DossierEscrows :many
SELECT sqlc.embed(e), l.code AS leg_code FROM legs l JOIN escrows e ON e.leg_id = l.id WHERE l.deposit_order_id = @order_id ORDER BY e.id;

-- name: DossierJournal :many
SELECT sqlc.embed(j), l.code AS leg_code, l.withdraw_order_code::text AS withdraw_order_code
FROM legs l
LEFT JOIN reservations r ON r.leg_id = l.id
JOIN journal_entries j ON j.withdraw_order_id = coalesce(l.withdraw_order_id, 0) AND coalesce(j.leg_code = l.code OR j.reservation_id = r.id, false)
WHERE l.deposit_order_id = @order_id ORDER BY j.id;

-- name: DossierPostings :many
SELECT sqlc.embed(e), p.code AS partner_code, p.name AS partner_name
FROM legs l JOIN ledger_entries e ON e.fact = l.code JOIN partners p ON p.id = e.partner_id
WHERE l.deposit_order_id = @order_id ORDER BY e.id;
