package console_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
)

func TestAnAdminSeesADoubtedPriceAndAcceptsIt(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	admin, support := signedIn(w, db.StaffRoleADMIN), signedIn(w, db.StaffRoleSUPPORT)
	assert.NotContains(t, admin.page("/rate"), "/accept")

	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Rate: "1650.5"}))
	require.NoError(t, w.Outside.SetRate(w.Ctx, sandbox.RateSettings{Feed: sandbox.Bithumb, Rate: "5755"}))
	w.Eventually("both prices are known", func() bool {
		return world.Query[bool](w, `SELECT (bithumb_rate = 5755000000) IS TRUE FROM rate_poll`)
	})
	page := admin.page("/rate")
	for _, text := range []string{"₩1400", "₩1650.5", "₩5755", "waiting alone will not end the doubt", "/console/rate/1650.5/accept"} {
		assert.Contains(t, page, text)
	}
	assert.NotContains(t, support.page("/rate"), "/accept")

	admin.post("/rate/1500/accept").Want(http.StatusConflict)
	admin.done("/rate/1650.5/accept")
	assert.Contains(t, string(w.Operator.Do("GET /api/admin/rate", nil).Want(http.StatusOK).Body), `"1650.5"`)
	assert.Contains(t, admin.page("/actions"), "accepted the doubted price of 1650.5 won")
}
