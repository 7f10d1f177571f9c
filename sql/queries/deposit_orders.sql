-- Each transition names the state that it leaves, and returns the row. From any other it finds none.

-- name: DepositOrderCreate :one
-- wake_at is set as if the order will match at once. When it does, no indexed column changes, and
-- PostgreSQL updates the row without touching an index.
INSERT INTO deposit_orders (code, partner_id, partner_user_id, partner_reference, payer_name, origin, network,
                            amount_krw, fee_bps, match_wait_seconds, wake_at)
VALUES (@code, @partner_id, @partner_user_id, @partner_reference, @payer_name, @origin, @network, @amount_krw,
        (SELECT p.fee_bps FROM partners p WHERE p.id = @partner_id), @match_wait_seconds,
        now() + seconds(@wake_seconds::integer))
RETURNING *;

-- name: DepositOrderGet :one
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o WHERE o.code = @code;

-- name: DepositOrderLock :one
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o WHERE o.code = @code FOR NO KEY UPDATE;

-- name: DepositOrderLockByLeg :one
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o
WHERE o.id = (SELECT l.deposit_order_id FROM legs l WHERE l.code = @leg_code) FOR NO KEY UPDATE;

-- name: DepositOrderGetOpen :one
SELECT code, amount_krw FROM deposit_orders
WHERE partner_id = @partner_id AND partner_user_id = @partner_user_id AND closed_at IS NULL;

-- name: DepositOrderDefer :one
-- Leaves the order for a later attempt.
UPDATE deposit_orders
SET attempt_due_at = @due_at, wake_at = @due_at, waited = waited OR @waited::boolean, seller_changed = seller_changed OR @seller_changed::boolean
WHERE id = @id AND status = 'PENDING'
RETURNING *;

-- name: DepositOrderBeginAttempt :one
-- Starts an attempt at the LP, or takes over one that has run out of time.
UPDATE deposit_orders
SET status = 'MATCHING', version = version + 1, attempt = attempt + 1,
    attempt_due_at = now() + seconds(@timeout_seconds::integer), wake_at = now() + seconds(@timeout_seconds::integer)
WHERE id = @id AND (status = 'PENDING' OR (status = 'MATCHING' AND attempt_due_at <= now()))
RETURNING *;

-- name: DepositOrderMarkMatched :one
-- An order that closed meanwhile stays closed, and an attempt that was taken over cannot write. A
-- partner's own order counts as started, since its reply has the accounts, unless its buyer was blocked while the LP was asked.
UPDATE deposit_orders o
SET status = 'MATCHED', version = o.version + 1, matched_at = now(), attempt_due_at = NULL,
    started_at = CASE WHEN o.origin = 'API' AND (o.attempt = 0 OR NOT EXISTS (
        SELECT FROM blocks b WHERE b.partner_id = o.partner_id AND b.partner_user_id = o.partner_user_id)) THEN now() END,
    start_due_at = CASE WHEN o.origin <> 'API' AND @start_guard::boolean THEN now() + seconds(@start_seconds::integer) END,
    transfer_due_at = now() + seconds(@transfer_seconds::integer), wake_at = now() + seconds(@wake_seconds::integer)
WHERE o.id = @id AND o.status IN ('PENDING', 'MATCHING') AND o.attempt = @attempt
  AND o.amount_krw = (SELECT sum(l.amount_krw) FROM legs l WHERE l.deposit_order_id = @id AND l.status = 'CREATED')
RETURNING o.*;

-- name: DepositOrderStart :one
-- A blocked buyer is shown no account, and nobody a blocked account.
UPDATE deposit_orders o SET started_at = now()
WHERE o.id = @id AND o.status = 'MATCHED' AND o.started_at IS NULL AND o.cancel_reason IS NULL
  AND NOT EXISTS (SELECT FROM blocks b WHERE b.partner_id = o.partner_id AND b.partner_user_id = o.partner_user_id)
  AND NOT EXISTS (SELECT FROM legs l JOIN bank_accounts a ON a.id = l.account_id JOIN blocked_accounts k ON k.fingerprint = a.fingerprint
                  WHERE l.deposit_order_id = o.id AND l.closed_at IS NULL)
RETURNING o.*;

-- name: DepositOrderWarn :one
UPDATE deposit_orders SET warned_at = now() WHERE id = @id AND status = 'MATCHED' AND warned_at IS NULL RETURNING *;

-- name: DepositOrderCancel :one
UPDATE deposit_orders SET cancel_reason = @reason WHERE id = @id AND status = 'MATCHED' AND cancel_reason IS NULL RETURNING *;

-- name: DepositOrderClose :one
-- Closes an order that has no live leg. A matched one ends as its legs say; any other needs its reason given.
UPDATE deposit_orders o
SET version = o.version + 1, closed_at = now(), attempt_due_at = NULL, wake_at = NULL, settled_krw = l.settled_krw,
    release_after = CASE WHEN l.settled_krw = 0 THEN o.release_after ELSE now() + seconds((
        SELECT CASE WHEN f.is_first THEN @first_seconds::integer ELSE @later_seconds::integer END FROM first_purchases f WHERE f.id = o.id)) END,
    status = CASE
        WHEN l.settled_krw = o.amount_krw THEN 'COMPLETED'
        WHEN l.settled_krw > 0 THEN 'PARTIALLY_COMPLETED'
        WHEN sqlc.narg(unmatched_reason)::close_reason IN ('UNFILLED_NO_LIQUIDITY', 'MATCH_FAILED') THEN 'FAILED'
        WHEN o.cancel_reason IS NULL AND l.failed > 0 THEN 'EXPIRED'
        ELSE 'CANCELLED' END::deposit_status,
    close_reason = CASE
        WHEN o.matched_at IS NULL THEN sqlc.narg(unmatched_reason)::close_reason
        WHEN l.settled_krw = o.amount_krw THEN 'ALL_SETTLED'
        WHEN l.last_settled_at > o.transfer_due_at THEN 'PARTIAL_LATE_SETTLE'
        WHEN l.settled_krw > 0 THEN 'PARTIAL_EXPIRE'
        WHEN o.cancel_reason IS NOT NULL THEN o.cancel_reason
        WHEN l.failed > 0 THEN 'NO_SETTLEMENT_EXPIRE'
        ELSE 'ALL_CANCELLED' END
FROM (
    SELECT coalesce(sum(x.paid_krw) FILTER (WHERE x.status = 'SETTLED'), 0) AS settled_krw,
           max(x.closed_at) FILTER (WHERE x.status = 'SETTLED') AS last_settled_at,
           count(*) FILTER (WHERE x.status = 'FAILED') AS failed, count(*) FILTER (WHERE x.closed_at IS NULL) AS live
    FROM legs x WHERE x.deposit_order_id = @id
) l
WHERE o.id = @id AND o.status <= 'MATCHED' AND l.live = 0
RETURNING o.*;

-- name: DepositOrderTouch :exec
UPDATE deposit_orders SET version = version + @changes::integer, wake_at = @wake_at WHERE id = @id;

-- name: DepositOrderShowAccounts :many
-- The only way to a leg's account: nothing before the start, and every showing logged.
WITH shown AS (
    SELECT a.* FROM bank_accounts a
    WHERE a.id = ANY(ARRAY(SELECT l.account_id FROM legs l WHERE l.deposit_order_id = @id))
      AND (SELECT o.started_at IS NOT NULL FROM deposit_orders o WHERE o.id = @id)
), logged AS (
    INSERT INTO account_showings (account_id, viewer, subject) SELECT shown.id, @viewer::text, @code::text FROM shown
)
SELECT * FROM shown;
