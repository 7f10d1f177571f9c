-- name: EventEmit :exec
INSERT INTO event_outbox (partner_id, type, data, deposit_order_id, member_id)
SELECT nullif(e.partner_id, 0), e.type, e.data::json, nullif(e.deposit_order_id, 0), nullif(e.member_id, 0)
FROM (
    SELECT unnest(@partner_ids::bigint[]) AS partner_id, unnest(@types::text[]) AS type, unnest(@data::text[]) AS data,
           unnest(@deposit_order_ids::bigint[]) AS deposit_order_id, unnest(@member_ids::bigint[]) AS member_id
) e;

-- name: AlertRaise :exec
-- While an alert is open, raising it again does nothing.
WITH raised AS (
    INSERT INTO alerts (code, kind, subject, message) VALUES (@code, @kind, @subject, @message)
    ON CONFLICT (kind, subject) WHERE resolved_at IS NULL DO NOTHING
    RETURNING id
)
INSERT INTO event_outbox (type, data) SELECT @event_type::text, sqlc.arg(event_data)::json FROM raised;

-- name: AlertClear :exec
UPDATE alerts SET resolved_at = now() WHERE kind = @kind AND subject = @subject AND resolved_at IS NULL;

-- name: ActionRecord :exec
INSERT INTO actions (actor, action, subject, detail) VALUES (@actor, @action, @subject, @detail);
