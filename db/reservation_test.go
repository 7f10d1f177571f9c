package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

// reservedSale makes a 470,000 won reservation, and a 300,000 won leg that is about to take it over.
// In a new database every id is 1.
func reservedSale(t *testing.T, pool *pg.Pool) {
	pgtest.Partner(t, pool)
	pgtest.Exec(t, pool, `INSERT INTO bank_accounts (bank_code, holder_name, number_sealed, fingerprint) VALUES ('0088', '홍길동', '', '')`)
	pgtest.Exec(t, pool, `INSERT INTO members (partner_id, partner_user_id, name, account_id) VALUES (1, 'seller', '홍길동', 1)`)
	pgtest.Exec(t, pool, `INSERT INTO withdraw_orders (code, partner_id, member_id, partner_user_id, partner_reference, network, rate, amount_krw, available_krw)
		VALUES ('wo', 1, 1, 'seller', '', 'TRON', 1400000000, 470000, 470000)`)
	require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
		pg.Into(tx, new(db.MatchingLink), tx.LinkCreate, db.LinkCreateParams{Code: "lnk", PartnerID: 1, Network: db.NetworkTRON})
		pg.Into(tx, new(int64), tx.ReservationCreate, db.ReservationCreateParams{LinkID: 1, WithdrawOrderID: 1})
		pg.Into(tx, new(db.WithdrawOrder), tx.WithdrawOrderMove, db.WithdrawOrderMoveParams{
			ID: 1, Type: db.JournalTypeLOCK, AmountKRW: 470_000, ReservationID: new(int64(1)),
		})
		pg.Into(tx, new(db.DepositOrderCreateRow), tx.DepositOrderCreate, db.DepositOrderCreateParams{
			Code: "do", PartnerID: 1, PartnerUserID: "buyer", Origin: db.OrderOriginLINK, Network: db.NetworkTRON, AmountKRW: 300_000,
		})
		pg.Exec(tx, tx.LegCreate, db.LegCreateParams{
			Code: "leg", DepositOrderID: 1, Type: db.LegTypeP2P, Status: db.LegStatusCREATED, AmountKRW: 300_000, WithdrawOrderID: new(int64(1)),
		})
		return nil
	}))
}

// Neither side locks the withdraw order here, so the statements' own conditions are all that decides.
func TestAReservationIsAttachedOrReleasedNeverBoth(t *testing.T) {
	t.Parallel()
	for winner, wantUnlocked := range map[db.ReservationStatus]int64{db.ReservationStatusATTACHED: 170_000, db.ReservationStatusEXPIRED: 470_000} {
		t.Run(string(winner), func(t *testing.T) {
			t.Parallel()
			pool := pgtest.New(t)
			reservedSale(t, pool)

			var attached []db.ReservationAttachRow
			var released []db.ReservationReleaseRow
			first := func(tx *pg.Tx) (err error) {
				attached, err = tx.ReservationAttach(t.Context(), db.ReservationAttachParams{LinkID: 1, LegCode: "leg"})
				return err
			}
			second := func(tx *pg.Tx) (err error) {
				released, err = tx.ReservationRelease(t.Context(), db.ReservationReleaseParams{LinkIDs: []int64{1}, Status: db.ReservationStatusEXPIRED})
				return err
			}
			if winner == db.ReservationStatusEXPIRED {
				first, second = second, first
			}
			var late errgroup.Group
			require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
				err := first(tx)
				late.Go(func() error { return pool.Tx(t.Context(), second) })
				pgtest.AwaitBlocked(t, pool, 1)
				return err
			}))
			require.NoError(t, late.Wait())

			for _, row := range attached {
				released = append(released, db.ReservationReleaseRow(row))
			}
			assert.Equal(t, []db.ReservationReleaseRow{{ID: 1, WithdrawOrderID: 1, UnlockKRW: wantUnlocked}}, released)
			assert.Equal(t, string(winner), pgtest.Value[string](t, pool, `SELECT status::text FROM reservations`))
		})
	}
}
