package bench

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"time"
)

//go:embed sellers.sql
var sellersSQL string

const (
	// ampleKRW covers all that a shop's buyers buy in a run.
	ampleKRW              = 500_000_000
	marketRate, olderRate = 1400_000_000, 1500_000_000
)

// An obstacle gives a funded partner n sellers who are larger than any other, and whom nobody can buy from.
type obstacle func(ctx context.Context, l *lab, p *partner, n int) error

func (l *lab) loadSellers(ctx context.Context, p *partner, n int, rate, minRate int64) error {
	return l.bulk(ctx, fmt.Sprintf("SELECT '%s' AS partner, %d AS sellers, %d::bigint AS above_krw, %d::bigint AS rate, %d::bigint AS min_rate",
		p.Code, n, ampleKRW, rate, minRate), sellersSQL)
}

// stoppedBy is sellers at the market's rate, after a statement that takes their partner's code.
func stoppedBy(sql string) obstacle {
	return func(ctx context.Context, l *lab, p *partner, n int) error {
		err := l.loadSellers(ctx, p, n, marketRate, 0)
		if err == nil {
			_, err = l.DB.Conns().Exec(ctx, sql, p.Code)
		}
		return err
	}
}

var (
	blocked = stoppedBy(`
		INSERT INTO blocks (partner_id, partner_user_id, by_operator, reason)
		SELECT m.partner_id, m.partner_user_id, false, '' FROM members m JOIN partners p ON p.id = m.partner_id WHERE p.code = $1`)
	frozen = stoppedBy(`UPDATE partners SET frozen_at = now() WHERE code = $1`)
	paused = stoppedBy(`
		WITH sellers AS (
			UPDATE members SET trading_status = 'PAUSED'
			WHERE partner_id = (SELECT id FROM partners WHERE code = $1) AND partner_user_id LIKE 'seller-%' RETURNING id)
		UPDATE withdraw_orders SET pool_id = NULL WHERE member_id = ANY(ARRAY(SELECT id FROM sellers))`)
)

func askingTooMuch(ctx context.Context, l *lab, p *partner, n int) error {
	return l.loadSellers(ctx, p, n, marketRate, olderRate)
}

// unpriced has sellers whose rate has fallen, and whose partner has nothing left to fund that with.
func unpriced(ctx context.Context, l *lab, p *partner, n int) error {
	var balances struct{ Items []struct{ Available string } }
	err := errors.Join(
		l.configure(ctx, `{"repriceBps":10000}`),
		l.loadSellers(ctx, p, n, olderRate, 0),
		l.send(ctx, http.MethodGet, "/api/partner/balances", p.APIKey, "", &balances))
	if err != nil {
		return err
	}
	return errors.Join(
		l.send(ctx, http.MethodPost, "/api/admin/partners/"+p.Code+"/adjustments", l.OperatorToken,
			`{"amount":"-`+balances.Items[0].Available+`","reason":"benchmark"}`, nil),
		l.configure(ctx, `{"repriceBps":100}`),
		until(ctx, 5*time.Minute, "the sellers to await a price", func() (done bool, err error) {
			err = l.DB.Conns().QueryRow(ctx, `
				SELECT count(*) = $2 FROM withdraw_orders
				WHERE partner_id = (SELECT id FROM partners WHERE code = $1) AND retry_rate IS NOT NULL`, p.Code, n).Scan(&done)
			return done, err
		}))
}

// addObstacle puts an obstacle at a new partner with the given terms.
func (l *lab) addObstacle(ctx context.Context, add obstacle, terms string, n int) (*partner, error) {
	p, err := l.newFunded(ctx, terms)
	if err != nil {
		return nil, err
	}
	return p, add(ctx, l, p, n)
}
