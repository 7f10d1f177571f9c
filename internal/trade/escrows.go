package trade

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"dari/db"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// lpCard is the order's LP leg, or nil.
func (d *deal) lpCard() card {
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

func (d *deal) escrow(key string) *db.Escrow {
	if i := slices.IndexFunc(d.escrows, func(e *db.Escrow) bool { return e.Key == key }); i >= 0 {
		return d.escrows[i]
	}
	return nil
}

// onEscrow runs fn with the order that an escrow belongs to locked.
func (s *Service) onEscrow(ctx context.Context, key string, fn func(w *work, d *deal, e *db.Escrow) error) (d *deal, err error) {
	err = s.run(ctx, func(w *work) error {
		d, err = w.track(loadDeal(w, legOfKey(key), w.tx.DepositOrderLockByLeg, w.tx.LegListByLeg, w.tx.EscrowListByLeg))
		if pg.NoRows(err) || (err == nil && d.escrow(key) == nil) {
			return fault.NotFound.Because("no trade was asked for under this key")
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
func (d *deal) liveEscrow() *db.Escrow {
	if i := slices.IndexFunc(d.escrows, running); i >= 0 {
		return d.escrows[i]
	}
	return nil
}

// heldByLP reports whether the buyer may have paid into a trade that is open at the LP. Only the
// LP's word can then close the card.
func (d *deal) heldByLP(c card) bool {
	e := d.liveEscrow()
	return c.fromLP() && c.lead().AccountID != nil && e != nil && e.TradeID != nil
}

// requestEscrow commits the intent to create a trade. That commits its clean-up too: an attempt
// either reports its outcome or is taken over, and each way of leaving a doubt queues a [CleanUpJob].
func (w *work) requestEscrow(d *deal, l *db.Leg) {
	e := &db.Escrow{Key: keyPrefix + l.Code, Status: db.EscrowStatusREQUESTED}
	if n := len(d.escrows); n > 0 {
		// A request and a job may both create a replacement, so it starts out in doubt.
		e.Key += "-" + strconv.Itoa(n+1)
		w.cleanUp(e)
	}
	d.escrows = append(d.escrows, e)
	pg.Exec(w.tx, w.tx.EscrowRequest, db.EscrowRequestParams{LegCode: l.Code, Key: e.Key, Doubtful: e.Doubtful})
}

func (w *work) attachEscrow(d *deal, p purchase) {
	e := d.liveEscrow()
	e.Status, e.TradeID, e.Accepted = db.EscrowStatusOPEN, &p.trade.EscrowID, p.trade.Accepted
	pg.Exec(w.tx, w.tx.EscrowAttach, db.EscrowAttachParams{
		Key: e.Key, TradeID: e.TradeID, Accepted: e.Accepted, Doubtful: p.doubtful, PollSeconds: w.cfg.LPPollSeconds,
	})
	if p.doubtful {
		w.cleanUp(e)
	}
}

// endEscrow closes the live escrow, if there is one. If the LP may still hold an open trade under
// its key, that is cancelled by a job.
func (w *work) endEscrow(d *deal, status db.EscrowStatus, doubtful bool) {
	e := d.liveEscrow()
	if e == nil {
		return
	}
	if doubtful {
		w.cleanUp(e)
	}
	e.Status = status
	pg.Exec(w.tx, w.tx.EscrowEnd, db.EscrowEndParams{Key: e.Key, Status: status, Doubtful: doubtful})
}

// withdrawEscrow ends the live escrow on our own word.
func (w *work) withdrawEscrow(d *deal) {
	status := db.EscrowStatusCANCELLED
	if e := d.liveEscrow(); e != nil && e.TradeID == nil {
		status = db.EscrowStatusFAILED
	}
	w.endEscrow(d, status, true)
}

// doubt has the LP searched for trades under an escrow's key that nobody is going to pay.
func (w *work) doubt(e *db.Escrow) {
	pg.Exec(w.tx, w.tx.EscrowDoubt, e.Key)
	w.cleanUp(e)
}

func (w *work) cleanUp(e *db.Escrow) {
	e.Doubtful = true
	w.tx.Enqueue(CleanUpJob{Key: e.Key}, nil)
}

// setReplacing notes whether the operator's wish for a new escrow stands.
func (w *work) setReplacing(e *db.Escrow, replacing bool) {
	e.Replacing = replacing
	pg.Exec(w.tx, w.tx.EscrowSetReplacing, db.EscrowSetReplacingParams{Key: e.Key, Replacing: replacing})
}

// keepAccount stores the account of a trade that the LP has accepted. It is not usable if it cannot
// be read, or is not the one that the buyer has already been shown.
func (w *work) keepAccount(d *deal, c card, trade lp.Trade) (usable bool, err error) {
	var f form
	account := view.Account{
		BankCode:      f.Clean("bankCode", trade.Account.BankCode, input.BankCode),
		AccountNumber: f.Clean("accountNumber", trade.Account.AccountNumber, input.AccountNumber),
		HolderName:    f.name("holderName", trade.Account.HolderName),
	}
	if f.Err() != nil {
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider gave an account that cannot be used: "+f.Err().Error()+".")
		return false, nil //nolint:nilerr // the fault is the LP's, and the alert reports it
	}
	id, err := w.vault.SaveAccount(w.tx, account)
	switch l := c.lead(); {
	case err != nil:
		return false, err
	case l.Status == db.LegStatusRESERVED: // written with the quote
		l.AccountID = &id
	case l.AccountID == nil:
		l.AccountID = &id
		pg.Exec(w.tx, w.tx.LegSetAccount, db.LegSetAccountParams{Code: l.Code, AccountID: &id})
	case *l.AccountID != id:
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider changed the account of a leg that the buyer had started.")
		return false, nil
	}
	return true, nil
}

func (w *work) alertLP(kind view.AlertKind, d *deal, message string) {
	w.alerts = append(w.alerts, event.Alert{Kind: kind, Subject: d.Code, Message: message})
}
