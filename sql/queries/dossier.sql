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
