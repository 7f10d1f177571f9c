-- One of a partner's users, as buyer and as seller.

-- name: PersonSeen :one
SELECT (EXISTS (SELECT FROM members m WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id)
        OR EXISTS (SELECT FROM deposit_orders d WHERE d.partner_user_id = @partner_user_id AND d.partner_id + 0 = @partner_id))::boolean;

-- name: PersonListPayerNames :many
SELECT latest.payer_name FROM (
    SELECT d.payer_name, d.created_at FROM deposit_orders d
    WHERE d.partner_user_id = @partner_user_id AND d.partner_id + 0 = @partner_id::bigint
    ORDER BY d.created_at DESC LIMIT @scan_limit
) latest GROUP BY latest.payer_name ORDER BY max(latest.created_at) DESC LIMIT @row_limit;

-- name: PersonListAccounts :many
-- Logs that they are shown.
WITH had AS (
    SELECT h.account_id, h.created_at FROM member_accounts h WHERE h.member_id = @member_id
), logged AS (
    INSERT INTO account_showings (account_id, viewer, subject) SELECT had.account_id, @viewer::text, @subject::text FROM had
)
SELECT sqlc.embed(a), had.created_at AS since, EXISTS (SELECT FROM blocked_accounts b WHERE b.fingerprint = a.fingerprint) AS blocked
FROM had JOIN bank_accounts a ON a.id = had.account_id ORDER BY had.created_at DESC;

-- name: PersonListNamesakes :many
-- The buyers who have paid under one of these names, among each partner's newest orders in it.
SELECT p.id AS partner_id, p.code AS partner_code, p.name AS partner_name, o.partner_user_id, min(o.payer_name)::text AS payer_name,
       EXISTS (SELECT FROM blocks k WHERE k.partner_id = p.id AND k.partner_user_id = o.partner_user_id) AS blocked
FROM partners p CROSS JOIN unnest(@names::text[]) AS given (name) CROSS JOIN LATERAL (
    SELECT d.partner_user_id, d.payer_name, d.created_at FROM deposit_orders d
    WHERE search_key(d.payer_name) = ANY(ARRAY[search_key(given.name)]) AND d.partner_id = p.id
    ORDER BY search_key(d.payer_name) DESC, d.id DESC LIMIT @scan_limit) o
WHERE p.id > 0
GROUP BY p.id, o.partner_user_id ORDER BY max(o.created_at) DESC LIMIT @row_limit;

-- name: PersonListCases :many
SELECT sqlc.embed(c), sqlc.embed(o)
FROM (
    SELECT mine.id FROM (
        SELECT k.id FROM deposit_orders d CROSS JOIN LATERAL (SELECT x.id FROM cases x WHERE x.deposit_order_id = d.id OFFSET 0) k
        WHERE d.partner_user_id = @partner_user_id AND d.partner_id + 0 = @partner_id::bigint
        UNION SELECT p.case_id FROM case_parties p
        WHERE coalesce(p.partner_id, 0) = @partner_id::bigint
          AND coalesce(p.member_id, 0) = (SELECT m.id FROM members m WHERE m.partner_id = @partner_id::bigint AND m.partner_user_id = @partner_user_id)
    ) mine WHERE mine.id + 0 < @before::bigint ORDER BY mine.id DESC LIMIT @row_limit
) page
JOIN cases c ON c.id = page.id
JOIN deposit_orders o ON o.id = c.deposit_order_id
ORDER BY page.id DESC;

-- name: SellerRecordList :many
SELECT * FROM seller_records WHERE member_id = ANY(@member_ids::bigint[]);

-- name: SellerCountLapses :one
-- The cards of the last day that a seller did not confirm in time, and that proved to be paid in full.
SELECT count(*)::integer FROM (
    SELECT p.case_id FROM case_parties p
    WHERE coalesce(p.partner_id, 0) = @partner_id::bigint AND coalesce(p.member_id, 0) = @member_id::bigint
    ORDER BY p.case_id DESC LIMIT 1000
) latest
CROSS JOIN LATERAL (SELECT x.leg_id, x.source, x.resolution, x.resolved_at FROM cases x WHERE x.id = latest.case_id OFFSET 0) k
WHERE k.source = 'CONFIRM_TIMEOUT' AND k.resolution = 'CONFIRM' AND k.resolved_at > now() - interval '24 hours'
  AND (SELECT t.paid_krw = t.amount_krw FROM card_totals t WHERE t.leg_id = k.leg_id);

-- name: MemberClose :one
WITH unlinked AS (DELETE FROM telegram_links t WHERE t.member_id = @id)
UPDATE members m
SET closed_at = now(), trading_status = 'PAUSED', pause_at = NULL, pause_reason = NULL, confirm_mode = 'MANUAL', bank_problem = NULL,
    telegram_chat_id = '', telegram_linked = false, notices_refused_at = NULL
WHERE m.id = @id AND NOT EXISTS (SELECT FROM withdraw_orders w WHERE w.member_id = m.id AND w.status < 'COMPLETED')
RETURNING m.*;
