-- name: RatePollTakeTurn :one
UPDATE rate_poll SET polled_at = now() WHERE polled_at <= now() - sqlc.arg(interval_ms)::bigint * interval '1 millisecond'
RETURNING polled_at;

-- name: RateLock :execrows
-- Whoever changes the rate holds this row. Prices that were asked for before the last change get no say.
UPDATE rate_poll SET judged_at = coalesce(sqlc.narg(asked_at)::timestamptz, clock_timestamp())
WHERE singleton AND judged_at < coalesce(sqlc.narg(asked_at)::timestamptz, 'infinity');

-- name: RateGetAccepted :one
-- The last accepted rate, and the range of the ten minutes that led up to it. Those do not age, so that
-- time alone ends no doubt.
SELECT r.rate, least(r.rate, (SELECT min(h.low_rate) FROM recent_rates h))::bigint AS low_rate,
       greatest(r.rate, (SELECT max(h.high_rate) FROM recent_rates h))::bigint AS high_rate
FROM reference_rate r WHERE r.singleton AND r.rate IS NOT NULL;

-- name: RateStore :exec
WITH noted AS (
    INSERT INTO recent_rates AS h (began_at, low_rate, high_rate) VALUES (date_bin('10 seconds', now(), 'epoch'), @rate::bigint, @rate::bigint)
    ON CONFLICT (began_at) DO UPDATE SET low_rate = least(h.low_rate, excluded.low_rate), high_rate = greatest(h.high_rate, excluded.high_rate)
), forgotten AS (
    DELETE FROM recent_rates WHERE began_at < now() - interval '10 minutes 10 seconds'
)
INSERT INTO reference_rate (rate, source, fetched_at) VALUES (@rate::bigint, @source::text, now())
ON CONFLICT (singleton) DO UPDATE
SET rate = excluded.rate, source = excluded.source, fetched_at = excluded.fetched_at,
    doubted_rate = NULL, doubted_source = NULL, doubted_fetched_at = NULL, agreed_rate = NULL, agreed_since = NULL;

-- name: RateEndAgreement :exec
-- The exchanges' agreement lasts only while every poll finds them near the price at which it began.
-- rate is NULL for a poll that found no agreement.
UPDATE reference_rate SET agreed_rate = NULL, agreed_since = NULL
WHERE singleton AND agreed_rate IS NOT NULL
  AND (abs(sqlc.narg(rate)::bigint - agreed_rate) * 10000 <= agreed_rate * @gap_bps::integer
       AND doubted_fetched_at > now() - interval '30 seconds') IS NOT TRUE;

-- name: RateDoubt :one
-- Says whether the exchanges have now agreed for long enough.
INSERT INTO reference_rate AS r (doubted_rate, doubted_source, doubted_fetched_at, agreed_rate, agreed_since)
VALUES (@rate::bigint, @source::text, now(), CASE WHEN @agreed::boolean THEN @rate::bigint END, CASE WHEN @agreed::boolean THEN now() END)
ON CONFLICT (singleton) DO UPDATE
SET doubted_rate = excluded.doubted_rate, doubted_source = excluded.doubted_source, doubted_fetched_at = excluded.doubted_fetched_at,
    agreed_rate = coalesce(r.agreed_rate, excluded.agreed_rate), agreed_since = coalesce(r.agreed_since, excluded.agreed_since)
RETURNING ((r.agreed_since <= now() - seconds(@settle_seconds::integer)) IS TRUE)::boolean AS settled;

-- name: RateAcceptDoubted :one
-- The price keeps its age, and later moves are measured from it alone.
WITH forgotten AS (DELETE FROM recent_rates)
UPDATE reference_rate
SET rate = doubted_rate, source = doubted_source, fetched_at = doubted_fetched_at,
    doubted_rate = NULL, doubted_source = NULL, doubted_fetched_at = NULL, agreed_rate = NULL, agreed_since = NULL
WHERE singleton AND doubted_rate IS NOT NULL
RETURNING *;

-- name: RateNoteQuotes :exec
UPDATE rate_poll SET upbit_rate = @upbit_rate, bithumb_rate = @bithumb_rate WHERE singleton;

-- name: RateGetStatus :one
SELECT p.upbit_rate, p.bithumb_rate, r.rate, r.fetched_at, r.doubted_rate, r.agreed_since
FROM rate_poll p LEFT JOIN reference_rate r ON r.singleton WHERE p.singleton;
