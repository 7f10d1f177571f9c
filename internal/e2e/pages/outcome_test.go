package pages

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

func openCase(w *world.World) string {
	return world.Query[string](w, `SELECT code FROM cases WHERE resolved_at IS NULL`)
}

// rule ends the one open case.
func rule(w *world.World, ruling map[string]any) (code string) {
	code = openCase(w)
	kind := map[string]string{"dsp": "disputes", "clm": "claims"}[code[:3]]
	w.Operator.Do("POST /api/admin/"+kind+"/"+code+"/resolve", ruling).Want(http.StatusOK)
	return code
}

func dispute(shop *world.Partner, legCode string) {
	shop.Do("POST /api/partner/p2p/legs/"+legCode+"/disputes", "{}").Want(http.StatusOK)
}

func expire(w *world.World, shop *world.Partner) {
	runOut(w, "transfer_due_at")
	w.Eventually("the order closes", func() bool { return latestOrder(shop).ClosedAt != nil })
}

func (p phone) lacks(key string, values ...any) {
	p.t.Helper()
	assert.NotContains(p.t, p.Text(), p.say(key, values...))
}

func (p phone) claim() {
	p.t.Helper()
	p.tap("widget.alreadyPaid")
	p.tap("widget.claim.yes")
	p.see("case.proof.BUYER")
	p.tap("page.close")
}

func TestABuyerWhoComesBackIsToldWhatBecameOfTheirClaim(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("first", 140_000)
	shop.Seller("second", 70_000)
	shop.Confirm(shop.Buy("buyer", 210_000).Legs[0].Code)
	expire(w, shop)

	p := open(t, widgetOf(shop).URL)
	p.See(p.say("widget.outcome.PARTIAL"), "100 USDT", p.say("widget.result.rest", p.won("70,000")))
	p.claim()
	p.see("widget.outcome.UNDER_REVIEW")
	p.lacks("widget.result.rest", p.won("70,000"))
	p.look("claim-open")
	p.Go("about:blank")

	rule(w, map[string]any{"resolution": "SETTLED"})
	p.Go(widgetOf(shop).URL)
	p.See(p.say("widget.outcome.CLAIM_PAID"), "150 USDT", p.say("case.outcome.SETTLED"), p.say("widget.result.more"))
	p.lacks("widget.result.unsettled")
	p.look("claim-paid")

	w.Eventually("the result has been seen", func() bool {
		return !world.Decode[client.OrderSummaryList](shop.AsBuyer("buyer", world.PayerName).Do("GET /widgets/api/p2p/orders", nil)).Items[0].Unseen
	})
	p.Go(widgetOf(shop).URL)
	p.See(p.say("widget.form.title"), p.say("widget.recent.title"))
	p.look("form-recent")
	p.Click(p.won("210,000"))
	p.see("widget.outcome.CLAIM_PAID")
}

func TestARefundStaysOnTheMainScreenAndNoCaseHidesAnother(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 150_000)
	order := shop.Buy("buyer", 150_000)
	dispute(shop, order.Legs[0].Code)
	code := rule(w, map[string]any{"resolution": "CANCEL", "receivedKrw": 50_000, "refundKrw": 50_000})

	p := open(t, *order.WidgetURL)
	p.See(p.say("widget.outcome.REFUND_OWED"), p.say("case.refundOwed.BUYER", p.won("50,000")))
	p.claim()
	p.See(p.say("case.title.DISPUTE"), p.say("case.title.CLAIM"), p.say("case.refundOwed.BUYER", p.won("50,000")))
	p.look("two-cases")

	rule(w, map[string]any{"resolution": "REJECTED"})
	w.Operator.Do("POST /api/admin/refunds/"+code+"/paid", nil).Want(http.StatusOK)
	p.See(p.say("widget.outcome.REFUNDED"), p.say("case.refunded", p.won("50,000")), p.say("case.outcome.REJECTED"))
	p.look("refunded")
}

func TestAnOldOrdersCaseIsFoundWithItsNewMessages(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("5000")
	shop.Seller("seller", 500_000)
	old := shop.Buy("buyer", 77_000)
	expire(w, shop)
	shop.Do("POST /api/partner/p2p/deposit-orders/"+old.Code+"/claims", "{}").Want(http.StatusOK)
	for range 11 {
		shop.Confirm(shop.Buy("buyer", 10_000).Legs[0].Code)
	}
	w.Operator.Do("POST /api/admin/claims/"+openCase(w)+"/messages", map[string]any{"text": "이체 확인증을 올려 주세요"}).Want(http.StatusCreated)

	p := open(t, widgetOf(shop).URL)
	p.tap("widget.result.more")
	p.See(p.say("widget.recent.waiting"), p.say("case.unread", 1))
	p.look("form-waiting")
	p.Click(p.won("77,000"))
	p.See(p.say("widget.outcome.UNDER_REVIEW"), p.say("case.unread", 1))
	p.tap("case.view")
	p.See("이체 확인증을 올려 주세요")
	p.Upload(p.say("case.proof.BUYER"), "빈 파일.png", nil)
	p.see("error.VALIDATION_FAILED.file")
	p.Upload(p.say("case.proof.BUYER"), "receipt.png", png)
	p.opensOwnFile(w, "receipt.png")
	p.tap("page.close")
	p.Gone(p.say("case.unread", 1))

	summaries := func(who *world.Caller) []client.OrderSummary {
		return world.Decode[client.OrderSummaryList](who.Do("GET /widgets/api/p2p/orders", nil)).Items
	}
	assert.Len(t, summaries(shop.AsBuyer("buyer", world.PayerName)), 11)
	assert.Empty(t, summaries(shop.AsBuyer("other", world.PayerName)))
	assert.Empty(t, summaries(w.Partner().AsBuyer("buyer", world.PayerName)))
	p.Go(*old.WidgetURL)
	assert.Empty(t, summaries(w.As(browser.Eval[string](p.Page, "location.hash.slice(1)"))), "an order's token opens no other")
}

func (p phone) opensOwnFile(w *world.World, name string) {
	p.t.Helper()
	dir := p.Downloads()
	p.tap("case.file", name)
	w.Eventually("the file is saved", func() bool {
		saved, _ := os.ReadFile(filepath.Join(dir, name))
		return assert.ObjectsAreEqual(png, saved)
	})
}
