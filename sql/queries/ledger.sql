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
-- The gate.
SELECT p.* FROM partitions p
JOIN (SELECT unnest(@partner_ids::bigint[]) AS partner_id, unnest(sqlc.arg(networks)::text[]::network[]) AS network) k
  ON k.partner_id = p.partner_id AND k.network = p.network
ORDER BY p.partner_id, p.network
FOR UPDATE OF p;

-- name: LedgerPost :exec
-- The only way to change a balance or a hold. The caller holds the gates: the running balance
-- starts from the rows as this statement sees them. A line with no amount changes only the hold.
WITH line AS (
    SELECT l.*,
           p.balance_usdt + sum(l.amount_usdt) OVER so_far AS balance_after,
           p.held_usdt + sum(l.held_usdt) OVER so_far AS held_after,
           lead(l.n) OVER so_far IS NULL AS is_last,
           greatest(p.posted_at, statement_timestamp()) AS posted_at
    FROM (
        SELECT generate_subscripts(@partner_ids::bigint[], 1) AS n,
               unnest(@partner_ids::bigint[]) AS partner_id,
               unnest(sqlc.arg(networks)::text[]::network[]) AS network,
               unnest(@amounts_usdt::bigint[]) AS amount_usdt,
               unnest(@holds_usdt::bigint[]) AS held_usdt,
               unnest(@types::text[]) AS type,
               unnest(@counter_accounts::text[]) AS counter_account,
               unnest(@facts::text[]) AS fact,
               unnest(@order_codes::text[]) AS order_code,
               unnest(@partner_user_ids::text[]) AS partner_user_id,
               unnest(@refs::text[]) AS reference,
               unnest(@amounts_krw::bigint[]) AS amount_krw,
               unnest(@rates::bigint[]) AS rate,
               unnest(@tx_hashes::text[]) AS tx_hash
    ) l
    JOIN partitions p ON p.partner_id = l.partner_id AND p.network = l.network
    WINDOW so_far AS (PARTITION BY l.partner_id, l.network ORDER BY l.n)
), moved AS (
    UPDATE partitions p
    SET balance_usdt = line.balance_after, held_usdt = line.held_after, posted_at = line.posted_at
    FROM line
    WHERE line.is_last AND p.partner_id = line.partner_id AND p.network = line.network
)
INSERT INTO ledger_entries (partner_id, network, type, counter_account, amount_usdt, balance_after_usdt, created_at,
                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
SELECT line.partner_id, line.network, line.type::entry_type, line.counter_account::counter_account, line.amount_usdt,
       line.balance_after, line.posted_at, line.fact, line.order_code, line.partner_user_id, line.reference,
       line.amount_krw, line.rate, line.tx_hash
FROM line
WHERE line.amount_usdt <> 0
ORDER BY line.n;
