-- An endpoint's owner is coalesce(partner_id, 0): a partner, or 0 for the operator.

-- name: EndpointCreate :one
INSERT INTO webhook_endpoints (code, partner_id, url, description, event_types, secret_sealed)
VALUES (@code, nullif(@owner::bigint, 0), @url, @description, @event_types, @secret_sealed)
RETURNING *;

-- name: EndpointOwnerLock :exec
-- Puts an owner's creations in order, so that the limit on endpoints holds.
SELECT pg_advisory_xact_lock(7403, (sqlc.arg(owner)::bigint % 2147483647)::integer);

-- name: EndpointList :many
SELECT * FROM webhook_endpoints WHERE coalesce(partner_id, 0) = @owner::bigint AND status <> 'DELETED' ORDER BY id;

-- name: EndpointGet :one
SELECT * FROM webhook_endpoints WHERE code = @code AND (status <> 'DELETED') IS TRUE;

-- name: EndpointUpdate :one
-- A new run number stops the job that is sending, and a rest that the endpoint asked for is over.
UPDATE webhook_endpoints
SET url = coalesce(sqlc.narg(url), url), description = coalesce(sqlc.narg(description), description),
    event_types = coalesce(sqlc.narg(event_types)::text[], event_types), status = coalesce(sqlc.narg(status), status),
    run = run + 1, busy_until = now(), failures = 0, failing_since = NULL
WHERE id = @id AND status <> 'DELETED'
RETURNING *;

-- name: EndpointRotate :one
UPDATE webhook_endpoints
SET old_secret_sealed = secret_sealed, old_secret_until = now() + seconds(@overlap_seconds::integer), secret_sealed = @secret_sealed
WHERE id = @id
RETURNING *;

-- name: DeliveryFanOut :exec
INSERT INTO webhook_deliveries (endpoint_id, event_id)
SELECT p.id, e.id
FROM (SELECT unnest(@event_ids::bigint[]) AS id, unnest(@owners::bigint[]) AS owner, unnest(@types::text[]) AS type) e
CROSS JOIN LATERAL (
    SELECT w.id, w.code, w.event_types FROM webhook_endpoints w
    WHERE coalesce(w.partner_id, 0) = e.owner AND w.status <> 'DELETED' AND w.status = 'ENABLED'
    OFFSET 0 -- keeps this a look-up by owner
) p
WHERE CASE WHEN e.type = @test_type::text THEN p.code = (SELECT t.data->>'endpointCode' FROM events t WHERE t.id = e.id)
           ELSE p.event_types = '{}' OR e.type = ANY(p.event_types) END;

-- name: EndpointStartRun :many
-- Starts a run on each of these owners' idle endpoints that has something due.
UPDATE webhook_endpoints p SET run = p.run + 1, busy_until = now() + seconds(@lease_seconds::integer)
WHERE p.id = ANY(ARRAY(
    SELECT w.id FROM webhook_endpoints w
    WHERE coalesce(w.partner_id, 0) = ANY(@owners::bigint[]) AND w.status <> 'DELETED' AND w.status = 'ENABLED'
      AND CASE WHEN w.busy_until <= now() THEN
          (SELECT min(d.due_at) FROM webhook_deliveries d WHERE d.endpoint_id = w.id) <= now() END
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING p.id, p.run;

-- name: EndpointOwnersDue :many
SELECT coalesce(w.partner_id, 0)::bigint FROM webhook_endpoints w
WHERE w.status <> 'DELETED' AND w.status = 'ENABLED'
  AND CASE WHEN w.busy_until <= now() THEN
      (SELECT min(d.due_at) FROM webhook_deliveries d WHERE d.endpoint_id = w.id) <= now() END;

-- name: DeliveryDue :many
-- The endpoint is read with the deliveries, so an event that follows a rotation has the new secret.
-- A run that is over finds nothing. An endpoint that is backed off is tried with the newest, in
-- case it refuses only the events at the head of its queue.
SELECT d.attempts, sqlc.embed(e), p.url, p.secret_sealed, p.old_secret_sealed, p.old_secret_until
FROM webhook_endpoints p, (
    (SELECT x.event_id, x.attempts FROM webhook_deliveries x
     WHERE x.endpoint_id = @endpoint_id AND x.due_at <= now() AND NOT @backed_off::boolean ORDER BY x.due_at, x.event_id LIMIT @row_limit)
    UNION ALL
    (SELECT y.event_id, y.attempts FROM webhook_deliveries y
     WHERE y.endpoint_id = @endpoint_id AND y.due_at <= now() AND @backed_off::boolean ORDER BY y.due_at DESC, y.event_id DESC LIMIT 1)
) d
JOIN events e ON e.id = d.event_id
WHERE p.id = @endpoint_id AND p.run = @run;

-- name: DeliveryRecord :one
-- Stores a batch's results, renews the run's lease, and counts the failures in a row. No row means that the run is over.
-- The rows exist. An upsert finds each by its key, where a join might read the endpoint's whole log.
WITH recorded AS (
    INSERT INTO webhook_deliveries AS d (endpoint_id, event_id, status, attempts, attempted_at, due_at, http_status, duration_ms, error)
    SELECT @endpoint_id, r.event_id, r.status::delivery_status, 1, now(),
           CASE WHEN r.status = 'PENDING' THEN now() + r.retry_ms * interval '1 millisecond' END, r.http_status, r.duration_ms, r.error
    FROM (
        SELECT unnest(@event_ids::bigint[]) AS event_id, unnest(@statuses::text[]) AS status,
               unnest(@retry_ms::bigint[]) AS retry_ms, unnest(@http_statuses::bigint[]) AS http_status,
               unnest(@durations_ms::bigint[]) AS duration_ms, unnest(@errors::text[]) AS error
    ) r
    ORDER BY r.event_id
    ON CONFLICT (endpoint_id, event_id) DO UPDATE
    SET status = excluded.status, attempts = d.attempts + 1, attempted_at = excluded.attempted_at, due_at = excluded.due_at,
        http_status = excluded.http_status, duration_ms = excluded.duration_ms, error = excluded.error
)
UPDATE webhook_endpoints p SET busy_until = now() + seconds(@lease_seconds::integer),
    failures = CASE WHEN '' = ANY(@errors::text[]) THEN 0 ELSE p.failures + coalesce(cardinality(@errors::text[]), 0) END,
    failing_since = CASE WHEN '' = ANY(@errors::text[]) THEN NULL
                         WHEN cardinality(@errors::text[]) > 0 THEN coalesce(p.failing_since, now()) ELSE p.failing_since END
WHERE p.id = @endpoint_id AND p.run = @run
RETURNING p.failures;

-- name: EndpointRelease :exec
UPDATE webhook_endpoints
SET busy_until = now() + sqlc.arg(rest_ms)::bigint * interval '1 millisecond', run = run + 1,
    status = CASE WHEN @gone::boolean THEN 'GONE' ELSE status END
WHERE id = @id AND run = @run;

-- name: EndpointEndRest :exec
-- Gives an endpoint that is backed off a new start.
UPDATE webhook_endpoints SET busy_until = now(), run = run + 1, failures = 0
WHERE id = @id AND failures >= @failure_limit;

-- name: DeliveryList :many
SELECT sqlc.embed(d), e.type, e.created_at FROM webhook_deliveries d JOIN events e ON e.id = d.event_id
WHERE d.endpoint_id = @endpoint_id AND d.event_id < @before
ORDER BY d.event_id DESC LIMIT @row_limit;

-- name: DeliveryListTroubled :many
SELECT sqlc.embed(d), e.type, e.created_at FROM webhook_deliveries d JOIN events e ON e.id = d.event_id
WHERE d.endpoint_id = @endpoint_id AND d.error <> '' AND d.event_id < @before
ORDER BY d.event_id DESC LIMIT @row_limit;

-- name: DeliveryReplay :execrows
INSERT INTO webhook_deliveries (endpoint_id, event_id)
SELECT @endpoint_id, e.id FROM events e WHERE e.id = @event_id AND coalesce(e.partner_id, 0) = sqlc.arg(owner)::bigint
ON CONFLICT (endpoint_id, event_id) DO UPDATE SET status = 'PENDING', attempts = 0, due_at = now();

-- name: DeliveryReplayTroubled :execrows
-- It leaves what is due alone, since a job may be about to record that.
UPDATE webhook_deliveries d SET status = 'PENDING', due_at = now(), attempts = CASE WHEN d.status = 'FAILED' THEN 0 ELSE d.attempts END
WHERE d.endpoint_id = @endpoint_id AND d.event_id = ANY(ARRAY(
    SELECT x.event_id FROM webhook_deliveries x
    WHERE x.endpoint_id = @endpoint_id AND x.error <> '' AND coalesce(x.due_at > now(), true)
    ORDER BY x.event_id LIMIT @row_limit));

-- name: DeliveryPurge :execrows
-- Looks at each endpoint's oldest deliveries only, so it costs little when none is old enough.
DELETE FROM webhook_deliveries WHERE ctid = ANY(ARRAY(
    SELECT x.place FROM webhook_endpoints p
    CROSS JOIN LATERAL (
        SELECT o.ctid AS place, coalesce(o.due_at, o.attempted_at) AS touched_at FROM webhook_deliveries o
        WHERE o.endpoint_id = p.id ORDER BY o.event_id LIMIT @row_limit
    ) x
    WHERE x.touched_at < now() - interval '30 days'));
