package main

import (
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/localpg"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestDoctorNamesEachFailureAndWritesNothing(t *testing.T) {
	t.Parallel()
	server, err := localpg.Start(t.Context(), localpg.Options{}) // the shared one need not be durable
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Stop()) })
	w := world.Prepare(t, server.URL())
	doctor := func(changes ...string) (failed []string) {
		env := maps.Clone(w.Env)
		for i := 0; i < len(changes); i += 2 {
			env[changes[i]] = changes[i+1]
		}
		stdout, stderr, exit := run(t, env, "doctor")
		for line := range strings.Lines(stdout) {
			if finding, ok := strings.CutPrefix(line, "FAIL  "); ok {
				check, text, _ := strings.Cut(finding, ": ")
				assert.NotContains(t, text, w.Env["DARI_TELEGRAM_TOKEN"])
				failed = append(failed, check)
			}
		}
		assert.Equal(t, min(len(failed), exitFailure), exit, "%s%s", stdout, stderr)
		return failed
	}
	assert.Equal(t, []string{"schema", "public URL"}, doctor())
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`))

	w.Process = w.NewProcess()
	w.Operator, w.Env["DARI_PUBLIC_URL"] = w.Admin("first"), w.URL
	assert.Equal(t, []string{"admins", "alerts"}, doctor())
	w.Set("operatorChatId", "-1001234567890")
	w.Admin("second")
	assert.Empty(t, doctor())

	w.Exec(`CREATE ROLE reader LOGIN PASSWORD 'reader' IN ROLE pg_read_all_data`)
	w.Exec(`ALTER ROLE reader SET synchronous_commit = off`)
	reader, err := url.Parse(server.URL())
	require.NoError(t, err)
	reader.User = url.UserPassword("reader", "reader")
	w.Outside.Break(t, sandbox.Fault{Service: sandbox.Bithumb, Mode: sandbox.ModeDown})
	assert.Equal(t, []string{
		"durability", "rights", "secret key", "public URL", "Bithumb", "liquidity provider", "custodian", "CODEF", "Telegram", "TRON node",
	}, doctor("DATABASE_URL", reader.String(), "DARI_SECRET_KEY", world.Key()+world.Key(), "DARI_PUBLIC_URL", w.Outside.URL,
		"DARI_LP_API_KEY", "wrong", "DARI_CUSTODIAN_API_KEY", "wrong", "DARI_CODEF_CLIENT_SECRET", "wrong", "DARI_TELEGRAM_TOKEN", "1:wrong",
		"DARI_CHAIN_TRON_URL", w.Outside.URL+"/no-node"))
}

// This is the procedure in docs/restoring.md.
func TestARestoreStartsHaltedAndIsComparedBeforeItResumes(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("1000", client.NewPartner{LPEnabled: new(true)})
	feed := func(cursor string) *world.Reply { return shop.Do("GET /api/partner/events?cursor="+cursor, nil) }
	kept := *world.Decode[client.EventFeed](feed("")).NextCursor
	dump := filepath.Join(t.TempDir(), "dari.dump")
	tool(t, "pg_dump", "--format=custom", "--file="+dump, w.Env["DATABASE_URL"])

	// All this is lost.
	withdrawal := world.Decode[client.Withdrawal](shop.Do("POST /api/partner/withdrawals",
		`{"network":"TRON","address":"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8","amount":"300"}`, "Idempotency-Key", world.Key()))
	deposit, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: shop.Code, Amount: "40"})
	require.NoError(t, err)
	paid, unpaid := shop.Buy("paid", 140_000), shop.Buy("unpaid", 70_000)
	escrow := func(o client.DepositOrder) string {
		trades, err := w.Outside.Trades(w.Ctx, "cm-"+o.Legs[0].Code)
		require.NoError(t, err)
		return trades[0].EscrowID
	}
	require.NoError(t, w.Outside.CompleteTrade(w.Ctx, escrow(paid), sandbox.Completion{}))
	w.Eventually("the withdrawal is sent", func() bool { return shop.Balance().Balance == "839.000000" })
	lost := world.Decode[client.EventFeed](feed(kept))
	lostOrderID := world.Query[int64](w, `SELECT max(id) FROM deposit_orders`)
	w.Stop()

	w.Env["DATABASE_URL"] = world.EmptyDatabase(t)
	t.Cleanup(w.Stop)
	tool(t, "pg_restore", "--no-owner", "--exit-on-error", "--dbname="+w.Env["DATABASE_URL"], dump)
	dari := func(wantExit int, args ...string) string {
		stdout, stderr, exit := run(t, w.Env, args...)
		require.Equal(t, wantExit, exit, "%s%s", stdout, stderr)
		return stdout
	}
	begun := dari(0, "restore", "begin")
	dari(0, "audit")
	w.Restart()
	shop.TryBuy("early", 14_000).Refused(fault.Halted)
	feed(*lost.NextCursor).Refused(fault.CursorLost)

	w.Exec(`UPDATE heartbeat SET beat_at = now() + interval '5 seconds'`)
	assert.Equal(t, begun, dari(0, "restore", "begin"), "run again, it keeps its moment")
	differences := dari(exitFailure, "restore", "compare")
	assert.Equal(t, 4, strings.Count(differences, "\n"), differences)
	for _, named := range []string{withdrawal.Code, deposit.TxHash, paid.Legs[0].Code, unpaid.Legs[0].Code} {
		assert.Contains(t, differences, named)
	}
	for key, amount := range map[string]string{withdrawal.Code: "-301", "cm-" + paid.Legs[0].Code: "100"} {
		w.Operator.Do("POST /api/admin/partners/"+shop.Code+"/adjustments", map[string]any{"amount": amount, "reason": "lost in the restore: " + key},
			"Idempotency-Key", world.Key()).Want(http.StatusCreated)
	}
	_, err = w.Outside.ChainDeposit(w.Ctx, deposit)
	require.NoError(t, err)
	_ = w.Outside.CancelTrade(w.Ctx, escrow(unpaid)) // Dari may refuse a callback for a trade that it does not know
	dari(0, "restore", "compare")
	assert.Equal(t, "839.000000", shop.Balance().Balance)

	w.Operator.Do("POST /api/admin/resume", nil).Want(http.StatusOK)
	shop.Do("POST /api/partner/p2p/deposit-orders/"+shop.Buy("later", 14_000).Code+"/cancel", nil).Want(http.StatusOK)
	require.NoError(t, w.App.Reports.RollUp(w.Ctx))
	var orderID int64
	require.NoError(t, w.App.Pool.Conns().QueryRow(w.Ctx, `SELECT max(id) FROM deposit_orders`).Scan(&orderID))
	assert.Greater(t, orderID, lostOrderID, "a lost order's token must open no other")
	for _, event := range world.Decode[client.EventFeed](feed(kept)).Items {
		for _, old := range lost.Items {
			assert.NotEqual(t, old.ID, event.ID)
		}
	}
	dari(0, "audit")
}

func tool(t *testing.T, name string, args ...string) {
	t.Helper()
	output, err := exec.Command(name, args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func TestADemoKeepsItsSandboxWithItsData(t *testing.T) {
	t.Parallel()
	w, data := world.New(t), t.TempDir()
	args := []string{"demo", "--json", "--listen", "127.0.0.1:0", "--data", data}
	process := command(t, map[string]string{"DATABASE_URL": world.EmptyDatabase(t)}, args...)
	first := launch(t, process)()
	shop := client.Bearer(first.URL, first.Samples.Shop.APIKey, http.DefaultClient)
	order := world.Decode[client.DepositOrder](w.Read(shop.CreateDepositOrder(w.Ctx, &client.CreateDepositOrderParams{IdempotencyKey: "k"},
		client.NewDepositOrder{PartnerUserID: "b", PayerName: "김민수", AmountKRW: 14_000, Network: new("BSC")})))
	require.EqualValues(t, "LP", order.Legs[0].Type)
	outside := sandbox.NewControl(first.SandboxURL)
	require.NoError(t, outside.SetRate(w.Ctx, sandbox.RateSettings{Rate: "1403"}))
	require.NoError(t, outside.BankDeposit(w.Ctx, sandbox.BankDeposit{BankCode: "0088", AccountNumber: "110123456789", AmountKRW: 4321, PayerName: "김민수"}))
	require.NoError(t, process.Process.Signal(os.Interrupt))
	require.NoError(t, process.Wait())

	second := launch(t, command(t, map[string]string{"DATABASE_URL": first.DatabaseURL}, args...))()
	outside = sandbox.NewControl(second.SandboxURL)
	assert.Contains(t, string(w.Read(http.Get(second.SandboxURL+"/control/bank/deposits")).Body), "4321")
	assert.Contains(t, string(w.Read(http.Get(second.SandboxURL+"/upbit/v1/ticker?markets=KRW-USDT")).Body), "1403")
	trades, err := outside.Trades(w.Ctx, "cm-"+order.Legs[0].Code)
	require.NoError(t, err)
	require.Len(t, trades, 1)
	require.NoError(t, outside.CompleteTrade(w.Ctx, trades[0].EscrowID, sandbox.Completion{}))
	shop = client.Bearer(second.URL, first.Samples.Shop.APIKey, http.DefaultClient)
	assert.EqualValues(t, "COMPLETED", world.Decode[client.DepositOrder](w.Read(shop.GetDepositOrder(w.Ctx, order.Code))).Status)
}
