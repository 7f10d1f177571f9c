package trade

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/sony/gobreaker/v2"

	"dari/db"
	"dari/internal/event"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
	"dari/internal/settings"
	"dari/internal/view"
)

// After this many attempts in a row have broken, a process skips the LP for a while.
const (
	breakerFailures = 5
	breakerRest     = 10 * time.Second
)

type breaker struct {
	*gobreaker.CircuitBreaker[lp.Trade]
	// healthy is false until an attempt has worked, so a new process clears an old process's alert.
	healthy atomic.Bool
}

func newBreaker() *breaker {
	return &breaker{CircuitBreaker: gobreaker.NewCircuitBreaker[lp.Trade](gobreaker.Settings{
		Timeout:      breakerRest,
		ReadyToTrip:  func(c gobreaker.Counts) bool { return c.ConsecutiveFailures >= breakerFailures },
		IsSuccessful: func(err error) bool { return err == nil || declined(err) },
	})}
}

// try runs an attempt. After a rest, the first one decides whether the LP is back. Those that come
// meanwhile go ahead uncounted: the LP may well be back, and without it their orders would fail.
func (b *breaker) try(attempt func() (lp.Trade, error)) (lp.Trade, error) {
	trade, err := b.Execute(attempt)
	if errors.Is(err, gobreaker.ErrTooManyRequests) {
		return attempt()
	}
	return trade, err
}

// declined reports whether a working LP said no. One that rejects our key is broken until somebody acts.
func declined(err error) bool {
	reply, ok := errors.AsType[*httpjson.StatusError](err)
	lockedOut := ok && (reply.Status == http.StatusUnauthorized || reply.Status == http.StatusForbidden)
	return errors.Is(err, lp.ErrRefused) && !lockedOut
}

// lpUsable says whether an order may go to the LP, and if not, how the order fails without it.
func (w *work) lpUsable(buyer buyerStanding) (bool, db.CloseReason) {
	_, stale := w.cfg.Rate()
	switch {
	case w.lp == nil || !buyer.LPEnabled || w.cfg.LPPaused || stale != nil:
		return false, db.CloseReasonUNFILLEDNOLIQUIDITY
	case w.breaker.State() == gobreaker.StateOpen:
		return false, db.CloseReasonMATCHFAILED
	default:
		return true, db.CloseReasonMATCHFAILED
	}
}

// reportHealth raises the one alert when the breaker has opened, and clears it when the LP is back.
func (w *work) reportHealth(attemptErr error) {
	switch {
	case w.breaker.State() == gobreaker.StateOpen:
		w.breaker.healthy.Store(false)
		w.alerts = append(w.alerts, event.Alert{
			Kind: view.AlertLPDown, Message: "The liquidity provider keeps failing, so orders are skipping it.",
		})
	case attemptErr == nil && !w.breaker.healthy.Swap(true):
		event.Clear(w.tx, view.AlertLPDown, "")
	}
}

// callLP makes one call under the time limit. No transaction or connection may be held across it.
func callLP[A, R any](ctx context.Context, s *Service, call func(context.Context, A) (R, error), arg A) (R, error) {
	ctx, cancel := context.WithTimeout(ctx, settings.Seconds(s.settings.Get().LPTimeoutSeconds))
	defer cancel()
	return call(ctx, arg)
}
