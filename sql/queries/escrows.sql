-- name: EscrowRequest :exec
INSERT INTO escrows (leg_id, key, doubtful) VALUES ((SELECT l.id FROM legs l WHERE l.code = @leg_code), @key, @doubtful);

-- name: EscrowListByLegs :many
SELECT * FROM escrows WHERE leg_id = ANY(@leg_ids::bigint[]) ORDER BY leg_id, id;

-- name: EscrowListByLeg :many
SELECT * FROM escrows e WHERE e.leg_id = (SELECT l.id FROM legs l WHERE l.code = @leg_code) ORDER BY e.id;

-- name: EscrowGet :one
SELECT * FROM escrows WHERE key = @key;

-- name: EscrowAttach :exec
UPDATE escrows SET status = 'OPEN', trade_id = @trade_id, accepted = @accepted, doubtful = doubtful OR @doubtful::boolean,
                   sync_at = now() + seconds(CASE WHEN doubtful THEN 0 ELSE @poll_seconds::integer END)
WHERE key = @key AND (status = 'REQUESTED')::required;

-- name: EscrowAdvance :exec
-- What the LP has done stays done, in whatever order its messages arrive.
UPDATE escrows
SET status = CASE WHEN @disputed::boolean THEN 'DISPUTED' ELSE status END,
    accepted = accepted OR @accepted::boolean, submitted = submitted OR @submitted::boolean,
    sync_at = now() + seconds(@poll_seconds::integer)
WHERE key = @key AND (status IN ('OPEN', 'DISPUTED'))::required;

-- name: EscrowMarkSubmitted :execrows
-- For a leg that has no other errand. It changes nothing that the order's lock guards.
UPDATE escrows e SET submitted = true, sync_at = now() + seconds(@poll_seconds::integer)
WHERE e.key = @key AND (e.status = 'OPEN') IS TRUE AND NOT e.replacing
  AND (SELECT l.status = 'BANK_PENDING' FROM legs l WHERE l.id = e.leg_id);

-- name: EscrowEnd :exec
UPDATE escrows SET status = @status, doubtful = doubtful OR @doubtful::boolean, sync_at = NULL
WHERE key = @key AND (status IN ('REQUESTED', 'OPEN', 'DISPUTED'))::required;

-- name: EscrowDoubt :exec
UPDATE escrows SET doubtful = true WHERE key = @key;

-- name: EscrowSetReplacing :exec
UPDATE escrows SET replacing = @replacing WHERE key = @key AND (status IN ('OPEN', 'DISPUTED'))::required;

-- name: EscrowHurry :exec
UPDATE escrows SET sync_at = least(sync_at, now() + seconds(@within_seconds::integer)) WHERE key = @key;

-- name: EscrowTakeDue :many
-- Moving sync_at out is the retry: a job that reaches the LP moves it further.
UPDATE escrows SET sync_at = now() + seconds(@retry_seconds::integer)
WHERE id = ANY(ARRAY(
    SELECT e.id FROM escrows e WHERE e.sync_at <= now() ORDER BY e.sync_at LIMIT 500 FOR NO KEY UPDATE SKIP LOCKED))
RETURNING key;

-- name: EscrowGetAccount :one
-- For the LP, which gave it to us. No person sees it.
SELECT * FROM bank_accounts WHERE id = @id;

-- name: LPDeliveryRecord :one
-- Locks the transfer. The first leg of its partner to name it keeps it.
INSERT INTO chain_deposits AS d (code, partner_id, network, tx_hash, log_index, amount_usdt, status, leg_id)
VALUES (@code, @partner_id, @network, @tx_hash, @log_index, @amount_usdt, 'LP_DELIVERY', @leg_id)
ON CONFLICT ON CONSTRAINT chain_deposits_once DO UPDATE
SET leg_id = coalesce(d.leg_id, CASE WHEN d.partner_id = excluded.partner_id THEN excluded.leg_id END)
RETURNING *;

-- name: LPDeliveryLockOwed :many
-- A leg's deliveries that still stand as deposits.
SELECT * FROM chain_deposits WHERE leg_id = @leg_id AND status = 'CREDITED' ORDER BY id FOR NO KEY UPDATE;

-- name: LPDeliveryWasCredited :one
SELECT EXISTS (SELECT FROM ledger_entries WHERE fact = @leg_code AND type = 'CREDIT');
