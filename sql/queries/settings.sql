-- name: SettingsGet :one
-- The rate's age is measured by the database's clock, like every deadline.
SELECT sqlc.embed(s), EXISTS (SELECT FROM open_halts) AS halted,
       coalesce(r.rate, 0)::bigint AS market_rate, coalesce(r.source, '')::text AS rate_source,
       coalesce(extract(epoch FROM now() - r.fetched_at) * 1000, 0)::bigint AS rate_age_ms, coalesce(r.doubted_rate, 0)::bigint AS doubted_rate
FROM settings s LEFT JOIN reference_rate r ON true;

-- name: SettingsChange :exec
SELECT change_settings(@columns::jsonb);
