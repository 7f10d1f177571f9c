-- name: RestoreMoveIDsOn :one
-- Page tokens, and partners' copies of the ledger, name these ids. Those that were given out after the
-- backup must not be given to anything else, so they move on to a number that follows the clock.
-- While an earlier restore's halt is open its moment stands, as a process may have served since.
SELECT coalesce((SELECT min(o.subject::timestamptz) FROM open_halts o WHERE o.cause = 'RESTORE'), h.beat_at)::timestamptz AS restored_to, (
    SELECT count(setval(s.name, greatest(nextval(s.name), (extract(epoch FROM now()) * 10000)::bigint)))
    FROM (SELECT pg_get_serial_sequence(t, 'id') AS name FROM unnest('{partners,members,deposit_orders,ledger_entries}'::text[]) t) s
)::bigint AS moved
FROM heartbeat h;

-- name: RestoreLatest :one
SELECT subject, created_at FROM halts WHERE cause = 'RESTORE' ORDER BY id DESC LIMIT 1;

-- name: RestoreAdjustmentReasons :many
SELECT e.reference FROM partitions p
JOIN ledger_entries e ON e.partner_id = p.partner_id AND e.network = p.network AND e.created_at >= @since AND e.type = 'ADJUSTMENT';

-- name: RestoreKnown :one
-- What the database has of something that an outside service lists.
SELECT coalesce((SELECT w.status::text FROM withdrawals w WHERE w.code = @key::text), '')::text AS withdrawal_status,
       EXISTS (SELECT FROM escrows e WHERE e.key = @key::text) AS escrow,
       EXISTS (SELECT FROM chain_deposits d
               WHERE d.network = sqlc.narg(network)::network AND d.tx_hash = @tx_hash AND d.log_index = sqlc.narg(log_index)) AS deposit;

-- name: RestoreChains :many
SELECT c.network, EXISTS (SELECT FROM wallet_addresses a WHERE a.network = c.network AND a.removed_at IS NULL) AS watched,
       (c.behind_since IS NULL AND c.advanced_at > @since)::boolean AS caught_up,
       (SELECT count(*) FROM wallet_transfers t WHERE t.network = c.network AND t.kind = 'UNEXPLAINED')::bigint AS unexplained,
       (r.network IS NOT NULL)::boolean AS has_reserves, coalesce(r.checked_at > @since, false)::boolean AS checked,
       coalesce(r.missing_usdt, 0)::bigint AS missing
FROM chains c LEFT JOIN reserve_checks r ON r.network = c.network ORDER BY c.network;
