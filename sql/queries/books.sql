-- name: PartitionList :many
-- The partitions that have been posted to.
SELECT * FROM partitions WHERE partner_id = @partner_id AND posted_at > 'epoch' ORDER BY network;

-- name: LedgerEntryList :many
-- Merges a partner's partitions, each from its own position.
SELECT e.* FROM (
    SELECT unnest(sqlc.arg(networks)::text[]::network[]) AS network,
           unnest(@after_times::timestamptz[]) AS after_time, unnest(@after_ids::bigint[]) AS after_id
) k
CROSS JOIN LATERAL (
    SELECT * FROM ledger_entries l
    WHERE l.partner_id = @partner_id AND l.network = k.network
      AND (l.created_at, l.id) > (k.after_time, k.after_id) AND l.created_at < @before
    ORDER BY l.created_at, l.id LIMIT @row_limit
) e
ORDER BY e.created_at, e.id LIMIT @row_limit;

-- name: LedgerAdjustmentGet :one
SELECT * FROM ledger_entries WHERE fact = @fact AND type = 'ADJUSTMENT';

-- name: LedgerTotalsBefore :many
-- Each partition's totals of all time up to each bound: a checkpoint, and the entries after it.
SELECT p.network,
       (coalesce(c.entries, 0) + t.entries)::bigint AS entries,
       (coalesce(c.credit_usdt, 0) + t.credit)::bigint AS credit,
       (coalesce(c.debit_usdt, 0) + t.debit)::bigint AS debit,
       (coalesce(c.fee_usdt, 0) + t.fee)::bigint AS fee,
       (coalesce(c.adjustment_usdt, 0) + t.adjustment)::bigint AS adjustment,
       (coalesce(c.chain_usdt, 0) + t.chain)::bigint AS chain,
       (coalesce(c.p2p_usdt, 0) + t.p2p)::bigint AS p2p,
       (coalesce(c.lp_usdt, 0) + t.lp)::bigint AS lp,
       (coalesce(c.collected_usdt, 0) + t.collected)::bigint AS collected,
       (coalesce(c.withdrawal_fee_usdt, 0) + t.withdrawal_fee)::bigint AS withdrawal_fee,
       coalesce((SELECT l.balance_after_usdt FROM ledger_entries l
                 WHERE l.partner_id = p.partner_id AND l.network = p.network AND l.created_at < b.bound
                 ORDER BY l.created_at DESC, l.id DESC LIMIT 1), 0)::bigint AS balance
FROM partitions p
CROSS JOIN (SELECT unnest(@bounds::timestamptz[]) AS bound) b
LEFT JOIN LATERAL (
    SELECT * FROM ledger_checkpoints k
    WHERE k.partner_id = p.partner_id AND k.network = p.network AND k.entry_at < b.bound
    ORDER BY k.entry_at DESC, k.entry_id DESC LIMIT 1
) c ON true
CROSS JOIN LATERAL (
    SELECT count(*) AS entries,
           coalesce(sum(e.credit), 0) AS credit, coalesce(sum(e.debit), 0) AS debit, coalesce(sum(e.fee), 0) AS fee,
           coalesce(sum(e.adjustment), 0) AS adjustment, coalesce(sum(e.chain), 0) AS chain, coalesce(sum(e.p2p), 0) AS p2p,
           coalesce(sum(e.lp), 0) AS lp, coalesce(sum(e.collected), 0) AS collected, coalesce(sum(e.withdrawal_fee), 0) AS withdrawal_fee
    FROM entry_amounts e
    WHERE e.partner_id = p.partner_id AND e.network = p.network AND e.created_at < b.bound
      AND (e.created_at, e.id) > (coalesce(c.entry_at, '-infinity'), coalesce(c.entry_id, 0))
) t
WHERE p.partner_id = ANY(@partner_ids::bigint[]) AND p.posted_at > 'epoch'
ORDER BY p.network, b.bound;

-- name: LedgerCheckpointAdd :execrows
-- Adds a checkpoint to each partition that has a whole stride of entries after its last one. A
-- partition's entries commit in order, so none can appear behind a checkpoint later.
INSERT INTO ledger_checkpoints (partner_id, network, entry_at, entry_id, entries, credit_usdt, debit_usdt, fee_usdt, adjustment_usdt,
                                chain_usdt, p2p_usdt, lp_usdt, collected_usdt, withdrawal_fee_usdt)
SELECT p.partner_id, p.network, t.entry_at, t.entry_id, coalesce(c.entries, 0) + t.entries,
       coalesce(c.credit_usdt, 0) + t.credit, coalesce(c.debit_usdt, 0) + t.debit,
       coalesce(c.fee_usdt, 0) + t.fee, coalesce(c.adjustment_usdt, 0) + t.adjustment,
       coalesce(c.chain_usdt, 0) + t.chain, coalesce(c.p2p_usdt, 0) + t.p2p, coalesce(c.lp_usdt, 0) + t.lp,
       coalesce(c.collected_usdt, 0) + t.collected, coalesce(c.withdrawal_fee_usdt, 0) + t.withdrawal_fee
FROM partitions p
LEFT JOIN LATERAL (
    SELECT * FROM ledger_checkpoints k WHERE k.partner_id = p.partner_id AND k.network = p.network
    ORDER BY k.entry_at DESC, k.entry_id DESC LIMIT 1
) c ON true
CROSS JOIN LATERAL (
    SELECT count(*) AS entries, max(e.created_at) AS entry_at, max(e.id) AS entry_id,
           coalesce(sum(e.credit), 0) AS credit, coalesce(sum(e.debit), 0) AS debit, coalesce(sum(e.fee), 0) AS fee,
           coalesce(sum(e.adjustment), 0) AS adjustment, coalesce(sum(e.chain), 0) AS chain, coalesce(sum(e.p2p), 0) AS p2p,
           coalesce(sum(e.lp), 0) AS lp, coalesce(sum(e.collected), 0) AS collected, coalesce(sum(e.withdrawal_fee), 0) AS withdrawal_fee
    FROM (
        SELECT * FROM entry_amounts l
        WHERE l.partner_id = p.partner_id AND l.network = p.network
          AND (l.created_at, l.id) > (coalesce(c.entry_at, '-infinity'), coalesce(c.entry_id, 0))
        ORDER BY l.created_at, l.id LIMIT sqlc.arg(stride)::bigint
    ) e
) t
WHERE p.partner_id = @partner_id AND t.entries = sqlc.arg(stride)::bigint
ON CONFLICT DO NOTHING;

-- name: PartitionOwners :many
SELECT DISTINCT partner_id FROM partitions WHERE posted_at > 'epoch' ORDER BY partner_id;

-- name: LedgerEnd :one
-- A time just after a partner's latest posting.
SELECT greatest(max(posted_at) + interval '1 microsecond', now())::timestamptz FROM partitions WHERE partner_id = @partner_id;

-- name: FeesLock :exec
-- One collection at a time on a network. Only a collection makes the uncollected fees fewer.
SELECT pg_advisory_xact_lock(hashtextextended('fees ' || sqlc.arg(network)::text, 0));

-- name: FeeCollectionGet :one
SELECT * FROM ledger_entries WHERE fact = @fact AND type = 'CREDIT';
