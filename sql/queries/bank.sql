-- name: BankCardListWatched :many
-- The watched cards that pay an account, as far as they can be read without their orders' locks.
WITH accounts AS MATERIALIZED (SELECT a.id FROM bank_accounts a WHERE a.fingerprint = @fingerprint)
SELECT c.* FROM (SELECT DISTINCT l.card_code FROM accounts JOIN legs l ON l.account_id = accounts.id AND l.bank_watch) found
CROSS JOIN LATERAL (SELECT * FROM bank_cards x WHERE x.code = found.card_code LIMIT 1) c;

-- name: BankCardListByPayee :many
-- The cards that pay an account of a partner's or of its members', if they are live or closed within a day.
WITH accounts AS MATERIALIZED (
    SELECT a.id FROM bank_accounts a WHERE a.fingerprint = @fingerprint
), holders AS MATERIALIZED (
    SELECT DISTINCT h.member_id FROM accounts JOIN member_accounts h ON h.account_id = accounts.id
    WHERE (SELECT m.partner_id FROM members m WHERE m.id = h.member_id) = @partner_id::bigint
), found AS (
    SELECT latest.card_code FROM holders
    CROSS JOIN unnest(enum_range(NULL::withdraw_status)) s (status)
    CROSS JOIN LATERAL (
        SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(ARRAY[holders.member_id]) AND w.status = s.status
        ORDER BY w.member_id DESC, w.id DESC LIMIT 100
    ) sold
    CROSS JOIN LATERAL (
        SELECT x.card_code, x.account_id, x.closed_at FROM legs x WHERE x.withdraw_order_id = ANY(ARRAY[sold.id])
        ORDER BY x.withdraw_order_id DESC, x.id DESC LIMIT 1000
    ) latest
    WHERE latest.account_id = ANY(ARRAY(SELECT accounts.id FROM accounts)) AND coalesce(latest.closed_at, now()) > now() - interval '1 day'
    UNION
    SELECT x.card_code FROM accounts
    JOIN legs x ON x.account_id = accounts.id AND x.type = 'PARTNER' AND coalesce(x.partner_closed_at, 'infinity') > now() - interval '1 day'
    WHERE x.payee_partner_id = @partner_id::bigint
)
SELECT c.* FROM found CROSS JOIN LATERAL (SELECT * FROM bank_cards x WHERE x.code = found.card_code LIMIT 1) c;

-- name: DepositOrderLockByIDs :many
SELECT sqlc.embed(o), now()::timestamptz AS now FROM deposit_orders o WHERE o.id = ANY(@ids::bigint[])
ORDER BY o.id FOR NO KEY UPDATE;

-- name: BankCardListStanding :many
-- What is known of these cards' payments, and whether their payees have connected the account.
SELECT l.code, l.deposit_order_id, payee.connected::boolean AS connected, payee.automatic::boolean AS automatic,
       seen.krw::bigint AS seen_krw, seen.has_payment::boolean AS has_payment,
       totals.received_krw, (totals.paid_krw + totals.refund_krw > 0)::boolean AS has_paid_out,
       coalesce((SELECT max(k.resolved_at) FROM cases k
                 WHERE k.deposit_order_id = l.deposit_order_id AND k.leg_id + 0 = l.id AND k.received_krw > 0), 'epoch')::timestamptz AS ruled_at
FROM legs l
CROSS JOIN LATERAL (
    SELECT count(c.id) > 0 AS connected, coalesce(bool_or(m.confirm_mode = 'AUTO' AND m.account_id = c.account_id), false) AS automatic
    FROM legs x
    JOIN bank_connections c ON c.member_id = x.member_id AND c.ended_at IS NULL
     AND c.fingerprint = (SELECT a.fingerprint FROM bank_accounts a WHERE a.id = l.account_id)
    JOIN members m ON m.id = c.member_id
    WHERE x.deposit_order_id = l.deposit_order_id AND x.card_code = l.card_code
) payee
CROSS JOIN LATERAL (
    SELECT coalesce(sum((SELECT r.amount_krw FROM bank_rows r WHERE r.id = u.bank_row_id)), 0) AS krw, coalesce(bool_or(u.pays), false) AS has_payment
    FROM bank_row_uses u WHERE u.leg_id = l.id
) seen
CROSS JOIN LATERAL (SELECT * FROM card_totals x WHERE x.leg_id = l.id LIMIT 1) totals
WHERE l.code = ANY(@card_codes::text[]);

-- name: CardWatch :many
UPDATE legs
SET bank_watch = @bank_watch, bank_fed = @bank_fed, bank_due_at = @bank_due_at, bank_looked_at = @bank_looked_at,
    bank_failing = @bank_failing, bank_ambiguous = @bank_ambiguous, bank_asked = @bank_asked, noted_krw = @noted_krw,
    version = version + (closed_at IS NULL AND (noted_krw, bank_asked, bank_ambiguous, bank_failing)
                         IS DISTINCT FROM (@noted_krw, @bank_asked, @bank_ambiguous, @bank_failing))::integer
WHERE code = ANY(@codes::text[])
RETURNING *;

-- name: CardPlanLook :exec
UPDATE legs SET bank_due_at = @bank_due_at WHERE code = ANY(@codes::text[]);

-- name: CardUnwatchOld :execrows
UPDATE legs SET bank_watch = false
WHERE id = ANY(ARRAY(
    SELECT l.id FROM legs l WHERE l.bank_watch AND l.bank_due_at IS NULL AND l.closed_at < now() - interval '1 day'
    LIMIT @row_limit FOR NO KEY UPDATE SKIP LOCKED));
