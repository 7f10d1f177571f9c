package db_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/property"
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

// A contender runs statements with no lock taken first, and reports whether its transition was made.
type contender func(context.Context, *pg.Tx, attempted) (bool, error)

func markMatched(ctx context.Context, tx *pg.Tx, o attempted) (bool, error) {
	rows, err := tx.DepositOrderMarkMatched(ctx, db.DepositOrderMarkMatchedParams{ID: o.id, Attempt: 1, TransferSeconds: 900})
	return len(rows) == 1, err
}

func takeOver(ctx context.Context, tx *pg.Tx, o attempted) (bool, error) {
	rows, err := tx.DepositOrderClaim(ctx, db.DepositOrderClaimParams{ID: o.id, TimeoutSeconds: 30})
	return len(rows) == 1, err
}

func cancelOrder(ctx context.Context, tx *pg.Tx, o attempted) (bool, error) {
	if _, err := tx.CardClose(ctx, db.CardCloseParams{
		DepositOrderID: o.id, CardCode: o.leg, Expected: db.LegStatusCREATED, Status: db.LegStatusCANCELLED,
	}); err != nil {
		return false, err
	}
	rows, err := tx.DepositOrderClose(ctx, db.DepositOrderCloseParams{
		ID: o.id, Status: db.DepositStatusCANCELLED, Reason: new(db.CloseReasonBUYERCANCEL),
	})
	return len(rows) == 1, err
}

func requestEscrow(ctx context.Context, tx *pg.Tx, o attempted) (bool, error) {
	_, err := tx.EscrowRequest(ctx, db.EscrowRequestParams{LegCode: o.leg, Key: secret.NewCode("cm")})
	return err == nil, err
}

// contend runs the contenders on connections of their own, and reports who made a transition. With
// inTurn, the second starts once the first has written, and the first commits once it is blocking it.
func contend(t *testing.T, pool *pg.Pool, o attempted, inTurn bool, first, second contender) (made [2]bool, err error) {
	var group errgroup.Group
	written, blocking := make(chan struct{}), make(chan struct{})
	for i, c := range []contender{first, second} {
		group.Go(func() error {
			return pool.Tx(t.Context(), func(tx *pg.Tx) (err error) {
				if made[i], err = c(t.Context(), tx, o); inTurn && i == 0 {
					close(written)
					<-blocking
				}
				return err
			})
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
