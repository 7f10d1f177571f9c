-- Search. viewer_id is the partner that searches its own side, or NULL for the operator.
--
-- Each branch reads a bounded number of rows from an index that is already in the order wanted.
-- "x = y" would free the planner to walk the primary key and filter, which it does once one value is
-- common. "x = ANY(ARRAY[y])" keeps x in the ORDER BY, which only its own index can give.

-- name: SearchAccounts :many
SELECT a.id FROM unnest(@fingerprints::bytea[]) AS given (fingerprint) JOIN bank_accounts a ON a.fingerprint = given.fingerprint
UNION
SELECT held.id FROM unnest(@names::text[]) AS given (name) CROSS JOIN LATERAL (
    SELECT a.id FROM bank_accounts a WHERE search_key(a.holder_name) = ANY(ARRAY[search_key(given.name)])
    ORDER BY search_key(a.holder_name) DESC, a.id DESC LIMIT @scan_limit) held;

-- name: SearchMembers :many
SELECT sqlc.embed(m), found.by_account::boolean AS by_account
FROM (
    SELECT x.id, bool_or(x.by_account) AS by_account FROM (
        SELECT m.id, false AS by_account FROM partners p JOIN members m ON m.partner_id = p.id AND m.partner_user_id = @text::text
        UNION ALL SELECT h.member_id, true FROM unnest(@accounts::bigint[]) AS given (id) JOIN member_accounts h ON h.account_id = given.id
    ) x GROUP BY x.id
) found
JOIN members m ON m.id = found.id
WHERE (m.partner_id = sqlc.narg(viewer_id)::bigint) IS NOT FALSE
ORDER BY found.id DESC LIMIT @row_limit;

-- name: SearchPurchases :many
-- What is found is an order, or one of its legs. The order's partner is shown the order, and a
-- payee's partner only its own legs. Where the index is by the other side's partner, the viewer's
-- rows are looked for among that partner's newest, which share scan_limit between them.
WITH side AS (
    SELECT p.id, p.id = coalesce(sqlc.narg(viewer_id)::bigint, p.id) AS own,
           CASE WHEN p.id = coalesce(sqlc.narg(viewer_id)::bigint, p.id) THEN @row_limit::integer
                ELSE greatest(@row_limit::integer, sqlc.arg(scan_limit)::integer / count(*) OVER ()) END AS most
    FROM (SELECT x.id FROM partners x WHERE x.id > 0 UNION ALL SELECT 0) p -- 0 is the LP
), own_orders AS (
    SELECT d.id FROM deposit_orders d WHERE d.code = @code::text
    UNION ALL SELECT x.id FROM side CROSS JOIN LATERAL (
        (SELECT d.id FROM deposit_orders d WHERE d.amount_krw = ANY(ARRAY[@krw::bigint]) AND d.partner_id = side.id
         ORDER BY d.amount_krw DESC, d.id DESC LIMIT side.most)
        UNION ALL
        (SELECT d.id FROM deposit_orders d
         WHERE search_key(d.partner_reference) = ANY(ARRAY[search_key(@text::text)]) AND d.partner_reference <> '' AND d.partner_id = side.id
         ORDER BY search_key(d.partner_reference) DESC, d.id DESC LIMIT side.most)
    ) x WHERE side.own
    UNION ALL (SELECT d.id FROM deposit_orders d
               WHERE d.partner_user_id = ANY(ARRAY[@text::text]) AND (d.partner_id = sqlc.narg(viewer_id)::bigint) IS NOT FALSE
               ORDER BY d.partner_user_id DESC, d.created_at DESC LIMIT @row_limit::integer)
), payers_orders AS (
    SELECT x.id FROM side CROSS JOIN unnest(@names::text[]) AS given (name) CROSS JOIN LATERAL (
        SELECT d.id FROM deposit_orders d WHERE search_key(d.payer_name) = ANY(ARRAY[search_key(given.name)]) AND d.partner_id = side.id
        ORDER BY search_key(d.payer_name) DESC, d.id DESC LIMIT side.most) x
), senders_rows AS (
    SELECT x.id FROM unnest(@names::text[]) AS given (name) CROSS JOIN LATERAL (
        SELECT r.id FROM bank_rows r WHERE search_key(r.sender) = ANY(ARRAY[search_key(given.name)])
        ORDER BY search_key(r.sender) DESC, r.id DESC LIMIT @scan_limit::integer) x
), leg_ids AS (
    SELECT l.id FROM legs l WHERE l.code = @code::text
    UNION SELECT x.id FROM side CROSS JOIN LATERAL (
        (SELECT l.id FROM legs l WHERE l.amount_krw = ANY(ARRAY[@krw::bigint]) AND coalesce(l.payee_partner_id, 0) = side.id
         ORDER BY l.amount_krw DESC, l.id DESC LIMIT side.most)
        UNION ALL
        (SELECT l.id FROM legs l WHERE l.joined_card_krw = ANY(ARRAY[@krw::bigint]) AND coalesce(l.payee_partner_id, 0) = side.id
         ORDER BY l.joined_card_krw DESC, l.id DESC LIMIT side.most)
    ) x
    UNION SELECT x.id FROM unnest(@accounts::bigint[]) AS given (id) CROSS JOIN LATERAL (
        SELECT l.id FROM legs l WHERE l.account_id = ANY(ARRAY[given.id]) AND l.type <> 'P2P'
        ORDER BY l.account_id DESC, l.id DESC
        LIMIT CASE WHEN sqlc.narg(viewer_id)::bigint IS NULL THEN @row_limit::integer ELSE @scan_limit::integer END) x
    -- A seller's latest withdraw orders may have paid another account, so up to scan_limit of them are read.
    UNION SELECT x.id FROM unnest(@member_ids::bigint[]) AS given (id) CROSS JOIN unnest(enum_range(NULL::withdraw_status)) AS every (status)
    CROSS JOIN LATERAL (
        SELECT paid.id FROM (
            SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(ARRAY[given.id]) AND w.status = every.status
            ORDER BY w.member_id DESC, w.id DESC LIMIT sqlc.arg(scan_limit)::integer / cardinality(@member_ids::bigint[])) wo
        CROSS JOIN LATERAL (
            SELECT l.id FROM legs l WHERE l.withdraw_order_id = ANY(ARRAY[wo.id]) AND l.account_id + 0 = ANY(@accounts::bigint[])
            ORDER BY l.withdraw_order_id DESC, l.id DESC LIMIT @row_limit::integer) paid
        LIMIT @row_limit::integer) x
    UNION SELECT u.leg_id FROM senders_rows r JOIN bank_row_uses u ON u.bank_row_id = r.id
    UNION SELECT k.leg_id FROM senders_rows r JOIN bank_looks k ON k.bank_row_id = r.id
    UNION SELECT c.leg_id FROM unnest(enum_range(NULL::network)) AS every (network)
    JOIN chain_deposits c ON c.network = every.network AND c.tx_hash = @tx_hash::text
), found_legs AS (
    SELECT l.id, l.deposit_order_id FROM legs l
    WHERE l.id = ANY(ARRAY(SELECT i.id FROM leg_ids i)) AND (NOT l.dropped OR l.code = @code::text)
), hits AS (
    (SELECT 'DEPOSIT_ORDER'::text AS kind, d.code, d.partner_user_id, d.payer_name AS name, d.partner_reference, d.amount_krw,
            d.status::text AS status, d.created_at, d.partner_id
     FROM deposit_orders d
     WHERE d.id = ANY(ARRAY(SELECT o.id FROM own_orders o UNION SELECT o.id FROM payers_orders o UNION SELECT l.deposit_order_id FROM found_legs l))
       AND (d.partner_id = sqlc.narg(viewer_id)::bigint) IS NOT FALSE
     ORDER BY d.id DESC LIMIT @row_limit::integer)
    UNION ALL
    (SELECT 'LEG', l.code, coalesce(l.seller_user_id, ''), d.payer_name, '', l.amount_krw, l.status::text, l.created_at, l.payee_partner_id
     FROM legs l CROSS JOIN LATERAL (SELECT x.partner_id, x.payer_name, x.matched_at FROM deposit_orders x WHERE x.id = l.deposit_order_id OFFSET 0) d
     WHERE sqlc.narg(viewer_id)::bigint IS NOT NULL
       AND l.id = ANY(ARRAY(SELECT f.id FROM found_legs f
                            UNION SELECT x.id FROM legs x WHERE x.deposit_order_id = ANY(ARRAY(SELECT o.id FROM payers_orders o))))
       AND l.payee_partner_id = sqlc.narg(viewer_id)::bigint AND d.partner_id <> sqlc.narg(viewer_id)::bigint
       AND d.matched_at IS NOT NULL AND NOT l.dropped
     ORDER BY l.id DESC LIMIT @row_limit::integer)
)
SELECT h.kind, h.code, h.partner_user_id, h.name, h.partner_reference, h.amount_krw, h.status, h.created_at, h.partner_id FROM hits h;

-- name: SearchWithdrawOrders :many
WITH found AS (
    SELECT w.id FROM withdraw_orders w WHERE w.code = @code::text
    UNION SELECT x.id FROM partners p CROSS JOIN LATERAL (
        (SELECT w.id FROM withdraw_orders w WHERE w.amount_krw = ANY(ARRAY[@krw::bigint]) AND w.partner_id = p.id
         ORDER BY w.amount_krw DESC, w.id DESC LIMIT @row_limit::integer)
        UNION ALL
        (SELECT w.id FROM withdraw_orders w
         WHERE search_key(w.partner_reference) = ANY(ARRAY[search_key(@text::text)]) AND w.partner_reference <> '' AND w.partner_id = p.id
         ORDER BY search_key(w.partner_reference) DESC, w.id DESC LIMIT @row_limit::integer)
    ) x WHERE p.id > 0 AND p.id = coalesce(sqlc.narg(viewer_id)::bigint, p.id)
    UNION SELECT x.id FROM unnest(@member_ids::bigint[]) AS given (id) CROSS JOIN unnest(enum_range(NULL::withdraw_status)) AS every (status)
    CROSS JOIN LATERAL (
        SELECT w.id FROM withdraw_orders w WHERE w.member_id = ANY(ARRAY[given.id]) AND w.status = every.status
        ORDER BY w.member_id DESC, w.id DESC LIMIT @row_limit::integer) x
)
SELECT 'WITHDRAW_ORDER'::text AS kind, w.code, w.partner_user_id, (SELECT m.name FROM members m WHERE m.id = w.member_id)::text AS name,
       w.partner_reference, w.amount_krw, w.status::text AS status, w.created_at, w.partner_id
FROM withdraw_orders w
WHERE w.id = ANY(ARRAY(SELECT f.id FROM found f)) AND (w.partner_id = sqlc.narg(viewer_id)::bigint) IS NOT FALSE
ORDER BY w.id DESC LIMIT @row_limit::integer;

-- name: SearchOthers :many
WITH hits AS (
    -- A payee's partner sees its own user, and nothing of the buyer's order.
    SELECT c.kind::text AS kind, c.code, CASE WHEN side.buys THEN d.partner_user_id ELSE coalesce(l.seller_user_id, '') END::text AS partner_user_id,
           d.payer_name AS name, CASE WHEN side.buys THEN d.partner_reference ELSE '' END::text AS partner_reference,
           CASE WHEN side.buys THEN d.amount_krw ELSE l.amount_krw END::bigint AS amount_krw, coalesce(c.resolution::text, 'OPEN')::text AS status, c.created_at,
           CASE WHEN side.buys THEN d.partner_id ELSE coalesce(l.payee_partner_id, 0) END::bigint AS partner_id
    FROM cases c JOIN deposit_orders d ON d.id = c.deposit_order_id JOIN legs l ON l.id = c.leg_id
    CROSS JOIN LATERAL (SELECT (d.partner_id = sqlc.narg(viewer_id)::bigint) IS NOT FALSE AS buys) side
    WHERE c.code = @code::text
    UNION ALL SELECT 'LINK', k.code, k.partner_user_id, k.title, k.partner_reference, coalesce(k.amount_krw, 0), k.status::text, k.created_at, k.partner_id
    FROM matching_links k WHERE k.code = @code::text
    UNION ALL SELECT 'WITHDRAWAL', x.code, '', '', x.partner_reference, 0, x.status::text, x.created_at, x.partner_id
    FROM withdrawals x WHERE x.id = ANY(ARRAY(
        SELECT y.id FROM withdrawals y WHERE y.code = @code::text
        UNION SELECT y.id FROM withdrawals y WHERE y.tx_hash = @tx_hash::text AND y.tx_hash <> ''
        UNION SELECT sent.id FROM partners p CROSS JOIN LATERAL (
            SELECT y.id FROM withdrawals y WHERE search_key(y.address) = ANY(ARRAY[search_key(@text::text)]) AND y.partner_id = p.id
            ORDER BY search_key(y.address) DESC, y.id DESC LIMIT @row_limit::integer) sent WHERE p.id > 0))
    UNION ALL SELECT 'CHAIN_DEPOSIT', x.code, '', '', x.tx_hash, 0, x.status::text, x.created_at, x.partner_id
    FROM chain_deposits x WHERE x.id = ANY(ARRAY(
        SELECT y.id FROM chain_deposits y WHERE y.code = @code::text
        UNION SELECT y.id FROM unnest(enum_range(NULL::network)) AS every (network)
        JOIN chain_deposits y ON y.network = every.network AND y.tx_hash = @tx_hash::text))
    UNION ALL SELECT 'WALLET_TRANSFER', x.code, '', x.to_address, x.tx_hash, 0, x.kind::text, x.created_at, 0
    FROM wallet_transfers x WHERE x.id = ANY(ARRAY(
        SELECT y.id FROM wallet_transfers y WHERE y.code = @code::text
        UNION SELECT y.id FROM unnest(enum_range(NULL::network)) AS every (network)
        JOIN wallet_transfers y ON y.network = every.network AND y.tx_hash = @tx_hash::text
        UNION (SELECT y.id FROM wallet_transfers y WHERE search_key(y.from_address) = ANY(ARRAY[search_key(@text::text)])
               ORDER BY search_key(y.from_address) DESC, y.id DESC LIMIT @row_limit::integer)
        UNION (SELECT y.id FROM wallet_transfers y WHERE search_key(y.to_address) = ANY(ARRAY[search_key(@text::text)])
               ORDER BY search_key(y.to_address) DESC, y.id DESC LIMIT @row_limit::integer)))
    UNION ALL SELECT 'ADJUSTMENT', x.fact, '', '', x.reference, 0, '', x.created_at, x.partner_id
    FROM ledger_entries x WHERE x.fact = @code::text AND x.type = 'ADJUSTMENT'
    UNION ALL SELECT 'KEY', x.code, '', x.name, '', 0, CASE WHEN x.revoked_at IS NULL THEN 'ACTIVE' ELSE 'REVOKED' END, x.created_at, x.partner_id
    FROM api_keys x WHERE x.code = @code::text
    UNION ALL SELECT 'ALERT', x.code, '', x.kind, x.subject, 0, CASE WHEN x.resolved_at IS NULL THEN 'OPEN' ELSE 'RESOLVED' END, x.created_at, 0
    FROM alerts x WHERE x.code = @code::text
    UNION ALL SELECT 'PARTNER', x.code, '', x.name, '', 0, '', x.created_at, x.id
    FROM partners x WHERE x.id > 0 AND (
        x.code = @code::text OR search_key(x.name) = search_key(@text::text) OR x.fallback_account_id = ANY(@accounts::bigint[])
        OR EXISTS (SELECT FROM deposit_addresses a WHERE a.partner_id = x.id AND search_key(a.address) = search_key(@text::text))
        OR EXISTS (SELECT FROM wallet_addresses a
                   WHERE coalesce(a.partner_id, 0) = x.id AND a.removed_at IS NULL AND search_key(a.address) = search_key(@text::text)))
)
SELECT h.kind, h.code, h.partner_user_id, h.name, h.partner_reference, h.amount_krw, h.status, h.created_at, h.partner_id
FROM hits h WHERE (h.partner_id = sqlc.narg(viewer_id)::bigint) IS NOT FALSE
ORDER BY h.created_at DESC LIMIT @row_limit::integer;

-- name: PartnerListNames :many
SELECT id, code, name FROM partners WHERE id = ANY(@ids::bigint[]);
