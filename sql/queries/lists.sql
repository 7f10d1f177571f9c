-- A partner's lists, newest first, between the times first_at and last_at. before is the id of the row
-- that ended the page before.
--
-- With a plain "=", the planner may walk the primary key and filter, once one partner has most of
-- the rows. "= ANY" keeps the column in the ORDER BY, which only its own index can give.

-- name: DepositOrderList :many
SELECT * FROM deposit_orders o
WHERE o.partner_id = ANY(ARRAY[@partner_id::bigint]) AND o.created_at >= @first_at
  AND (o.created_at, o.id) < (least((SELECT b.created_at FROM deposit_orders b WHERE b.id = @before), @last_at::timestamptz), @before::bigint)
ORDER BY o.partner_id DESC, o.created_at DESC, o.id DESC LIMIT @row_limit;

-- name: DepositOrderListByUser :many
SELECT * FROM deposit_orders o
WHERE o.partner_user_id = @partner_user_id AND o.partner_id + 0 = @partner_id::bigint AND o.created_at >= @first_at
  AND (o.created_at, o.id) < (least((SELECT b.created_at FROM deposit_orders b WHERE b.id = @before), @last_at::timestamptz), @before::bigint)
ORDER BY o.created_at DESC, o.id DESC LIMIT @row_limit;

-- name: DepositOrderListByReference :many
SELECT * FROM deposit_orders o
WHERE search_key(o.partner_reference) = ANY(ARRAY[search_key(@partner_reference::text)]) AND o.partner_reference <> '' AND o.partner_id = @partner_id
  AND o.id < @before AND (o.partner_reference = @partner_reference::text AND o.created_at BETWEEN @first_at::timestamptz AND @last_at::timestamptz) IS TRUE
ORDER BY search_key(o.partner_reference) DESC, o.id DESC LIMIT @row_limit;

-- name: LegListOfPayee :many
SELECT l.id FROM legs l
WHERE coalesce(l.payee_partner_id, 0) = ANY(ARRAY[@partner_id::bigint]) AND l.type <> 'LP' AND l.created_at >= @first_at
  AND (l.created_at, l.id) < (least((SELECT b.created_at FROM legs b WHERE b.id = @before), @last_at::timestamptz), @before::bigint)
  AND NOT l.dropped AND (SELECT o.matched_at FROM deposit_orders o WHERE o.id = l.deposit_order_id) IS NOT NULL
ORDER BY coalesce(l.payee_partner_id, 0) DESC, l.created_at DESC, l.id DESC LIMIT @row_limit;

-- name: LegListOfBuyers :many
-- By the time of their orders. A page may end inside an order, so that order is read again.
WITH last AS (
    SELECT o.id, o.created_at FROM legs b JOIN deposit_orders o ON o.id = b.deposit_order_id WHERE b.id = @before::bigint
)
SELECT l.id FROM (
    SELECT o.id, o.created_at FROM deposit_orders o
    WHERE o.partner_id = ANY(ARRAY[@partner_id::bigint]) AND o.created_at >= @first_at AND o.matched_at IS NOT NULL
      AND (o.created_at, o.id) <= (least((SELECT last.created_at FROM last), @last_at::timestamptz), coalesce((SELECT last.id FROM last), @before::bigint))
    ORDER BY o.partner_id DESC, o.created_at DESC, o.id DESC LIMIT sqlc.arg(row_limit)::integer + 1
) page
CROSS JOIN LATERAL (SELECT x.id FROM legs x WHERE x.deposit_order_id = page.id AND NOT x.dropped OFFSET 0) l
WHERE l.id < @before::bigint OR page.id IS DISTINCT FROM (SELECT last.id FROM last)
ORDER BY page.created_at DESC, page.id DESC, l.id DESC LIMIT @row_limit::integer;

-- name: DepositOrderListByLegs :many
SELECT * FROM deposit_orders o WHERE o.id = ANY(ARRAY(SELECT l.deposit_order_id FROM legs l WHERE l.id = ANY(@leg_ids::bigint[])));

-- name: LedgerEntryFindAfter :many
-- A partition's first entry with a higher id. Its entries are in the same order by time as by id.
SELECT e.created_at, e.id FROM ledger_entries e
WHERE e.partner_id = @partner_id AND e.network = @network AND e.id + 0 > @after_id::bigint
  AND e.created_at >= coalesce((
      SELECT k.entry_at FROM ledger_checkpoints k WHERE k.partner_id = @partner_id AND k.network = @network AND k.entry_id <= @after_id::bigint
      ORDER BY k.entry_id DESC LIMIT 1), '-infinity')
ORDER BY e.created_at, e.id LIMIT 1;

-- name: LegListOfSeller :many
-- By withdraw order, and then by leg. The index is by status, so each status gives its newest and the lists are merged.
WITH last AS (
    SELECT coalesce((SELECT b.withdraw_order_id FROM legs b WHERE b.id = @before::bigint), @before::bigint) AS wo_id
)
SELECT found.id FROM unnest(enum_range(NULL::withdraw_status)) AS every (status) CROSS JOIN LATERAL (
    SELECT l.id, wo.id AS wo_id FROM (
        SELECT w.id FROM withdraw_orders w
        WHERE w.member_id = ANY(ARRAY(SELECT m.id FROM members m WHERE m.partner_id = @partner_id AND m.partner_user_id = @partner_user_id))
          AND w.status = every.status AND w.id <= (SELECT last.wo_id FROM last)
        ORDER BY w.member_id DESC, w.id DESC OFFSET 0) wo
    CROSS JOIN LATERAL (
        SELECT x.id FROM legs x
        WHERE x.withdraw_order_id = ANY(ARRAY[wo.id]) AND x.created_at BETWEEN @first_at::timestamptz AND @last_at::timestamptz
          AND x.id < CASE WHEN wo.id = (SELECT last.wo_id FROM last) THEN @before::bigint ELSE 9223372036854775807 END
          AND NOT x.dropped AND (SELECT o.matched_at FROM deposit_orders o WHERE o.id = x.deposit_order_id) IS NOT NULL
        ORDER BY x.withdraw_order_id DESC, x.id DESC LIMIT @row_limit::integer) l
    LIMIT @row_limit::integer) found
ORDER BY found.wo_id DESC, found.id DESC LIMIT @row_limit::integer;

-- name: WithdrawOrderList :many
SELECT * FROM withdraw_orders w
WHERE w.partner_id = ANY(ARRAY[@partner_id::bigint]) AND w.created_at >= @first_at
  AND (w.created_at, w.id) < (least((SELECT b.created_at FROM withdraw_orders b WHERE b.id = @before), @last_at::timestamptz), @before::bigint)
ORDER BY w.partner_id DESC, w.created_at DESC, w.id DESC LIMIT @row_limit;
