-- name: EventEmit :exec
INSERT INTO event_outbox (partner_id, type, data, packed, deposit_order_id, member_id)
SELECT nullif(unnest(@partner_ids::bigint[]), 0), unnest(@types::text[]), unnest(@data::json[]), unnest(@packed::bytea[]),
       nullif(unnest(@deposit_order_ids::bigint[]), 0), nullif(unnest(@member_ids::bigint[]), 0);

-- name: EventWaiting :one
-- Looks only at the rows of transactions that had not ended at the last look, and says which have not now.
SELECT (EXISTS (SELECT FROM event_outbox o WHERE o.xact >= @next_xact::bigint)
        OR EXISTS (SELECT FROM event_outbox o WHERE o.xact = ANY(@running::bigint[])))::boolean AS waiting,
       pg_snapshot_xmax(pg_current_snapshot())::text::bigint AS next_xact,
       ARRAY(SELECT pg_snapshot_xip(pg_current_snapshot())::text::bigint)::bigint[] AS running,
       pg_postmaster_start_time()::timestamptz AS server_started_at;

-- name: EventPublisherLock :exec
SELECT pg_advisory_xact_lock(@key::bigint);

-- name: EventIDsFollowClock :exec
-- A restore takes the sequence back, but not the clock, so ids that follow it never repeat.
SELECT setval('events_id_seq', greatest(nextval('events_id_seq'), (extract(epoch FROM clock_timestamp()) * sqlc.arg(per_second)::bigint)::bigint));

-- name: EventPublish :many
-- The caller holds the publisher's lock, so the feed's ids commit in order.
-- The DELETE is no join, which on a table that looks empty may be planned as a walk through all its dead rows.
WITH oldest AS (
    SELECT n.xact, n.id FROM event_outbox n WHERE n.xact >= @next_xact::bigint
    UNION ALL
    SELECT r.xact, r.id FROM event_outbox r WHERE r.xact = ANY(@running::bigint[])
    ORDER BY id LIMIT @row_limit
), moved AS (
    DELETE FROM event_outbox o
    WHERE o.xact = ANY(ARRAY(SELECT oldest.xact FROM oldest)) AND o.id <= (SELECT max(oldest.id) FROM oldest)
    RETURNING o.*
)
INSERT INTO events (partner_id, type, data, packed, deposit_order_id, member_id, created_at)
SELECT m.partner_id, m.type, m.data, m.packed, m.deposit_order_id, m.member_id, m.created_at FROM moved m ORDER BY m.id
RETURNING events.id, coalesce(events.partner_id, 0)::bigint AS partner_id, events.type,
          coalesce(events.deposit_order_id, 0)::bigint AS deposit_order_id, coalesce(events.member_id, 0)::bigint AS member_id;

-- name: EventNotify :exec
SELECT pg_notify(@channel::text, @payload::text);

-- name: EventFeed :many
-- It starts at the cursor's own event, which shows that the cursor still holds.
-- The row comparison leaves the planner no index but the feed's.
SELECT * FROM events
WHERE (coalesce(partner_id, 0), id) >= (sqlc.arg(partner_id)::bigint, sqlc.arg(start)::bigint)
  AND coalesce(partner_id, 0) <= sqlc.arg(partner_id)::bigint
ORDER BY coalesce(partner_id, 0), id LIMIT @row_limit;

-- name: EventLastBefore :one
SELECT id FROM events
WHERE (coalesce(partner_id, 0), id) < (sqlc.arg(partner_id)::bigint, sqlc.arg(before)::bigint)
  AND coalesce(partner_id, 0) >= sqlc.arg(partner_id)::bigint
ORDER BY coalesce(partner_id, 0) DESC, id DESC LIMIT 1;
