package contract

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/audit"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/pg"
)

type feedPage struct {
	Items      []json.RawMessage
	NextCursor string
}

func TestADumpOfABusyDatabaseRestoresAndCarriesOn(t *testing.T) {
	t.Parallel()
	g := &stage{World: world.New(t)}
	g.Stop()
	g.restartWithNode()
	g.rich()
	shop := g.FundedPartner("50000", client.NewPartner{CrossMatching: new(false)})
	shop.Seller("seller", 50_000_000)
	live := shop.Buy("slow buyer", 70_000)
	feed := func(cursor string) feedPage {
		return world.Decode[feedPage](shop.Do("GET "+partner+"/events?limit=500&cursor="+cursor, nil))
	}
	g.Eventually("there is an event", func() bool { return len(feed("").Items) > 0 })
	cursor := feed("").NextCursor

	dump := t.TempDir() + "/dari.dump"
	dumping := command(t, "", "pg_dump", "--format=custom", "--file="+dump, g.Env["DATABASE_URL"])
	dumped := make(chan error, 1)
	trade := func() { shop.Confirm(shop.Buy(world.Key(), 10_000).Legs[0].Code) }
	trade()
	// An event gets its id when it is published, so this one must be before the dump begins.
	g.Eventually("the first trade is in the feed", func() bool { return len(feed(cursor).Items) > 0 })
	next := feed(cursor).Items[0]
	go func() { dumped <- dumping.Run() }()
	for len(dumped) == 0 {
		trade()
	}
	require.NoError(t, <-dumped, "this test needs a pg_dump on PATH that is no older than the server")
	g.Stop()

	name, restored := world.Key(), must(url.Parse(g.Env["DATABASE_URL"]))
	restored.Path = name
	g.Exec(`CREATE DATABASE ` + name)
	t.Cleanup(func() {
		g.Stop()
		_, err := g.DB.Conns().Exec(context.WithoutCancel(g.Ctx), `DROP DATABASE `+name+` WITH (FORCE)`)
		assert.NoError(t, err)
	})
	output(t, command(t, "", "pg_restore", "--no-owner", "--exit-on-error", "--dbname="+restored.String(), dump))
	pool := must(pg.Open(g.Ctx, restored.String(), 2))
	defer pool.Close()
	assert.Empty(t, must(audit.Run(g.Ctx, pool)).Violations)

	g.Env["DATABASE_URL"] = restored.String()
	g.Restart()
	assert.Equal(t, live.Legs[0].Account, shop.DepositOrder(live.Code).Legs[0].Account)
	shop.Confirm(live.Legs[0].Code)
	shop.TryBuy("new buyer", 10_000).Want(http.StatusCreated)

	seen := map[string]bool{}
	g.Eventually("the feed reaches the order that closed after the restore", func() (reached bool) {
		page := feed(cursor)
		for _, raw := range page.Items {
			if len(seen) == 0 {
				assert.JSONEq(t, string(next), string(raw))
			}
			var event struct {
				ID, Type string
				Data     struct{ Code string }
			}
			require.NoError(t, json.Unmarshal(raw, &event))
			require.False(t, seen[event.ID], "%s came twice", event.ID)
			seen[event.ID] = true
			reached = reached || (event.Type == "deposit_order.closed" && event.Data.Code == live.Code)
		}
		cursor = cmp.Or(page.NextCursor, cursor)
		return reached
	})
	assert.Empty(t, must(audit.Run(g.Ctx, pool)).Violations)
}
