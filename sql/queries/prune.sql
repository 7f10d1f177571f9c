-- name: EventPrune :execrows
-- Takes events only from the start of a feed, so that no cursor has a hole after it. It stops at one
-- that is still to be delivered, and leaves the last, at which a reader who is up to date stands.
WITH old AS (
    SELECT x.id FROM (SELECT p.id FROM partners p UNION ALL SELECT 0) owner
    CROSS JOIN LATERAL (
        SELECT f.id, bool_and(f.done) OVER (ORDER BY f.id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 FOLLOWING) AS done,
               lead(f.id) OVER (ORDER BY f.id) AS next_id
        FROM (
            SELECT e.id, e.created_at < events_kept_since()
                         AND NOT EXISTS (SELECT FROM webhook_deliveries d WHERE d.event_id = e.id AND d.status = 'PENDING') AS done
            FROM events e
            WHERE (coalesce(e.partner_id, 0), e.id) > (owner.id, 0) AND coalesce(e.partner_id, 0) <= owner.id
            ORDER BY coalesce(e.partner_id, 0), e.id LIMIT @row_limit
        ) f
    ) x
    WHERE events_kept_since() IS NOT NULL AND x.done AND x.next_id IS NOT NULL
), deliveries AS (
    DELETE FROM webhook_deliveries WHERE event_id = ANY(ARRAY(SELECT old.id FROM old))
)
DELETE FROM events WHERE id = ANY(ARRAY(SELECT old.id FROM old));

-- name: EvidenceListExpired :many
SELECT evidence_id FROM evidence_chunks
WHERE evidence_id > @after AND position = 0 AND evidence_expired(evidence_id) ORDER BY evidence_id LIMIT @row_limit;

-- name: EvidencePrune :exec
-- The file's name, size and checksum stay on the timeline.
DELETE FROM evidence_chunks WHERE evidence_id = ANY(@ids::bigint[]);
