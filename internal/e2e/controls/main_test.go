package controls

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type object = map[string]any

const adminAPI, partnerAPI = "/api/admin", "/api/partner"

// waits requires that a request waits for an admin, and returns its approval.
func waits(t *testing.T, reply *world.Reply) client.Approval {
	t.Helper()
	asked := world.Decode[client.Approval](reply.Want(http.StatusAccepted))
	require.EqualValues(t, "PENDING", asked.Status)
	return asked
}

func approve(who *world.Caller, a client.Approval) *world.Reply {
	return who.Do("POST "+adminAPI+"/approvals/"+a.Code+"/approve", nil)
}

func statusOf(w *world.World, a client.Approval) string {
	return world.Query[string](w, `SELECT status::text FROM approvals WHERE code = $1`, a.Code)
}

func adjust(who *world.Caller, p *world.Partner, usdt string) *world.Reply {
	return who.Do("POST "+adminAPI+"/partners/"+p.Code+"/adjustments", object{"amount": usdt, "reason": "test"}, "Idempotency-Key", world.Key())
}

func balance(w *world.World, p *world.Partner) string {
	return world.OK[client.BalanceList](w.Operator.ListPartnerBalances(w.Ctx, p.Code, nil)).Items[0].Balance
}

func statuses(replies []*world.Reply) map[int]int {
	counts := map[int]int{}
	for _, reply := range replies {
		counts[reply.Status]++
	}
	return counts
}
