-- name: BankPollCreate :exec
-- A login that has just worked needs no rest.
INSERT INTO bank_polls (fingerprint, bank_code) VALUES (@fingerprint, @bank_code)
ON CONFLICT (fingerprint) DO UPDATE SET rest_until = 'epoch';

-- name: BankPollListDue :many
-- The accounts that have a card due and may be looked up. Those with a reported card come first.
SELECT p.id, p.bank_code,
       bool_or(l.reported_at IS NOT NULL AND l.closed_at IS NULL)::boolean AS reported
FROM legs l
CROSS JOIN LATERAL (
    SELECT x.id, x.bank_code FROM bank_polls x
    WHERE x.fingerprint = (SELECT a.fingerprint FROM bank_accounts a WHERE a.id = l.account_id)
      AND greatest(x.busy_until, x.began_at + seconds(@poll_seconds::integer)) <= now()
    LIMIT 1
) p
WHERE l.bank_watch AND l.bank_due_at <= now()
GROUP BY p.id, p.bank_code
ORDER BY reported DESC, min(l.bank_due_at)
LIMIT 5000;

-- name: BankPollCountBusy :many
SELECT queue::text AS queue, bank_code, count(*)::integer AS busy,
       (count(*) FILTER (WHERE began_at < now() - seconds(@slow_seconds::integer)))::integer AS slow
FROM bank_polls WHERE queue IS NOT NULL AND busy_until > now()
GROUP BY queue, bank_code;

-- name: BankPollBegin :many
-- This alone decides who may call the bank.
UPDATE bank_polls SET turn = turn + 1, queue = @queue::text, began_at = now(), busy_until = now() + seconds(@lease_seconds::integer)
WHERE id = ANY(ARRAY(
    SELECT p.id FROM bank_polls p
    WHERE p.id = ANY(@ids::bigint[]) AND greatest(p.busy_until, p.began_at + seconds(@poll_seconds::integer)) <= now()
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING id, turn, (rest_until > now())::boolean AS resting;

-- name: BankPollRenew :exec
UPDATE bank_polls SET busy_until = now() + seconds(@lease_seconds::integer) WHERE id = @id AND turn = @turn AND (queue IS NOT NULL) IS TRUE;

-- name: BankPollEnd :many
-- No row if a later turn has begun, whose statement is the newer.
UPDATE bank_polls SET queue = NULL, busy_until = now(), rest_until = greatest(rest_until, now() + seconds(@rest_seconds::integer))
WHERE id = @id AND turn = @turn
RETURNING fingerprint, began_at;

-- name: BankDayCount :one
-- Its lock also makes the processes' sweeps take turns.
INSERT INTO bank_days AS d (day, look_ups) VALUES (korean_today(), @look_ups)
ON CONFLICT (day) DO UPDATE SET look_ups = d.look_ups + excluded.look_ups
RETURNING look_ups;

-- name: BankDayGet :one
-- A stop lasts until the day ends, or the operator resolves its alert.
SELECT coalesce(max(d.look_ups), 0)::integer AS look_ups,
       coalesce(bool_or(d.stopped) AND EXISTS (
           SELECT FROM alerts a WHERE a.kind = @stop_alert AND a.subject = '' AND a.resolved_at IS NULL), false)::boolean AS stopped
FROM bank_days d WHERE d.day = korean_today();

-- name: BankDayStop :exec
INSERT INTO bank_days (day, stopped) VALUES (korean_today(), true) ON CONFLICT (day) DO UPDATE SET stopped = true;

-- name: BankStopClear :exec
UPDATE alerts SET resolved_at = now()
WHERE kind = @kind AND subject = '' AND resolved_at IS NULL
  AND NOT EXISTS (SELECT FROM bank_days d WHERE d.day = korean_today() AND d.stopped);

-- name: BankOutageClear :exec
-- One bank's answer does not end the outage of another.
UPDATE alerts SET resolved_at = now()
WHERE kind = @kind AND subject = '' AND resolved_at IS NULL
  AND NOT EXISTS (SELECT FROM legs l WHERE l.bank_failing AND l.closed_at IS NULL);
