package console_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/money"
)

func TestAnOperatorRunsTheWalletFromTheConsole(t *testing.T) {
	t.Parallel()
	const home, outside = "0x1111111111111111111111111111111111111111", "0x2222222222222222222222222222222222222222"
	w := world.New(t)
	name, node := sandbox.NodeEnv(w.Outside.URL, "POLYGON")
	w.Env[name] = node
	w.Set("chainPollSeconds", 1)
	w.Restart()
	shop := w.Partner()
	operator, staff := signedIn(w, db.StaffRoleADMIN), signedIn(w, db.StaffRolePARTNER, shop.Code)
	w.Exec(`UPDATE staff SET role = 'SUPPORT' WHERE role = 'ADMIN' AND login <> $1`, operator.Login) // so that nothing waits
	chain, trusted := "/partners/"+shop.Code+"/chain", "/partners/"+shop.Code+"/trusted"
	send := func(from, to string, usdt money.USDT) {
		_, err := w.Outside.NodeTransfer(w.Ctx, sandbox.NodeTransfer{Network: "POLYGON", From: from, To: to, Amount: usdt * 1_000_000})
		require.NoError(t, err)
	}
	await := func(p *person, path, text string) {
		w.Eventually(path+" says "+text, func() bool { return strings.Contains(p.page(path), text) })
	}
	withdraw := func() string {
		return world.Decode[struct{ Code string }](shop.Do("POST /api/partner/withdrawals",
			custody.WithdrawalRequest{Network: "POLYGON", Address: outside, Amount: "25"}, "Idempotency-Key", world.Key())).Code
	}

	assert.Contains(t, complaint(t, operator.post("/wallet/add", "network", "POLYGON", "address", "0x12")), "40 hexadecimal digits")
	operator.done("/wallet/add", "network", "POLYGON", "address", home, "partnerCode", shop.Code)
	send("", home, 500)
	await(staff, chain, "Credited")
	assert.Contains(t, staff.page(chain), home)

	staff.done(chain + "/" + withdraw() + "/cancel")
	code := withdraw()
	assert.NotContains(t, operator.page("/payouts"), outside)
	operator.get("/payouts/" + code + "/qr.png").Want(http.StatusNotFound)
	operator.done("/payouts/" + code + "/take")
	assert.Contains(t, operator.page("/payouts"), outside)
	assert.Equal(t, "image/png", operator.get("/payouts/"+code+"/qr.png").Want(http.StatusOK).Header.Get("Content-Type"))
	send(home, outside, 25)
	await(operator, "/payouts", "No withdrawal is waiting")

	operator.done("/wallet/announce", "network", "POLYGON", "address", outside, "amount", "0.25", "reason", "A test of the key")
	assert.Contains(t, operator.page("/wallet?show=outflows"), "A test of the key")
	send(home, outside, 100)
	await(operator, "/wallet", "left the wallet")
	await(operator, "/reserves", "Short by 99.000000")
	operator.done("/wallet/"+world.Query[string](w, `SELECT code FROM wallet_transfers WHERE kind = 'UNEXPLAINED'`)+"/explain", "reason", "My mistake")
	assert.Contains(t, operator.page("/wallet?show=transfers"), "My mistake")

	operator.done("/reserves/collect", "partnerCode", shop.Code, "network", "POLYGON", "amount", "1")
	assert.Contains(t, operator.page("/trial-balance.csv"), "POLYGON,PARTNERS,0.000000,475.000000")

	staff.done(trusted+"/create", "network", "POLYGON", "address", outside, "label", "Cold")
	staff.done(trusted + "/require")
	assert.Contains(t, operator.page(trusted), "Awaiting approval")
	operator.done("/partners/"+shop.Code+"/terms/save", "withdrawalReviewUsdt", "2,500")
	assert.Contains(t, staff.page(trusted), "2,500.000000")
}
