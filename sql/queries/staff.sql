-- name: StaffCreate :exec
INSERT INTO staff (code, login, role, partner_id, password_hash, issuer_id, invited_until)
VALUES (@code, @login, @role, @partner_id, @password_hash, @issuer_id, now() + seconds(sqlc.narg(invite_seconds)::integer));

-- name: StaffCreateForToken :one
-- An admin with no password. A name that is taken gets a number, so that nobody passes for another.
INSERT INTO staff (code, login, role, password_hash)
SELECT @code, free.login, 'ADMIN', ''
FROM generate_series(1, 10000) n, LATERAL (SELECT @name::text || CASE WHEN n > 1 THEN ' (' || n || ')' ELSE '' END AS login) free
WHERE NOT EXISTS (SELECT FROM staff u WHERE u.login = free.login)
ORDER BY n LIMIT 1
RETURNING id;

-- name: StaffByLogin :one
SELECT * FROM staff WHERE login = @login;

-- name: StaffLogin :one
SELECT login FROM staff WHERE id = @id;

-- name: StaffRetire :exec
-- Disables a person who has no password and no token left.
UPDATE staff u SET disabled = true
WHERE u.id = @id AND u.password_hash = '' AND NOT EXISTS (SELECT FROM operator_tokens t WHERE t.owner_id = u.id AND t.revoked_at IS NULL);

-- name: StaffFind :one
SELECT * FROM staff WHERE login = @login AND NOT disabled AND coalesce(invited_until > now(), true);

-- name: StaffList :many
SELECT sqlc.embed(u), p.code AS partner_code, p.name AS partner_name
FROM staff u LEFT JOIN partners p ON p.id = u.partner_id
WHERE u.id > @after ORDER BY u.id LIMIT @row_limit;

-- name: StaffLock :one
SELECT u.id, u.login, u.role, u.disabled, p.code AS partner_code, has_had_funds(u.partner_id)::boolean AS partner_has_had_funds
FROM staff u LEFT JOIN partners p ON p.id = u.partner_id
WHERE u.code = @code FOR NO KEY UPDATE OF u;

-- name: StaffChange :exec
UPDATE staff SET role = @role, disabled = @disabled, epoch = epoch + 1 WHERE id = @id;

-- name: StaffReset :exec
UPDATE staff SET password_hash = @password_hash, invited_until = now() + seconds(@invite_seconds::integer),
    issuer_id = @issuer_id, totp_sealed = NULL, totp_step = 0, epoch = epoch + 1
WHERE id = @id;

-- name: StaffGiveLogin :one
-- Lets an admin who has only tokens sign in.
UPDATE staff SET login = @login, password_hash = @password_hash, invited_until = now() + seconds(sqlc.narg(invite_seconds)::integer)
WHERE login = @person AND (password_hash = '' AND role = 'ADMIN' AND NOT disabled) IS TRUE
RETURNING code;

-- name: StaffSecure :one
-- Sets the password, and the authenticator if there is none. Only the session that asked lives on.
WITH secured AS (
    UPDATE staff u SET password_hash = @password_hash, invited_until = NULL, epoch = u.epoch + 1,
        totp_sealed = coalesce(u.totp_sealed, sqlc.arg(new_key)::bytea), totp_step = greatest(u.totp_step, @totp_step::bigint)
    WHERE u.id = @id AND u.epoch = @epoch RETURNING u.epoch
)
UPDATE staff_sessions s SET epoch = secured.epoch FROM secured WHERE s.token_hash = @token_hash RETURNING s.epoch;

-- name: StaffSpendCode :execrows
UPDATE staff SET totp_step = @totp_step WHERE id = @id AND totp_step < @totp_step;

-- name: StaffSessionOpen :exec
INSERT INTO staff_sessions (token_hash, staff_id, epoch, expires_at)
VALUES (@token_hash, @staff_id, @epoch, now() + seconds(@life_seconds::integer));

-- name: StaffSessionUse :one
WITH used AS (
    UPDATE staff_sessions s SET seen_at = now()
    WHERE s.token_hash = @token_hash AND s.expires_at > now() AND s.seen_at > now() - seconds(@idle_seconds::integer)
    RETURNING s.staff_id, s.epoch
)
SELECT sqlc.embed(u), p.code AS partner_code, p.name AS partner_name
FROM used JOIN staff u ON u.id = used.staff_id AND u.epoch = used.epoch
LEFT JOIN partners p ON p.id = u.partner_id;

-- name: StaffSessionEnd :exec
DELETE FROM staff_sessions WHERE token_hash = @token_hash;

-- name: SignInCount :one
INSERT INTO sign_in_attempts AS a (caller, attempts, ends_at) VALUES (@caller, 1, now() + seconds(@window_seconds::integer))
ON CONFLICT (caller) DO UPDATE SET
    attempts = CASE WHEN a.ends_at > now() THEN a.attempts + 1 ELSE 1 END,
    ends_at = CASE WHEN a.ends_at > now() THEN a.ends_at ELSE excluded.ends_at END
RETURNING a.attempts, ceil(extract(epoch FROM a.ends_at - now()))::integer AS wait_seconds;

-- name: SignInRefund :exec
UPDATE sign_in_attempts SET attempts = attempts - 1 WHERE caller = @caller AND attempts > 0;

-- name: SignInForget :exec
DELETE FROM sign_in_attempts WHERE caller = @caller;

-- name: StaffPurge :exec
WITH forgotten AS (DELETE FROM sign_in_attempts WHERE ends_at < now())
DELETE FROM staff_sessions WHERE expires_at < now();
