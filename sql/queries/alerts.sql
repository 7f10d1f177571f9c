-- name: AlertRaise :exec
-- While an alert is open, raising it again does nothing.
WITH raised AS (
    INSERT INTO alerts (code, kind, subject, message) VALUES (@code, @kind, @subject, @message)
    ON CONFLICT (kind, subject) WHERE resolved_at IS NULL DO NOTHING
    RETURNING id
)
INSERT INTO event_outbox (type, data) SELECT sqlc.arg(event_type)::text, sqlc.arg(event_data)::json FROM raised;

-- name: AlertClear :exec
UPDATE alerts SET resolved_at = now() WHERE kind = @kind AND subject = @subject AND resolved_at IS NULL;

-- name: AlertGet :one
SELECT * FROM alerts WHERE code = @code;

-- name: AlertList :many
SELECT * FROM alerts WHERE (resolved_at IS NULL) = @open::boolean AND id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: AlertResolve :one
UPDATE alerts SET resolved_at = coalesce(resolved_at, now()) WHERE code = @code RETURNING *;
