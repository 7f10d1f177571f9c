-- name: AuditResultStore :exec
INSERT INTO audit_result (report, finished_at) VALUES (@report, now())
ON CONFLICT (singleton) DO UPDATE SET report = excluded.report, finished_at = excluded.finished_at;

-- name: AuditResultGet :one
SELECT report, extract(epoch FROM now() - finished_at)::bigint AS age_seconds FROM audit_result;
