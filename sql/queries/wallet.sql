-- name: ChainListDue :many
-- A network that the wallet does not watch is polled only for its reserves, so a third as often, and
-- only once it is in use.
SELECT c.network, c.polled_at FROM chains c
WHERE c.busy_until <= now() AND CASE
    WHEN c.network = ANY(sqlc.arg(watched)::text[]::network[]) THEN c.polled_at + seconds(@poll_seconds) <= now()
    WHEN c.polled_at + 3 * seconds(@poll_seconds) > now() THEN false
    ELSE EXISTS (SELECT FROM partitions p WHERE p.network = c.network AND p.posted_at > 'epoch') END
ORDER BY c.network;

-- name: ChainClaim :execrows
UPDATE chains SET busy_until = now() + seconds(@lease_seconds) WHERE network = @network AND polled_at = @polled_at AND busy_until <= now();

-- name: ChainKeepBusy :exec
UPDATE chains SET busy_until = now() + seconds(@lease_seconds) WHERE network = @network;

-- name: ChainRelease :exec
-- With more to read, the next poll is due at once.
UPDATE chains SET busy_until = 'epoch', polled_at = CASE WHEN sqlc.arg(again)::boolean THEN 'epoch' ELSE now() END WHERE network = @network;

-- name: ChainGet :one
SELECT * FROM chains WHERE network = @network;

-- name: ChainList :many
SELECT * FROM chains ORDER BY network;

-- name: ChainAdvance :execrows
UPDATE chains SET block = sqlc.arg(through)::bigint, advanced_at = now(),
    reread_from = CASE WHEN sqlc.arg(reread)::boolean THEN least(reread_from, block + 1) ELSE reread_from END,
    reread_through = CASE WHEN sqlc.arg(reread)::boolean THEN sqlc.arg(through)::bigint ELSE reread_through END
WHERE network = @network AND block = sqlc.arg(block)::bigint AND address_version = @address_version;

-- name: ChainAdvanceReread :execrows
UPDATE chains SET reread_from = CASE WHEN sqlc.arg(through)::bigint < reread_through THEN sqlc.arg(through)::bigint + 1 END,
    reread_through = CASE WHEN sqlc.arg(through)::bigint < reread_through THEN reread_through END
WHERE network = @network AND reread_from = sqlc.arg(first_block)::bigint AND address_version = @address_version;

-- name: ChainNoteProgress :one
UPDATE chains SET behind_since = CASE WHEN NOT sqlc.arg(caught_up)::boolean THEN coalesce(behind_since, now()) END
WHERE network = @network
RETURNING coalesce(behind_since + seconds(@behind_seconds) <= now(), false)::boolean AS behind,
          (sqlc.arg(watching)::boolean AND advanced_at + seconds(@stalled_seconds) <= now())::boolean AS stalled;

-- name: ChainChangeAddresses :one
-- With no address to watch the cursor stands still, so the next one starts it afresh.
UPDATE chains c SET address_version = c.address_version + 1, chain_id = sqlc.arg(chain_id)::bigint, token = sqlc.arg(token)::text,
    block = CASE WHEN a.any_watched THEN c.block ELSE sqlc.arg(final_block)::bigint END,
    reread_from = CASE WHEN a.any_watched THEN c.reread_from END, reread_through = CASE WHEN a.any_watched THEN c.reread_through END,
    advanced_at = CASE WHEN a.any_watched THEN c.advanced_at ELSE now() END
FROM (SELECT EXISTS (SELECT FROM wallet_addresses WHERE wallet_addresses.network = @network AND removed_at IS NULL) AS any_watched) a
WHERE c.network = @network AND (NOT a.any_watched OR (c.chain_id = sqlc.arg(chain_id)::bigint AND c.token = sqlc.arg(token)::text))
RETURNING c.block::bigint;

-- name: ChainLock :exec
SELECT FROM chains WHERE network = @network FOR NO KEY UPDATE;

-- name: WalletAddressAdd :exec
INSERT INTO wallet_addresses (code, network, address, partner_id, after_block) VALUES (@code, @network, @address, @partner_id, @after_block);

-- name: WalletAddressRemove :exec
WITH removed AS (UPDATE wallet_addresses SET removed_at = now() WHERE code = @code AND (removed_at IS NULL) IS TRUE RETURNING network)
UPDATE chains SET address_version = address_version + 1 WHERE network IN (SELECT network FROM removed);

-- name: WalletAddressGet :one
SELECT sqlc.embed(a), p.code AS partner_code, p.name AS partner_name, b.balance
FROM wallet_addresses a LEFT JOIN partners p ON p.id = a.partner_id LEFT JOIN wallet_balances b ON b.address_id = a.id
WHERE a.code = @code;

-- name: WalletAddressList :many
SELECT sqlc.embed(a), p.code AS partner_code, p.name AS partner_name, b.balance
FROM wallet_addresses a LEFT JOIN partners p ON p.id = a.partner_id LEFT JOIN wallet_balances b ON b.address_id = a.id
WHERE a.id > @after AND (a.removed_at IS NULL) IS TRUE ORDER BY a.id LIMIT @row_limit;

-- name: WalletAddressListWatched :many
SELECT a.id, a.address, a.after_block, a.partner_id, p.code AS partner_code
FROM wallet_addresses a LEFT JOIN partners p ON p.id = a.partner_id
WHERE a.network = @network AND a.removed_at IS NULL ORDER BY a.address;

-- name: WalletAddressListOwned :many
-- Partner 0 is the house.
SELECT address FROM wallet_addresses
WHERE coalesce(partner_id, 0) = sqlc.arg(partner_id)::bigint AND network = @network AND removed_at IS NULL ORDER BY id LIMIT 100;

-- name: WalletBalancesSave :exec
INSERT INTO wallet_balances AS b (address_id, balance) SELECT unnest(@ids::bigint[]), unnest(@balances::bigint[])
ON CONFLICT (address_id) DO UPDATE SET balance = excluded.balance WHERE b.balance <> excluded.balance;

-- name: TransactionLock :exec
-- Whoever reports a transaction's transfers takes this, since two sources may number them differently.
SELECT pg_advisory_xact_lock(hashtextextended('transaction ' || sqlc.arg(tx_hash)::text, 0));

-- name: WalletTransferRecord :one
-- It returns no row for a transfer that is already recorded.
INSERT INTO wallet_transfers (code, network, block, tx_hash, from_address, to_address, amount_usdt, repeat, kind)
VALUES (@code, @network, @block, @tx_hash, @from_address, @to_address, @amount_usdt, @repeat, @kind)
ON CONFLICT ON CONSTRAINT wallet_transfers_once DO NOTHING
RETURNING *;

-- name: WalletTransferSettle :exec
UPDATE wallet_transfers
SET kind = @kind, deposit_id = @deposit_id, withdrawal_id = @withdrawal_id, announcement_id = @announcement_id, explanation = @explanation
WHERE id = @id;

-- name: WalletTransferLock :one
SELECT * FROM wallet_transfers WHERE code = @code FOR NO KEY UPDATE;

-- name: WalletTransferGet :one
SELECT * FROM wallet_transfer_records WHERE code = @code;

-- name: WalletTransferList :many
SELECT * FROM wallet_transfer_records WHERE id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: WalletTransferListByKind :many
SELECT * FROM wallet_transfer_records WHERE kind = @kind AND id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: WalletTransferReached :one
-- Whether the wallet has recorded a transaction's paying a partner's address.
SELECT EXISTS (
    SELECT FROM wallet_transfers t JOIN wallet_addresses a ON a.network = t.network AND a.address = t.to_address AND a.removed_at IS NULL
    WHERE t.network = @network AND t.tx_hash = @tx_hash AND t.amount_usdt = @amount_usdt AND a.partner_id + 0 = sqlc.arg(partner_id)::bigint);

-- name: WalletDepositIndex :one
-- The log index under which to record a transfer to a partner. It is that of the row which another source
-- made for the same transfer, if there is one, and never that of another transfer which the wallet has seen.
WITH known AS (
    SELECT d.log_index, d.partner_id = @partner_id AND d.amount_usdt = @amount_usdt AS alike,
           EXISTS (SELECT FROM wallet_transfers t WHERE t.deposit_id = d.id) AS seen
    FROM chain_deposits d WHERE d.network = @network AND d.tx_hash = @tx_hash
)
SELECT coalesce(
    (SELECT k.log_index FROM known k WHERE k.alike AND NOT k.seen ORDER BY k.log_index <> sqlc.arg(log_index)::integer, k.log_index LIMIT 1),
    (SELECT max(k.log_index) + 1 FROM known k HAVING bool_or(k.seen AND k.log_index = sqlc.arg(log_index)::integer)),
    sqlc.arg(log_index)::integer)::integer;

-- name: WalletTransferUnexplained :one
SELECT EXISTS (
    SELECT FROM wallet_transfers WHERE kind = 'UNEXPLAINED' AND network = @network AND to_address = @address AND amount_usdt = @amount_usdt);

-- name: AnnouncementCreate :one
INSERT INTO announced_outflows (code, network, address, amount_usdt, reason, announced_by, expires_at)
VALUES (@code, @network, @address, @amount_usdt, @reason, @announced_by, now() + seconds(@life_seconds))
RETURNING *;

-- name: AnnouncementUse :one
UPDATE announced_outflows SET used_at = now()
WHERE id = (
    SELECT a.id FROM announced_outflows a
    WHERE a.network = @network AND a.address = @address AND a.amount_usdt = @amount_usdt AND a.used_at IS NULL AND a.expires_at > now()
    ORDER BY a.id LIMIT 1 FOR NO KEY UPDATE)
RETURNING id;

-- name: AnnouncementCancel :one
UPDATE announced_outflows SET expires_at = least(expires_at, now()) WHERE code = @code AND (used_at IS NULL) IS TRUE RETURNING *;

-- name: AnnouncementGet :one
SELECT * FROM announced_outflows WHERE code = @code;

-- name: AnnouncementList :many
SELECT * FROM announced_outflows WHERE id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: IncomingTransfersClear :exec
DELETE FROM incoming_transfers WHERE network = @network;

-- name: IncomingTransferClear :exec
DELETE FROM incoming_transfers WHERE network = @network AND tx_hash = @tx_hash;

-- name: IncomingTransferAdd :exec
INSERT INTO incoming_transfers (network, tx_hash, log_index, block, partner_id, address, amount_usdt)
SELECT c.network, @tx_hash, @log_index, sqlc.arg(block)::bigint, @partner_id, @address, @amount_usdt
FROM chains c WHERE c.network = @network AND c.block < sqlc.arg(block)::bigint
ON CONFLICT DO NOTHING;

-- name: IncomingTransferList :many
SELECT * FROM incoming_transfers WHERE partner_id = @partner_id ORDER BY block LIMIT 500;

-- name: OutflowHaltEnd :exec
-- The halt's alert ends too, unless Dari is halted for something else as well.
WITH ended AS (
    UPDATE halts SET resumed_at = now() WHERE cause = 'OUTFLOW' AND halts.subject = @subject AND resumed_at IS NULL RETURNING id
)
UPDATE alerts SET resolved_at = now()
WHERE kind = 'HALTED' AND alerts.subject = '' AND resolved_at IS NULL AND NOT EXISTS (SELECT FROM open_halts h WHERE h.id NOT IN (SELECT id FROM ended));
