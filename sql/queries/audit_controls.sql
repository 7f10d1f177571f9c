-- The audit's checks of the halt, of approvals and of keys.

-- name: AuditHalts :many
-- Each time is that of a transaction's start, so a minute at either end proves nothing.
SELECT format('leg %s: was made during halt %s', l.code, h.id)::text
FROM halts h JOIN legs l ON l.created_at > h.created_at + interval '1 minute' AND l.created_at < coalesce(h.resumed_at, 'infinity') - interval '1 minute'
LIMIT 100;

-- name: AuditOperatorMoves :many
-- USDT that moved on an operator's word was approved by another person, or within the person's limit, or had nobody to ask.
SELECT format('%s: %s moved with no right to', m.subject, m.amount_usdt)::text
FROM (
    SELECT x.subject, x.person_id, x.amount_usdt, x.approval_id, x.alone, x.limit_usdt,
           sum(CASE WHEN x.approval_id IS NULL THEN x.amount_usdt ELSE 0 END) OVER (
               PARTITION BY x.person_id ORDER BY x.created_at RANGE interval '23:59:59.999999' PRECEDING) AS day_usdt
    FROM operator_moves x
) m LEFT JOIN approvals a ON a.id = m.approval_id
WHERE CASE WHEN m.approval_id IS NULL THEN NOT m.alone AND m.day_usdt > m.limit_usdt
           ELSE a.status <> 'APPROVED' OR a.asker_id IS DISTINCT FROM m.person_id OR a.decider_id IS NULL OR a.decider_id = m.person_id END
UNION ALL
SELECT format('%s: an adjustment of %s that was counted against nobody', e.fact, e.amount_usdt)::text
FROM actions logged JOIN ledger_entries e ON e.fact = logged.subject
LEFT JOIN operator_moves x ON x.subject = e.fact AND x.amount_usdt = abs(e.amount_usdt)
WHERE logged.action = 'balance.adjust' AND x.id IS NULL
  AND e.id > (SELECT r.last_exempt_id FROM rule_starts r WHERE r.rule = 'counted_adjustments')
UNION ALL
SELECT format('%s: a ruling with no bank row that was counted against nobody', c.code)::text
FROM cases c JOIN legs l ON l.id = c.leg_id
LEFT JOIN operator_moves x ON x.subject = c.code LEFT JOIN bank_row_uses u ON u.leg_id = l.id
WHERE (c.resolution = 'SETTLED' OR (c.resolution = 'CONFIRM' AND l.settled_by = 'RULING')) AND l.paid_usdt > 0
  AND x.id IS NULL AND u.leg_id IS NULL AND c.id > (SELECT r.last_exempt_id FROM rule_starts r WHERE r.rule = 'counted_rulings')
LIMIT 100;

-- name: AuditIssuers :many
-- No command was approved by its asker's issuer while there was another admin, and a key keeps its maker's issuer.
SELECT format('approval %s: was given by the issuer of whoever asked', a.code)::text
FROM approvals a WHERE a.status = 'APPROVED' AND a.decider_id = a.issuer_id AND NOT a.decided_alone AND a.arguments IS NOT NULL
UNION ALL
SELECT format('key %s: has another issuer than %s, which made it', k.code, maker.code)::text
FROM api_keys k JOIN api_keys maker ON maker.id = k.maker_key_id WHERE k.issuer_id IS DISTINCT FROM maker.issuer_id
LIMIT 100;

-- name: AuditKeys :many
-- No key is stronger than the key that made it, or outlives that key's compromise.
SELECT format('key %s: is stronger than %s, which made it, or has outlived its compromise', k.code, maker.code)::text
FROM api_keys k JOIN api_keys maker ON maker.id = k.maker_key_id
WHERE k.partner_id <> maker.partner_id OR NOT maker.scopes @> k.scopes
   OR coalesce(k.expires_at, 'infinity') > coalesce(maker.expires_at, 'infinity')
   OR (maker.compromised_at IS NOT NULL AND k.compromised_at IS NULL)
   OR (cardinality(maker.allowed_ips) > 0 AND NOT coalesce((SELECT bool_and(r <<= ANY(maker.allowed_ips)) FROM unnest(k.allowed_ips) r), false))
LIMIT 100;
