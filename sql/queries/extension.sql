-- name: DepositOrderExtend :one
-- The liquidity provider keeps its own clock, so an order that has yet to pay it cannot be extended.
UPDATE deposit_orders o
SET extended_at = now(), warned_at = NULL, transfer_due_at = o.transfer_due_at + seconds(@extend_seconds::integer)
WHERE o.id = @id AND o.status = 'MATCHED' AND o.cancel_reason IS NULL AND o.started_at IS NOT NULL
  AND o.extended_at IS NULL AND o.transfer_due_at > now()
  AND NOT EXISTS (SELECT FROM legs l WHERE l.deposit_order_id = o.id AND l.type = 'LP' AND l.status = 'CREATED')
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = o.partner_id AND b.partner_user_id = o.partner_user_id)
RETURNING o.*;

-- name: CardNoteExtension :many
-- A leg shows its order's deadline, so it has changed too.
UPDATE legs SET version = version + 1 WHERE code = ANY(@codes::text[]) AND status = 'CREATED' RETURNING *;
