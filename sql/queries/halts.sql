-- name: HaltBegin :exec
INSERT INTO halts (cause, subject, reason) VALUES (@cause, @subject, @reason)
ON CONFLICT (cause, subject) WHERE resumed_at IS NULL DO NOTHING;

-- name: HaltAny :one
SELECT EXISTS (SELECT FROM open_halts);

-- name: HaltList :many
-- Oldest first. Sorting by an expression keeps the planner on the index of the open ones.
SELECT * FROM open_halts ORDER BY id + 0 LIMIT 100;

-- name: HaltEnd :exec
-- Ends the halts that the caller has seen. One that began meanwhile stays.
UPDATE halts SET resumed_at = now() WHERE id = ANY(@ids::bigint[]) AND (resumed_at IS NULL) IS TRUE;

-- name: ViolationsRemember :many
-- Makes these the known violations, and returns those that were not.
WITH mended AS (
    DELETE FROM known_violations WHERE line <> ALL(coalesce(@lines::text[], '{}'))
)
INSERT INTO known_violations (line) SELECT unnest(@lines::text[]) ON CONFLICT DO NOTHING RETURNING line;
