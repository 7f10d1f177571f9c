-- The chain transfers that the LP names as its deliveries. A leg has at most one, and no other deposit is ever taken back for it.

-- name: LPDeliveryRecord :one
-- Locks the transfer. The first leg that it could deliver for keeps it.
INSERT INTO chain_deposits AS d (code, partner_id, network, tx_hash, log_index, amount_usdt, status, leg_id, awaited)
VALUES (@code, @partner_id, @network, @tx_hash, @log_index, @amount_usdt, 'LP_DELIVERY', @leg_id, true)
ON CONFLICT ON CONSTRAINT chain_deposits_once DO UPDATE
SET leg_id = coalesce(d.leg_id, (
    SELECT l.id FROM legs l
    WHERE l.id = excluded.leg_id AND d.partner_id = excluded.partner_id AND could_deliver(d.amount_usdt, d.created_at, l.usdt, l.created_at)))
RETURNING *;

-- name: LPDeliveryStanding :one
SELECT EXISTS (SELECT FROM ledger_entries e WHERE e.fact = l.code AND e.type = 'CREDIT') AS paid,
       EXISTS (SELECT FROM chain_deposits d WHERE d.leg_id = l.id AND d.delivers) AS delivered
FROM legs l WHERE l.id = @leg_id;

-- name: LPDeliveryLock :exec
SELECT FROM chain_deposits WHERE leg_id = @leg_id ORDER BY id FOR NO KEY UPDATE;

-- name: LPDeliveryGetOwed :many
-- The deposit that stands as a leg's delivery, if the leg has had none: of those named, the nearest to its amount.
SELECT d.* FROM chain_deposits d JOIN legs l ON l.id = d.leg_id
WHERE d.leg_id = @leg_id AND d.status = 'CREDITED' AND could_deliver(d.amount_usdt, d.created_at, l.usdt, l.created_at)
  AND NOT EXISTS (SELECT FROM chain_deposits x WHERE x.leg_id = d.leg_id AND x.delivers)
ORDER BY abs(d.amount_usdt - l.usdt), d.id LIMIT 1;

-- name: LPDeliveryMark :exec
UPDATE chain_deposits SET delivers = true WHERE id = @id;

-- name: LPDeliveryStopAwaiting :exec
UPDATE chain_deposits SET awaited = false WHERE id = @id;

-- name: LPDeliveryArrive :one
-- The first report of a transfer that the LP had named. It is the delivery if it has the leg's amount, or could
-- deliver for a leg that has been paid. Anything else is a deposit, of which a ruling may yet take back one that could.
WITH judged AS (
    SELECT d.id,
           d.partner_id = @partner_id::bigint AND could_deliver(@amount_usdt::bigint, now(), l.usdt, l.created_at)
               AND NOT EXISTS (SELECT FROM chain_deposits x WHERE x.leg_id = l.id AND x.delivers) AS tied,
           l.usdt = @amount_usdt::bigint OR EXISTS (SELECT FROM ledger_entries e WHERE e.fact = l.code AND e.type = 'CREDIT') AS covered
    FROM chain_deposits d LEFT JOIN legs l ON l.id = d.leg_id WHERE d.id = @id::bigint AND d.awaited
)
UPDATE chain_deposits c
SET awaited = false, partner_id = @partner_id::bigint, amount_usdt = @amount_usdt::bigint, leg_id = CASE WHEN j.tied THEN c.leg_id END,
    delivers = j.tied AND j.covered, status = CASE WHEN j.tied AND j.covered THEN c.status ELSE 'CREDITED' END
FROM judged j WHERE c.id = j.id
RETURNING c.*;
