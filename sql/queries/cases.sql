-- name: CaseOpen :one
WITH opened AS (
    INSERT INTO cases (code, kind, source, deposit_order_id, leg_id, due_at)
    VALUES (@code, @kind, @source, @deposit_order_id, @leg_id, now() + seconds(@due_seconds::integer))
    RETURNING *
), said AS (
    INSERT INTO case_messages (case_id, side, body)
    SELECT opened.id, @side, @reason::text FROM opened WHERE @reason::text <> ''
)
SELECT * FROM opened;

-- name: CaseListByOrder :many
SELECT * FROM cases WHERE deposit_order_id = @deposit_order_id ORDER BY id;

-- name: CaseGetOrderCode :one
SELECT o.code FROM cases c JOIN deposit_orders o ON o.id = c.deposit_order_id WHERE c.code = @code;

-- name: CaseResolve :one
UPDATE cases SET resolution = @resolution, resolved_at = now() WHERE leg_id = @leg_id AND resolved_at IS NULL RETURNING *;

-- name: CaseRule :exec
WITH noted AS (
    INSERT INTO case_memos (case_id, author, memo) VALUES (@id, @author, @memo)
)
UPDATE cases SET received_krw = @received_krw, refund_krw = @refund_krw WHERE id = @id AND resolved_at IS NULL;

-- name: CaseWasRuled :one
SELECT EXISTS (SELECT FROM case_memos WHERE case_id = @case_id);
