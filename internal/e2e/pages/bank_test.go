package pages

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
	"dari/internal/http/pages"
)

func TestASellerConnectsTheirBankAndReadsItsNotesInTheirLanguage(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, w *world.World, open func(string) phone) {
		w.Set("bankPollSeconds", 1)
		exchange, shop := w.FundedPartner("5000"), w.Partner()
		member := exchange.Member("seller", "홍길동")
		exchange.Sell("seller", 500_000)
		require.NoError(t, w.Outside.SetBankAccount(w.Ctx, sandbox.BankAccount{BankCode: *member.BankCode, AccountNumber: *member.AccountNumber, BirthDate: "900101"}))
		p := open(sellerPageOf(exchange, "seller"))
		p.Tolerate("422")
		p.tap("seller.bank.connect")
		p.fill("seller.bank.login", "gildong")
		p.fill("seller.bank.password", "secret")
		p.tap("seller.bank.yes")
		p.see("error.BANK_ACCOUNT_REFUSED")
		p.fill("seller.bank.field.birthDate", "900101")
		p.look("seller-connect-further")
		w.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, Only: "connect", DelayMs: 3000})
		p.tap("seller.bank.yes")
		w.Eventually("the bank is being asked", func() bool { return w.Outside.Called(t, sandbox.Bank, "connect") == 2 })
		p.Reload()
		p.see("seller.bank.connecting")
		p.see("seller.bank.automatic")

		order := shop.Buy("buyer", 150_000)
		shop.Do("POST /api/partner/p2p/deposit-orders/"+order.Code+"/cancel", nil).Want(http.StatusOK)
		require.NoError(t, w.Outside.BankDeposit(w.Ctx, sandbox.BankDeposit{
			BankCode: *member.BankCode, AccountNumber: *member.AccountNumber, AmountKRW: 150_000, PayerName: world.PayerName,
		}))
		p.tap("case.view")
		p.see("case.note.DEPOSIT_LATE")
		p.see("case.nameSource.SENDER_TEXT")
		if p.lang == pages.English {
			note := browser.Eval[string](p.Page, `document.querySelector(".timeline").textContent`)
			assert.NotRegexp(t, `\p{Hangul}`, strings.ReplaceAll(note, world.PayerName, ""))
		}
		p.tap("page.close")

		w.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, ResultCode: "CF-04015"})
		w.Exec(`UPDATE legs SET bank_due_at = now()`)
		p.see("seller.bank.problem.CONNECTION_LOST")
	})
}

func TestASellerTurnsNoticesOnAndSeesThemRefused(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	exchange := w.FundedPartner("5000")
	exchange.Seller("seller", 100_000)
	p := open(t, sellerPageOf(exchange, "seller"))
	p.tap("seller.notices.link")
	p.see("seller.notices.open")
	p.look("seller-telegram")
	payload := browser.Eval[string](p.Page, `new URL(document.querySelector("dialog a").href).searchParams.get("start")`)
	require.NoError(t, w.Outside.UpdateChat(w.Ctx, sandbox.ChatUpdate{ChatID: "42", Text: "/start " + payload}))
	p.tap("page.close")
	p.see("seller.notices.state.on")

	require.NoError(t, w.Outside.UpdateChat(w.Ctx, sandbox.ChatUpdate{ChatID: "42", Block: true}))
	p.tap("seller.pause")
	p.see("seller.notices.state.refused")
	p.tap("seller.notices.unlink")
	p.see("seller.notices.state.off")
}
