-- name: HealthSessions :many
-- Other programs' sessions that have been in a transaction for some time, oldest first. Without
-- pg_read_all_stats another role's age is hidden, and only the wait that it causes shows.
WITH waits AS (
    SELECT unnest(pg_blocking_pids(l.pid)) AS pid, l.waitstart FROM pg_catalog.pg_locks l WHERE NOT l.granted
)
SELECT a.pid::integer AS pid, coalesce(a.usename, '')::text AS role_name, coalesce(a.application_name, '')::text AS program,
       coalesce(extract(epoch FROM now() - a.xact_start), 0)::integer AS age_seconds,
       coalesce((SELECT extract(epoch FROM now() - min(w.waitstart)) FROM waits w WHERE w.pid = a.pid), 0)::integer AS blocking_seconds,
       (a.backend_xid IS NOT NULL)::boolean AS has_written
FROM pg_catalog.pg_stat_activity a
WHERE a.datname = current_database() AND a.application_name <> 'dari' AND a.usename IS NOT NULL
  AND (a.xact_start IS NOT NULL OR a.pid IN (SELECT w.pid FROM waits w))
ORDER BY a.xact_start NULLS LAST LIMIT 100;

-- name: HealthVacuumNotAllowed :many
-- A VACUUM by anyone but an owner of the table or the database does nothing, with only a warning.
SELECT c.relname::text FROM pg_catalog.pg_class c, pg_catalog.pg_database d
WHERE c.oid = ANY(sqlc.arg(tables)::text[]::regclass[]) AND d.datname = current_database()
  AND NOT pg_has_role(c.relowner, 'USAGE') AND NOT pg_has_role(d.datdba, 'USAGE');

-- name: HealthAutovacuumOff :many
-- The tables whose dead rows pile up because autovacuum may not clear them.
SELECT c.relname::text FROM pg_catalog.pg_class c
WHERE c.relnamespace = to_regnamespace(current_schema()) AND c.relkind = 'r' AND pg_stat_get_dead_tuples(c.oid) >= @dead_rows::bigint
  AND (NOT current_setting('autovacuum')::boolean OR array_to_string(c.reloptions, ' ') ~* 'autovacuum_enabled=(f|n|of|0)')
ORDER BY c.relname LIMIT 5;

-- name: HealthFailingEndpoints :many
SELECT code, failures FROM webhook_endpoints
WHERE status <> 'DELETED' AND status = 'ENABLED' AND failures >= 3 AND failing_since < now() - seconds(@failing_seconds::integer);

-- name: HealthOpenAlerts :many
SELECT kind, subject FROM alerts WHERE kind = ANY(@kinds::text[]) AND resolved_at IS NULL;
