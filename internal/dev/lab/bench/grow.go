package bench

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"

	"github.com/jackc/pgx/v5"
)

//go:embed history.sql
var historySQL string

// veteranSeller is the member who made all of a history's withdraw orders.
const veteranSeller = "veteran"

// size is how much data a veteran brings. The small one is just enough to fill every page.
type size struct{ closedOrders, openOrders int }

var small, large = size{6_000, 1_200}, size{1_000_002, 90_000}

// grow turns the market into the large one. If asked, it first times the reads on small data.
func (l *lab) grow(ctx context.Context, timeReads bool) (err error) {
	if timeReads {
		l.say("timing the reads on small data")
		p, err := l.newVeteran(ctx, small)
		if err == nil {
			l.smallReads, _, err = l.timeReads(ctx, p)
		}
		if err != nil {
			return err
		}
	}
	l.say("loading a million closed orders, a million entries and 90,000 open orders")
	l.veteran, err = l.newVeteran(ctx, large)
	l.market.partners = append(l.market.partners, l.veteran)
	return err
}

// newVeteran adds a partner with a history, and open orders that the market's buyers cannot take, for six reasons in equal parts.
func (l *lab) newVeteran(ctx context.Context, n size) (*partner, error) {
	const sharing = `"crossMatching":true`
	p, err := l.newPartner(ctx, sharing)
	if err == nil {
		err = l.send(ctx, http.MethodPut, "/api/partner/members/"+veteranSeller, p.APIKey, member, nil)
	}
	if err == nil {
		err = l.bulk(ctx, fmt.Sprintf("SELECT '%s' AS partner, %d AS closed_orders", p.Code, n.closedOrders), historySQL)
	}
	part := n.openOrders / 6
	if err == nil {
		err = paused(ctx, l, p, part)
	}
	for _, add := range []obstacle{blocked, frozen, unpriced, askingTooMuch} {
		if err == nil {
			_, err = l.addObstacle(ctx, add, sharing, part)
		}
	}
	if err != nil {
		return nil, err
	}
	strangers, err := l.newFunded(ctx, `"crossMatching":false`)
	if err != nil {
		return nil, err
	}
	return p, errors.Join(l.loadSellers(ctx, strangers, part, marketRate, 0), l.catchUp(ctx))
}

// bulk runs a script that reads its parameters from the one-row table "plan", with no foreign-key checks.
func (l *lab) bulk(ctx context.Context, plan, script string) error {
	conn, err := pgx.Connect(ctx, l.Postgres.URL())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, `SET session_replication_role = replica; SET work_mem = '256MB'; SET temp_buffers = '512MB';
		CREATE TEMP TABLE plan AS `+plan+";"+script)
	return err
}

// catchUp does at once what would have been done while a real history grew: the vacuuming, and the
// periodic jobs, which run when a process starts.
func (l *lab) catchUp(ctx context.Context) error {
	for _, p := range l.Rig.Processes {
		p.Kill()
	}
	for _, sql := range []string{"VACUUM ANALYZE", "CHECKPOINT", "DELETE FROM river_leader"} {
		if _, err := l.DB.Conns().Exec(ctx, sql); err != nil {
			return err
		}
	}
	for _, p := range l.Rig.Processes[:l.Options.Processes] {
		if err := p.Start(ctx); err != nil {
			return err
		}
	}
	if _, err := l.DB.Conns().Exec(ctx, "SELECT pg_sleep(3)"); err != nil {
		return err
	}
	return l.quiet(ctx)
}
