-- name: TelegramLinkPut :execrows
INSERT INTO telegram_links (member_id, payload_hash, expires_at)
SELECT m.id, @payload_hash, @expires_at FROM members m WHERE m.id = @member_id AND m.closed_at IS NULL
ON CONFLICT (member_id) DO UPDATE SET payload_hash = excluded.payload_hash, expires_at = excluded.expires_at;

-- name: TelegramLinkIsLive :one
SELECT EXISTS (SELECT FROM telegram_links WHERE payload_hash = @payload_hash AND expires_at > now());

-- name: TelegramLinkUse :many
WITH used AS (
    DELETE FROM telegram_links k WHERE k.payload_hash = @payload_hash AND k.expires_at > now() RETURNING k.member_id
)
UPDATE members m SET telegram_chat_id = @chat_id, telegram_linked = true, notices_refused_at = NULL
WHERE m.id = (SELECT used.member_id FROM used) AND m.closed_at IS NULL
RETURNING m.*;

-- name: TelegramUnlink :many
UPDATE members SET telegram_chat_id = '', telegram_linked = false, notices_refused_at = NULL
WHERE id = @id AND (telegram_chat_id <> '') IS TRUE
RETURNING *;

-- name: TelegramReaderTake :many
UPDATE telegram_reader SET busy_until = now() + seconds(@lease_seconds::integer) WHERE singleton AND busy_until <= now()
RETURNING next_offset;

-- name: TelegramReaderRelease :exec
UPDATE telegram_reader SET next_offset = @next_offset, busy_until = now() + interval '1 second' WHERE singleton;

-- name: TelegramSetRefused :many
-- Returns the member only if this is news.
UPDATE members SET notices_refused_at = CASE WHEN @refused::boolean THEN now() END
WHERE id = @id AND telegram_chat_id = @chat_id AND (notices_refused_at IS NULL) = @refused::boolean
RETURNING *;

-- name: TelegramPaceTake :execrows
-- Counts a message, unless the chat has had its most within the period.
INSERT INTO telegram_paces AS p (chat, sent_at) VALUES (@chat, ARRAY[now()])
ON CONFLICT (chat) DO UPDATE SET sent_at = (now() || p.sent_at)[1:sqlc.arg(most)::integer]
WHERE greatest(p.held_until, p.sent_at[sqlc.arg(most)::integer] + seconds(@period_seconds::integer)) <= now();

-- name: TelegramPaceWait :one
SELECT greatest(1, ceil(extract(epoch FROM greatest(held_until, sent_at[sqlc.arg(most)::integer] + seconds(@period_seconds::integer)) - now())))::integer
FROM telegram_paces WHERE chat = @chat;

-- name: TelegramPaceHold :exec
UPDATE telegram_paces SET held_until = now() + seconds(@hold_seconds::integer) WHERE chat = @chat;
