-- name: AdminOtherExists :one
SELECT EXISTS (SELECT FROM admins WHERE id IS DISTINCT FROM sqlc.narg(person_id)::bigint);

-- name: ApprovalOpen :exec
-- A review that is open already is left as it is. Each approval has an alert for as long as it is open.
WITH opened AS (
    INSERT INTO approvals (code, kind, subject, details, arguments, account_id, asked_by, asker_name, asker_id, asker_role,
                           issuer_id, expires_at)
    VALUES (@code, @kind, @subject, @details, @arguments, @account_id, @asked_by, @asker_name, @asker_id,
            (SELECT u.role FROM staff u WHERE u.id = @asker_id), issuer_of(sqlc.narg(key_id)::bigint, sqlc.narg(person_id)::bigint),
            now() + seconds((SELECT s.approval_seconds FROM settings s)))
    ON CONFLICT (kind, subject) WHERE status = 'PENDING' AND arguments IS NULL DO NOTHING
    RETURNING code
), raised AS (
    INSERT INTO alerts (code, kind, subject, message)
    SELECT sqlc.arg(alert_code)::text, 'APPROVAL_WAITING', opened.code, sqlc.arg(alert_message)::text FROM opened
    RETURNING id
)
INSERT INTO event_outbox (type, data) SELECT 'alert.raised', sqlc.arg(event_data)::json FROM raised;

-- name: ApprovalDecide :one
-- Only an admin approves, in time, and only while the person who asked has the role that they asked with.
UPDATE approvals a SET status = @status, decided_by = @decided_by, decider_id = @decider_id, note = @note, decided_at = now(),
    decided_alone = NOT EXISTS (SELECT FROM admins WHERE admins.id IS DISTINCT FROM @decider_id)
WHERE a.code = @code AND (a.status = 'PENDING') IS TRUE AND (@status::approval_status <> 'APPROVED' OR (
    a.expires_at > now()
    AND EXISTS (SELECT FROM admins WHERE admins.id = @decider_id)
    AND (a.asker_id IS NULL OR EXISTS (SELECT FROM staff u WHERE u.id = a.asker_id AND u.role = a.asker_role AND (NOT u.disabled) IS TRUE))))
RETURNING a.*;

-- name: ApprovalCancelReview :exec
WITH cancelled AS (
    UPDATE approvals a SET status = 'CANCELLED', decided_at = now()
    WHERE a.subject = @subject AND a.kind = @kind AND (a.status = 'PENDING' AND a.arguments IS NULL) IS TRUE
    RETURNING a.code
)
UPDATE alerts SET resolved_at = now()
WHERE alerts.kind = 'APPROVAL_WAITING' AND alerts.subject = (SELECT code FROM cancelled) AND resolved_at IS NULL;

-- name: ApprovalGet :one
SELECT * FROM approvals WHERE code = @code;

-- name: ApprovalList :many
SELECT * FROM approvals WHERE id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: ApprovalListByState :many
SELECT * FROM approvals WHERE (status = 'PENDING') = ANY(ARRAY[@open::boolean]) AND id < @before
ORDER BY status = 'PENDING' DESC, id DESC LIMIT @row_limit;

-- name: ApprovalListDue :many
SELECT * FROM approvals WHERE status = 'PENDING' AND expires_at <= now() ORDER BY expires_at LIMIT 200;

-- name: OperatorMoveLock :exec
-- One person's moves are judged one at a time.
SELECT pg_advisory_xact_lock(hashtext('operator_moves'), coalesce(sqlc.narg(person_id)::bigint, 0)::integer);

-- name: OperatorMoveRecord :execrows
-- Records nothing if the move must wait for another admin.
INSERT INTO operator_moves (subject, person_id, amount_usdt, approval_id, alone, before_usdt, limit_usdt, created_at)
SELECT @subject, sqlc.narg(person_id)::bigint, sqlc.arg(amount_usdt)::bigint, sqlc.narg(approval_id)::bigint, standing.alone, standing.moved, s.approval_usdt, clock.at
FROM settings s, (SELECT clock_timestamp() AS at) clock, LATERAL (
    SELECT NOT EXISTS (SELECT FROM admins WHERE admins.id IS DISTINCT FROM sqlc.narg(person_id)::bigint) AS alone,
           coalesce(sum(m.amount_usdt), 0) AS moved
    FROM operator_moves m
    WHERE coalesce(m.person_id, 0) = coalesce(sqlc.narg(person_id)::bigint, 0) AND m.created_at > clock.at - interval '24 hours'
      AND (m.approval_id IS NULL) IS TRUE
) standing
WHERE sqlc.narg(approval_id)::bigint IS NOT NULL OR standing.alone OR standing.moved + sqlc.arg(amount_usdt)::bigint <= s.approval_usdt;

-- name: CardShownByBank :one
-- The won that bank rows show for a card, and that have been neither paid for nor refunded.
SELECT greatest(0, coalesce((
    SELECT sum(r.amount_krw) FROM bank_row_uses u JOIN bank_rows r ON r.id = u.bank_row_id WHERE u.leg_id = t.leg_id
), 0) - t.paid_krw - t.refund_krw)::bigint
FROM card_totals t WHERE t.leg_id = @leg_id;
