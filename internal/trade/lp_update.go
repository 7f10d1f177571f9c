package trade

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

// ReceiveCallback verifies one of the LP's callbacks and acts on it. The outcome says whether it
// changed the order.
func (s *Service) ReceiveCallback(ctx context.Context, header http.Header, body []byte) (outcome string, err error) {
	callback, err := lp.ParseCallback(s.lpSecret, header, body)
	switch {
	case s.lp == nil, errors.Is(err, httpjson.ErrSignature):
		return "", fault.InvalidSignature.Because("sign the callback as a Standard Webhook, with the liquidity provider's secret")
	case err != nil:
		return "", fault.BadRequest.Because("%v", err)
	}
	order, err := s.pool.EscrowGetOrder(ctx, callback.Data.Key)
	if pg.NoRows(err) {
		return "", errUnknownKey
	} else if err != nil {
		return "", err
	}
	d, err := s.applyLPTrade(pg.ForPartner(ctx, order.PartnerID), callback.Data)
	switch {
	case err != nil:
		return "", err
	case len(d.pending) == 0:
		return "NO_CHANGE", nil
	default:
		return "APPLIED", nil
	}
}

// applyLPTrade takes the LP's word on one of its trades, from a callback or a poll. Getting it twice,
// late or out of order changes nothing more.
func (s *Service) applyLPTrade(ctx context.Context, trade lp.Trade) (*depositOrder, error) {
	return s.onEscrow(ctx, trade.Key, func(w *work, d *depositOrder, e *db.Escrow) error { return w.applyLPUpdate(d, e, trade) })
}

// applyLPUpdate applies a trade's state to the escrow that has its key, and to no other.
func (w *work) applyLPUpdate(d *depositOrder, e *db.Escrow, trade lp.Trade) error {
	attached := e.TradeID != nil && *e.TradeID == trade.EscrowID
	switch {
	case e.Status == db.EscrowStatusREQUESTED:
		// It has overtaken phase 3. The escrow is now polled as soon as it is attached.
		return w.needCleanUp(e)
	case !attached || !running(e):
		return w.applyLateTrade(d, e, attached, trade)
	case trade.Status == lp.StatusCompleted:
		return w.applyCompletion(d, e, trade)
	case ended(trade):
		return w.applyEnd(d, e, trade)
	case trade.Status == lp.StatusDisputed && !d.started():
		// Nobody can have paid it, and now nobody can, so there is nothing to dispute.
		return w.abandon(d, d.lpCard(), db.LegStatusCANCELLED)
	default:
		return w.applyProgress(d, e, trade)
	}
}

func (w *work) applyProgress(d *depositOrder, e *db.Escrow, trade lp.Trade) error {
	c := d.lpCard()
	// The account is kept only once the buyer has started, whatever the LP volunteers.
	accepted := trade.Accepted && trade.Account != nil && d.started()
	if accepted && !e.Accepted {
		accountID, err := w.saveLPAccount(d, trade)
		switch {
		case err != nil:
			return err
		case accountID == nil:
			return w.abandon(d, c, db.LegStatusCANCELLED)
		case c.lead().AccountID == nil:
			if err := c.set(w.tx.LegSetAccount(w.ctx, db.LegSetAccountParams{Code: c.lead().Code, AccountID: accountID})); err != nil {
				return err
			}
		}
		d.queueEvent(view.DepositOrderUpdated)
	}
	disputed := trade.Status == lp.StatusDisputed
	err := w.advance(e, db.EscrowAdvanceParams{Disputed: disputed, Accepted: accepted, Submitted: trade.Submitted})
	if err == nil && disputed && !c.is(db.LegStatusDISPUTED) {
		return w.dispute(d, c, db.CaseSourceLP, "")
	}
	return err
}

// advance notes what the LP has done, and when to ask it again.
func (w *work) advance(e *db.Escrow, p db.EscrowAdvanceParams) error {
	p.Key, p.PollSeconds = e.Key, w.cfg.LPPollSeconds
	return replace(e)(w.tx.EscrowAdvance(w.ctx, p))
}

func (w *work) applyEnd(d *depositOrder, e *db.Escrow, trade lp.Trade) error {
	c := d.lpCard()
	escrowStatus, legStatus := db.EscrowStatusCANCELLED, db.LegStatusCANCELLED
	if trade.Status == lp.StatusExpired {
		escrowStatus, legStatus = db.EscrowStatusEXPIRED, db.LegStatusFAILED
	}
	overdue := c.is(db.LegStatusCREATED) && d.reached(d.TransferDueAt)
	if overdue && d.CancelReason == nil {
		legStatus = db.LegStatusFAILED // we asked because time ran out
	}
	if err := w.endEscrow(d, escrowStatus, false); err != nil {
		return err
	}
	if e.Replacing && d.CancelReason == nil && !overdue {
		return w.requestEscrow(d, c.lead())
	}
	return w.abandon(d, c, legStatus)
}

func ended(trade lp.Trade) bool {
	return trade.Status == lp.StatusCancelled || trade.Status == lp.StatusExpired
}

// agreedTo reports whether a trade has the amounts and the network of the order's LP leg.
func (d *depositOrder) agreedTo(trade lp.Trade) bool {
	l := d.lpCard().lead()
	return trade.AmountKRW == l.AmountKRW && trade.USDT == l.USDT && trade.Network == string(d.Network)
}

func (w *work) alertMismatch(d *depositOrder, trade lp.Trade) {
	l := d.lpCard().lead()
	w.alertLP(view.AlertLPAmountMismatch, d, fmt.Sprintf(
		"The liquidity provider completed %d won for %s USDT on %s, but leg %s is %d won for %s USDT on %s. That credited nothing.",
		trade.AmountKRW, trade.USDT, trade.Network, l.Code, l.AmountKRW, l.USDT, d.Network))
}

func (w *work) applyCompletion(d *depositOrder, e *db.Escrow, trade lp.Trade) error {
	c := d.lpCard()
	agreed := d.agreedTo(trade)
	var credit money.USDT
	if agreed {
		credit = c.lead().USDT - c.lead().FeeUSDT
	} else {
		w.alertMismatch(d, trade)
	}
	booked, err := w.bookDelivery(d, trade, credit)
	switch {
	case err != nil:
		return err
	case agreed && booked:
		return w.settle(d, c, db.SettledByLP)
	default:
		return w.advance(e, db.EscrowAdvanceParams{})
	}
}

// applyLateTrade takes word of a trade that no live leg depends on. It never credits anything.
func (w *work) applyLateTrade(d *depositOrder, e *db.Escrow, attached bool, trade lp.Trade) error {
	credited := attached && e.Status == db.EscrowStatusCOMPLETED
	if trade.Status != lp.StatusCompleted {
		if credited && ended(trade) {
			w.alertLP(view.AlertLPContradiction, d, "The liquidity provider now calls trade "+trade.EscrowID+" "+string(trade.Status)+", but its leg has been credited.")
		}
		return nil
	}

	// A ruling may have credited the leg already, and a claim may yet.
	booked, err := w.bookDelivery(d, trade, 0)
	switch c := d.lpCard(); {
	case err != nil, !booked:
		return err
	case !d.agreedTo(trade) && !c.lead().Dropped:
		w.alertMismatch(d, trade)
	case credited:
	case c.lead().Dropped || c.live() || c.is(db.LegStatusSETTLED):
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider completed trade "+trade.EscrowID+", which is not its leg's escrow. Nothing was credited.")
	default:
		if err := w.loadCases(d); err != nil {
			return err
		}
		filed := slices.ContainsFunc(d.cases, func(k db.Case) bool { return k.Kind == db.CaseKindCLAIM && k.Source == db.CaseSourceLP })
		if !filed {
			return w.fileClaim(d, c, db.CaseSourceLP, "")
		}
	}
	return nil
}
