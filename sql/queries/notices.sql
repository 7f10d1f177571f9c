-- name: NoticeListWanted :many
-- Of these events, the ones whose seller has a chat. A card's legs each have an event, and only
-- the seller's first leg speaks for the card.
WITH wanted AS MATERIALIZED (
    SELECT given.event_id
    FROM (SELECT unnest(@event_ids::bigint[]) AS event_id, unnest(@member_ids::bigint[]) AS member_id) given
    WHERE (SELECT true FROM members m WHERE m.id = given.member_id AND m.telegram_chat_id <> '')
)
SELECT wanted.event_id::bigint FROM wanted
WHERE (SELECT count(*) FROM legs l JOIN legs earlier ON earlier.deposit_order_id = l.deposit_order_id AND earlier.id < l.id
       WHERE l.code = (SELECT e.data->>'code' FROM events e WHERE e.id = wanted.event_id)
         AND earlier.card_code = l.card_code AND earlier.member_id = l.member_id) = 0;

-- name: NoticeGet :one
SELECT sqlc.embed(e), coalesce(m.telegram_chat_id, '')::text AS member_chat_id,
       (m.notices_refused_at IS NOT NULL)::boolean AS notices_refused, now()::timestamptz AS now
FROM events e LEFT JOIN members m ON m.id = e.member_id
WHERE e.id = @id;

-- name: NoticeMoveMemberChat :exec
UPDATE members SET telegram_chat_id = @new_chat_id WHERE id = @id AND telegram_chat_id = @old_chat_id;

-- name: NoticeMoveOperatorChat :exec
UPDATE settings SET operator_chat_id = @new_chat_id WHERE singleton AND operator_chat_id = @old_chat_id;
