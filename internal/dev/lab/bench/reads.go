package bench

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/app"
	"dari/internal/app/config"
)

const (
	// Each read is timed in several passes and keeps its best median, so that a passing job on the
	// machine is not taken for a slow query.
	readPasses, readRepeats = 3, 15
	// An export's length follows the history, so it is timed by the megabyte.
	exportUnit = 1e6
)

var consolePages = []string{
	"/overview", "/queue", "/search?q=buyer-1", "/alerts", "/cases", "/orders/ORDER", "/withdraw-orders/SALE", "/partners", "/webhooks",
	"/advertisers", "/actions", "/audit", "/settings", "/tokens", "/users",
	"/partners/PARTNER", "/partners/PARTNER/ledger", "/partners/PARTNER/statements", "/partners/PARTNER/orders",
	"/partners/PARTNER/withdraw-orders", "/partners/PARTNER/links", "/partners/PARTNER/chain", "/partners/PARTNER/blocks",
	"/partners/PARTNER/legs", "/partners/PARTNER/person?partnerUserId=buyer-1", "/legs/LEG",
	"/partners/PARTNER/keys", "/partners/PARTNER/terms", "/partners/PARTNER/advertiser",
}

// signIn makes a console admin, and returns a session of theirs.
func (l *lab) signIn(ctx context.Context) (string, error) {
	cfg, err := config.Load(l.Env)
	if err != nil {
		return "", err
	}
	core, err := app.Open(ctx, cfg)
	if err != nil {
		return "", err
	}
	defer core.Close()
	// The token's owner gets the login. A second admin would make the lab's requests wait for approval.
	owner, err := core.Operators.Authenticate(ctx, l.OperatorToken)
	if err != nil {
		return "", err
	}
	user, err := core.Staff.Create(ctx, actor.OnHost,
		admin.NewUser{Login: l.newCaller(0).unique(), Role: db.StaffRoleADMIN, Sample: true, Person: owner.Name})
	if err != nil {
		return "", err
	}
	return core.Staff.SignIn(ctx, admin.Attempt{Login: user.Login, Password: user.Password})
}

// largeReads gives as its relative figure the read that has slowed the most.
func largeReads(ctx context.Context, l *lab) (tally, error) {
	large, t, err := l.timeReads(ctx, l.veteran)
	for _, name := range slices.Sorted(maps.Keys(large)) {
		slowed := float64(large[name]) / float64(l.smallReads[name])
		l.say("  %.2f×  %8s  %s", slowed, large[name].Round(10*time.Microsecond), name)
		t.relative = max(t.relative, slowed)
	}
	return t, err
}

// timeReads gives each read's median time, as the partner with the history and as the operator.
func (l *lab) timeReads(ctx context.Context, p *partner) (map[string]time.Duration, tally, error) {
	reads, fill, err := l.listReads(ctx, p)
	if err != nil {
		return nil, tally{}, err
	}
	session, err := l.signIn(ctx)
	if err != nil {
		return nil, tally{}, err
	}
	c := l.newCaller(0)
	defer c.hangUp()
	medians := map[string]time.Duration{}
	var all tally
	for _, read := range slices.Repeat(reads, readPasses) {
		token, repeats := l.OperatorToken, readRepeats
		if strings.HasPrefix(read, "/api/partner") {
			token = p.APIKey
		} else if strings.HasPrefix(read, "/console") {
			token = session
		}
		export := strings.HasSuffix(read, ".csv")
		best, timed := medians[read]
		if export && timed {
			continue
		} else if export {
			repeats = 1
		}
		c.latencies = nil
		for range repeats {
			if err := c.call(ctx, http.MethodGet, fill.Replace(read), token, "", nil); err != nil {
				return nil, all, err
			}
		}
		slices.Sort(c.latencies)
		if median := c.latencies[repeats/2]; !timed || median < best {
			medians[read] = median
		}
		if export {
			medians[read] = time.Duration(float64(medians[read]) * exportUnit / float64(c.buffer.Len()))
			continue
		}
		for _, took := range c.latencies {
			all.done, all.took, all.latencies = all.done+1, all.took+took, append(all.latencies, took)
		}
	}
	return medians, all, nil
}

// listReads takes the lists from the OpenAPI document, so that a new one is timed too, and adds
// filters and single objects. fill puts the partner's own codes into their paths.
func (l *lab) listReads(ctx context.Context, p *partner) (reads []string, fill *strings.Replacer, err error) {
	c := l.newCaller(0)
	defer c.hangUp()
	var document struct{ Paths map[string]map[string]any }
	if err = c.call(ctx, http.MethodGet, "/openapi.yaml", "", "", nil); err == nil {
		err = yaml.Unmarshal(c.buffer.Bytes(), &document)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, path := range slices.Sorted(maps.Keys(document.Paths)) {
		read := strings.Replace(path, "/partners/{code}", "/partners/PARTNER", 1)
		needsMore := strings.Contains(read, "{") || strings.HasSuffix(read, "/search") || strings.HasSuffix(read, "/advertiser")
		if document.Paths[path]["get"] != nil && strings.HasPrefix(read, "/api/") && !needsMore {
			reads = append(reads, read)
		}
	}
	reads = append(reads,
		"/api/partner/ledger?from=MONTH-15", "/api/partner/statements?month=MONTH",
		"/api/partner/p2p/deposit-orders?partnerUserId=buyer-1", "/api/partner/p2p/deposit-orders/ORDER",
		"/api/partner/p2p/withdraw-orders?reservable=true", "/api/partner/p2p/withdraw-orders?partnerUserId="+veteranSeller,
		"/api/partner/p2p/withdraw-orders/SALE", "/api/partner/p2p/withdraw-orders/SALE/entries", "/api/partner/p2p/legs/LEG",
		"/api/admin/search?q=ORDER", "/api/admin/search?q=buyer-1", "/api/admin/search?q=%EC%9D%B4%EC%98%81%ED%9D%AC",
		"/api/admin/search?q=33757", "/api/partner/search?q=33757", "/api/admin/search?q=%ED%99%8D%EA%B8%B8%EB%8F%99",
		"/api/partner/p2p/deposit-orders?to=MONTH-15", "/api/partner/p2p/legs?side=BUYER", "/api/partner/ledger?network=TRON&afterId=1",
		"/api/partner/people/buyer-1", "/api/partner/people/"+veteranSeller, "/api/partner/p2p/legs/LEG/record",
	)
	for _, page := range consolePages {
		reads = append(reads, "/console"+page)
	}

	var order, withdrawOrder, leg string
	err = l.DB.Conns().QueryRow(ctx, `
		SELECT o.code, l.withdraw_order_code, l.code FROM deposit_orders o JOIN legs l ON l.deposit_order_id = o.id
		WHERE o.partner_id = (SELECT id FROM partners WHERE code = $1) ORDER BY o.id LIMIT 1`, p.Code).Scan(&order, &withdrawOrder, &leg)
	month := time.Now().AddDate(0, 0, -180).Format("2006-01")
	return reads, strings.NewReplacer("PARTNER", p.Code, "ORDER", order, "SALE", withdrawOrder, "LEG", leg, "MONTH", month), err
}
