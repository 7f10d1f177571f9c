-- needs_clean_up says that the LP may hold a trade under the escrow's key that nobody is going to pay.

-- name: EscrowRequest :one
INSERT INTO escrows (leg_id, key, needs_clean_up) VALUES (@leg_id, @key, @needs_clean_up) RETURNING *;

-- name: EscrowListByLegs :many
SELECT * FROM escrows WHERE leg_id = ANY(@leg_ids::bigint[]) ORDER BY leg_id, id;

-- name: EscrowGet :one
SELECT * FROM escrows WHERE key = @key;

-- name: EscrowGetOrder :one
SELECT o.code, o.partner_id FROM deposit_orders o
WHERE o.id = (SELECT l.deposit_order_id FROM legs l WHERE l.id = (SELECT e.leg_id FROM escrows e WHERE e.key = @key));

-- name: EscrowAttach :one
-- If the LP has already sent word under this key, it is asked again at once.
UPDATE escrows
SET status = 'OPEN', trade_id = @trade_id, accepted = @accepted, needs_clean_up = needs_clean_up OR @needs_clean_up::boolean,
    sync_at = now() + seconds(CASE WHEN needs_clean_up THEN 0 ELSE @poll_seconds::integer END)
WHERE key = @key AND (status = 'REQUESTED') IS TRUE
RETURNING *;

-- name: EscrowAdvance :one
-- What the LP has done stays done, in whatever order its messages arrive.
UPDATE escrows
SET status = CASE WHEN @disputed::boolean THEN 'DISPUTED' ELSE status END,
    accepted = accepted OR @accepted::boolean, submitted = submitted OR @submitted::boolean,
    sync_at = now() + seconds(@poll_seconds::integer)
WHERE key = @key AND (status IN ('OPEN', 'DISPUTED')) IS TRUE
RETURNING *;

-- name: EscrowMarkSubmitted :one
-- For a leg that needs no other call to the LP. It changes nothing that the order's lock guards.
UPDATE escrows e SET submitted = true, sync_at = now() + seconds(@poll_seconds::integer)
WHERE e.key = @key AND (e.status = 'OPEN') IS TRUE AND NOT e.replacing
  AND (SELECT l.status = 'BANK_PENDING' FROM legs l WHERE l.id = e.leg_id)
RETURNING e.*;

-- name: EscrowEnd :one
UPDATE escrows SET status = @status, needs_clean_up = needs_clean_up OR @needs_clean_up::boolean, sync_at = NULL
WHERE key = @key AND (status IN ('REQUESTED', 'OPEN', 'DISPUTED')) IS TRUE
RETURNING *;

-- name: EscrowNeedCleanUp :one
UPDATE escrows SET needs_clean_up = true WHERE key = @key RETURNING *;

-- name: EscrowSetReplacing :one
UPDATE escrows SET replacing = @replacing WHERE key = @key AND (status IN ('OPEN', 'DISPUTED')) IS TRUE
RETURNING *;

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
