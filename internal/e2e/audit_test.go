package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/audit"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

// tradeEveryWay leaves rows of every kind and in every state that the audit looks at. Each deposit
// order's buyer is named after what became of it.
func tradeEveryWay(w *world.World) {
	type fields = map[string]any
	exchange := w.FundedPartner("10000")
	shop := w.Partner(client.NewPartner{FeeBps: new(int32(30)), LPEnabled: new(true)})
	send := func(c *world.Caller, path string, body any) *world.Reply {
		r := c.Do("POST "+path, body, "Idempotency-Key", world.Key())
		require.Equal(w.T, 2, r.Status/100, "%s: %s", path, r.Body)
		return r
	}
	const p2p = "/api/partner/p2p"
	buy := func(p *world.Partner, buyer string, won int) view.DepositOrder {
		return world.Decode[view.DepositOrder](send(p.Caller, p2p+"/deposit-orders", fields{"partnerUserId": buyer, "payerName": "김민수", "amountKrw": won}))
	}
	sell := func(seller string, won int) string {
		exchange.Member(seller, "홍길동")
		return world.Decode[view.WithdrawOrder](send(exchange.Caller, p2p+"/withdraw-orders", fields{"partnerUserId": seller, "amountKrw": won})).Code
	}
	await := func(buyer, status string) {
		w.Eventually(buyer+" is "+status, func() bool {
			return world.Query[string](w, `SELECT status::text FROM deposit_orders WHERE partner_user_id = $1`, buyer) == status
		})
	}

	buy(exchange, "unfilled", 50_000)
	buy(shop, "lp-settled", 61_000)
	require.NoError(w.T, w.Outside.CompleteTrade(w.Ctx, world.Query[string](w, `SELECT trade_id FROM escrows`), sandbox.Completion{}))
	await("lp-settled", "COMPLETED")
	buy(shop, "lp-live", 62_000)

	send(exchange.Caller, p2p+"/withdraw-orders/"+sell("gone", 70_000)+"/cancel", nil)
	send(shop.Caller, "/api/partner/matching-links/reserve", fields{"withdrawOrderCode": sell("reserved", 80_000), "partnerUserId": "undecided"})
	link := world.Decode[view.Link](send(shop.Caller, "/api/partner/matching-links/reserve", fields{"withdrawOrderCode": sell("taken", 90_000), "partnerUserId": "linked"}))
	send(w.As(""), "/widgets/api/matching-links/"+link.Code+"/use", fields{"payerName": "김민수"})

	sell("big", 1_000_001)
	send(exchange.Caller, p2p+"/legs/"+buy(shop, "settled", 100_001).Legs[0].Code+"/confirm", nil)
	send(shop.Caller, p2p+"/legs/"+buy(shop, "disputed", 110_000).Legs[0].Code+"/disputes", fields{"reason": "보냈어요"})
	send(shop.Caller, p2p+"/deposit-orders/"+buy(shop, "cancelled", 120_000).Code+"/cancel", nil)
	buy(shop, "live", 130_000)
	late := buy(shop, "claimed", 140_000)
	w.EndTransferTime(late.Code)
	await("claimed", "EXPIRED")
	send(shop.Caller, p2p+"/deposit-orders/"+late.Code+"/claims", fields{"reason": "늦게 보냈어요"})
	claim := world.Query[string](w, `SELECT code FROM cases WHERE kind = 'CLAIM'`)
	send(w.Operator, "/api/admin/claims/"+claim+"/resolve", fields{"resolution": "SETTLED", "memo": "seen at the bank"})

	for _, buyer := range []string{"returned", "reported"} {
		leg := p2p + "/legs/" + buy(shop, buyer, 30_000).Legs[0].Code
		send(exchange.Caller, leg+"/confirm", nil)
		report := world.Decode[view.Case](send(exchange.Caller, leg+"/fraud-reports", fields{"reason": "계좌가 정지됐어요"}))
		if buyer == "returned" {
			send(w.Operator, "/api/admin/fraud-reports/"+report.Code+"/resolve", fields{"resolution": "RETURNED"})
		}
	}
	mule := exchange.Member("mule", "임꺽정")
	send(w.Operator, "/api/admin/blocked-accounts", fields{"bankCode": mule.BankCode, "accountNumber": mule.AccountNumber})

	w.Set("bankPollSeconds", 1)
	sell("auto", 77_000)
	send(exchange.Caller, "/api/partner/members/auto/bank-connection", fields{"loginId": "hong", "password": "secret"})
	checked := buy(shop, "checked", 77_000).Legs[0]
	account := checked.Account
	require.NoError(w.T, w.Outside.BankDeposit(w.Ctx, sandbox.BankDeposit{
		BankCode: account.BankCode, AccountNumber: account.AccountNumber, AmountKRW: 77_000, PayerName: world.PayerName,
	}))
	shop.Report(checked.Code)
	await("checked", "COMPLETED")

	for _, step := range [][2]string{{"confirmed", "aa"}, {"confirmed", "bb"}, {"reversed", "bb"}} {
		chainTransfer(w, step[0], exchange, "40", step[1], 0).Want(http.StatusOK)
	}
	require.NoError(w.T, w.Outside.ConfirmWithdrawal(w.Ctx, submittedWithdrawal(w, exchange)))
	submittedWithdrawal(w, exchange)
	_, err := w.DB.LedgerCheckpointAdd(w.Ctx, db.LedgerCheckpointAddParams{PartnerID: 1, Stride: 3})
	require.NoError(w.T, err)
}

func orderOfBuyer(buyer string) string {
	return `(SELECT id FROM deposit_orders WHERE partner_user_id = '` + buyer + `')`
}

func legOfBuyer(buyer string) string {
	return `(SELECT code FROM legs WHERE deposit_order_id = ` + orderOfBuyer(buyer) + `)`
}

func changeLeg(buyer, change string) string {
	return `UPDATE legs SET ` + change + ` WHERE deposit_order_id = ` + orderOfBuyer(buyer)
}

func changeOrder(buyer, change string) string {
	return `UPDATE deposit_orders SET ` + change + ` WHERE id = ` + orderOfBuyer(buyer)
}

// walletTransfer inserts a transfer that fits nothing, with its kind and the value of one more column.
func walletTransfer(column, kindAndValue string) string {
	return `INSERT INTO wallet_transfers (code, network, block, tx_hash, from_address, to_address, amount_usdt, repeat, kind, ` + column + `)
		VALUES ('tr_1', 'TRON', 1, 'cc', 'from', 'to', 1, 0, ` + kindAndValue + `)`
}

var corruptions = map[string][]string{
	"balance-chain": {
		`UPDATE ledger_entries SET balance_after_usdt = balance_after_usdt + 1 WHERE id = 1`,
		`UPDATE ledger_entries SET created_at = created_at + interval '1 day' WHERE id = 1`,
	},
	"partition-balance": {`UPDATE partitions SET balance_usdt = balance_usdt + 1`, `DELETE FROM partitions WHERE partner_id = 2`},
	"holds": {
		`UPDATE partitions SET held_usdt = held_usdt + 1`,
		`UPDATE withdrawals SET status = 'FAILED', closed_at = now() WHERE status = 'SUBMITTED'`,
	},
	"checkpoints":  {`UPDATE ledger_checkpoints SET fee_usdt = fee_usdt - 1`, `UPDATE ledger_checkpoints SET entry_id = 0`},
	"p2p-zero-sum": {`DELETE FROM ledger_entries WHERE type = 'DEBIT' AND fact = ` + legOfBuyer("settled")},
	"leg-postings": {
		`DELETE FROM ledger_entries WHERE fact = ` + legOfBuyer("settled"),
		`DELETE FROM ledger_entries WHERE fact = ` + legOfBuyer("claimed"),
		`DELETE FROM ledger_entries WHERE type = 'FEE' AND fact = ` + legOfBuyer("lp-settled"),
		`UPDATE ledger_entries SET amount_usdt = amount_usdt * 2 WHERE counter_account = 'P2P'`,
		`UPDATE ledger_entries SET partner_id = 1 WHERE counter_account = 'LP'`,
		`UPDATE cases SET resolution = 'REJECTED' WHERE kind = 'CLAIM'`,
		changeLeg("live", `status = 'SETTLED', closed_at = now()`),
	},
	"leg-arithmetic": {
		changeLeg("live", `usdt = usdt + 1`), changeLeg("live", `fee_usdt = fee_usdt - 1`),
		changeLeg("settled", `short_fee_usdt = 1`), changeLeg("lp-live", `rate = 0, usdt = 0, fee_usdt = 0`),
	},
	"chain-postings": {
		`UPDATE chain_deposits SET amount_usdt = amount_usdt + 1 WHERE tx_hash = 'aa'`,
		`UPDATE chain_deposits SET status = 'LP_DELIVERY' WHERE tx_hash = 'aa'`,
		`UPDATE chain_deposits SET status = 'CREDITED' WHERE tx_hash = 'bb'`,
		`DELETE FROM chain_deposits WHERE tx_hash = 'aa'`,
		`DELETE FROM ledger_entries WHERE type = 'FEE' AND fact IN (SELECT code FROM withdrawals)`,
		`UPDATE withdrawals SET status = 'FAILED', tx_hash = '' WHERE status = 'CONFIRMED'`,
	},
	"withdrawal-limits": {`UPDATE withdrawals SET review_limit_usdt = 199999999`},
	"withdrawal-reviews": {
		`UPDATE withdrawals SET awaiting_approval = true`, `UPDATE withdrawals SET approved_at = now()`, `UPDATE withdrawals SET review_reason = 'OVER_LIMIT'`,
	},
	"wallet-payouts":      {`UPDATE withdrawals SET taken_at = now()`, walletTransfer(`withdrawal_id`, `'PAYOUT', 1`)},
	"wallet-transfers":    {walletTransfer(`deposit_id`, `'INFLOW', 1`), walletTransfer(`explanation`, `'UNEXPLAINED', NULL`)},
	"lp-debts":            {`DELETE FROM lp_debts`, `UPDATE lp_debts SET owed_usdt = 0, ended_at = now()`},
	"fees-collected":      {`UPDATE ledger_entries SET counter_account = 'FEES' WHERE type = 'ADJUSTMENT'`},
	"checkpoint-accounts": {`UPDATE ledger_checkpoints SET p2p_usdt = p2p_usdt + 1`},
	"operator-moves": {
		`UPDATE operator_moves SET alone = false, limit_usdt = 1`,
		`DELETE FROM operator_moves WHERE subject LIKE 'adj%'`,
		`DELETE FROM operator_moves WHERE subject LIKE 'clm%'`,
	},
	"halts": {`INSERT INTO halts (cause, subject, reason, created_at) VALUES ('PERSON', '', '', now() - interval '1 hour')`},
	"keys": {
		`UPDATE api_keys SET maker_key_id = (SELECT min(id) FROM api_keys)`,
		`UPDATE api_keys SET scopes = '{read}'; ` +
			`INSERT INTO api_keys (code, partner_id, name, key_hash, hint, maker_key_id) SELECT 'k', partner_id, '', '', '', id FROM api_keys LIMIT 1`,
	},
	"issuers": {
		`INSERT INTO approvals (code, kind, subject, details, arguments, asked_by, status, decider_id, issuer_id, expires_at) ` +
			`VALUES ('apr_1', 'ADJUSTMENT', '', '{}', '{}', '', 'APPROVED', 1, 1, now())`,
		`UPDATE api_keys SET maker_key_id = (SELECT min(id) FROM api_keys), issuer_id = id`,
	},
	"adjustments": {`UPDATE ledger_entries SET type = 'CREDIT' WHERE type = 'ADJUSTMENT'`},
	"journal": {
		`DELETE FROM journal_entries WHERE type = 'UNLOCK'`,
		`DELETE FROM journal_entries WHERE type = 'RELEASE'`,
		`UPDATE withdraw_orders SET available_krw = available_krw + 1, settled_krw = settled_krw - 1 WHERE partner_user_id = 'big'`,
	},
	"journal-settles": {`UPDATE journal_entries SET leg_code = ` + legOfBuyer("live") + ` WHERE type = 'SETTLE' AND leg_code = ` + legOfBuyer("claimed")},
	"locked-won":      {changeLeg("live", `status = 'CANCELLED', closed_at = now()`), `UPDATE reservations SET status = 'EXPIRED' WHERE status = 'LIVE'`},
	"leg-parties": {
		changeLeg("live", `account_id = 0`), changeLeg("live", `member_id = 0`), changeLeg("cancelled", `deposit_order_id = 0`),
		changeLeg("settled", `withdraw_order_id = NULL`), changeLeg("lp-live", `withdraw_order_id = 1`),
	},
	"leg-rates": {changeLeg("live", `reference_rate = 1456000000`), `UPDATE reservations SET rate = rate + 1 WHERE status = 'ATTACHED'`},
	"lp-deliveries": {
		`UPDATE chain_deposits SET delivers = true WHERE tx_hash = 'bb'`,
		`UPDATE chain_deposits SET delivers = true, amount_usdt = 50000000000 WHERE status = 'LP_DELIVERY'`,
	},
	"order-holds": {
		`UPDATE withdraw_orders SET rate = rate - 1000000 WHERE partner_user_id = 'big'`,
		`UPDATE withdraw_orders SET held_usdt = held_usdt + 1 WHERE partner_user_id = 'big'`,
		`UPDATE withdraw_orders SET locked_usdt = locked_usdt - 1 WHERE partner_user_id = 'reserved'`,
		`UPDATE withdraw_orders SET amount_usdt = held_usdt WHERE partner_user_id = 'big'`,
	},
	"reservations": {
		`UPDATE matching_links SET status = 'EXPIRED' WHERE status = 'ACTIVE'`,
		`DELETE FROM matching_links WHERE status = 'ACTIVE'`,
		`UPDATE reservations SET leg_id = 1 WHERE status = 'ATTACHED'`,
	},
	"closed-withdraw-orders": {`UPDATE withdraw_orders SET available_krw = 1, released_krw = released_krw - 1 WHERE partner_user_id = 'gone'`},
	"partner-pools":          {`UPDATE partners SET cross_matching = false`, `UPDATE partners SET p2p_enabled = false`},
	"order-pools":            {`UPDATE members SET trading_status = 'PAUSED', pause_at = NULL WHERE partner_user_id = 'big'`},
	"barred-orders":          {`UPDATE withdraw_orders SET barred = true`},
	"all-or-nothing":         {changeOrder("live", `amount_krw = amount_krw + 1`), changeLeg("cancelled", `dropped = true`)},
	"live-legs":              {changeLeg("cancelled", `status = 'CREATED', closed_at = NULL`), changeLeg("live", `status = 'FAILED', closed_at = now()`)},
	"one-open-order":         {`DROP INDEX deposit_orders_one_open; ` + changeOrder("live", `partner_user_id = 'disputed'`)},
	"outcomes": {
		changeOrder("settled", `settled_krw = 1`),
		changeOrder("cancelled", `status = 'COMPLETED', close_reason = 'ALL_SETTLED'`),
		changeOrder("cancelled", `status = 'EXPIRED', close_reason = 'NO_SETTLEMENT_EXPIRE'`),
		changeOrder("unfilled", `close_reason = 'BUYER_CANCEL'`),
		changeOrder("settled", `close_reason = NULL`),
		changeOrder("live", `transfer_due_at = NULL`),
		changeOrder("live", `status = 'PENDING'`),
	},
	"wake-ups":               {changeOrder("live", `wake_at = NULL`)},
	"escrows-of-closed-legs": {`UPDATE escrows SET status = 'OPEN' WHERE status = 'COMPLETED'`, `UPDATE escrows SET status = 'COMPLETED' WHERE status = 'OPEN'`},
	"escrows-of-live-legs": {
		`UPDATE escrows SET status = 'CANCELLED' WHERE status = 'OPEN'`,
		`DROP INDEX escrows_one_live; INSERT INTO escrows (leg_id, key) SELECT leg_id, 'second' FROM escrows WHERE status = 'OPEN'`,
	},
	"disputes":      {changeLeg("live", `status = 'DISPUTED'`), changeLeg("disputed", `status = 'CREATED'`)},
	"bank-deposits": {`UPDATE bank_rows SET amount_krw = 2 * amount_krw; UPDATE bank_row_uses SET pays = false`},
	"fraud-reports": {
		`DELETE FROM blocks WHERE case_id IS NOT NULL`,
		`UPDATE cases SET resolution = 'DISMISSED', resolved_at = now() WHERE kind = 'FRAUD_REPORT' AND resolved_at IS NULL`,
		`UPDATE cases SET held_usdt = held_usdt + 1 WHERE kind = 'FRAUD_REPORT'`,
		changeLeg("reported", `status = 'FAILED'`),
	},
	"fraud-returns": {
		`UPDATE cases SET resolution = 'DISMISSED' WHERE resolution = 'RETURNED'`,
		`DELETE FROM ledger_entries WHERE type = 'FEE' AND amount_usdt > 0`,
	},
	"account-blocks": {`DELETE FROM blocks WHERE blocked_account_id IS NOT NULL`, `UPDATE members SET account_id = 1 WHERE partner_user_id = 'mule'`},
	"card-won": {
		`UPDATE cases SET received_krw = received_krw - 1 WHERE resolution = 'SETTLED'`,
		`UPDATE cases SET refund_krw = 1 WHERE resolution = 'SETTLED'`,
		changeLeg("settled", `short_krw = 1`), changeLeg("cancelled", `claimed_at = now()`),
	},
	"refunds": {
		`UPDATE cases SET resolution = 'REFUNDED' WHERE resolution = 'SETTLED'`,
		`UPDATE cases SET resolution = 'REJECTED', refund_krw = 1 WHERE resolution = 'SETTLED'`,
		`UPDATE cases SET refund_paid_at = now()`,
	},
	"claimed-cards": {changeLeg("claimed", `claimed_at = NULL`), changeLeg("cancelled", `claimed_at = now()`)},
	"claimed-orders": {
		`UPDATE withdraw_orders SET claimed_usdt = claimed_usdt + 1`, `UPDATE withdraw_orders SET claimed_krw = 0`,
		changeLeg("claimed", `claimed_from_order = false`),
	},
	"bank-row-uses": {
		`UPDATE bank_rows SET amount_krw = amount_krw + 1`,
		`UPDATE bank_rows SET paid_at = paid_at - interval '5 minutes'`,
		`UPDATE bank_rows SET fingerprint = 'another'`,
		changeLeg("checked", `status = 'FAILED'`),
	},
	"bank-rows-once": {
		`ALTER TABLE bank_row_uses DROP CONSTRAINT bank_row_uses_row_once; INSERT INTO bank_row_uses SELECT id, 1, true FROM bank_rows`,
	},
	"bank-settlements": {`DELETE FROM bank_row_uses`},
}

// unguarded turns off the triggers and the checks that would refuse a corruption, until the rollback.
const unguarded = `
	SET LOCAL session_replication_role = replica;
	DO $$ DECLARE c record; BEGIN
		FOR c IN SELECT conrelid::regclass AS owner, conname FROM pg_constraint
		         WHERE contype = 'c' AND conrelid <> 0 AND connamespace = 'public'::regnamespace LOOP
			EXECUTE format('ALTER TABLE %s DROP CONSTRAINT %I', c.owner, c.conname);
		END LOOP;
	END $$;`

func TestTheAuditCatchesEachKindOfCorruption(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	tradeEveryWay(w)
	w.Stop()
	w.Audit()

	for check, statements := range corruptions {
		for _, sql := range statements {
			tx, err := w.DB.Conns().Begin(w.Ctx)
			require.NoError(t, err)
			planted, plantErr := tx.Exec(w.Ctx, unguarded+sql)
			report, err := audit.Check(w.Ctx, tx)
			require.NoError(t, tx.Rollback(w.Ctx))
			require.NoError(t, plantErr, sql)
			require.NoError(t, err)

			var fired []string
			for _, v := range report.Violations {
				fired = append(fired, v.Check)
			}
			assert.Positive(t, planted.RowsAffected(), sql)
			assert.Contains(t, fired, check, sql)
			require.Len(t, corruptions, report.Checks, "every check needs a corruption")
		}
	}
}
