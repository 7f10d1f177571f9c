-- name: AuditBarredOrders :many
SELECT format('withdraw order %s: is kept from sale, but its seller is neither blocked nor frozen', w.code)::text
FROM withdraw_orders w JOIN partners p ON p.id = w.partner_id
WHERE w.barred AND w.status < 'COMPLETED' AND p.frozen_at IS NULL
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = w.partner_id AND b.partner_user_id = w.partner_user_id)
LIMIT 100;
