-- name: CustodyPartnerGet :one
SELECT code, (frozen_at IS NOT NULL)::boolean AS frozen FROM partners WHERE id = @id;

-- name: CustodyPartnerLock :exec
-- Whoever may freeze a partner takes its row first, since that comes before every other lock.
SELECT FROM partners WHERE id = @id FOR NO KEY UPDATE;

-- name: CustodyPartnerFreeze :exec
UPDATE partners SET frozen_at = now() WHERE id = @id AND frozen_at IS NULL;

-- name: DepositAddressList :many
SELECT * FROM deposit_addresses WHERE partner_id = @partner_id;

-- name: DepositAddressSave :exec
INSERT INTO deposit_addresses (partner_id, network, address) VALUES (@partner_id, @network, @address) ON CONFLICT DO NOTHING;

-- name: ChainDepositRecord :exec
-- A second report of a transfer waits here for the first to end.
INSERT INTO chain_deposits (code, partner_id, network, tx_hash, log_index, amount_usdt, status)
VALUES (@code, @partner_id, @network, @tx_hash, @log_index, @amount_usdt, @status)
ON CONFLICT ON CONSTRAINT chain_deposits_once DO NOTHING;

-- name: ChainDepositLock :one
SELECT * FROM chain_deposits WHERE network = @network AND tx_hash = @tx_hash AND log_index = @log_index FOR NO KEY UPDATE;

-- name: ChainDepositGet :one
SELECT * FROM chain_deposits WHERE code = @code;

-- name: ChainDepositMove :one
UPDATE chain_deposits SET status = @status WHERE id = @id AND status = @expected RETURNING *;

-- name: ChainDepositList :many
SELECT * FROM chain_deposits
WHERE (partner_id, id) < (sqlc.arg(partner_id)::bigint, sqlc.arg(before)::bigint) AND partner_id >= sqlc.arg(partner_id)::bigint
ORDER BY partner_id DESC, id DESC LIMIT @row_limit;

-- name: WithdrawalCreate :one
INSERT INTO withdrawals (code, partner_id, partner_reference, network, address, amount_usdt, fee_usdt)
VALUES (@code, @partner_id, @partner_reference, @network, @address, @amount_usdt, @fee_usdt)
RETURNING *;

-- name: WithdrawalGet :one
SELECT * FROM withdrawals WHERE code = @code;

-- name: WithdrawalLock :one
SELECT * FROM withdrawals WHERE id = @id FOR NO KEY UPDATE;

-- name: WithdrawalList :many
SELECT * FROM withdrawals
WHERE (partner_id, id) < (sqlc.arg(partner_id)::bigint, sqlc.arg(before)::bigint) AND partner_id >= sqlc.arg(partner_id)::bigint
ORDER BY partner_id DESC, id DESC LIMIT @row_limit;

-- name: WithdrawalAttempt :execrows
-- The intent to hand over. A frozen partner's withdrawal waits.
UPDATE withdrawals w SET attempts = w.attempts + 1
WHERE w.id = @id AND w.attempts = @attempts AND w.status = 'PENDING'
  AND NOT EXISTS (SELECT FROM partners p WHERE p.id = w.partner_id AND p.frozen_at IS NOT NULL);

-- name: WithdrawalMarkSubmitted :exec
UPDATE withdrawals SET status = 'SUBMITTED' WHERE id = @id AND status = 'PENDING';

-- name: WithdrawalClose :one
UPDATE withdrawals SET status = @status, tx_hash = @tx_hash, failure_reason = @failure_reason, closed_at = now()
WHERE id = @id AND closed_at IS NULL
RETURNING *;

-- name: WithdrawalMarkContradicted :exec
UPDATE withdrawals SET contradicted = true WHERE id = @id;
