-- name: AdvertiserPut :exec
-- New terms end a back-off, but never the time that a job has to post its link.
INSERT INTO advertisers AS a (partner_id, enabled, chat_id, wait_seconds, partner_user_id)
VALUES (@partner_id, @enabled, @chat_id, @wait_seconds, @partner_user_id)
ON CONFLICT (partner_id) DO UPDATE
SET enabled = excluded.enabled, chat_id = excluded.chat_id, wait_seconds = excluded.wait_seconds,
    partner_user_id = excluded.partner_user_id, failures = 0, last_error = '',
    due_at = CASE WHEN a.link_id IS NULL THEN now() ELSE a.due_at END;

-- name: AdvertiserList :many
SELECT sqlc.embed(a), p.code AS partner_code, p.name AS partner_name, s.unwanted, s.ended, s.free, k.code AS link_code,
       coalesce((SELECT CASE WHEN o.closed_at IS NULL THEN o.code END FROM deposit_orders o WHERE o.id = a.deposit_order_id), '')::text AS open_order_code
FROM advertisers a
JOIN partners p ON p.id = a.partner_id
JOIN advertiser_states s ON s.partner_id = a.partner_id
LEFT JOIN matching_links k ON k.id = a.link_id
WHERE a.partner_id > @after AND a.partner_id <= @last
ORDER BY a.partner_id LIMIT @row_limit;

-- name: AdvertiserListDue :many
-- Only the pool's oldest order is asked for its age, so a pool of young orders costs one probe.
SELECT a.partner_id, a.turn
FROM advertisers a JOIN advertiser_states s ON s.partner_id = a.partner_id
WHERE (a.enabled OR a.link_id IS NOT NULL) AND a.due_at <= now()
  AND (s.unwanted OR s.ended OR (s.free AND now() - seconds(a.wait_seconds) >= (
      SELECT o.created_at FROM buyable_orders o
      WHERE o.pool_id = (SELECT p.pool_id FROM partners p WHERE p.id = a.partner_id)
        AND o.available_krw > 0 AND o.available_krw + 0 >= sqlc.arg(min_krw)::bigint
        AND NOT EXISTS (SELECT FROM reservations r WHERE r.withdraw_order_id = o.id AND r.status = 'LIVE')
      ORDER BY o.id LIMIT 1)))
ORDER BY a.partner_id;

-- name: AdvertiserStartTurn :execrows
UPDATE advertisers SET turn = turn + 1, due_at = now() + seconds(@lease_seconds::integer)
WHERE partner_id = @partner_id AND turn = @turn AND due_at <= now();

-- name: AdvertiserEndTurn :exec
UPDATE advertisers SET due_at = now() + seconds(@rest_seconds::integer) WHERE partner_id = @partner_id AND turn = @turn;

-- name: AdvertiserPick :many
-- The oldest order whose link the buyer could use in full, if it has waited long enough.
-- "+ 0" keeps the planner on the index that is in order of age.
SELECT oldest.code FROM (
    SELECT o.code, o.created_at FROM buyable_orders o
    WHERE may_buy(o, (SELECT p.pool_id FROM partners p WHERE p.id = @buyer_partner_id), @buyer_partner_id, @buyer_user_id)
      AND o.available_krw > 0 AND o.available_krw + 0 >= sqlc.arg(min_krw)::bigint
      AND least(o.available_krw, sqlc.arg(max_krw)::bigint) <= sqlc.arg(left_krw)::bigint
      AND NOT EXISTS (SELECT FROM reservations r WHERE r.withdraw_order_id = o.id AND r.status = 'LIVE')
    ORDER BY o.id LIMIT 1
) oldest
WHERE oldest.created_at <= now() - seconds(@wait_seconds::integer);

-- name: AdvertiserKeepLink :execrows
-- The guard of "one live link". It runs in the transaction that reserves, which a miss rolls back.
UPDATE advertisers SET link_id = @link_id, due_at = now() + seconds(@lease_seconds::integer)
WHERE partner_id = @partner_id AND turn = @turn AND link_id IS NULL AND enabled;

-- name: AdvertiserKeepPost :execrows
UPDATE advertisers SET post_chat_id = @chat_id, post_message_id = @message_id, failures = 0, last_error = ''
WHERE partner_id = @partner_id AND link_id = @link_id;

-- name: AdvertiserNoteFailure :exec
UPDATE advertisers SET failures = failures + 1, last_error = @last_error WHERE partner_id = @partner_id AND turn = @turn;

-- name: AdvertiserMoveChat :exec
UPDATE advertisers SET chat_id = @new_chat_id WHERE partner_id = @partner_id AND chat_id = @old_chat_id;

-- name: AdvertiserDropLink :many
-- Counts a link that has ended and makes room for the next, once. It returns the post that it had.
WITH held AS (
    SELECT h.partner_id, h.link_id, h.post_chat_id, h.post_message_id FROM advertisers h
    WHERE h.partner_id = @partner_id AND h.turn = @turn FOR NO KEY UPDATE
)
UPDATE advertisers a
SET link_id = NULL, post_message_id = NULL, deposit_order_id = k.deposit_order_id,
    used = a.used + (k.status = 'USED')::integer, expired = a.expired + (k.status = 'EXPIRED')::integer,
    cancelled = a.cancelled + (k.status = 'CANCELLED')::integer
FROM held JOIN matching_links k ON k.id = held.link_id
WHERE a.partner_id = held.partner_id AND k.status <> 'ACTIVE'
RETURNING k.code AS link_code, held.post_chat_id, held.post_message_id;
