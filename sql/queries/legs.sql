-- The caller holds the deposit order's lock. A card's legs always change together.

-- name: LegCreate :exec
INSERT INTO legs (code, deposit_order_id, card_code, type, status, amount_krw, rate, usdt, fee_usdt, withdraw_order_id,
                  payee_partner_id, member_id, seller_user_id, withdraw_order_code, account_id, bank_watch)
VALUES (@code, @deposit_order_id, @card_code, @type, @status, @amount_krw, @rate, @usdt, @fee_usdt, @withdraw_order_id,
        @payee_partner_id, @member_id, @seller_user_id, @withdraw_order_code, @account_id, @bank_watch);

-- name: LegListByOrder :many
SELECT * FROM legs l WHERE l.deposit_order_id = (SELECT o.id FROM deposit_orders o WHERE o.code = @order_code) ORDER BY l.id;

-- name: LegListByLeg :many
SELECT * FROM legs l WHERE l.deposit_order_id = (SELECT one.deposit_order_id FROM legs one WHERE one.code = @leg_code) ORDER BY l.id;

-- name: LegListByOrders :many
SELECT * FROM legs WHERE deposit_order_id = ANY(@deposit_order_ids::bigint[]) ORDER BY deposit_order_id, id;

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

-- name: LegQuote :exec
UPDATE legs SET status = 'CREATED', rate = @rate, usdt = @usdt, fee_usdt = @fee_usdt, account_id = @account_id
WHERE code = @code AND (status = 'RESERVED')::required;

-- name: LegSetAccount :exec
UPDATE legs SET account_id = @account_id WHERE code = @code AND (account_id IS NULL AND closed_at IS NULL)::required;

-- name: CardReport :exec
-- A card that was disputed before its report keeps that status.
UPDATE legs
SET status = CASE status WHEN 'CREATED' THEN 'BANK_PENDING' ELSE status END, reported_at = now(),
    confirm_due_at = @confirm_due_at, remind_at = @remind_at
WHERE code = ANY(@codes::text[]) AND (status IN ('CREATED', 'DISPUTED') AND reported_at IS NULL)::required;

-- name: CardRemind :exec
UPDATE legs SET remind_at = NULL WHERE code = ANY(@codes::text[]) AND (status = 'BANK_PENDING' AND remind_at IS NOT NULL)::required;

-- name: CardDispute :exec
UPDATE legs SET status = 'DISPUTED' WHERE code = ANY(@codes::text[]) AND (status IN ('CREATED', 'BANK_PENDING'))::required;

-- name: CardClose :exec
-- Nobody can have paid an account that was never shown, so the bank is no longer watched for it.
UPDATE legs
SET status = @status, settled_by = @settled_by, closed_at = now(), dropped = @dropped,
    bank_watch = bank_watch AND @shown::boolean
WHERE code = ANY(@codes::text[]) AND (status = @expected)::required;
