// Package audit checks every invariant against the stored rows, independently of the code that wrote them.
package audit

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/view"
)

var checks = []struct {
	name  string
	query func(*db.Queries, context.Context) ([]string, error)
}{
	{"balance-chain", (*db.Queries).AuditBalanceChain},
	{"partition-balance", (*db.Queries).AuditPartitionBalance},
	{"holds", (*db.Queries).AuditHolds},
	{"order-holds", (*db.Queries).AuditOrderHolds},
	{"checkpoints", (*db.Queries).AuditCheckpoints},
	{"p2p-zero-sum", (*db.Queries).AuditP2PZeroSum},
	{"leg-postings", (*db.Queries).AuditLegPostings},
	{"leg-arithmetic", (*db.Queries).AuditLegArithmetic},
	{"chain-postings", (*db.Queries).AuditChainPostings},
	{"lp-deliveries", (*db.Queries).AuditLPDeliveries},
	{"withdrawal-limits", (*db.Queries).AuditWithdrawalLimits},
	{"withdrawal-reviews", (*db.Queries).AuditWithdrawalReviews},
	{"wallet-payouts", (*db.Queries).AuditWalletPayouts},
	{"wallet-transfers", (*db.Queries).AuditWalletTransfers},
	{"lp-debts", (*db.Queries).AuditLPDebts},
	{"fees-collected", (*db.Queries).AuditFeesCollected},
	{"checkpoint-accounts", (*db.Queries).AuditCheckpointAccounts},
	{"adjustments", (*db.Queries).AuditAdjustments},
	{"operator-moves", (*db.Queries).AuditOperatorMoves},
	{"issuers", (*db.Queries).AuditIssuers},
	{"halts", (*db.Queries).AuditHalts},
	{"keys", (*db.Queries).AuditKeys},
	{"journal", (*db.Queries).AuditJournal},
	{"journal-settles", (*db.Queries).AuditJournalSettles},
	{"locked-won", (*db.Queries).AuditLockedWon},
	{"leg-parties", (*db.Queries).AuditLegParties},
	{"leg-rates", (*db.Queries).AuditLegRates},
	{"reservations", (*db.Queries).AuditReservations},
	{"closed-withdraw-orders", (*db.Queries).AuditClosedWithdrawOrders},
	{"partner-pools", (*db.Queries).AuditPartnerPools},
	{"order-pools", (*db.Queries).AuditOrderPools},
	{"barred-orders", (*db.Queries).AuditBarredOrders},
	{"all-or-nothing", (*db.Queries).AuditAllOrNothing},
	{"live-legs", (*db.Queries).AuditLiveLegs},
	{"one-open-order", (*db.Queries).AuditOneOpenOrder},
	{"outcomes", (*db.Queries).AuditOutcomes},
	{"wake-ups", (*db.Queries).AuditWakeUps},
	{"escrows-of-closed-legs", (*db.Queries).AuditEscrowsOfClosedLegs},
	{"escrows-of-live-legs", (*db.Queries).AuditEscrowsOfLiveLegs},
	{"disputes", (*db.Queries).AuditDisputes},
	{"fraud-reports", (*db.Queries).AuditFraudReports},
	{"fraud-returns", (*db.Queries).AuditFraudReturns},
	{"account-blocks", (*db.Queries).AuditAccountBlocks},
	{"bank-deposits", (*db.Queries).AuditBankDeposits},
	{"card-won", (*db.Queries).AuditCardWon},
	{"refunds", (*db.Queries).AuditRefunds},
	{"claimed-cards", (*db.Queries).AuditClaimedCards},
	{"claimed-orders", (*db.Queries).AuditClaimedOrders},
	{"bank-row-uses", (*db.Queries).AuditBankRowUses},
	{"bank-rows-once", (*db.Queries).AuditBankRowsOnce},
	{"bank-settlements", (*db.Queries).AuditBankSettlements},
}

// The pool plans for a few rows by index. The audit reads whole tables, and must never fall into a
// nested loop over two of them because their statistics are behind.
const wholeTables = `
	SET LOCAL enable_seqscan = on;
	SET LOCAL enable_bitmapscan = on;
	SET LOCAL enable_hashjoin = on;
	SET LOCAL enable_mergejoin = on;
	SET LOCAL enable_nestloop = off;
	SET LOCAL work_mem = '64MB';
	SET LOCAL statement_timeout = 0`

// Run checks one snapshot of the database. It writes nothing and holds up no command.
func Run(ctx context.Context, pool *pg.Pool) (report view.AuditReport, err error) {
	snapshot := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	err = pgx.BeginTxFunc(ctx, pool.Conns(), snapshot, func(tx pgx.Tx) error {
		report, err = Check(ctx, tx)
		return err
	})
	return report, err
}

// Check checks what a transaction sees.
func Check(ctx context.Context, tx pgx.Tx) (view.AuditReport, error) {
	report := view.AuditReport{Checks: len(checks), Violations: []view.Violation{}, StartedAt: time.Now()}
	if _, err := tx.Exec(ctx, wholeTables); err != nil {
		return report, err
	}
	for _, check := range checks {
		details, err := check.query(db.New(unprepared{tx}), ctx)
		if err != nil {
			return report, fmt.Errorf("audit check %s: %w", check.name, err)
		}
		for _, detail := range details {
			report.Violations = append(report.Violations, view.Violation{Check: check.name, Detail: detail})
		}
	}
	report.Clean = len(report.Violations) == 0
	report.DurationMs = time.Since(report.StartedAt).Milliseconds()
	return report, nil
}

// unprepared plans each query for the tables as they are now.
type unprepared struct{ pgx.Tx }

func (u unprepared) Query(ctx context.Context, sql string, _ ...any) (pgx.Rows, error) {
	return u.Tx.Query(ctx, sql, pgx.QueryExecModeExec)
}
