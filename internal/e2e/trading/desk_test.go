package trading

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/e2e/world"
	"dari/internal/remote/lp"
)

// The calls that a line can hold, by their method and the end of their path.
const (
	quoteCall  = "POST quotes"
	createCall = "POST trades"
	acceptCall = "POST accept"
	submitCall = "POST submit"
	cancelCall = "POST cancel"
)

// line carries Dari's calls to the sandbox's desk, and can hold one up. To every other process,
// one whose call is held has died at that point.
type line struct {
	w     *world.World
	mu    sync.Mutex
	stops map[string]*stop
	// garble, if set, edits the desk's replies.
	garble atomic.Pointer[strings.Replacer]
}

type stop struct {
	delivered bool // the desk acts first, and its reply is held
	reached   chan struct{}
	resumed   chan struct{}
}

// newLine starts a world in which no call to the LP times out and no attempt is taken over by itself.
func newLine(t *testing.T) (*world.World, *line) {
	l := &line{stops: map[string]*stop{}}
	l.w = world.New(t, "DARI_LP_URL="+sandboxtest.Serve(t, l.carry)+"/lp")
	l.w.Set("lpTimeoutSeconds", 60, "claimTimeoutSeconds", 600)
	return l.w, l
}

func (l *line) carry(rw http.ResponseWriter, r *http.Request) {
	call := r.Method + " " + path.Base(r.URL.Path)
	l.mu.Lock()
	s := l.stops[call]
	delete(l.stops, call)
	l.mu.Unlock()
	pause := func(delivered bool) {
		if s != nil && s.delivered == delivered {
			close(s.reached)
			<-s.resumed
		}
	}

	body, _ := io.ReadAll(r.Body) // the desk refuses a short one
	r = r.WithContext(context.WithoutCancel(r.Context()))
	r.Body = io.NopCloser(bytes.NewReader(body))
	reply := httptest.NewRecorder()
	pause(false)
	l.w.Outside.Sandbox.ServeHTTP(reply, r)
	pause(true)
	rw.Header().Set("Content-Type", reply.Header().Get("Content-Type"))
	rw.WriteHeader(reply.Code)
	_, _ = cmp.Or(l.garble.Load(), strings.NewReplacer()).WriteString(rw, reply.Body.String())
}

// hold runs act until it makes a call, which is held on its way to the desk or, if delivered, on
// its way back. resume lets it go on, and returns act's reply.
func (l *line) hold(call string, delivered bool, act func() *world.Reply) (resume func() *world.Reply) {
	l.w.T.Helper()
	s := &stop{delivered: delivered, reached: make(chan struct{}), resumed: make(chan struct{})}
	l.mu.Lock()
	l.stops[call] = s
	l.mu.Unlock()
	reply := begin(act)
	resume = sync.OnceValue(func() *world.Reply { close(s.resumed); return reply() })
	l.w.T.Cleanup(func() { resume() })
	l.w.Eventually("Dari calls "+call, func() bool {
		select {
		case <-s.reached:
			return true
		default:
			return false
		}
	})
	return resume
}

func lpShop(w *world.World) *world.Partner {
	return island(w, client.NewPartner{LPEnabled: new(true)})
}

func setLP(w *world.World, settings sandbox.LPSettings) {
	w.T.Helper()
	require.NoError(w.T, w.Outside.SetLP(w.Ctx, settings))
}

func openTrades(w *world.World) []lp.Trade {
	w.T.Helper()
	return slices.DeleteFunc(tradesUnder(w, ""), func(t lp.Trade) bool { return t.Status != lp.StatusOpen })
}

func tradesUnder(w *world.World, key string) []lp.Trade {
	w.T.Helper()
	trades, err := w.Outside.Trades(w.Ctx, key)
	require.NoError(w.T, err)
	return trades
}

// tradeOf is the desk's only trade under a leg's first key.
func tradeOf(w *world.World, legCode string) lp.Trade {
	w.T.Helper()
	trades := tradesUnder(w, "cm-"+legCode)
	require.Len(w.T, trades, 1)
	return trades[0]
}

func complete(w *world.World, trade lp.Trade, how ...sandbox.Completion) {
	w.T.Helper()
	require.NoError(w.T, w.Outside.CompleteTrade(w.Ctx, trade.EscrowID, append(how, sandbox.Completion{})[0]))
}

// lpLeg is the code of an order's LP leg, even before anybody is shown it.
func lpLeg(w *world.World, orderCode string) string {
	w.T.Helper()
	return world.Query[string](w, `SELECT l.code FROM legs l JOIN deposit_orders o ON o.id = l.deposit_order_id WHERE o.code = $1 AND l.type = 'LP'`, orderCode)
}

// escrows is the status of each escrow that a leg has had.
func escrows(w *world.World, legCode string) []string {
	w.T.Helper()
	return world.Query[[]string](w, `SELECT array_agg(e.status::text ORDER BY e.id) FROM escrows e JOIN legs l ON l.id = e.leg_id WHERE l.code = $1`, legCode)
}

// awaitSync waits for what a job's next look at the escrows brings about, without its usual delay.
func awaitSync(w *world.World, what string, holds func() bool) {
	w.T.Helper()
	w.Eventually(what, func() bool {
		w.Exec(`UPDATE escrows SET sync_at = now() WHERE sync_at > now()`)
		return holds()
	})
}

// alerts is the kinds of the open alerts about an order, or with no code, about nothing in particular.
func alerts(w *world.World, orderCode string) (kinds []string) {
	w.T.Helper()
	for _, a := range world.OK[client.AlertList](w.Operator.ListAlerts(w.Ctx, nil)).Items {
		if a.Subject == orderCode && a.ResolvedAt == nil {
			kinds = append(kinds, a.Kind)
		}
	}
	return kinds
}
