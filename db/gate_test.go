package db_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"dari/db"
	"dari/internal/audit"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
	"dari/internal/secret"
)

func adjustment(partnerID int64, amount money.USDT) ledger.Line {
	return ledger.Line{
		Partition: ledger.Partition{PartnerID: partnerID, Network: db.NetworkTRON},
		Amount:    amount, Type: db.EntryTypeADJUSTMENT, Counter: db.CounterAccountOPERATOR, Fact: secret.NewCode("adj"),
	}
}

func postLines(t *testing.T, pool *pg.Pool, lines ...ledger.Line) error {
	return pool.Tx(t.Context(), func(tx *pg.Tx) error {
		ledger.Post(tx, lines...)
		return nil
	})
}

func brokenChecks(t *testing.T, pool *pg.Pool) (names []string) {
	report, err := audit.Run(t.Context(), pool)
	require.NoError(t, err)
	for _, v := range report.Violations {
		names = append(names, v.Check)
	}
	return names
}

func TestConcurrentWritersKeepAPartitionsChain(t *testing.T) {
	t.Parallel()
	const writers, postings = 16, 25
	pool := pgtest.New(t)
	partner := pgtest.Partner(t, pool)

	var group errgroup.Group
	var total money.USDT
	for w := range writers {
		amounts := make([]money.USDT, postings)
		for i := range amounts {
			// A writer's debit is less than its own credit before, so no order of writers runs short.
			if amounts[i] = money.USDT(10_007*(w+1) + 13*i); i%3 == 2 {
				amounts[i] = -amounts[i] / 3
			}
			total += amounts[i]
		}
		group.Go(func() error {
			for _, amount := range amounts {
				if err := postLines(t, pool, adjustment(partner, amount)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	require.NoError(t, group.Wait())

	assert.Equal(t, writers*postings, pgtest.Value[int](t, pool, `SELECT count(*) FROM ledger_entries`))
	assert.Equal(t, total, pgtest.Value[money.USDT](t, pool, `SELECT balance_usdt FROM partitions WHERE network = 'TRON'`))
	assert.Empty(t, brokenChecks(t, pool))
}

// The second posting starts while the first is uncommitted. Only the gate makes it read the first's balance.
func TestOverlappingPostingsNeedTheGate(t *testing.T) {
	t.Parallel()
	const ungated = `
		WITH entry AS (
			INSERT INTO ledger_entries (partner_id, network, type, counter_account, amount_usdt, balance_after_usdt, created_at,
			                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
			SELECT partner_id, network, 'ADJUSTMENT', 'OPERATOR', 20, balance_usdt + 20, now(), 'adj_ungated', '', '', '', 0, 0, ''
			FROM partitions WHERE network = 'TRON' RETURNING amount_usdt)
		UPDATE partitions SET balance_usdt = balance_usdt + (SELECT amount_usdt FROM entry) WHERE network = 'TRON'`
	for _, gated := range []bool{true, false} {
		t.Run(fmt.Sprint("gated=", gated), func(t *testing.T) {
			t.Parallel()
			pool := pgtest.New(t)
			partner := pgtest.Partner(t, pool)
			require.NoError(t, postLines(t, pool, adjustment(partner, 100)))

			var second errgroup.Group
			require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
				ledger.Post(tx, adjustment(partner, 7))
				err := tx.Flush()
				second.Go(func() error {
					if gated {
						return postLines(t, pool, adjustment(partner, 20))
					}
					_, err := pool.Conns().Exec(t.Context(), ungated)
					return err
				})
				pgtest.AwaitBlocked(t, pool, 1)
				return err
			}))
			require.NoError(t, second.Wait())

			assert.Equal(t, 127, pgtest.Value[int](t, pool, `SELECT balance_usdt FROM partitions WHERE network = 'TRON'`))
			if gated {
				assert.Empty(t, brokenChecks(t, pool))
			} else {
				assert.Contains(t, brokenChecks(t, pool), "balance-chain")
			}
		})
	}
}

// Each settlement lowers the balance and the hold together. Mixing the balance from after the wait with
// the hold from before it would look like an overdraft.
func TestAPostingThatWaitedIsJudgedOnTheRowThatItFinds(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	funding := adjustment(m.partner, 200)
	funding.Held = 200
	require.NoError(t, postLines(t, m.Pool, funding))

	settlement := func(tx *pg.Tx) error {
		return tx.LedgerPost(t.Context(), db.LedgerPostParams{
			PartnerID: m.partner, Network: db.NetworkTRON, HeldUSDT: -100, AmountsUSDT: []int64{-100},
			Types: []string{"ADJUSTMENT"}, CounterAccounts: []string{"OPERATOR"}, Facts: []string{secret.NewCode("adj")},
			OrderCodes: []string{""}, PartnerUserIDs: []string{""}, Refs: []string{""}, AmountsKRW: []int64{0}, Rates: []int64{0}, TxHashes: []string{""},
		})
	}
	require.NoError(t, m.overlap(settlement, settlement))
	assert.Equal(t, []int64{0, 0}, pgtest.Value[[]int64](t, m.Pool, `SELECT ARRAY[balance_usdt, held_usdt] FROM partitions WHERE network = 'TRON'`))
}

func TestOppositeTransfersDoNotDeadlock(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	partners := []int64{pgtest.Partner(t, pool), pgtest.Partner(t, pool)}
	require.NoError(t, postLines(t, pool, adjustment(partners[0], 10_000), adjustment(partners[1], 10_000)))

	var group errgroup.Group
	for w := range 12 {
		from, to, amount := partners[w%2], partners[1-w%2], money.USDT(3+4*(w%2))
		group.Go(func() error {
			for range 25 {
				if err := postLines(t, pool, adjustment(from, -amount), adjustment(to, amount)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	require.NoError(t, group.Wait())
	assert.Equal(t, []int64{10_600, 9_400}, pgtest.Value[[]int64](t, pool, `SELECT array_agg(balance_usdt ORDER BY partner_id) FROM partitions WHERE network = 'TRON'`))
	assert.Empty(t, brokenChecks(t, pool))
}

// A posting takes gates in Go's order, and a look at the funds takes them in SQL's.
func TestPostingsAndLooksLockNetworksInOneOrder(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	partner := pgtest.Partner(t, pool)
	const writers, postings = 8, 25
	var group errgroup.Group
	for w := range writers {
		group.Go(func() (err error) {
			for i := 0; i < postings && err == nil; i++ {
				tron, bsc := adjustment(partner, 3), adjustment(partner, 5)
				bsc.Network = db.NetworkBSC
				err = pool.Tx(t.Context(), func(tx *pg.Tx) (err error) {
					if w%2 == 0 {
						_, err = ledger.Available(t.Context(), tx, bsc.Partition, tron.Partition)
					}
					ledger.Post(tx, bsc, tron)
					return err
				})
			}
			return err
		})
	}
	require.NoError(t, group.Wait())
	assert.Equal(t, []int64{600, 1000}, pgtest.Value[[]int64](t, pool, `SELECT array_agg(balance_usdt ORDER BY network) FROM partitions WHERE balance_usdt > 0`))
}

func TestAPostingCannotOverdrawOrRepeat(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	partner := pgtest.Partner(t, pool)
	funding := adjustment(partner, 100)
	funding.Held = 60
	require.NoError(t, postLines(t, pool, funding))

	assert.ErrorIs(t, postLines(t, pool, adjustment(partner, -41)), fault.InsufficientFunds)
	assert.Equal(t, "ledger_entries_once", pg.Constraint(postLines(t, pool, funding)))
	assert.Equal(t, 100, pgtest.Value[int](t, pool, `SELECT balance_usdt FROM partitions WHERE network = 'TRON'`))
}

func TestAPostingWithoutItsPartitionFails(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	hold := ledger.Line{Partition: adjustment(99, 0).Partition, Held: 5}
	for _, line := range []ledger.Line{adjustment(99, 100), hold} {
		assert.Equal(t, "state_required", pg.Constraint(postLines(t, pool, line)))
	}
}

func TestCreditsArePostedFirst(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	partner := pgtest.Partner(t, pool)
	require.NoError(t, postLines(t, pool, adjustment(partner, 9)))
	require.NoError(t, postLines(t, pool, adjustment(partner, -100), adjustment(partner, 100), adjustment(partner, -1)))
	assert.Equal(t, []int64{9, 109, 9, 8}, pgtest.Value[[]int64](t, pool, `SELECT array_agg(balance_after_usdt ORDER BY id) FROM ledger_entries`))
	assert.Empty(t, brokenChecks(t, pool))
}

// The released program could debit a partner before crediting it, in one posting.
func TestOnlyAnEntryFromBeforeTheRuleMayBeNegative(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	const posting = `
		INSERT INTO ledger_entries (partner_id, network, type, counter_account, amount_usdt, balance_after_usdt, created_at,
		                            fact, order_code, partner_user_id, reference, amount_krw, rate, tx_hash)
		VALUES (1, 'TRON', 'ADJUSTMENT', 'OPERATOR', -91, -91, now(), 'adj_1', '', '', '', 0, 0, ''),
		       (1, 'TRON', 'ADJUSTMENT', 'OPERATOR', 91, 0, now(), 'adj_2', '', '', '', 0, 0, '')`
	assert.Equal(t, "ledger_entries_funded", m.refusal(posting))

	const unguarded = `SET LOCAL session_replication_role = replica; `
	m.exec(`ALTER TABLE ledger_entries DROP CONSTRAINT ledger_entries_funded; ` + posting)
	assert.Equal(t, []string{"balance-chain"}, brokenChecks(t, m.Pool))
	m.exec(unguarded + `UPDATE rule_starts SET last_exempt_id = 99`)
	assert.Empty(t, brokenChecks(t, m.Pool))
	m.exec(unguarded + `UPDATE ledger_entries SET created_at = now() WHERE fact = 'adj_2'`)
	assert.Equal(t, []string{"balance-chain"}, brokenChecks(t, m.Pool), "the credit was a later posting")
}

func TestRecordsAreKept(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	refused := func(sql string) {
		_, err := pool.Conns().Exec(t.Context(), sql)
		assert.ErrorContains(t, err, "is not allowed", sql)
	}
	appendOnly := map[string]string{
		"ledger_entries": "amount_usdt", "journal_entries": "amount_krw", "events": "type", "actions": "actor",
		"account_showings": "viewer", "case_messages": "body", "case_memos": "memo", "bank_accounts": "holder_name",
	}
	tables := []string{"chain_deposits", "withdrawals", "withdraw_orders", "deposit_orders", "legs", "escrows", "matching_links", "reservations", "cases"}
	for table, column := range appendOnly {
		refused(fmt.Sprintf("UPDATE %s SET %[2]s = %[2]s", table, column))
		tables = append(tables, table)
	}
	for _, table := range tables {
		refused("DELETE FROM " + table)
		refused("TRUNCATE " + table + " CASCADE")
	}
}
