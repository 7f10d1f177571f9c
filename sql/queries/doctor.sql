-- name: DoctorServer :one
-- It names none of Dari's tables, so it works before the first migration.
SELECT current_setting('server_version_num')::integer / 10000 AS major_version,
       current_setting('transaction_read_only')::boolean AS read_only,
       ARRAY(SELECT s.name::text FROM pg_catalog.pg_settings s
             WHERE s.name IN ('fsync', 'synchronous_commit', 'full_page_writes') AND s.setting = 'off')::text[] AS not_durable,
       (current_setting('archive_mode') <> 'off' OR current_setting('synchronous_standby_names') <> '')::boolean AS has_copy,
       current_setting('autovacuum')::boolean AS autovacuum,
       current_setting('max_connections')::integer AS max_connections,
       coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)::boolean AS may_create,
       ARRAY(SELECT c.relname::text FROM pg_catalog.pg_class c
             WHERE c.relnamespace = to_regnamespace(current_schema()) AND c.relkind = 'r' AND NOT pg_has_role(c.relowner, 'USAGE')
             ORDER BY c.relname LIMIT 3)::text[] AS not_owned,
       pg_has_role('pg_read_all_stats', 'USAGE')::boolean AS sees_sessions,
       clock_timestamp()::timestamptz AS clock;

-- name: DoctorInstallation :one
SELECT (SELECT count(*) FROM admins)::integer AS admins,
       (SELECT s.operator_chat_id FROM settings s)::text AS operator_chat_id,
       EXISTS (SELECT FROM webhook_endpoints w WHERE w.partner_id IS NULL AND w.status = 'ENABLED' AND w.failing_since IS NULL
                 AND (w.event_types = '{}' OR sqlc.arg(alert_event)::text = ANY(w.event_types)))::boolean AS alert_webhook,
       EXISTS (SELECT FROM alerts a WHERE a.kind = sqlc.arg(chat_failing)::text AND a.resolved_at IS NULL)::boolean AS chat_failing,
       coalesce((SELECT e.created_at FROM events e ORDER BY e.id DESC LIMIT 1), now())::timestamptz AS last_event_at;
