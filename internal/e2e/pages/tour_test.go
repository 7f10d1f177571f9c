package pages

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/audit"
	"dari/internal/dev/demo"
	"dari/internal/e2e/browser"
	"dari/internal/http/pages"
	"dari/internal/pg/pgtest"
)

func startDemo(t *testing.T) *demo.Demo {
	t.Helper()
	d, err := demo.Start(t.Context(), demo.Options{DatabaseURL: pgtest.URL(t), Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, d.Stop()) })
	return d
}

func TestTheTourFitsAPhoneAndRemembersAPayment(t *testing.T) {
	t.Parallel()
	tour := open(t, startDemo(t).URL)
	buyer := tour.frame("/widgets/")
	buyer.buy("300000")
	buyer.tap("widget.matched.start")
	tour.tap("demo.pay", tour.won("300,000"))
	tour.see("demo.paid")
	tour.Reload()
	tour.see("demo.paid")
	tour.lacks("demo.pay", tour.won("300,000"))
	tour.Check("the tour")
	tour.Screenshot("tour-phone")
}

func TestTheTourLeadsThroughEachKindOfTrade(t *testing.T) {
	t.Parallel()
	d := startDemo(t)
	tour := openOn(t, browser.Desktop, pages.Korean, d.URL)
	buyer, seller := tour.frame("/widgets/"), tour.frame("/seller")
	pay := func(amount string) {
		tour.tap("demo.pay", tour.won(amount))
		buyer.See(tour.won(amount))
		buyer.report()
	}
	paySeller := func(amount string) {
		pay(amount)
		seller.See(seller.say("seller.payment.BANK_PENDING"), tour.won(amount))
		seller.confirm()
	}

	buyer.buy("300000")
	buyer.tap("widget.matched.start")
	seller.See("이영희", seller.say("seller.payment.CREATED"))
	tour.Screenshot("tour-ko")
	paySeller("300,000")
	buyer.tap("widget.result.more")

	buyer.buy("2000000")
	buyer.tap("widget.matched.start")
	paySeller("470,000")
	paySeller("350,000")
	pay("1,180,000")
	tour.tap("demo.desk")
	buyer.see("widget.closed.ALL_SETTLED")

	tour.tap("page.otherLanguage")
	tour.lang, buyer.lang, seller.lang = pages.English, pages.English, pages.English
	tour.tap("demo.openLink")
	buyer.fill("widget.payerName", "변학도")
	tour.Screenshot("tour-en")
	buyer.tap("widget.form.buy")
	buyer.tap("widget.matched.start")
	paySeller("320,000")
	buyer.see("widget.closed.ALL_SETTLED")
	tour.See("180,000")

	report, err := audit.Run(t.Context(), d.App.Pool)
	require.NoError(t, err)
	assert.Empty(t, report.Violations)
}
