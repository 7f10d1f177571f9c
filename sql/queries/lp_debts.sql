-- name: LPDebtOpen :exec
INSERT INTO lp_debts (leg_id, network, amount_usdt, owed_usdt) VALUES (@leg_id, @network, @amount_usdt, @amount_usdt);

-- name: LPDebtApplyDelivery :exec
-- The caller has locked the leg's delivery, so a debt and a delivery that come at once cannot miss each other.
UPDATE lp_debts o
SET owed_usdt = greatest(o.amount_usdt - d.amount_usdt, 0), ended_at = CASE WHEN d.amount_usdt >= o.amount_usdt THEN now() END
FROM chain_deposits d
WHERE o.leg_id = @leg_id AND (o.ended_at IS NULL) IS TRUE AND d.leg_id = o.leg_id AND d.delivers AND d.network = o.network;

-- name: LPDeliveryIndex :one
-- The log index of the transfer that the LP means. Nodes number logs differently, so one that the wallet
-- has seen in that transaction, to that partner and of that amount, counts for more than the LP's number.
SELECT coalesce((
    SELECT d.log_index FROM chain_deposits d
    WHERE d.network = @network AND d.tx_hash = @tx_hash AND d.partner_id + 0 = sqlc.arg(partner_id)::bigint AND d.amount_usdt = @amount_usdt
      AND coalesce(d.leg_id + 0, sqlc.arg(leg_id)::bigint) = sqlc.arg(leg_id)::bigint AND EXISTS (SELECT FROM wallet_transfers t WHERE t.deposit_id = d.id)
    ORDER BY d.leg_id IS NULL, d.log_index <> sqlc.arg(log_index)::integer, d.log_index LIMIT 1), sqlc.arg(log_index)::integer)::integer;

-- name: LPDeliveryToHouse :many
-- Pairs a transfer that the LP has named with one that reached a house address in that transaction, whichever
-- came first, and returns the leg. The caller holds TransactionLock.
WITH pair AS (
    SELECT d.id AS deposit_id, t.id AS transfer_id, t.amount_usdt
    FROM chain_deposits d
    JOIN legs l ON l.id = d.leg_id + 0
    JOIN wallet_transfers t ON t.network = @network AND t.tx_hash = @tx_hash AND (t.kind = 'INFLOW' AND t.deposit_id IS NULL) IS TRUE
    JOIN wallet_addresses a ON a.network = t.network AND a.address = t.to_address AND a.removed_at IS NULL AND a.partner_id IS NULL
    WHERE d.network = @network AND d.tx_hash = @tx_hash AND d.awaited IS TRUE
      AND t.amount_usdt >= l.usdt AND could_deliver(t.amount_usdt, t.created_at, l.usdt, l.created_at)
      AND NOT EXISTS (SELECT FROM chain_deposits x WHERE x.leg_id = l.id AND x.delivers)
    ORDER BY t.amount_usdt - l.usdt, d.id, t.id LIMIT 1
), linked AS (
    UPDATE wallet_transfers w SET deposit_id = pair.deposit_id FROM pair WHERE w.id = pair.transfer_id
)
UPDATE chain_deposits c SET awaited = false, delivers = true, amount_usdt = pair.amount_usdt FROM pair WHERE c.id = pair.deposit_id
RETURNING c.leg_id::bigint;

-- name: LPDebtOverLimit :one
SELECT (coalesce(sum(owed_usdt), 0) > (SELECT s.lp_credit_limit_usdt FROM settings s))::boolean FROM lp_debts WHERE ended_at IS NULL;

-- name: LPDebtOverdue :one
SELECT count(*) AS legs, coalesce(sum(owed_usdt), 0)::bigint AS usdt FROM lp_debts
WHERE ended_at IS NULL AND network = @network AND created_at + seconds(@delivery_seconds) <= now();

-- name: LPDebtEnd :execrows
UPDATE lp_debts SET owed_usdt = 0, ended_at = now(), recorded_by = sqlc.arg(recorded_by)::text, reason = sqlc.arg(reason)::text
WHERE id = @id AND (ended_at IS NULL) IS TRUE;

-- name: LPDebtGet :one
SELECT * FROM lp_debt_records WHERE leg_code = @leg_code;

-- name: LPDebtListOpen :many
SELECT * FROM lp_debt_records WHERE ended_at IS NULL AND id > @after ORDER BY id LIMIT @row_limit;
