-- name: RatePollTakeTurn :execrows
UPDATE rate_poll SET polled_at = now() WHERE polled_at <= now() - sqlc.arg(interval_ms)::bigint * interval '1 millisecond';

-- name: RateStore :exec
INSERT INTO reference_rate (rate, source, fetched_at) VALUES (@rate, @source, now())
ON CONFLICT (singleton) DO UPDATE SET rate = excluded.rate, source = excluded.source, fetched_at = excluded.fetched_at;
