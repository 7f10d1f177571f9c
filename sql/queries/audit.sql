-- One query for each invariant, giving a line for each row that breaks it. They share nothing with
-- the code that writes the rows: no view, no function, no stored total taken on trust.
-- A new line halts Dari, so a line gives a difference rather than totals that each trade would change.

-- name: AuditBalanceChain :many
-- In id order, each balance follows from the one before, and time never runs backwards. An entry from
-- before credits were posted first may be negative, if the last entry of its posting is not.
SELECT format('entry %s (%s) of partner %s on %s: balance %s after %s and amount %s, or out of time order',
              e.id, e.fact, e.partner_id, e.network, e.balance_after_usdt, e.before, e.amount_usdt)::text
FROM (
    SELECT l.id, l.fact, l.partner_id, l.network, l.balance_after_usdt, l.amount_usdt, l.created_at,
           coalesce(lag(l.balance_after_usdt) OVER w, 0) AS before, lag(l.created_at) OVER w AS before_at,
           lead(l.created_at) OVER w AS next_at
    FROM ledger_entries l WINDOW w AS (PARTITION BY l.partner_id, l.network ORDER BY l.id)
) e
WHERE e.balance_after_usdt <> e.before::numeric + e.amount_usdt OR e.created_at < e.before_at
   OR (e.balance_after_usdt < 0 AND (e.next_at IS DISTINCT FROM e.created_at
                                     OR e.id > (SELECT r.last_exempt_id FROM rule_starts r WHERE r.rule = 'ledger_entries_funded')))
LIMIT 100;

-- name: AuditPartitionBalance :many
SELECT format('partner %s on %s: its balance is %s more than its entries, or does not cover what it holds', coalesce(p.partner_id, e.partner_id),
              coalesce(p.network, e.network), p.balance_usdt - coalesce(e.total, 0))::text
FROM partitions p
FULL JOIN (SELECT partner_id, network, sum(amount_usdt) AS total FROM ledger_entries GROUP BY partner_id, network) e
  ON e.partner_id = p.partner_id AND e.network = p.network
WHERE p.balance_usdt IS DISTINCT FROM coalesce(e.total, 0) OR p.held_usdt NOT BETWEEN 0 AND p.balance_usdt
LIMIT 100;

-- name: AuditHolds :many
-- What a partition holds is what its withdraw orders hold, plus its open withdrawals and fraud reports.
SELECT format('partner %s on %s: holds %s more than orders, withdrawals and reports need', h.partner_id, h.network, sum(h.usdt))::text
FROM (
    SELECT partner_id, network, held_usdt::numeric AS usdt FROM partitions
    UNION ALL
    SELECT partner_id, network, -held_usdt FROM withdraw_orders WHERE held_usdt <> 0
    UNION ALL
    SELECT partner_id, network, -amount_usdt - fee_usdt FROM withdrawals WHERE status IN ('PENDING', 'SUBMITTED')
    UNION ALL
    SELECT o.partner_id, o.network, -k.held_usdt FROM cases k JOIN deposit_orders o ON o.id = k.deposit_order_id WHERE k.resolved_at IS NULL
) h
GROUP BY h.partner_id, h.network HAVING sum(h.usdt) <> 0
LIMIT 100;

-- name: AuditCheckpoints :many
SELECT format('partner %s on %s: the checkpoint at entry %s has wrong totals', c.partner_id, c.network, c.entry_id)::text
FROM ledger_checkpoints c
LEFT JOIN (
    SELECT l.id, l.created_at, count(*) OVER w AS entries,
           sum(CASE l.type WHEN 'CREDIT' THEN l.amount_usdt ELSE 0 END) OVER w AS credit,
           sum(CASE l.type WHEN 'DEBIT' THEN l.amount_usdt ELSE 0 END) OVER w AS debit,
           sum(CASE l.type WHEN 'FEE' THEN l.amount_usdt ELSE 0 END) OVER w AS fee,
           sum(CASE l.type WHEN 'ADJUSTMENT' THEN l.amount_usdt ELSE 0 END) OVER w AS adjustment
    FROM ledger_entries l WINDOW w AS (PARTITION BY l.partner_id, l.network ORDER BY l.id ROWS UNBOUNDED PRECEDING)
) e ON e.id = c.entry_id
WHERE (c.entry_at, c.entries, c.credit_usdt, c.debit_usdt, c.fee_usdt, c.adjustment_usdt)
      IS DISTINCT FROM (e.created_at, e.entries, e.credit, e.debit, e.fee, e.adjustment)
LIMIT 100;

-- name: AuditP2PZeroSum :many
SELECT format('leg %s: P2P entries sum to %s', fact, sum(amount_usdt))::text
FROM ledger_entries WHERE counter_account = 'P2P' GROUP BY fact HAVING sum(amount_usdt) <> 0
LIMIT 100;

-- name: AuditLegPostings :many
-- A leg that settled, or whose card has a settled claim, posted exactly what its paid won buy. No other leg posted.
-- A claim that was paid short may not have reached the card's last legs.
WITH paid AS (
    SELECT l.code, l.type, div((l.amount_krw - l.short_krw) * 1e12, nullif(l.rate, 0)) AS usdt, l.fee_usdt - l.short_fee_usdt AS fee_usdt,
           o.network, o.partner_id AS buyer_partner_id, w.partner_id AS seller_partner_id
    FROM legs l
    JOIN deposit_orders o ON o.id = l.deposit_order_id
    LEFT JOIN withdraw_orders w ON w.id = l.withdraw_order_id
    WHERE l.type <> 'PARTNER' AND (l.status = 'SETTLED' OR (l.status > 'SETTLED' AND l.claimed_at IS NOT NULL AND l.card_code IN (
        SELECT f.card_code FROM cases c JOIN legs f ON f.id = c.leg_id WHERE c.resolution = 'SETTLED')))
), line AS (
    SELECT paid.code AS fact, 'DEBIT'::text AS type, 'P2P'::text AS counter, paid.seller_partner_id AS partner_id, paid.network, -paid.usdt AS usdt, 1 AS due
    FROM paid WHERE paid.type = 'P2P'
    UNION ALL
    SELECT paid.code, 'CREDIT', paid.type::text, paid.buyer_partner_id, paid.network, paid.usdt, 1 FROM paid
    UNION ALL
    SELECT paid.code, 'FEE', 'FEES', paid.buyer_partner_id, paid.network, -paid.fee_usdt, 1 FROM paid
    UNION ALL
    SELECT e.fact, e.type::text, e.counter_account::text, e.partner_id, e.network, e.amount_usdt, -1 FROM ledger_entries e
    WHERE e.fact NOT IN (SELECT code FROM cases WHERE kind = 'FRAUD_REPORT')
      AND (e.counter_account IN ('P2P', 'LP') OR (e.counter_account = 'FEES' AND e.type <> 'CREDIT' AND e.fact NOT IN (SELECT code FROM withdrawals WHERE status = 'CONFIRMED')))
)
SELECT format('%s: %s against %s of %s for partner %s is %s', line.fact, line.type, line.counter, line.usdt, line.partner_id,
              CASE WHEN sum(line.due) > 0 THEN 'missing' ELSE 'not due' END)::text
FROM line WHERE line.usdt <> 0
GROUP BY line.fact, line.type, line.counter, line.partner_id, line.network, line.usdt HAVING sum(line.due) <> 0
LIMIT 100;

-- name: AuditLegArithmetic :many
SELECT format('leg %s: %s won at %s gives %s with fee %s', l.code, l.amount_krw, l.rate, l.usdt, l.fee_usdt)::text
FROM legs l JOIN deposit_orders o ON o.id = l.deposit_order_id
WHERE l.usdt <> coalesce(div(l.amount_krw * 1e12, nullif(l.rate, 0)), 0)
   OR l.fee_usdt <> div(l.usdt::numeric * o.fee_bps, 10000)
   OR l.fee_usdt - l.short_fee_usdt <> coalesce(div(div((l.amount_krw - l.short_krw) * 1e12, nullif(l.rate, 0)) * o.fee_bps, 10000), 0)
   OR CASE l.type WHEN 'PARTNER' THEN l.rate <> 0
                  WHEN 'P2P' THEN l.rate <= 0
                  ELSE l.rate <= 0 AND o.matched_at IS NOT NULL AND NOT l.dropped END
LIMIT 100;

-- name: AuditChainPostings :many
-- A deposit that no longer stands was either credited and taken back, or never credited.
WITH line AS (
    SELECT d.code AS fact, 'CREDIT'::text AS type, d.partner_id, d.network, d.amount_usdt AS usdt, 1 AS due
    FROM chain_deposits d WHERE d.status IN ('CREDITED', 'REVERSAL_SHORT')
    UNION ALL
    SELECT d.code, side.type, d.partner_id, d.network, side.sign * d.amount_usdt, 1
    FROM chain_deposits d CROSS JOIN (SELECT 'CREDIT'::text AS type, 1 AS sign UNION ALL SELECT 'DEBIT', -1) side
    WHERE d.status IN ('REVERSED', 'LP_DELIVERY') AND EXISTS (SELECT FROM ledger_entries e WHERE e.fact = d.code)
    UNION ALL
    SELECT w.code, 'DEBIT', w.partner_id, w.network, -w.amount_usdt, 1 FROM withdrawals w WHERE w.status = 'CONFIRMED'
    UNION ALL
    SELECT w.code, 'FEE', w.partner_id, w.network, -w.fee_usdt, 1 FROM withdrawals w WHERE w.status = 'CONFIRMED'
    UNION ALL
    SELECT e.fact, e.type::text, e.partner_id, e.network, e.amount_usdt, -1 FROM ledger_entries e
    WHERE e.counter_account = 'CHAIN'
       OR (e.counter_account = 'FEES' AND e.fact IN (SELECT code FROM withdrawals WHERE status = 'CONFIRMED'))
)
SELECT format('%s: %s of %s for partner %s is %s', line.fact, line.type, line.usdt, line.partner_id,
              CASE WHEN sum(line.due) > 0 THEN 'missing' ELSE 'not due' END)::text
FROM line WHERE line.usdt <> 0
GROUP BY line.fact, line.type, line.partner_id, line.network, line.usdt HAVING sum(line.due) <> 0
LIMIT 100;

-- name: AuditAdjustments :many
-- Adjustments, and nothing else, post against the operator.
SELECT format('entry %s (%s): is a %s against %s', e.id, e.fact, e.type, e.counter_account)::text
FROM ledger_entries e
WHERE (e.type = 'ADJUSTMENT') <> (e.counter_account = 'OPERATOR')
LIMIT 100;

-- name: AuditJournal :many
SELECT format('withdraw order %s: has more won than its journal says: %s in all, %s available, %s locked, %s settled and %s released',
              w.code, w.amount_krw - j.charged, w.available_krw - (j.charged - j.locks - j.released), w.locked_krw - (j.locks - j.settled),
              w.settled_krw - j.settled, w.released_krw - j.released)::text
FROM withdraw_orders w
LEFT JOIN (
    SELECT withdraw_order_id,
           sum(CASE type WHEN 'CHARGE' THEN amount_krw ELSE 0 END) AS charged,
           sum(CASE type WHEN 'LOCK' THEN amount_krw WHEN 'UNLOCK' THEN -amount_krw ELSE 0 END) AS locks,
           sum(CASE type WHEN 'SETTLE' THEN amount_krw ELSE 0 END) AS settled,
           sum(CASE type WHEN 'RELEASE' THEN amount_krw ELSE 0 END) AS released
    FROM journal_entries GROUP BY withdraw_order_id
) j ON j.withdraw_order_id = w.id
WHERE (w.amount_krw, w.available_krw, w.locked_krw, w.settled_krw, w.released_krw)
      IS DISTINCT FROM (j.charged, j.charged - j.locks - j.released, j.locks - j.settled, j.settled, j.released)
   OR least(w.available_krw, w.locked_krw) < 0
LIMIT 100;

-- name: AuditJournalSettles :many
-- A P2P leg has a SETTLE for the won that were paid, if it settled or a claim took them from its order.
SELECT format('leg %s: is %s for %s won, and its order''s journal settles %s', coalesce(l.code, j.leg_code), l.status, l.amount_krw, j.krw)::text
FROM (SELECT * FROM legs WHERE type = 'P2P') l
FULL JOIN (
    SELECT withdraw_order_id, leg_code, sum(amount_krw) AS krw FROM journal_entries WHERE type = 'SETTLE' GROUP BY withdraw_order_id, leg_code
) j ON j.leg_code = l.code AND j.withdraw_order_id = l.withdraw_order_id
WHERE j.krw IS DISTINCT FROM CASE WHEN l.status = 'SETTLED' OR l.claimed_from_order THEN l.amount_krw - l.short_krw END
LIMIT 100;

-- name: AuditLockedWon :many
SELECT format('withdraw order %s: locks %s won more than its live legs and reservation', x.id, sum(x.krw))::text
FROM (
    SELECT id, locked_krw AS krw FROM withdraw_orders WHERE locked_krw <> 0
    UNION ALL
    SELECT withdraw_order_id, -amount_krw FROM legs WHERE type = 'P2P' AND status < 'SETTLED'
    UNION ALL
    SELECT r.withdraw_order_id, -j.amount_krw FROM reservations r
    JOIN journal_entries j ON j.reservation_id = r.id AND j.type = 'LOCK' WHERE r.status = 'LIVE'
) x
GROUP BY x.id HAVING sum(x.krw) <> 0
LIMIT 100;

-- name: AuditLegParties :many
SELECT format('leg %s: names an order or an account that does not exist, or another seller than its withdraw order has', l.code)::text
FROM legs l
LEFT JOIN deposit_orders o ON o.id = l.deposit_order_id
LEFT JOIN withdraw_orders w ON w.id = l.withdraw_order_id
LEFT JOIN bank_accounts a ON a.id = l.account_id
WHERE o.id IS NULL OR a.id IS DISTINCT FROM l.account_id OR CASE l.type
    WHEN 'P2P' THEN (w.code, w.partner_id, w.member_id) IS DISTINCT FROM (l.withdraw_order_code, l.payee_partner_id, l.member_id)
    ELSE l.withdraw_order_id IS NOT NULL END
LIMIT 100;

-- name: AuditLegRates :many
-- A leg is on its seller's network, and has its reservation's rate or one that was near the rate in force.
SELECT format('leg %s: has rate %s on %s; the rate in force was %s, its reservation''s is %s, and its seller is on %s',
              l.code, l.rate, o.network, l.reference_rate, r.rate, w.network)::text
FROM legs l JOIN withdraw_orders w ON w.id = l.withdraw_order_id JOIN deposit_orders o ON o.id = l.deposit_order_id
LEFT JOIN reservations r ON r.leg_id = l.id
WHERE o.network <> w.network OR l.rate <> r.rate OR abs(l.rate - l.reference_rate) * 1e4 > l.reference_rate::numeric * l.reprice_bps
LIMIT 100;

-- name: AuditReservations :many
SELECT format('reservation %s: is %s, its link is %s and its leg is %s', r.id, r.status,
              coalesce(k.status::text, 'missing'), coalesce(l.code, 'missing'))::text
FROM reservations r
LEFT JOIN matching_links k ON k.id = r.link_id
LEFT JOIN legs l ON l.id = r.leg_id AND l.withdraw_order_id = r.withdraw_order_id AND l.deposit_order_id = k.deposit_order_id
WHERE (r.status = 'LIVE' AND k.status IS DISTINCT FROM 'ACTIVE') OR (r.status = 'ATTACHED') <> (l.id IS NOT NULL)
LIMIT 100;

-- name: AuditClosedWithdrawOrders :many
SELECT format('withdraw order %s: is %s or cancelled, with %s won available and %s held', code, status, available_krw, held_usdt)::text
FROM withdraw_orders
WHERE (status >= 'COMPLETED' AND (held_usdt <> 0 OR available_krw + locked_krw <> 0))
   OR (cancelled_at IS NOT NULL AND available_krw <> 0)
LIMIT 100;

-- name: AuditPartnerPools :many
WITH RECURSIVE family AS (
    SELECT r.id, CASE WHEN r.cross_matching THEN 0 ELSE r.id END AS pool_id FROM partners r WHERE r.parent_id IS NULL
    UNION ALL
    SELECT c.id, family.pool_id FROM partners c JOIN family ON family.id = c.parent_id
)
SELECT format('partner %s: is in pool %s, and its family in pool %s', p.code, p.pool_id, family.pool_id)::text
FROM partners p LEFT JOIN family ON family.id = p.id
WHERE family.id IS NULL OR p.pool_id IS DISTINCT FROM CASE WHEN p.p2p_enabled THEN family.pool_id END
LIMIT 100;

-- name: AuditOrderPools :many
SELECT format('withdraw order %s: is in pool %s, but its seller is %s in pool %s', w.code, w.pool_id, m.trading_status, p.pool_id)::text
FROM withdraw_orders w JOIN members m ON m.id = w.member_id JOIN partners p ON p.id = w.partner_id
WHERE w.status < 'COMPLETED' AND w.pool_id IS DISTINCT FROM CASE WHEN m.trading_status = 'ACTIVE' THEN p.pool_id END
LIMIT 100;

-- name: AuditAllOrNothing :many
SELECT format('deposit order %s: was matched for %s won, and its legs sum to %s', o.code, o.amount_krw, coalesce(l.krw, 0))::text
FROM deposit_orders o
LEFT JOIN (SELECT deposit_order_id, sum(amount_krw) AS krw FROM legs WHERE NOT dropped GROUP BY deposit_order_id) l ON l.deposit_order_id = o.id
WHERE o.matched_at IS NOT NULL AND o.amount_krw <> coalesce(l.krw, 0)
LIMIT 100;

-- name: AuditLiveLegs :many
SELECT format('deposit order %s: is %s with %s live legs', o.code, o.status, coalesce(l.live, 0))::text
FROM deposit_orders o
LEFT JOIN (SELECT deposit_order_id, count(*) AS live FROM legs WHERE status < 'SETTLED' GROUP BY deposit_order_id) l ON l.deposit_order_id = o.id
WHERE (o.status > 'MATCHED' AND l.live IS NOT NULL) OR (o.status = 'MATCHED' AND l.live IS NULL)
LIMIT 100;

-- name: AuditOneOpenOrder :many
SELECT format('partner %s: one buyer has the open orders %s', partner_id, string_agg(code, ', '))::text
FROM deposit_orders WHERE status <= 'MATCHED' GROUP BY partner_id, partner_user_id HAVING count(*) > 1
LIMIT 100;

-- name: AuditOutcomes :many
-- A closed order's status, reason and settled won say what its legs say. An open one's times fit its status.
SELECT format('deposit order %s: is %s (%s) with %s of %s won settled; its legs settled %s', o.code, o.status, o.close_reason,
              o.settled_krw, o.amount_krw, coalesce(l.settled, 0))::text
FROM deposit_orders o
LEFT JOIN (
    SELECT deposit_order_id, sum(amount_krw - short_krw) FILTER (WHERE status = 'SETTLED') AS settled, bool_or(status = 'FAILED') AS failed
    FROM legs WHERE NOT dropped GROUP BY deposit_order_id
) l ON l.deposit_order_id = o.id
WHERE (o.closed_at IS NOT NULL AND o.settled_krw <> coalesce(l.settled, 0)) OR CASE o.status
    WHEN 'COMPLETED' THEN o.close_reason = 'ALL_SETTLED' AND o.settled_krw = o.amount_krw
    WHEN 'PARTIALLY_COMPLETED' THEN o.close_reason IN ('PARTIAL_EXPIRE', 'PARTIAL_LATE_SETTLE') AND o.settled_krw BETWEEN 1 AND o.amount_krw - 1
    WHEN 'CANCELLED' THEN o.settled_krw = 0 AND (o.close_reason IN ('BUYER_CANCEL', 'ADMIN_CANCEL', 'START_TIMEOUT')
                                                 OR (o.close_reason = 'ALL_CANCELLED' AND NOT l.failed))
    WHEN 'EXPIRED' THEN o.close_reason = 'NO_SETTLEMENT_EXPIRE' AND o.settled_krw = 0 AND l.failed
    WHEN 'FAILED' THEN o.close_reason IN ('UNFILLED_NO_LIQUIDITY', 'MATCH_FAILED') AND o.settled_krw = 0 AND o.matched_at IS NULL
    WHEN 'MATCHED' THEN o.close_reason IS NULL AND num_nulls(o.matched_at, o.transfer_due_at) = 0
    ELSE num_nonnulls(o.close_reason, o.matched_at, o.started_at) = 0 END IS NOT TRUE
LIMIT 100;

-- name: AuditWakeUps :many
-- Something will come back to every open order: its own clock, a ruling, or the LP.
SELECT format('deposit order %s: is %s, and no clock is running', o.code, o.status)::text
FROM deposit_orders o
WHERE o.closed_at IS NULL AND o.wake_at IS NULL AND (o.status < 'MATCHED' OR EXISTS (
    SELECT FROM legs l WHERE l.deposit_order_id = o.id AND l.status < 'DISPUTED' AND l.type <> 'LP'))
LIMIT 100;

-- name: AuditEscrowsOfClosedLegs :many
SELECT format('escrow %s: is %s, and leg %s is %s', e.key, e.status, l.code, l.status)::text
FROM escrows e JOIN legs l ON l.id = e.leg_id
WHERE l.type <> 'LP' OR (e.status < 'COMPLETED' AND l.status >= 'SETTLED') OR (e.status = 'COMPLETED' AND l.status <> 'SETTLED')
LIMIT 100;

-- name: AuditEscrowsOfLiveLegs :many
SELECT format('leg %s: is a live LP leg with %s live escrows', l.code, count(e.id))::text
FROM legs l
JOIN deposit_orders o ON o.id = l.deposit_order_id
LEFT JOIN escrows e ON e.leg_id = l.id AND e.status NOT IN ('CANCELLED', 'EXPIRED', 'FAILED')
WHERE l.type = 'LP' AND l.status < 'SETTLED'
GROUP BY l.code, o.status HAVING count(e.id) > 1 OR (count(e.id) = 0 AND o.status = 'MATCHED')
LIMIT 100;

-- name: AuditDisputes :many
SELECT format('card %s: %s', coalesce(l.card_code, d.card_code),
              CASE WHEN d.code IS NULL THEN 'is disputed with no open dispute' ELSE 'is not disputed, but ' || d.code || ' is open' END)::text
FROM (SELECT DISTINCT card_code FROM legs WHERE status = 'DISPUTED') l
FULL JOIN (
    SELECT c.code, f.card_code FROM cases c JOIN legs f ON f.id = c.leg_id WHERE c.kind = 'DISPUTE' AND c.resolved_at IS NULL
) d ON d.card_code = l.card_code
WHERE l.card_code IS NULL OR d.code IS NULL
LIMIT 100;
