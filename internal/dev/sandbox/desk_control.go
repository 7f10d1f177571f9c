package sandbox

import (
	"cmp"
	"time"

	"dari/internal/money"
	"dari/internal/remote/lp"
)

// LPSettings say how the desk behaves. They replace the last ones whole.
type LPSettings struct {
	Mode Mode `json:"mode,omitempty"` // ModeOK, ModeRefuse, ModeDown or ModeLoseReply
	// DelayMs passes between making a trade and answering the create.
	DelayMs int `json:"delayMs,omitempty"`
	// HonorKey makes a repeated create return the first trade instead of a second one.
	HonorKey bool `json:"honorKey,omitempty"`
	// Rate is quoted in place of the sandbox's rate.
	Rate money.Rate `json:"rate,omitempty"`
	// Account is where buyers pay. Without one, each trade has an account of its own.
	Account *lp.Account `json:"account,omitempty"`
	// AutoComplete completes each trade CompleteAfterMs after its transfer is submitted.
	AutoComplete    bool `json:"autoComplete,omitempty"`
	CompleteAfterMs int  `json:"completeAfterMs,omitempty"`
}

// Completion makes a trade complete for other amounts than those agreed, or with
// a chosen delivery. The zero value is an ordinary completion.
type Completion struct {
	AmountKRW int64      `json:"amountKrw,omitempty"`
	USDT      money.USDT `json:"usdt,omitempty"`
	TxHash    string     `json:"txHash,omitempty"`
	LogIndex  int32      `json:"logIndex,omitempty"`
}

func (s *Sandbox) mountDeskControls() {
	s.handle("PUT /control/lp", withBody(s.desk.set))
	s.handle("GET /control/lp/trades", s.desk.list)
	s.handle("POST /control/lp/trades/{id}/complete", withBody(func(r request, in Completion) reply {
		return s.rule(r, func(t *trade) lp.Trade { return t.complete(in) })
	}))
	for action, status := range map[string]lp.Status{
		"cancel": lp.StatusCancelled, "expire": lp.StatusExpired, "dispute": lp.StatusDisputed,
	} {
		s.handle("POST /control/lp/trades/{id}/"+action, func(r request) reply {
			return s.rule(r, func(t *trade) lp.Trade { return t.declare(status) })
		})
	}
}

func (d *desk) set(_ request, in LPSettings) reply {
	if err := in.Mode.check(ModeRefuse, ModeDown, ModeLoseReply); err != nil {
		return invalid("%v", err)
	}
	d.Lock()
	defer d.Unlock()
	d.settings = in
	return ok(in)
}

func (d *desk) list(r request) reply {
	key, status := r.URL.Query().Get("key"), r.URL.Query().Get("status")
	d.Lock()
	defer d.Unlock()
	trades := d.trades
	if key != "" {
		trades = d.byKey[key]
	}
	return pageOf(r, trades, func(t *trade) bool { return fits(status, string(t.Status)) })
}

// rule changes a trade on the desk's own word, and tells Dari what change returns.
func (s *Sandbox) rule(r request, change func(*trade) lp.Trade) reply {
	s.desk.Lock()
	t := s.desk.byID[r.PathValue("id")]
	if t == nil {
		s.desk.Unlock()
		return notFound("trade")
	}
	told := change(t)
	s.desk.Unlock()
	return s.announce(LP, tradeCallback(told), told)
}

func (s *Sandbox) completeLater(t *trade, after time.Duration) {
	if !s.sleep(after) {
		return
	}
	s.desk.Lock()
	if t.Status != lp.StatusOpen {
		s.desk.Unlock()
		return
	}
	told := t.complete(Completion{})
	s.desk.Unlock()
	s.announceUntilHeard(LP, tradeCallback(told))
}

func tradeCallback(t lp.Trade) lp.Callback {
	return lp.Callback{Type: t.Status.CallbackType(), Timestamp: time.Now().UTC(), Data: t}
}

// complete works on a cancelled or expired trade too: the won may arrive late.
func (t *trade) complete(in Completion) lp.Trade {
	t.Status = lp.StatusCompleted
	t.AmountKRW = cmp.Or(in.AmountKRW, t.agreed.AmountKRW)
	t.USDT = cmp.Or(in.USDT, t.Rate.USDT(t.AmountKRW))
	if in.TxHash != "" || t.TxHash == "" {
		t.TxHash, t.LogIndex = cmp.Or(in.TxHash, newTxHash()), &in.LogIndex
	}
	return t.Trade
}

// declare leaves a closed trade as it is but still announces the status, which
// is how an earlier callback looks when it arrives out of order.
func (t *trade) declare(status lp.Status) lp.Trade {
	if t.Status == lp.StatusOpen || t.Status == lp.StatusDisputed {
		t.Status = status
	}
	told := t.Trade
	told.Status, told.TxHash, told.LogIndex = status, "", nil
	return told
}
