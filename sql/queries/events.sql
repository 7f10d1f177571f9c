-- name: EventEmit :exec
INSERT INTO event_outbox (partner_id, type, data, deposit_order_id, member_id)
SELECT nullif(unnest(@partner_ids::bigint[]), 0), unnest(@types::text[]), unnest(@data::json[]),
       nullif(unnest(@deposit_order_ids::bigint[]), 0), nullif(unnest(@member_ids::bigint[]), 0);

-- name: EventWaiting :one
SELECT (min(id) IS NOT NULL)::boolean FROM event_outbox;

-- name: EventPublisherLock :exec
SELECT pg_advisory_xact_lock(@key::bigint);

-- name: EventPublish :many
-- The caller holds the publisher's lock, so the feed's ids commit in order.
WITH moved AS (
    DELETE FROM event_outbox o
    WHERE o.id <= (SELECT max(first.id) FROM (SELECT w.id FROM event_outbox w ORDER BY w.id LIMIT @row_limit) first)
    RETURNING o.*
)
INSERT INTO events (partner_id, type, data, deposit_order_id, member_id, created_at)
SELECT m.partner_id, m.type, m.data, m.deposit_order_id, m.member_id, m.created_at FROM moved m ORDER BY m.id
RETURNING events.id, coalesce(events.partner_id, 0)::bigint AS partner_id, events.type,
          coalesce(events.deposit_order_id, 0)::bigint AS deposit_order_id, coalesce(events.member_id, 0)::bigint AS member_id;

-- name: EventNotify :exec
SELECT pg_notify(@channel::text, @payload::text);

-- name: EventFeed :many
-- The row comparison leaves the planner no index but the feed's.
SELECT * FROM events
WHERE (coalesce(partner_id, 0), id) > (sqlc.arg(partner_id)::bigint, sqlc.arg(after)::bigint)
  AND coalesce(partner_id, 0) <= sqlc.arg(partner_id)::bigint
ORDER BY coalesce(partner_id, 0), id LIMIT @row_limit;

-- name: EventGetMany :many
SELECT * FROM events WHERE id = ANY(@ids::bigint[]) ORDER BY id;
