package db_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/secret"
)

// attempted is an order whose first attempt is out of time, and whose one LP leg covers it.
type attempted struct {
	id  int64
	leg string
}

func newAttempt(t *testing.T, pool *pg.Pool) attempted {
	o := attempted{leg: secret.NewCode("leg")}
	o.id = pgtest.Value[int64](t, pool, `
		INSERT INTO deposit_orders (code, partner_id, partner_user_id, partner_reference, payer_name, origin, network, amount_krw,
		                            fee_bps, match_wait_seconds, status, attempt, attempt_due_at)
		VALUES ($1, $2, 'buyer', '', '김민수', 'API', 'TRON', 140000, 0, 0, 'MATCHING', 1, now()) RETURNING id`,
		secret.NewCode("do"), pgtest.Partner(t, pool))
	pgtest.Exec(t, pool, `
		INSERT INTO legs (code, deposit_order_id, card_code, type, status, amount_krw, rate, usdt, fee_usdt, payee_partner_id,
		                  member_id, seller_user_id, withdraw_order_code, bank_watch)
		VALUES ($1, $2, $1, 'LP', 'CREATED', 140000, 1400000000, 100000000, 0, 0, 0, '', '', false)`, o.leg, o.id)
	return o
}

// A contender runs statements with no lock taken first.
type contender func(context.Context, *pg.Tx, attempted) error

func markMatched(ctx context.Context, tx *pg.Tx, o attempted) error {
	return tx.DepositOrderMarkMatched(ctx, db.DepositOrderMarkMatchedParams{ID: o.id, Attempt: 1, TransferDueAt: new(time.Now().Add(time.Hour))})
}

func takeOver(ctx context.Context, tx *pg.Tx, o attempted) error {
	return tx.DepositOrderClaim(ctx, db.DepositOrderClaimParams{ID: o.id, DueAt: new(time.Now().Add(time.Hour))})
}

func cancelOrder(ctx context.Context, tx *pg.Tx, o attempted) error {
	pg.Exec(tx, tx.CardClose, db.CardCloseParams{Codes: []string{o.leg}, Expected: db.LegStatusCREATED, Status: db.LegStatusCANCELLED})
	return tx.DepositOrderClose(ctx, db.DepositOrderCloseParams{ID: o.id, Status: db.DepositStatusCANCELLED, Reason: new(db.CloseReasonBUYERCANCEL)})
}

func requestEscrow(ctx context.Context, tx *pg.Tx, o attempted) error {
	return tx.EscrowRequest(ctx, db.EscrowRequestParams{LegCode: o.leg, Key: secret.NewCode("cm")})
}

// contend runs the contenders on connections of their own, and reports who made a transition. With
// inTurn, the second starts once the first has written, and the first commits once it is blocking it.
func contend(t *testing.T, pool *pg.Pool, o attempted, inTurn bool, first, second contender) (made [2]bool, err error) {
	var group errgroup.Group
	written, blocking := make(chan struct{}), make(chan struct{})
	for i, c := range []contender{first, second} {
		group.Go(func() error {
			err := pool.Tx(t.Context(), func(tx *pg.Tx) error {
				err := c(t.Context(), tx, o)
				if inTurn && i == 0 {
					close(written)
					<-blocking
				}
				return err
			})
			if made[i] = err == nil; pg.Missed(err) {
				return nil
			}
			return err
		})
		if inTurn && i == 0 {
			<-written
		}
	}
	func() {
		defer close(blocking)
		if inTurn {
			pgtest.AwaitBlocked(t, pool, 1)
		}
	}()
	err = group.Wait()
	return made, err
}

func TestTheMatchedTransitionIsConditional(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	state := func(o attempted) string {
		return pgtest.Value[string](t, pool, `SELECT status || ' ' || attempt FROM deposit_orders WHERE id = $1`, o.id)
	}
	for _, c := range []struct {
		first, second contender
		made          [2]bool
		state         string
	}{
		{cancelOrder, markMatched, [2]bool{true, false}, "CANCELLED 1"},
		{markMatched, cancelOrder, [2]bool{true, true}, "CANCELLED 1"},
		{takeOver, markMatched, [2]bool{true, false}, "MATCHING 2"},
		{markMatched, takeOver, [2]bool{true, false}, "MATCHED 1"},
		{markMatched, markMatched, [2]bool{true, false}, "MATCHED 1"},
		{takeOver, takeOver, [2]bool{true, false}, "MATCHING 2"},
	} {
		o := newAttempt(t, pool)
		made, err := contend(t, pool, o, true, c.first, c.second)
		assert.NoError(t, err)
		assert.Equal(t, c.made, made)
		assert.Equal(t, c.state, state(o))
	}

	for range 50 {
		o := newAttempt(t, pool)
		_, err := contend(t, pool, o, false, markMatched, cancelOrder)
		require.NoError(t, err)
		require.Equal(t, "CANCELLED 1", state(o))

		o = newAttempt(t, pool)
		made, err := contend(t, pool, o, false, markMatched, takeOver)
		require.NoError(t, err)
		require.Equal(t, map[[2]bool]string{{true, false}: "MATCHED 1", {false, true}: "MATCHING 2"}[made], state(o))
	}

	short := newAttempt(t, pool)
	pgtest.Exec(t, pool, `UPDATE legs SET amount_krw = amount_krw - 1 WHERE code = $1`, short.leg)
	made, err := contend(t, pool, short, false, markMatched, markMatched)
	require.NoError(t, err)
	assert.Equal(t, [2]bool{}, made, "the legs are a won short")
}

// Nobody looks at the write's result before the COMMIT is sent, so the write itself must stop it.
func TestAMissedTransitionCommitsNothing(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	o := newAttempt(t, pool)
	legs, key := []string{o.leg}, "cm-"+o.leg
	require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
		pg.Exec(tx, tx.EscrowRequest, db.EscrowRequestParams{LegCode: o.leg, Key: key})
		pg.Exec(tx, tx.EscrowEnd, db.EscrowEndParams{Key: key, Status: db.EscrowStatusFAILED})
		return cancelOrder(t.Context(), tx, o)
	}))

	for name, miss := range map[string]func(*pg.Tx){
		"defer":   func(tx *pg.Tx) { pg.Exec(tx, tx.DepositOrderDefer, db.DepositOrderDeferParams{ID: o.id}) },
		"start":   func(tx *pg.Tx) { pg.Exec(tx, tx.DepositOrderStart, o.id) },
		"warn":    func(tx *pg.Tx) { pg.Exec(tx, tx.DepositOrderWarn, o.id) },
		"cancel":  func(tx *pg.Tx) { pg.Exec(tx, tx.DepositOrderCancel, db.DepositOrderCancelParams{ID: o.id}) },
		"quote":   func(tx *pg.Tx) { pg.Exec(tx, tx.LegQuote, db.LegQuoteParams{Code: o.leg}) },
		"account": func(tx *pg.Tx) { pg.Exec(tx, tx.LegSetAccount, db.LegSetAccountParams{Code: o.leg}) },
		"report":  func(tx *pg.Tx) { pg.Exec(tx, tx.CardReport, db.CardReportParams{Codes: legs}) },
		"remind":  func(tx *pg.Tx) { pg.Exec(tx, tx.CardRemind, legs) },
		"dispute": func(tx *pg.Tx) { pg.Exec(tx, tx.CardDispute, legs) },
		"settle": func(tx *pg.Tx) {
			pg.Exec(tx, tx.CardClose, db.CardCloseParams{Codes: legs, Expected: db.LegStatusCREATED, Status: db.LegStatusSETTLED})
		},
		"close": func(tx *pg.Tx) {
			pg.Exec(tx, tx.DepositOrderClose, db.DepositOrderCloseParams{ID: o.id, Status: db.DepositStatusCOMPLETED})
		},
		"attach":  func(tx *pg.Tx) { pg.Exec(tx, tx.EscrowAttach, db.EscrowAttachParams{Key: key}) },
		"advance": func(tx *pg.Tx) { pg.Exec(tx, tx.EscrowAdvance, db.EscrowAdvanceParams{Key: key}) },
		"replace": func(tx *pg.Tx) { pg.Exec(tx, tx.EscrowSetReplacing, db.EscrowSetReplacingParams{Key: key}) },
		"end": func(tx *pg.Tx) {
			pg.Exec(tx, tx.EscrowEnd, db.EscrowEndParams{Key: key, Status: db.EscrowStatusCOMPLETED})
		},
	} {
		err := pool.Tx(t.Context(), func(tx *pg.Tx) error {
			ledger.Post(tx, adjustment(1, 100))
			miss(tx)
			return nil
		})
		assert.Equal(t, "state_required", pg.Constraint(err), name)
	}
	assert.Zero(t, pgtest.Value[int](t, pool, `SELECT count(*) FROM partitions`))

	require.NoError(t, postLines(t, pool, adjustment(1, 7)), "a partition that was rolled back is made again")
	assert.Equal(t, 7, pgtest.Value[int](t, pool, `SELECT balance_usdt FROM partitions`))
}

func TestALegHasOneLiveEscrow(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	o := newAttempt(t, pool)
	const rounds = 30
	set := func(status string) {
		pgtest.Exec(t, pool, `UPDATE escrows SET status = $1, trade_id = 'esc' WHERE status < 'CANCELLED'`, status)
	}
	for round := range rounds {
		made, err := contend(t, pool, o, round%2 == 1, requestEscrow, requestEscrow)
		require.Equal(t, "escrows_one_live", pg.Constraint(err))
		require.NotEqual(t, made[0], made[1])

		set([]string{"OPEN", "DISPUTED", "COMPLETED"}[round%3])
		made, _ = contend(t, pool, o, false, requestEscrow, requestEscrow)
		require.Equal(t, [2]bool{}, made)
		set([]string{"CANCELLED", "EXPIRED", "FAILED"}[round%3])
	}
	assert.Equal(t, rounds, pgtest.Value[int](t, pool, `SELECT count(*) FROM escrows`), "each replaced escrow stays")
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
