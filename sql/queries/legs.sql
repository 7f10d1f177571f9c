-- The caller holds the deposit order's lock. A card's legs always change together.
-- Each transition names the state that it leaves, and returns the rows. From any other it finds none.

-- name: LegCreate :one
-- No leg is made during a halt, or without a usable rate.
-- A P2P leg takes its payee from the seller's order, which the caller
-- has locked. Its rate is its link's reservation's, or else the order's, if that is in the band. It joins
-- the card of an earlier leg that pays the same account, if that is the same partner's: one
-- partner's word must never settle another's leg.
WITH terms AS MATERIALIZED (
    SELECT o.id AS deposit_order_id, o.fee_bps,
           coalesce(v.rate, w.rate, 0) AS rate, coalesce(usdt_for(@amount_krw::bigint, coalesce(v.rate, w.rate)), 0) AS usdt,
           CASE WHEN v.id IS NULL AND w.id IS NOT NULL THEN r.rate END AS reference_rate, r.reprice_bps,
           w.id AS withdraw_order_id, w.code AS withdraw_order_code, w.member_id, w.partner_user_id AS seller_user_id,
           CASE sqlc.arg(type)::leg_type WHEN 'PARTNER' THEN o.partner_id ELSE w.partner_id END AS payee_partner_id,
           coalesce(m.account_id, sqlc.narg(partner_account_id)::bigint) AS account_id, coalesce(m.confirm_mode = 'AUTO', false) AS bank_watch
    FROM deposit_orders o CROSS JOIN rate_in_force r
    LEFT JOIN withdraw_orders w ON w.id = sqlc.narg(withdraw_order_id)::bigint
    LEFT JOIN members m ON m.id = w.member_id
    LEFT JOIN reservations v ON v.link_id = sqlc.narg(link_id)::bigint AND (v.status = 'LIVE' AND v.withdraw_order_id = w.id) IS TRUE
    WHERE o.id = @deposit_order_id::bigint AND o.status < 'MATCHED' AND NOT EXISTS (SELECT FROM open_halts)
      AND (w.id IS NULL OR v.id IS NOT NULL
           OR (in_band(w.rate, w.min_rate, r.low_rate, r.high_rate) AND r.rate >= coalesce(w.min_rate, 0) AND NOT w.awaiting_price))
)
INSERT INTO legs (code, deposit_order_id, card_code, joined_card_krw, type, status, amount_krw, rate, usdt, fee_usdt, withdraw_order_id,
                  withdraw_order_code, member_id, seller_user_id, payee_partner_id, account_id, bank_watch, reference_rate, reprice_bps)
SELECT @code::text, t.deposit_order_id, coalesce(card.code, @code::text), card.krw + @amount_krw::bigint,
       sqlc.arg(type)::leg_type, CASE sqlc.arg(type)::leg_type WHEN 'LP' THEN 'RESERVED' ELSE 'CREATED' END::leg_status,
       @amount_krw::bigint, t.rate, t.usdt, div(t.usdt::numeric * t.fee_bps, 10000), t.withdraw_order_id,
       t.withdraw_order_code, t.member_id, t.seller_user_id, t.payee_partner_id, t.account_id, t.bank_watch,
       t.reference_rate, CASE WHEN t.reference_rate IS NOT NULL THEN t.reprice_bps END
FROM terms t CROSS JOIN LATERAL (
    SELECT min(x.card_code) AS code, sum(x.amount_krw) AS krw FROM legs x
    WHERE x.deposit_order_id = t.deposit_order_id AND x.account_id + 0 = t.account_id AND x.payee_partner_id = t.payee_partner_id) card
RETURNING legs.*;

-- name: LegListByOrders :many
SELECT * FROM legs WHERE deposit_order_id = ANY(@deposit_order_ids::bigint[]) ORDER BY deposit_order_id, id;

-- name: LegListByOrderCode :many
SELECT l.* FROM legs l WHERE l.deposit_order_id = (SELECT o.id FROM deposit_orders o WHERE o.code = @code) ORDER BY l.id;

-- name: LegListBySibling :many
-- The legs of the order that has this leg.
SELECT l.* FROM legs l WHERE l.deposit_order_id = (SELECT one.deposit_order_id FROM legs one WHERE one.code = @leg_code) ORDER BY l.id;

-- name: LegGetOrderCode :one
SELECT o.code FROM legs l JOIN deposit_orders o ON o.id = l.deposit_order_id WHERE l.code = @leg_code;

-- name: LegListForPayee :many
-- The latest legs of each withdraw order, but for those whose deposit order was never matched.
SELECT sqlc.embed(l), sqlc.embed(o),
       (SELECT sum(c.amount_krw) FROM legs c WHERE c.deposit_order_id = l.deposit_order_id AND c.card_code = l.card_code)::bigint AS card_krw
FROM unnest(@withdraw_order_ids::bigint[]) w (id)
CROSS JOIN LATERAL (
    SELECT x.id FROM legs x WHERE x.withdraw_order_id = ANY(ARRAY[w.id]) AND (x.closed_at IS NULL OR NOT @only_live::boolean)
    ORDER BY x.withdraw_order_id DESC, x.id DESC LIMIT 500
) latest
JOIN legs l ON l.id = latest.id
JOIN deposit_orders o ON o.id = l.deposit_order_id
WHERE o.matched_at IS NOT NULL
ORDER BY l.id;

-- name: LegQuote :many
UPDATE legs l
SET version = l.version + 1, status = 'CREATED', rate = @rate, usdt = usdt_for(l.amount_krw, @rate), account_id = @account_id,
    fee_usdt = div(usdt_for(l.amount_krw, @rate)::numeric * (SELECT o.fee_bps FROM deposit_orders o WHERE o.id = l.deposit_order_id), 10000)
WHERE l.code = @code AND l.status = 'RESERVED'
RETURNING l.*;

-- name: LegSetAccount :many
UPDATE legs SET version = version + 1, account_id = @account_id
WHERE code = @code AND account_id IS NULL AND closed_at IS NULL RETURNING *;

-- name: CardReport :many
-- A card that was disputed before its report keeps that status. The payee is reminded halfway to its deadline.
UPDATE legs
SET version = version + 1, status = CASE status WHEN 'CREATED' THEN 'BANK_PENDING' ELSE status END, reported_at = now(),
    confirm_due_at = now() + seconds(@confirm_seconds::integer), remind_at = now() + seconds(@confirm_seconds::integer) / 2
WHERE code = ANY(@codes::text[]) AND status IN ('CREATED', 'DISPUTED') AND reported_at IS NULL
RETURNING *;

-- name: CardRemind :many
UPDATE legs SET remind_at = NULL WHERE code = ANY(@codes::text[]) AND status = 'BANK_PENDING' AND remind_at IS NOT NULL RETURNING *;

-- name: CardDispute :many
UPDATE legs SET version = version + 1, status = 'DISPUTED'
WHERE code = ANY(@codes::text[]) AND status IN ('CREATED', 'BANK_PENDING') RETURNING *;

-- name: CardClose :many
-- Nobody can have paid an account that was never shown, so the bank is no longer watched for it.
-- short_krw is what a ruling found missing from the leg last_code.
UPDATE legs l
SET version = l.version + 1, status = @status, settled_by = @settled_by, closed_at = now(), dropped = o.matched_at IS NULL,
    bank_watch = l.bank_watch AND o.started_at IS NOT NULL,
    short_krw = CASE l.code WHEN @last_code::text THEN @short_krw::bigint ELSE 0 END,
    short_fee_usdt = CASE WHEN l.code = @last_code::text AND @short_krw::bigint > 0
                          THEN l.fee_usdt - fee_for(l.amount_krw - @short_krw::bigint, l.rate, o.fee_bps) ELSE 0 END
FROM deposit_orders o
WHERE l.code = ANY(@codes::text[]) AND l.status = @expected AND o.id = l.deposit_order_id
RETURNING l.*;
