package console_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/audit"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
)

func TestTheBooksShowChainTransfersAndViolations(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, reader := w.Partner(), signedIn(w, db.StaffRoleREADONLY)
	page := "/partners/" + shop.Code
	_, err := w.Outside.ChainDeposit(w.Ctx, sandbox.ChainDeposit{PartnerCode: shop.Code, Amount: "12345.6"})
	require.NoError(t, err)
	shop.Do("POST /api/partner/withdrawals", map[string]string{"address": "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8", "amount": "1000"},
		"Idempotency-Key", world.Key()).Want(http.StatusCreated)
	assert.Contains(t, reader.page(page+"/chain"), "12,345.600000")
	assert.Contains(t, reader.page(page+"/chain?show=withdrawals"), "1,000.000000")
	assert.Contains(t, reader.page(page+"/statements"), "12,345.600000")
	assert.NotContains(t, reader.page(page+"/statements?month=2020-01"), "12,345.600000")
	assert.NotContains(t, reader.page(page)+reader.page("/settings")+reader.page(page+"/terms"), `name="once"`, "no form that would be refused")

	w.Corrupted = true
	w.Exec(`UPDATE partitions SET balance_usdt = balance_usdt + 1`)
	w.Eventually("the violation is shown", func() bool {
		require.NoError(t, audit.Record(w.Ctx, w.DB))
		return strings.Contains(reader.page("/audit"), "partition-balance")
	})
	assert.Contains(t, reader.page("/overview?window=month"), "Audit failed")
}
