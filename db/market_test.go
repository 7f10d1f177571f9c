package db_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"dari/db"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/secret"
)

const rate money.Rate = 1_400_000_000

// market is a database with one partner, whose users buy from each other. Its methods run the
// generated queries with none of package trade's locks or checks.
type market struct {
	*pg.Pool
	t       *testing.T
	partner int64
}

func newMarket(t *testing.T) market {
	m := market{Pool: pgtest.New(t), t: t}
	m.partner = pgtest.Partner(t, m.Pool)
	m.exec(`UPDATE settings SET fixed_rate = $1`, int64(rate))
	m.exec(`UPDATE partners SET p2p_enabled = true, pool_id = id, fee_bps = 30`)
	return m
}

func (m market) exec(sql string, args ...any) { pgtest.Exec(m.t, m.Pool, sql, args...) }

// refusal names the constraint or the trigger that refuses a statement, or is empty. Nothing is kept.
func (m market) refusal(sql string, args ...any) string {
	tx, err := m.Conns().Begin(m.t.Context())
	require.NoError(m.t, err)
	defer func() { require.NoError(m.t, tx.Rollback(m.t.Context())) }()
	tag, err := tx.Exec(m.t.Context(), sql, args...)
	if err == nil {
		require.Positive(m.t, tag.RowsAffected(), sql)
	} else {
		require.NotEmpty(m.t, pg.Constraint(err), "%s: %v", sql, err)
	}
	return pg.Constraint(err)
}

func (m market) account() int64 {
	return pgtest.Value[int64](m.t, m.Pool, `
		INSERT INTO bank_accounts (bank_code, holder_name, number_sealed, fingerprint) VALUES ('0088', '홍길동', '', $1) RETURNING id`,
		[]byte(secret.NewCode("acc")))
}

// sell puts won on sale for a new seller.
func (m market) sell(krw int64) db.WithdrawOrder {
	userID := secret.NewCode("seller")
	member := pgtest.Value[int64](m.t, m.Pool,
		`INSERT INTO members (partner_id, partner_user_id, name, account_id) VALUES ($1, $2, '홍길동', $3) RETURNING id`, m.partner, userID, m.account())
	row, err := m.WithdrawOrderCreate(m.t.Context(), db.WithdrawOrderCreateParams{
		Code: secret.NewCode("wo"), PartnerID: m.partner, MemberID: member, PartnerUserID: userID, Network: db.NetworkTRON, Rate: rate, AmountKRW: krw,
	})
	require.NoError(m.t, err)
	return db.WithdrawOrder(row)
}

// order makes a PENDING order for a new buyer.
func (m market) order(krw int64) db.DepositOrder {
	o, err := m.DepositOrderCreate(m.t.Context(), db.DepositOrderCreateParams{
		Code: secret.NewCode("do"), PartnerID: m.partner, PartnerUserID: secret.NewCode("buyer"), PayerName: "김민수",
		Origin: db.OrderOriginAPI, Network: db.NetworkTRON, AmountKRW: krw,
	})
	require.NoError(m.t, err)
	return o
}

// leg gives an order a leg of the type, for some of its won.
func (m market) leg(o db.DepositOrder, kind db.LegType, krw int64) db.Leg {
	p := db.LegCreateParams{Code: secret.NewCode("leg"), DepositOrderID: o.ID, Type: kind, AmountKRW: krw}
	switch kind {
	case db.LegTypeP2P:
		p.WithdrawOrderID = new(m.sell(krw).ID)
	case db.LegTypePARTNER:
		p.PartnerAccountID = new(m.account())
	case db.LegTypeLP:
	}
	l, err := m.LegCreate(m.t.Context(), p)
	require.NoError(m.t, err)
	return l
}

func markMatched(o db.DepositOrder) db.DepositOrderMarkMatchedParams {
	return db.DepositOrderMarkMatchedParams{ID: o.ID, Attempt: o.Attempt, TransferSeconds: 900}
}

// matched makes a MATCHED order with a P2P leg for each amount.
func (m market) matched(amounts ...int64) (o db.DepositOrder, legs []db.Leg) {
	var total int64
	for _, krw := range amounts {
		total += krw
	}
	o = m.order(total)
	for _, krw := range amounts {
		legs = append(legs, m.leg(o, db.LegTypeP2P, krw))
	}
	o, err := m.DepositOrderMarkMatched(m.t.Context(), markMatched(o))
	require.NoError(m.t, err)
	return o, legs
}

func closeCard(l db.Leg, status db.LegStatus) db.CardCloseParams {
	p := db.CardCloseParams{Codes: []string{l.Code}, Expected: l.Status, Status: status}
	if status == db.LegStatusSETTLED {
		p.SettledBy = new(db.SettledByPAYEE)
	}
	return p
}

// overlap runs second while first is uncommitted, and commits first once second is waiting for it.
func (m market) overlap(first, second func(*pg.Tx) error) (secondErr error) {
	var late errgroup.Group
	require.NoError(m.t, m.Tx(m.t.Context(), func(tx *pg.Tx) error {
		if err := first(tx); err != nil {
			return err
		}
		late.Go(func() error { return m.Tx(m.t.Context(), second) })
		pgtest.AwaitBlocked(m.t, m.Pool, 1)
		return nil
	}))
	return late.Wait()
}

// errOf drops a query's rows.
func errOf[Row any](_ Row, err error) error { return err }
