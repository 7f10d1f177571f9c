package e2e

import (
	"log/slog"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/demo"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestAFullPoolRefusesAndRecovers(t *testing.T) {
	t.Parallel()
	const conns = 4
	w := world.New(t, "DARI_DB_MAX_CONNS=4", "DARI_METRICS_TOKEN="+metricsToken)
	var shops []*world.Partner
	for range conns {
		shops = append(shops, w.Partner())
	}
	commit := w.Hold(`LOCK TABLE blocks IN EXCLUSIVE MODE`)
	held := make(chan []*world.Reply)
	go func() {
		held <- world.AtOnce(conns, func(i int) *world.Reply { return shops[i].Do("PUT /api/partner/blocks/u", nil) })
	}()
	w.AwaitBlocked(conns)

	refused := w.Read(w.Operator.GetSettings(w.Ctx))
	refused.Refused(fault.Unavailable)
	assert.Equal(t, "1", refused.Header.Get("Retry-After"))
	w.As("").Do("GET /healthz", nil).Want(http.StatusOK)
	w.As("").Do("GET /readyz", nil).Want(http.StatusOK)
	assert.Contains(t, scrape(w), "\ndari_business_metrics_up 1\n")

	commit()
	for _, reply := range <-held {
		reply.Want(http.StatusOK)
	}
	w.Read(w.Operator.GetSettings(w.Ctx)).Want(http.StatusOK)
}

func TestAMissingDatabaseRefusesAndRecovers(t *testing.T) {
	t.Parallel()
	w := world.New(t) // only to read replies: the database that crashes must be the test's alone
	d, err := demo.Start(w.Ctx, demo.Options{Empty: true, Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, d.Stop()) })
	operator := client.Bearer(d.URL, d.OperatorToken, http.DefaultClient)
	create := func() *world.Reply { return w.Read(operator.CreatePartner(w.Ctx, nil, client.NewPartner{Name: "a"})) }
	ready := func() int { return w.Read(http.Get(d.URL + "/readyz")).Status }
	create().Want(http.StatusCreated)

	d.Postgres.Crash()
	for range 5 {
		refused := create()
		refused.Refused(fault.Unavailable)
		assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	}
	assert.Equal(t, http.StatusServiceUnavailable, ready())
	w.Read(http.Get(d.URL + "/healthz")).Want(http.StatusOK)

	require.NoError(t, d.Postgres.Restart(w.Ctx))
	w.Eventually("it is ready again", func() bool { return ready() == http.StatusOK })
	create().Want(http.StatusCreated)
	assert.Len(t, world.Decode[client.PartnerList](w.Read(operator.ListPartners(w.Ctx, nil))).Items, 2)
}
