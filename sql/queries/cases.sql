-- name: CaseOpen :one
WITH opened AS (
    INSERT INTO cases (code, kind, source, deposit_order_id, leg_id, due_at)
    VALUES (@code, @kind, @source, @deposit_order_id, @leg_id, now() + seconds(@due_seconds::integer))
    RETURNING *
), said AS (
    INSERT INTO case_messages (case_id, side, body)
    SELECT opened.id, @side, @reason::text FROM opened WHERE @reason::text <> ''
), listed AS (
    INSERT INTO case_parties (partner_id, member_id, case_id)
    SELECT party.partner_id, party.member_id, opened.id FROM opened, (
        SELECT NULL::bigint AS partner_id, NULL::bigint AS member_id
        UNION SELECT o.partner_id, NULL FROM deposit_orders o WHERE o.id = @deposit_order_id
        UNION SELECT l.payee_partner_id, unnest(ARRAY[NULL, l.member_id]) FROM legs l WHERE l.code = ANY(@leg_codes::text[])
    ) party
)
SELECT * FROM opened;

-- name: CaseListByOrder :many
SELECT * FROM cases WHERE deposit_order_id = @deposit_order_id ORDER BY id;

-- name: CaseGetOrderCode :one
SELECT o.code FROM cases c JOIN deposit_orders o ON o.id = c.deposit_order_id WHERE c.code = @code;

-- name: CaseResolve :one
UPDATE cases SET version = version + 1, resolution = @resolution, resolved_at = now()
WHERE leg_id = @leg_id AND resolved_at IS NULL AND kind <> 'FRAUD_REPORT'
RETURNING *;

-- name: CaseTouch :one
-- A claim that moved USDT keeps its version, so that no later event makes its claim.resolved look stale.
UPDATE cases SET version = version + CASE resolution WHEN 'SETTLED' THEN 0 ELSE 1 END WHERE id = @id RETURNING *;

-- name: CaseRule :exec
WITH noted AS (
    INSERT INTO case_memos (case_id, author, memo) VALUES (@id, @author, @memo)
)
UPDATE cases SET received_krw = @received_krw::bigint, refund_krw = nullif(@refund_krw::bigint, 0) WHERE id = @id AND resolution IS NULL;

-- name: CaseWasRuled :one
SELECT EXISTS (SELECT FROM case_memos WHERE case_id = @case_id);

-- name: CaseGetMemo :many
SELECT * FROM case_memos WHERE case_id = @case_id;

-- name: CaseList :many
-- One branch runs. Open cases and refunds owed are few, so they are found first and filtered by party.
SELECT sqlc.embed(c), sqlc.embed(o)
FROM (
    (SELECT p.case_id AS id FROM case_parties p
     WHERE NOT @only_open::boolean AND NOT @refund_owed::boolean
       AND coalesce(p.partner_id, 0) = @partner_id::bigint AND coalesce(p.member_id, 0) = @member_id::bigint AND p.case_id < @before
       AND (SELECT k.kind::text FROM cases k WHERE k.id = p.case_id) = ANY(@kinds::text[])
     ORDER BY p.case_id DESC LIMIT @row_limit)
    UNION ALL
    (SELECT k.id FROM cases k
     WHERE @only_open::boolean AND k.resolved_at IS NULL AND k.id < @before AND k.kind::text = ANY(@kinds::text[])
       AND (SELECT true FROM case_parties p WHERE coalesce(p.partner_id, 0) = @partner_id::bigint AND coalesce(p.member_id, 0) = @member_id::bigint AND p.case_id = k.id)
     ORDER BY k.id DESC LIMIT @row_limit)
    UNION ALL
    (SELECT k.id FROM cases k
     WHERE @refund_owed::boolean AND k.refund_krw IS NOT NULL AND k.refund_paid_at IS NULL AND k.id < @before
       AND (SELECT true FROM case_parties p WHERE coalesce(p.partner_id, 0) = @partner_id::bigint AND coalesce(p.member_id, 0) = @member_id::bigint AND p.case_id = k.id)
     ORDER BY k.id DESC LIMIT @row_limit)
) page
JOIN cases c ON c.id = page.id
JOIN deposit_orders o ON o.id = c.deposit_order_id
ORDER BY page.id DESC;

-- name: CaseAnyOverdue :one
SELECT EXISTS (SELECT FROM cases WHERE resolved_at IS NULL AND NOT overdue_alerted AND due_at <= now());

-- name: CaseTakeOverdue :many
UPDATE cases SET overdue_alerted = true
WHERE id = ANY(ARRAY(
    SELECT k.id FROM cases k WHERE k.resolved_at IS NULL AND NOT k.overdue_alerted AND k.due_at <= now()
    ORDER BY k.due_at LIMIT @row_limit FOR NO KEY UPDATE SKIP LOCKED))
RETURNING code, kind;

-- name: CaseMessageAdd :many
INSERT INTO case_messages (case_id, side, body)
SELECT @case_id, @side, @body
WHERE (SELECT count(*) FROM case_messages m WHERE m.case_id = @case_id AND m.side = @side AND m.evidence_id IS NULL) < @most::integer
RETURNING id;

-- name: CaseTimeline :many
SELECT m.side, m.body, m.created_at, e.code, e.name, e.content_type, e.size_bytes, m.note, r.paid_at, r.amount_krw, r.sender, r.name_source
FROM case_messages m LEFT JOIN evidence e ON e.id = m.evidence_id LEFT JOIN bank_rows r ON r.id = m.bank_row_id
WHERE m.case_id = @case_id ORDER BY m.id;

-- name: EvidenceListBySide :many
SELECT * FROM evidence WHERE case_id = @case_id AND side = @side ORDER BY slot;

-- name: EvidenceAdd :one
WITH added AS (
    INSERT INTO evidence (code, case_id, side, slot, name, content_type, size_bytes, sha256)
    VALUES (@code, @case_id, @side, @slot, @name, @content_type, @size_bytes, @sha256)
    RETURNING id, case_id, side
), said AS (
    INSERT INTO case_messages (case_id, side, body, evidence_id) SELECT added.case_id, added.side, '', added.id FROM added
)
SELECT id FROM added;

-- name: EvidenceChunkAdd :exec
INSERT INTO evidence_chunks (evidence_id, position, content) VALUES (@evidence_id, @position, @content);

-- name: EvidenceGet :one
SELECT * FROM evidence WHERE code = @code;

-- name: EvidenceChunkGet :one
SELECT content FROM evidence_chunks WHERE evidence_id = @evidence_id AND position = @position;
