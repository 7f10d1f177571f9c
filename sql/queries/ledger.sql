-- name: PartitionLock :many
-- Takes gates ahead of the postings, for a caller that must know what is free.
SELECT p.* FROM partitions p
JOIN (SELECT unnest(@partner_ids::bigint[]) AS partner_id, unnest(sqlc.arg(networks)::text[]::network[]) AS network) k
  ON k.partner_id = p.partner_id AND k.network = p.network
ORDER BY p.partner_id, p.network
FOR UPDATE OF p;

-- name: PartitionAwait :exec
-- Waits for a gate ahead of LedgerPost. PostgreSQL sets a statement up again after it has waited for a row,
-- which costs little for this one and much for that.
SELECT FROM partitions WHERE partner_id = @partner_id AND network = @network FOR UPDATE;

-- name: LedgerPost :exec
-- The only way to change a balance or a hold. It takes the partition's gate until commit, and makes the
-- entries, in the order given, from the row that it locked. So their ids and balances are in the gate's order.
-- Without the partition, it fails.
--
-- Every checked column is set from the row as it was locked. After a wait, PostgreSQL checks the constraints
-- once before it has read p again.
WITH gate AS (
    SELECT g.balance_usdt, g.held_usdt, greatest(g.posted_at, statement_timestamp()) AS posted_at
    FROM partitions g WHERE g.partner_id = @partner_id AND g.network = @network
    FOR UPDATE
), moved AS (
    UPDATE partitions p
    SET balance_usdt = gate.balance_usdt + (SELECT coalesce(sum(amount), 0) FROM unnest(@amounts_usdt::bigint[]) amount),
        held_usdt = gate.held_usdt + @held_usdt::bigint, posted_at = gate.posted_at
    FROM gate WHERE p.partner_id = @partner_id AND p.network = @network
)
INSERT INTO ledger_entries (partner_id, network, created_at, balance_after_usdt, amount_usdt, type, counter_account,
                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
SELECT @partner_id, @network, gate.posted_at, gate.balance_usdt + sum(line.amount_usdt) OVER (ROWS UNBOUNDED PRECEDING), line.amount_usdt,
       line.type::entry_type, line.counter_account::counter_account,
       line.fact, line.order_code, line.partner_user_id, line.reference, line.amount_krw, line.rate, line.tx_hash
FROM gate, (
    SELECT unnest(@amounts_usdt::bigint[]) AS amount_usdt, unnest(@types::text[]) AS type, unnest(@counter_accounts::text[]) AS counter_account,
           unnest(@facts::text[]) AS fact, unnest(@order_codes::text[]) AS order_code,
           unnest(@partner_user_ids::text[]) AS partner_user_id, unnest(@refs::text[]) AS reference,
           unnest(@amounts_krw::bigint[]) AS amount_krw, unnest(@rates::bigint[]) AS rate, unnest(@tx_hashes::text[]) AS tx_hash
) line
WHERE EXISTS (SELECT FROM gate)::required;
