-- withdraw_orders.pool_id copies the partner's pool and the seller's status. These queries keep
-- the copy true. Their locks come first in the lock order.

-- name: ListingLock :exec
-- Taken exclusively to change a partner's pool, and shared to copy one, so no copy is made from a
-- value that is about to change. A seller's own changes are put in order by the member's row.
SELECT CASE WHEN @exclusive::boolean THEN pg_advisory_xact_lock(7401) ELSE pg_advisory_xact_lock_shared(7401) END;

-- name: WithdrawOrderRelist :exec
-- Brings the copy up to date on the open orders of these members. The caller has locked them.
UPDATE withdraw_orders w SET pool_id = CASE WHEN m.trading_status = 'ACTIVE' THEN p.pool_id END
FROM members m JOIN partners p ON p.id = m.partner_id
WHERE m.id = ANY(@member_ids::bigint[]) AND w.member_id = m.id AND w.status < 'COMPLETED'
  AND w.pool_id IS DISTINCT FROM CASE WHEN m.trading_status = 'ACTIVE' THEN p.pool_id END;
