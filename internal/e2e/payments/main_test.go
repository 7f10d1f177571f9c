package payments

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

func TestMain(m *testing.M) { world.Main(m) }

// market is a world with a partner that sells and a partner that buys.
type market struct {
	*world.World
	sellers, buyers *world.Partner
}

func newMarket(t *testing.T) market {
	t.Helper()
	t.Parallel()
	w := world.New(t)
	w.Set("bankPollSeconds", 1)
	return market{w, w.FundedPartner("100000"), w.Partner()}
}

// Eventually also starts each look-up as soon as it is due, which the service does only once a second.
func (m market) Eventually(what string, holds func() bool) {
	m.T.Helper()
	m.World.Eventually(what, func() bool {
		require.NoError(m.T, m.App.Bank.Sweep(m.Ctx))
		return holds()
	})
}

var login = map[string]string{"loginId": "hong1234", "password": "비밀 pass+word"}

func connect(p *world.Partner, userID string) *world.Reply {
	return p.Do("POST /api/partner/members/"+userID+"/bank-connection", login)
}

// autoSeller puts won on sale for a member whose bank is checked.
func (m market) autoSeller(userID string, krw int64) client.WithdrawOrder {
	m.T.Helper()
	withdrawOrder := m.sellers.Seller(userID, krw)
	require.Equal(m.T, db.ConfirmModeAUTO, world.Decode[view.Member](connect(m.sellers, userID)).ConfirmMode)
	return withdrawOrder
}

func (m market) member(userID string) view.Member {
	return world.Decode[view.Member](m.sellers.Do("GET /api/partner/members/"+userID, nil))
}

func (m market) buyAs(userID, payer string, krw int64) view.DepositOrder {
	m.T.Helper()
	return world.Decode[view.DepositOrder](m.buyers.Do("POST /api/partner/p2p/deposit-orders",
		map[string]any{"partnerUserId": userID, "payerName": payer, "amountKrw": krw}, "Idempotency-Key", world.Key()))
}

// buy places an order that one leg covers.
func (m market) buy(userID string, krw int64) view.Leg {
	m.T.Helper()
	order := m.buyAs(userID, world.PayerName, krw)
	require.Len(m.T, order.Legs, 1)
	return order.Legs[0]
}

func (m market) order(code string) view.DepositOrder {
	return world.Decode[view.DepositOrder](m.buyers.Do("GET /api/partner/p2p/deposit-orders/"+code, nil))
}

func (m market) leg(l view.Leg) view.Leg {
	return world.Decode[view.Leg](m.buyers.Do("GET /api/partner/p2p/legs/"+l.Code, nil))
}

func (m market) await(l view.Leg, status db.LegStatus) (now view.Leg) {
	m.T.Helper()
	m.Eventually("the leg is "+string(status), func() bool { now = m.leg(l); return now.Status == status })
	return now
}

func (m market) pay(l view.Leg, sender string, krw int64) { m.payAt(l, sender, krw, time.Time{}) }

func (m market) payAt(l view.Leg, sender string, krw int64, at time.Time) {
	m.T.Helper()
	require.NoError(m.T, m.Outside.BankDeposit(m.Ctx, sandbox.BankDeposit{
		BankCode: l.Account.BankCode, AccountNumber: l.Account.AccountNumber, AmountKRW: krw, PayerName: sender, At: at,
	}))
}

func (m market) setBank(mode sandbox.Mode) { require.NoError(m.T, m.Outside.SetBank(m.Ctx, mode)) }

// awaitLook asks for a look-up without the wait for its period, and waits for an answered one that began after this call.
func (m market) awaitLook(l view.Leg) {
	m.T.Helper()
	since := world.Query[time.Time](m.World, `SELECT now()`)
	m.Eventually("the bank has been looked at", func() bool {
		m.Exec(`UPDATE legs SET bank_due_at = now() WHERE code = $1 AND bank_watch AND (bank_looked_at > $2 OR bank_due_at < now()) IS NOT TRUE`, l.Code, since)
		m.Exec(`UPDATE bank_polls SET began_at = began_at - interval '1 minute' WHERE queue IS NULL AND began_at < $1`, since)
		return world.Query[bool](m.World, `SELECT coalesce(bank_looked_at > $2, false) FROM legs WHERE code = $1`, l.Code, since)
	})
}

// nextSecond waits until what happens next is later than any deposit so far, by a bank's clock of whole seconds.
func nextSecond() { time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second))) }

// pass moves an order's clocks on, as if this much time had gone by.
func (m market) pass(orderCode string, d time.Duration) {
	m.T.Helper()
	m.Exec(`
		WITH o AS (
			UPDATE deposit_orders SET start_due_at = start_due_at - $2::interval, transfer_due_at = transfer_due_at - $2::interval,
				wake_at = wake_at - $2::interval
			WHERE code = $1 RETURNING id)
		UPDATE legs SET reported_at = reported_at - $2::interval, confirm_due_at = confirm_due_at - $2::interval,
			remind_at = remind_at - $2::interval, bank_looked_at = bank_looked_at - $2::interval, bank_due_at = bank_due_at - $2::interval
		WHERE deposit_order_id = (SELECT id FROM o)`, orderCode, d)
}

// swept waits until no order has a deadline that is due.
func (m market) swept() {
	m.T.Helper()
	m.Eventually("the sweep has caught up", func() bool {
		return !world.Query[bool](m.World, `SELECT EXISTS (SELECT FROM deposit_orders WHERE wake_at <= now())`)
	})
}

// told counts the events of a type that a partner has been sent, or is about to be.
func (m market) told(p *world.Partner, kind view.EventType) int {
	return world.Query[int](m.World, `
		SELECT count(*) FROM (SELECT partner_id, type FROM events UNION ALL SELECT partner_id, type FROM event_outbox) e
		WHERE type = $2 AND partner_id = (SELECT id FROM partners WHERE code = $1)`, p.Code, kind)
}

func (m market) awaitTold(p *world.Partner, kind view.EventType, n int) {
	m.T.Helper()
	m.Eventually(string(kind)+" is sent", func() bool { return m.told(p, kind) == n })
}

func (m market) alerts(kind view.AlertKind) (open, ever int) {
	const count = `SELECT count(*) FROM alerts WHERE kind = $1`
	return world.Query[int](m.World, count+` AND resolved_at IS NULL`, kind), world.Query[int](m.World, count, kind)
}

func cases(c *world.Caller, path string) []view.Case {
	return world.Decode[view.List[view.Case]](c.Do("GET "+path, nil)).Items
}

// awaitCase waits for the only open case in one of the operator's lists: "disputes" or "claims".
func (m market) awaitCase(list string) view.Case {
	m.T.Helper()
	var open []view.Case
	m.Eventually("a case is open", func() bool { open = cases(m.Operator, "/api/admin/"+list+"?open=true"); return len(open) > 0 })
	require.Len(m.T, open, 1)
	return open[0]
}

func (m market) dispute(l view.Leg) view.Case {
	m.T.Helper()
	m.buyers.Do("POST /api/partner/p2p/legs/"+l.Code+"/disputes", map[string]string{"reason": "보냈어요"}).Want(http.StatusOK)
	return cases(m.Operator, "/api/admin/disputes?limit=1")[0]
}

const memo = "내부 메모: 상습 의심"

func (m market) rule(k view.Case, resolution db.CaseResolution) *world.Reply {
	list := map[db.CaseKind]string{db.CaseKindDISPUTE: "disputes", db.CaseKindCLAIM: "claims"}[k.Kind]
	return m.Operator.Do("POST /api/admin/"+list+"/"+k.Code+"/resolve", map[string]any{"resolution": resolution, "memo": memo})
}

func (m market) cancel(l view.Leg) {
	m.T.Helper()
	m.buyers.Do("POST /api/partner/p2p/deposit-orders/"+l.DepositOrderCode+"/cancel", nil).Want(http.StatusOK)
}

func (m market) holdOrder(l view.Leg) (commit func()) {
	return m.Hold(`SELECT FROM deposit_orders WHERE code = $1 FOR UPDATE`, l.DepositOrderCode)
}

// looks lists an order's bank log as "OUTCOME detail".
func (m market) looks(l view.Leg) (lines []string) {
	list := world.Decode[view.List[view.BankLook]](m.Operator.Do("GET /api/admin/deposit-orders/"+l.DepositOrderCode+"/bank-looks", nil))
	for _, look := range list.Items {
		lines = append(lines, string(look.Outcome)+" "+look.Detail)
	}
	return lines
}

func (m market) credits(l view.Leg) int {
	return world.Query[int](m.World, `SELECT count(*) FROM ledger_entries WHERE fact = $1 AND type = 'CREDIT'`, l.Code)
}
