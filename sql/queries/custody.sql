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
