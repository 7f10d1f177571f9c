-- name: PartitionOpen :exec
-- Creates the partitions that are missing. It runs before any gate is taken, so waiting for
-- another transaction's insert cannot deadlock.
INSERT INTO partitions (partner_id, network)
SELECT k.partner_id, k.network
FROM (SELECT unnest(@partner_ids::bigint[]) AS partner_id, unnest(sqlc.arg(networks)::text[]::network[]) AS network) k
WHERE NOT EXISTS (SELECT FROM partitions p WHERE p.partner_id = k.partner_id AND p.network = k.network)
ORDER BY k.partner_id, k.network
ON CONFLICT DO NOTHING;

-- name: PartitionLock :many
-- Takes gates ahead of the postings, for a caller that must know what is free.
SELECT p.* FROM partitions p
JOIN (SELECT unnest(@partner_ids::bigint[]) AS partner_id, unnest(sqlc.arg(networks)::text[]::network[]) AS network) k
  ON k.partner_id = p.partner_id AND k.network = p.network
ORDER BY p.partner_id, p.network
FOR UPDATE OF p;

-- name: LedgerPost :exec
-- The only way to change a balance or a hold. The update takes the partition's gate until commit, and
-- the entries are made from the row that it locked, so their ids and balances are in the gate's order.
WITH moved AS (
    UPDATE partitions p
    SET balance_usdt = p.balance_usdt + @amount_usdt, held_usdt = p.held_usdt + @held_usdt,
        posted_at = greatest(p.posted_at, statement_timestamp())
    WHERE p.partner_id = @partner_id AND p.network = @network
    RETURNING p.partner_id, p.network, p.posted_at, p.balance_usdt - @amount_usdt AS before_usdt
)
INSERT INTO ledger_entries (partner_id, network, created_at, balance_after_usdt, amount_usdt, type, counter_account,
                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
SELECT m.partner_id, m.network, m.posted_at, m.before_usdt + unnest(@so_far_usdt::bigint[]), unnest(@amounts_usdt::bigint[]),
       unnest(@types::text[])::entry_type, unnest(@counter_accounts::text[])::counter_account,
       unnest(@facts::text[]), unnest(@order_codes::text[]), unnest(@partner_user_ids::text[]), unnest(@refs::text[]),
       unnest(@amounts_krw::bigint[]), unnest(@rates::bigint[]), unnest(@tx_hashes::text[])
FROM moved m;
