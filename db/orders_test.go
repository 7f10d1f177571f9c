package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/secret"
)

func TestTheMatchedTransitionIsConditional(t *testing.T) {
	t.Parallel()
	m, ctx := newMarket(t), t.Context()
	var o db.DepositOrder
	var l db.Leg
	match := func(tx *pg.Tx) error { return errOf(tx.DepositOrderMarkMatched(ctx, markMatched(o))) }
	takeOver := func(tx *pg.Tx) error {
		return errOf(tx.DepositOrderBeginAttempt(ctx, db.DepositOrderBeginAttemptParams{ID: o.ID, TimeoutSeconds: 3600}))
	}
	cancel := func(tx *pg.Tx) error {
		require.NoError(t, errOf(tx.CardClose(ctx, closeCard(l, db.LegStatusCANCELLED))))
		return errOf(tx.DepositOrderClose(ctx, db.DepositOrderCloseParams{ID: o.ID, UnmatchedReason: new(db.CloseReasonBUYERCANCEL)}))
	}
	for _, c := range []struct {
		first, second func(*pg.Tx) error
		state         string
	}{
		{cancel, match, "CANCELLED 1"}, {takeOver, match, "MATCHING 2"}, {match, takeOver, "MATCHED 1"},
		{match, match, "MATCHED 1"}, {takeOver, takeOver, "MATCHING 2"},
	} {
		o = m.order(140_000)
		l = m.leg(o, db.LegTypeP2P, o.AmountKRW)
		var err error
		o, err = m.DepositOrderBeginAttempt(ctx, db.DepositOrderBeginAttemptParams{ID: o.ID})
		require.NoError(t, err)

		assert.True(t, pg.NoRows(m.overlap(c.first, c.second)), c.state)
		assert.Equal(t, c.state, pgtest.Value[string](t, m.Pool, `SELECT status || ' ' || attempt FROM deposit_orders WHERE id = $1`, o.ID))
	}
}

func TestAnOrderIsMatchedOnlyForAllOfItsAmount(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	for legKRW, matches := range map[int64]bool{139_999: false, 140_000: true, 140_001: false} {
		o := m.order(140_000)
		m.leg(o, db.LegTypeP2P, legKRW)
		assert.Equal(t, matches, !pg.NoRows(errOf(m.DepositOrderMarkMatched(t.Context(), markMatched(o)))), legKRW)
	}
}

func TestAMatchedOrderTakesNoMoreLegs(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	o, _ := m.matched(140_000)
	_, err := m.LegCreate(t.Context(), db.LegCreateParams{Code: "leg_late", DepositOrderID: o.ID, Type: db.LegTypeLP, AmountKRW: 1000})
	assert.True(t, pg.NoRows(err))
}

func TestAnOrderClosesWithItsLastLegAndAsItsLegsSay(t *testing.T) {
	t.Parallel()
	m, ctx := newMarket(t), t.Context()
	const settled, cancelled, failed = db.LegStatusSETTLED, db.LegStatusCANCELLED, db.LegStatusFAILED
	for _, c := range []struct {
		ends         [2]db.LegStatus
		change, want string
		settledKRW   int64
	}{
		{[2]db.LegStatus{settled, settled}, `version = 1`, "COMPLETED ALL_SETTLED", 100_001},
		{[2]db.LegStatus{settled, failed}, `version = 1`, "PARTIALLY_COMPLETED PARTIAL_EXPIRE", 70_001},
		{[2]db.LegStatus{cancelled, settled}, `transfer_due_at = now()`, "PARTIALLY_COMPLETED PARTIAL_LATE_SETTLE", 30_000},
		{[2]db.LegStatus{cancelled, failed}, `version = 1`, "EXPIRED NO_SETTLEMENT_EXPIRE", 0},
		{[2]db.LegStatus{cancelled, cancelled}, `version = 1`, "CANCELLED ALL_CANCELLED", 0},
		{[2]db.LegStatus{cancelled, failed}, `cancel_reason = 'ADMIN_CANCEL'`, "CANCELLED ADMIN_CANCEL", 0},
	} {
		o, legs := m.matched(70_001, 30_000)
		m.exec(`UPDATE deposit_orders SET `+c.change+` WHERE id = $1`, o.ID)
		for i, l := range legs {
			assert.True(t, pg.NoRows(errOf(m.DepositOrderClose(ctx, db.DepositOrderCloseParams{ID: o.ID}))), "a leg is live")
			require.NoError(t, errOf(m.CardClose(ctx, closeCard(l, c.ends[i]))))
		}
		o, err := m.DepositOrderClose(ctx, db.DepositOrderCloseParams{ID: o.ID})
		require.NoError(t, err)
		assert.Equal(t, c.want, string(o.Status)+" "+string(*o.CloseReason))
		assert.Equal(t, c.settledKRW, o.SettledKRW, c.want)
	}
}

func TestATransitionFromAnotherStateFindsNoRow(t *testing.T) {
	t.Parallel()
	m, ctx := newMarket(t), t.Context()
	o := m.order(140_000)
	l := m.leg(o, db.LegTypeLP, o.AmountKRW)
	codes, key := []string{l.Code}, "cm-"+l.Code
	require.NoError(t, errOf(m.EscrowRequest(ctx, db.EscrowRequestParams{LegID: l.ID, Key: key})))
	require.NoError(t, errOf(m.EscrowEnd(ctx, db.EscrowEndParams{Key: key, Status: db.EscrowStatusFAILED})))
	require.NoError(t, errOf(m.CardClose(ctx, closeCard(l, db.LegStatusCANCELLED))))
	failed := db.DepositOrderCloseParams{ID: o.ID, UnmatchedReason: new(db.CloseReasonMATCHFAILED)}
	require.NoError(t, errOf(m.DepositOrderClose(ctx, failed)))

	for name, err := range map[string]error{
		"defer":   errOf(m.DepositOrderDefer(ctx, db.DepositOrderDeferParams{ID: o.ID})),
		"attempt": errOf(m.DepositOrderBeginAttempt(ctx, db.DepositOrderBeginAttemptParams{ID: o.ID})),
		"start":   errOf(m.DepositOrderStart(ctx, o.ID)),
		"warn":    errOf(m.DepositOrderWarn(ctx, o.ID)),
		"cancel":  errOf(m.DepositOrderCancel(ctx, db.DepositOrderCancelParams{ID: o.ID})),
		"close":   errOf(m.DepositOrderClose(ctx, failed)),
		"attach":  errOf(m.EscrowAttach(ctx, db.EscrowAttachParams{Key: key})),
		"advance": errOf(m.EscrowAdvance(ctx, db.EscrowAdvanceParams{Key: key})),
		"replace": errOf(m.EscrowSetReplacing(ctx, db.EscrowSetReplacingParams{Key: key})),
		"end":     errOf(m.EscrowEnd(ctx, db.EscrowEndParams{Key: key, Status: db.EscrowStatusCOMPLETED})),
	} {
		assert.True(t, pg.NoRows(err), "%s: %v", name, err)
	}
	none := func(legs []db.Leg, err error) {
		t.Helper()
		assert.NoError(t, err)
		assert.Empty(t, legs)
	}
	none(m.LegQuote(ctx, db.LegQuoteParams{Code: l.Code, Rate: rate}))
	none(m.LegSetAccount(ctx, db.LegSetAccountParams{Code: l.Code}))
	none(m.CardReport(ctx, db.CardReportParams{Codes: codes}))
	none(m.CardRemind(ctx, codes))
	none(m.CardDispute(ctx, codes))
	none(m.CardClose(ctx, closeCard(l, db.LegStatusSETTLED)))
}

func TestOfTwoEndingsOfACardTheFirstStands(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	for _, ends := range [][2]db.LegStatus{{db.LegStatusSETTLED, db.LegStatusFAILED}, {db.LegStatusCANCELLED, db.LegStatusSETTLED}} {
		_, legs := m.matched(140_000)
		var closed []db.LegStatus
		end := func(status db.LegStatus) func(*pg.Tx) error {
			return func(tx *pg.Tx) error {
				rows, err := tx.CardClose(t.Context(), closeCard(legs[0], status))
				for _, row := range rows {
					closed = append(closed, row.Status)
				}
				return err
			}
		}
		require.NoError(t, m.overlap(end(ends[0]), end(ends[1])))
		assert.Equal(t, ends[:1], closed)
	}
}

func TestTwoOrdersOfOneBuyerCannotBothBeOpen(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	place := func(tx *pg.Tx) error {
		return errOf(tx.DepositOrderCreate(t.Context(), db.DepositOrderCreateParams{
			Code: secret.NewCode("do"), PartnerID: m.partner, PartnerUserID: "buyer", Origin: db.OrderOriginAPI, Network: db.NetworkTRON, AmountKRW: 10_000,
		}))
	}
	assert.ErrorIs(t, m.overlap(place, place), fault.ActiveOrderExists)
}

func TestALegHasOneLiveEscrow(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	l := m.leg(m.order(140_000), db.LegTypeLP, 140_000)
	request := func(tx *pg.Tx) error {
		return errOf(tx.EscrowRequest(t.Context(), db.EscrowRequestParams{LegID: l.ID, Key: secret.NewCode("cm")}))
	}
	for _, path := range [][]string{{"FAILED"}, {"OPEN", "EXPIRED"}, {"OPEN", "DISPUTED", "CANCELLED"}, {"OPEN", "COMPLETED"}} {
		require.Equal(t, "escrows_one_live", pg.Constraint(m.overlap(request, request)))
		for _, status := range path {
			require.Equal(t, "escrows_one_live", pg.Constraint(m.Tx(t.Context(), request)))
			m.exec(`UPDATE escrows SET status = $1, trade_id = 'esc' WHERE status < 'CANCELLED'`, status)
		}
	}
	assert.Equal(t, "escrows_one_live", pg.Constraint(m.Tx(t.Context(), request)), "a completed escrow is never replaced")
	assert.Equal(t, 4, pgtest.Value[int](t, m.Pool, `SELECT count(*) FROM escrows`), "each replaced escrow stays")
}

func TestAReservationIsAttachedOrReleasedNeverBoth(t *testing.T) {
	t.Parallel()
	m, ctx := newMarket(t), t.Context()
	for winner, wantUnlocked := range map[db.ReservationStatus]int64{db.ReservationStatusATTACHED: 170_000, db.ReservationStatusEXPIRED: 470_000} {
		wo := m.sell(470_000)
		link, err := m.LinkCreate(ctx, db.LinkCreateParams{Code: secret.NewCode("lnk"), PartnerID: m.partner, Network: db.NetworkTRON})
		require.NoError(t, err)
		id, err := m.ReservationCreate(ctx, db.ReservationCreateParams{LinkID: link.ID, WithdrawOrderID: wo.ID})
		require.NoError(t, err)
		require.NoError(t, errOf(m.WithdrawOrderMove(ctx, db.WithdrawOrderMoveParams{ID: wo.ID, Type: db.JournalTypeLOCK, AmountKRW: 470_000, USDT: int64(wo.HeldUSDT), ReservationID: &id})))
		l, err := m.LegCreate(ctx, db.LegCreateParams{
			Code: secret.NewCode("leg"), DepositOrderID: m.order(300_000).ID, Type: db.LegTypeP2P, AmountKRW: 300_000, WithdrawOrderID: &wo.ID,
		})
		require.NoError(t, err)

		// Neither side locks the withdraw order here, so the statements' own conditions are all that decides.
		var unlocked []int64
		first := func(tx *pg.Tx) error {
			rows, err := tx.ReservationAttach(ctx, db.ReservationAttachParams{LinkID: link.ID, LegCode: l.Code})
			for _, row := range rows {
				unlocked = append(unlocked, row.UnlockKRW)
			}
			return err
		}
		second := func(tx *pg.Tx) error {
			rows, err := tx.ReservationRelease(ctx, db.ReservationReleaseParams{LinkIDs: []int64{link.ID}, Status: db.ReservationStatusEXPIRED})
			for _, row := range rows {
				unlocked = append(unlocked, row.UnlockKRW)
			}
			return err
		}
		if winner == db.ReservationStatusEXPIRED {
			first, second = second, first
		}
		require.NoError(t, m.overlap(first, second))
		assert.Equal(t, []int64{wantUnlocked}, unlocked)
		assert.Equal(t, string(winner), pgtest.Value[string](t, m.Pool, `SELECT status::text FROM reservations WHERE id = $1`, id))
		assert.Equal(t, "reservations_transition", m.refusal(`UPDATE reservations SET status = 'LIVE', leg_id = NULL WHERE id = $1`, id))
	}
}

func TestSQLAndGoConvertAlike(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	property.Check(t, func(r *rapid.T) {
		rate := money.Rate(rapid.Int64Range(1_000000, 1_000_000_000000).Draw(r, "rate"))
		krw := rapid.Int64Range(0, 100_000_000_000).Draw(r, "krw")
		require.Equal(r, rate.USDT(krw), pgtest.Value[money.USDT](t, pool, `SELECT usdt_for($1, $2)`, krw, int64(rate)))
	})
}
