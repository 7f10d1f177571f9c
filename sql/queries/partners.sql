-- name: PartnerCreate :one
WITH created AS (
    INSERT INTO partners (code, name) VALUES (@code, @name) RETURNING id
), opened AS (
    INSERT INTO partitions (partner_id, network) SELECT created.id, unnest(enum_range(NULL::network)) FROM created
)
SELECT id FROM created;

-- name: PartnerUpdate :exec
UPDATE partners SET
    name                = coalesce(sqlc.narg(name), name),
    fee_bps             = coalesce(sqlc.narg(fee_bps), fee_bps),
    p2p_enabled         = coalesce(sqlc.narg(p2p_enabled), p2p_enabled),
    cross_matching      = coalesce(sqlc.narg(cross_matching), cross_matching),
    lp_enabled          = coalesce(sqlc.narg(lp_enabled), lp_enabled),
    sign_in_url         = coalesce(sqlc.narg(sign_in_url), sign_in_url),
    sell_url            = coalesce(sqlc.narg(sell_url), sell_url),
    allowed_origins     = coalesce(sqlc.narg(allowed_origins)::text[], allowed_origins),
    trusted_addresses_only = coalesce(sqlc.narg(trusted_addresses_only), trusted_addresses_only),
    withdrawal_review_usdt = coalesce(sqlc.narg(withdrawal_review_usdt), CASE WHEN NOT sqlc.arg(set_review_limit)::boolean THEN withdrawal_review_usdt END),
    parent_id           = CASE WHEN @set_parent::boolean THEN sqlc.narg(parent_id)::bigint ELSE parent_id END,
    fallback_account_id = CASE WHEN @set_fallback::boolean THEN sqlc.narg(fallback_account_id)::bigint ELSE fallback_account_id END
WHERE id = @id;

-- name: PartnerLineage :many
-- The partner with this code, then its ancestors. The listing lock keeps the answer true.
WITH RECURSIVE line AS (
    SELECT p.id, p.parent_id, 0 AS depth FROM partners p WHERE p.code = @code
    UNION ALL
    SELECT p.id, p.parent_id, line.depth + 1 FROM line JOIN partners p ON p.id = line.parent_id
)
SELECT line.id FROM line ORDER BY line.depth;

-- name: PartnerOrdersLock :exec
-- Locks the open withdraw orders of a partner and its descendants. Partners' rows come after them
-- in the lock order, because a freeze holds one while it waits for a gate.
WITH RECURSIVE below AS (
    SELECT p.id FROM partners p WHERE p.id = @id
    UNION ALL
    SELECT p.id FROM below JOIN partners p ON p.parent_id = below.id
)
SELECT w.id FROM below
JOIN members m ON m.partner_id = below.id
JOIN withdraw_orders w ON w.member_id = m.id AND w.status < 'COMPLETED'
ORDER BY w.id
FOR NO KEY UPDATE OF w;

-- name: PartnerRepool :many
-- Brings pool_id up to date on a partner and its descendants, and returns the members whose open
-- orders hold a copy of a value that changed.
WITH RECURSIVE above AS (
    SELECT p.id, p.parent_id, p.cross_matching FROM partners p WHERE p.id = @id
    UNION ALL
    SELECT p.id, p.parent_id, p.cross_matching FROM above JOIN partners p ON p.id = above.parent_id
), below AS (
    SELECT p.id FROM partners p WHERE p.id = @id
    UNION ALL
    SELECT p.id FROM below JOIN partners p ON p.parent_id = below.id
), root AS (
    SELECT CASE WHEN above.cross_matching THEN 0 ELSE above.id END AS pool_id FROM above WHERE above.parent_id IS NULL
), moved AS (
    UPDATE partners p SET pool_id = CASE WHEN p.p2p_enabled THEN root.pool_id END
    FROM below, root
    WHERE p.id = below.id AND p.pool_id IS DISTINCT FROM CASE WHEN p.p2p_enabled THEN root.pool_id END
    RETURNING p.id
)
SELECT m.id FROM moved JOIN members m ON m.partner_id = moved.id
WHERE EXISTS (SELECT FROM withdraw_orders w WHERE w.member_id = m.id AND w.status < 'COMPLETED');

-- name: PartnerIDOf :one
SELECT id FROM partners WHERE code = @code;

-- name: PartnerProfile :one
SELECT sqlc.embed(p), parent.code AS parent_code
FROM partners p LEFT JOIN partners parent ON parent.id = p.parent_id
WHERE p.id = @id;

-- name: PartnerProfileList :many
SELECT sqlc.embed(p), parent.code AS parent_code
FROM partners p LEFT JOIN partners parent ON parent.id = p.parent_id
WHERE p.id > @after ORDER BY p.id LIMIT @row_limit;

-- name: MemberPut :one
-- A bank connection is for one account, so a new account goes back to confirming by hand. A chat
-- that the seller linked stays unless the partner names another.
INSERT INTO members AS m (partner_id, partner_user_id, name, account_id, telegram_chat_id)
VALUES (@partner_id, @partner_user_id, @name, @account_id, @telegram_chat_id)
ON CONFLICT ON CONSTRAINT members_once DO UPDATE SET
    name = excluded.name, account_id = excluded.account_id, closed_at = NULL,
    (telegram_chat_id, telegram_linked, notices_refused_at) = (
        SELECT CASE WHEN kept THEN m.telegram_chat_id ELSE excluded.telegram_chat_id END, kept AND m.telegram_linked,
               CASE WHEN kept THEN m.notices_refused_at END
        FROM (SELECT excluded.telegram_chat_id = m.telegram_chat_id OR (m.telegram_linked AND excluded.telegram_chat_id = '') AS kept) chat),
    bank_problem = CASE WHEN m.account_id = excluded.account_id THEN m.bank_problem END,
    confirm_mode = CASE WHEN m.account_id = excluded.account_id THEN m.confirm_mode ELSE 'MANUAL' END
RETURNING *;

-- name: MemberNoteAccount :exec
INSERT INTO member_accounts (member_id, account_id) VALUES (@member_id, @account_id) ON CONFLICT DO NOTHING;

-- name: MemberOfPartner :one
SELECT * FROM members WHERE partner_id = @partner_id AND partner_user_id = @partner_user_id;

-- name: MemberList :many
SELECT * FROM members WHERE partner_id = ANY(ARRAY[@partner_id::bigint]) AND id > @after
ORDER BY partner_id, id LIMIT @row_limit;
