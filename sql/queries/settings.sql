-- name: SettingsGet :one
-- The rate's age is measured by the database's clock, like every deadline.
SELECT sqlc.embed(s), coalesce(r.rate, 0)::bigint AS market_rate, coalesce(r.source, '')::text AS rate_source,
       coalesce(extract(epoch FROM now() - r.fetched_at) * 1000, 0)::bigint AS rate_age_ms
FROM settings s LEFT JOIN reference_rate r ON true;

-- name: SettingsUpdate :one
-- The patch is the request's JSON. USDT and rates are decimal strings there, so they come apart.
UPDATE settings SET
    fixed_rate = CASE WHEN @set_fixed_rate::boolean THEN sqlc.narg(fixed_rate)::bigint ELSE fixed_rate END,
    rate_max_age_seconds = coalesce((patch.sent ->> 'rateMaxAgeSeconds')::integer, rate_max_age_seconds),
    reprice_bps = coalesce((patch.sent ->> 'repriceBps')::integer, reprice_bps),
    withdrawal_fee_usdt = coalesce(sqlc.narg(withdrawal_fee_usdt)::bigint, withdrawal_fee_usdt),
    min_leg_krw = coalesce((patch.sent ->> 'minLegKrw')::bigint, min_leg_krw),
    min_order_krw = coalesce((patch.sent ->> 'minOrderKrw')::bigint, min_order_krw),
    max_deposit_krw = coalesce((patch.sent ->> 'maxDepositKrw')::bigint, max_deposit_krw),
    max_withdraw_krw = coalesce((patch.sent ->> 'maxWithdrawKrw')::bigint, max_withdraw_krw),
    buyer_daily_krw = coalesce((patch.sent ->> 'buyerDailyKrw')::bigint, buyer_daily_krw),
    abandon_limit = coalesce((patch.sent ->> 'abandonLimit')::integer, abandon_limit),
    cool_down_seconds = coalesce((patch.sent ->> 'coolDownSeconds')::integer, cool_down_seconds),
    max_legs = coalesce((patch.sent ->> 'maxLegs')::integer, max_legs),
    match_wait_seconds = coalesce((patch.sent ->> 'matchWaitSeconds')::integer, match_wait_seconds),
    claim_timeout_seconds = coalesce((patch.sent ->> 'claimTimeoutSeconds')::integer, claim_timeout_seconds),
    auto_pause_seconds = coalesce((patch.sent ->> 'autoPauseSeconds')::integer, auto_pause_seconds),
    reservation_seconds = coalesce((patch.sent ->> 'reservationSeconds')::integer, reservation_seconds),
    lp_paused = coalesce((patch.sent ->> 'lpPaused')::boolean, lp_paused),
    lp_timeout_seconds = coalesce((patch.sent ->> 'lpTimeoutSeconds')::integer, lp_timeout_seconds),
    lp_poll_seconds = coalesce((patch.sent ->> 'lpPollSeconds')::integer, lp_poll_seconds),
    lp_max_spread_bps = coalesce((patch.sent ->> 'lpMaxSpreadBps')::integer, lp_max_spread_bps),
    start_guard = coalesce((patch.sent ->> 'startGuard')::boolean, start_guard),
    start_timeout_seconds = coalesce((patch.sent ->> 'startTimeoutSeconds')::integer, start_timeout_seconds),
    transfer_seconds = coalesce((patch.sent ->> 'transferSeconds')::integer, transfer_seconds),
    confirm_seconds = coalesce((patch.sent ->> 'confirmSeconds')::integer, confirm_seconds),
    dispute_due_seconds = coalesce((patch.sent ->> 'disputeDueSeconds')::integer, dispute_due_seconds),
    bank_poll_seconds = coalesce((patch.sent ->> 'bankPollSeconds')::integer, bank_poll_seconds),
    bank_grace_seconds = coalesce((patch.sent ->> 'bankGraceSeconds')::integer, bank_grace_seconds),
    bank_outage_seconds = coalesce((patch.sent ->> 'bankOutageSeconds')::integer, bank_outage_seconds),
    name_prefix_min = coalesce((patch.sent ->> 'namePrefixMin')::integer, name_prefix_min),
    expiry_dispute = coalesce((patch.sent ->> 'expiryDispute')::boolean, expiry_dispute),
    key_requests_per_second = coalesce((patch.sent ->> 'keyRequestsPerSecond')::integer, key_requests_per_second),
    public_requests_per_second = coalesce((patch.sent ->> 'publicRequestsPerSecond')::integer, public_requests_per_second),
    operator_chat_id = coalesce((patch.sent ->> 'operatorChatId')::text, operator_chat_id)
FROM (SELECT sqlc.arg(patch)::jsonb AS sent) patch
RETURNING settings.*;
