package api

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"dari/internal/actor"
	"dari/internal/fault"
)

// tradingPaths are the first segments of the partner's routes that its users' trades need.
var tradingPaths = []string{
	"p2p", "members", "widget-tokens", "matching-links", "disputes", "claims", "refunds", "fraud-reports", "bank-deposits",
}

// neededScope is what a partner's key must have for the route. A change that is not known to need
// less needs the strongest scope.
func (rt route) neededScope() actor.Scope {
	method, path, _ := strings.Cut(rt.at, " /")
	first, _, _ := strings.Cut(path, "/")
	switch {
	case rt.who != forPartner:
		return 0
	case rt.scope != 0:
		return rt.scope
	case method == http.MethodGet:
		return actor.ScopeRead
	case first == "withdrawals":
		return actor.ScopeWithdraw
	case slices.Contains(tradingPaths, first):
		return actor.ScopeTrade
	default:
		return actor.ScopeManage
	}
}

func checkScope(who actor.Actor, needed actor.Scope) error {
	if !who.Has(needed) {
		return fault.Forbidden.Because("this key lacks the scope %s", strings.Join(needed.Names(), ", "))
	}
	return nil
}

// tokenCheck is how often an open stream looks whether its token still holds.
const tokenCheck = 500 * time.Millisecond

// whileTokenHolds ends when a buyer's or a seller's token expires or is revoked. It uses a timer,
// since a goroutine for each of thousands of streams would cost memory.
func (s *server) whileTokenHolds(ctx context.Context, who actor.Actor) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancel(ctx)
	var check func()
	check = func() {
		if s.Vault.Holds(who) != nil {
			end()
		} else if ctx.Err() == nil {
			time.AfterFunc(tokenCheck, check)
		}
	}
	check()
	return ctx, end
}
