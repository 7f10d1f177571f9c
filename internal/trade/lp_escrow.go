package trade

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"dari/db"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// lpCard is the order's LP leg, or nil.
func (d *depositOrder) lpCard() card {
	if i := slices.IndexFunc(d.legs, func(l *db.Leg) bool { return l.Type == db.LegTypeLP }); i >= 0 {
		return card{d.legs[i]}
	}
	return nil
}

// An escrow's key is this and its leg's code, and then "-2", "-3" for replacements.
const keyPrefix = "cm-"

func legOfKey(key string) string {
	legCode, _, _ := strings.Cut(strings.TrimPrefix(key, keyPrefix), "-")
	return legCode
}

func (d *depositOrder) escrow(key string) *db.Escrow {
	if i := slices.IndexFunc(d.escrows, func(e *db.Escrow) bool { return e.Key == key }); i >= 0 {
		return d.escrows[i]
	}
	return nil
}

var errUnknownKey = fault.NotFound.Because("no trade was asked for under this key")

// onEscrow runs fn with the order that an escrow belongs to locked.
func (s *Service) onEscrow(ctx context.Context, key string, fn func(w *work, d *depositOrder, e *db.Escrow) error) (d *depositOrder, err error) {
	err = s.run(ctx, func(w *work) error {
		d, err = w.lockOrderOfLeg(legOfKey(key))
		if errors.Is(err, fault.NotFound) || (err == nil && d.escrow(key) == nil) {
			return errUnknownKey
		} else if err != nil {
			return err
		}
		return fn(w, d, d.escrow(key))
	})
	return d, err
}

func running(e *db.Escrow) bool {
	return e.Status == db.EscrowStatusREQUESTED || e.Status == db.EscrowStatusOPEN || e.Status == db.EscrowStatusDISPUTED
}

// liveEscrow is the escrow of a live LP leg, or nil.
func (d *depositOrder) liveEscrow() *db.Escrow {
	if i := slices.IndexFunc(d.escrows, running); i >= 0 {
		return d.escrows[i]
	}
	return nil
}

// heldByLP reports whether the buyer may have paid into a trade that is open at the LP. Only the
// LP's word can then close the card.
func (d *depositOrder) heldByLP(c card) bool {
	e := d.liveEscrow()
	return c.fromLP() && c.lead().AccountID != nil && e != nil && e.TradeID != nil
}

// requestEscrow commits the intent to create a trade. That commits its clean-up too: an attempt
// either reports its outcome or is taken over, and each unknown outcome queues a [CleanUpJob].
func (w *work) requestEscrow(d *depositOrder, l *db.Leg) error {
	p := db.EscrowRequestParams{LegID: l.ID, Key: keyPrefix + l.Code}
	if n := len(d.escrows); n > 0 {
		// A request and a job may both create a replacement, which would leave one trade too many.
		p.Key, p.NeedsCleanUp = p.Key+"-"+strconv.Itoa(n+1), true
		w.tx.Enqueue(CleanUpJob{Key: p.Key}, nil)
	}
	e, err := w.tx.EscrowRequest(w.ctx, p)
	d.escrows = append(d.escrows, &e)
	return err
}

func (w *work) attachEscrow(d *depositOrder, p purchase) error {
	e := d.liveEscrow()
	if p.needsCleanUp {
		w.tx.Enqueue(CleanUpJob{Key: e.Key}, nil)
	}
	return replace(e)(w.tx.EscrowAttach(w.ctx, db.EscrowAttachParams{
		Key: e.Key, TradeID: &p.trade.EscrowID, Accepted: p.trade.Accepted, NeedsCleanUp: p.needsCleanUp, PollSeconds: w.cfg.LPPollSeconds,
	}))
}

// endEscrow closes the live escrow, if there is one. If the LP may still hold an open trade under
// its key, that is cancelled by a job.
func (w *work) endEscrow(d *depositOrder, status db.EscrowStatus, needsCleanUp bool) error {
	e := d.liveEscrow()
	if e == nil {
		return nil
	}
	if needsCleanUp {
		w.tx.Enqueue(CleanUpJob{Key: e.Key}, nil)
	}
	return replace(e)(w.tx.EscrowEnd(w.ctx, db.EscrowEndParams{Key: e.Key, Status: status, NeedsCleanUp: needsCleanUp}))
}

// giveUpEscrow ends the live escrow without waiting for the LP's word.
func (w *work) giveUpEscrow(d *depositOrder) error {
	status := db.EscrowStatusCANCELLED
	if e := d.liveEscrow(); e != nil && e.TradeID == nil {
		status = db.EscrowStatusFAILED
	}
	return w.endEscrow(d, status, true)
}

// needCleanUp has the LP searched for trades under an escrow's key that nobody is going to pay.
func (w *work) needCleanUp(e *db.Escrow) error {
	w.tx.Enqueue(CleanUpJob{Key: e.Key}, nil)
	return replace(e)(w.tx.EscrowNeedCleanUp(w.ctx, e.Key))
}

// setReplacing notes whether the operator's wish for a new escrow stands.
func (w *work) setReplacing(e *db.Escrow, replacing bool) error {
	return replace(e)(w.tx.EscrowSetReplacing(w.ctx, db.EscrowSetReplacingParams{Key: e.Key, Replacing: replacing}))
}

// saveLPAccount stores the account of a trade that the LP has accepted, and returns its id. It
// returns none if the account cannot be read, is blocked, or is not the one that the buyer has already been shown.
func (w *work) saveLPAccount(d *depositOrder, trade lp.Trade) (*int64, error) {
	var f form
	account := view.Account{
		BankCode:      f.Clean("bankCode", trade.Account.BankCode, input.BankCode),
		AccountNumber: f.Clean("accountNumber", trade.Account.AccountNumber, input.AccountNumber),
		HolderName:    f.name("holderName", trade.Account.HolderName),
	}
	if f.Err() != nil {
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider gave an account that cannot be used: "+f.Err().Error()+".")
		return nil, nil //nolint:nilerr // the fault is the LP's, and the alert reports it
	}
	saved, err := w.vault.SavePayee(w.ctx, w.tx, account)
	switch shown := d.lpCard().lead().AccountID; {
	case err != nil:
		return nil, err
	case shown != nil && *shown != saved.ID:
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider changed the account of a leg that the buyer had started.")
		return nil, nil
	case shown == nil && saved.Blocked: // one that was shown may have been paid, so its leg runs on
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider gave a blocked account. The buyer was not shown it.")
		return nil, nil
	}
	return &saved.ID, nil
}

func (w *work) alertLP(kind view.AlertKind, d *depositOrder, message string) {
	w.alerts = append(w.alerts, event.Alert{Kind: kind, Subject: d.Code, Message: message})
}
