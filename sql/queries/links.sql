-- name: LinkCreate :one
INSERT INTO matching_links (code, partner_id, partner_user_id, partner_reference, title, network, amount_krw,
                            match_wait_seconds, advertised, key_id, expires_at)
VALUES (@code, @partner_id, @partner_user_id, @partner_reference, @title, @network, @amount_krw,
        @match_wait_seconds, @advertised, @key_id, now() + seconds(@life_seconds::integer))
RETURNING *;

-- name: LinkGet :many
-- Links by code, newest first, with what they lead to.
SELECT sqlc.embed(k), (k.expires_at <= clock_timestamp())::boolean AS overdue, r.withdraw_order_id,
       w.code AS withdraw_order_code, m.name AS seller_name, o.code AS deposit_order_code, o.partner_user_id AS buyer_user_id
FROM matching_links k
LEFT JOIN reservations r ON r.link_id = k.id
LEFT JOIN withdraw_orders w ON w.id = r.withdraw_order_id
LEFT JOIN members m ON m.id = w.member_id
LEFT JOIN deposit_orders o ON o.id = k.deposit_order_id
WHERE k.code = ANY(@codes::text[])
ORDER BY k.id DESC;

-- name: LinkListCodes :many
SELECT code FROM matching_links WHERE partner_id = ANY(ARRAY[@partner_id::bigint]) AND id < @before
ORDER BY partner_id DESC, id DESC LIMIT @row_limit;

-- name: LinkListDue :many
SELECT code FROM matching_links WHERE status = 'ACTIVE' AND expires_at <= now() AND code <> ALL(@aside::text[])
ORDER BY expires_at LIMIT @row_limit FOR NO KEY UPDATE SKIP LOCKED;

-- name: LinkUse :execrows
UPDATE matching_links SET status = 'USED', deposit_order_id = @deposit_order_id
WHERE id = @id AND (status = 'ACTIVE' AND expires_at > clock_timestamp()) IS TRUE;

-- name: LinkEnd :many
UPDATE matching_links SET status = @status
WHERE id = ANY(ARRAY(
    SELECT k.id FROM matching_links k WHERE k.code = ANY(@codes::text[]) AND (k.status = 'ACTIVE') IS TRUE
    ORDER BY k.id FOR NO KEY UPDATE))
RETURNING id, code;

-- name: ReservationCreate :one
-- It keeps the rate that its order has now, which must be one to sell at.
INSERT INTO reservations (link_id, withdraw_order_id, rate)
SELECT @link_id, o.id, o.rate FROM buyable_orders o WHERE o.id = @withdraw_order_id::bigint
  AND EXISTS (SELECT FROM rate_in_force r WHERE in_band(o.rate, o.min_rate, r.low_rate, r.high_rate))
RETURNING id;

-- name: ReservationGetLive :many
SELECT sqlc.embed(k), (k.expires_at <= clock_timestamp())::boolean AS overdue
FROM reservations r JOIN matching_links k ON k.id = r.link_id
WHERE r.withdraw_order_id = @withdraw_order_id AND r.status = 'LIVE';

-- name: ReservationAttach :many
-- Hands the reservation's LOCK to the leg. One that has been released can never attach.
UPDATE reservations r SET status = 'ATTACHED', leg_id = l.id
FROM legs l, journal_entries j
WHERE r.link_id = @link_id AND (r.status = 'LIVE') IS TRUE
  AND l.code = @leg_code AND l.withdraw_order_id = r.withdraw_order_id AND l.rate = r.rate
  AND j.reservation_id = r.id AND j.type = 'LOCK' AND j.amount_krw >= l.amount_krw
RETURNING r.id, r.withdraw_order_id, (j.amount_krw - l.amount_krw)::bigint AS unlock_krw,
          (usdt_for(j.amount_krw, r.rate) - l.usdt)::bigint AS unlock_usdt;

-- name: ReservationRelease :many
-- What to unlock is what the journal locked, whatever the link says.
UPDATE reservations r SET status = @status
FROM journal_entries j
WHERE r.link_id = ANY(@link_ids::bigint[]) AND (r.status = 'LIVE') IS TRUE AND j.reservation_id = r.id AND j.type = 'LOCK'
RETURNING r.id, r.withdraw_order_id, j.amount_krw AS unlock_krw, usdt_for(j.amount_krw, r.rate)::bigint AS unlock_usdt;
