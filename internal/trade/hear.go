package trade

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/lp"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/typed"
	"dari/internal/view"
	"dari/internal/wire"
)

// ReceiveCallback verifies one of the LP's callbacks and acts on it. The outcome says whether it
// changed the order.
func (s *Service) ReceiveCallback(ctx context.Context, header http.Header, body []byte) (outcome string, err error) {
	callback, err := lp.ParseCallback(s.lpSecret, header, body)
	switch {
	case s.lp == nil, errors.Is(err, wire.ErrSignature):
		return "", fault.InvalidSignature.Because("sign the callback as a Standard Webhook, with the liquidity provider's secret")
	case err != nil:
		return "", fault.BadRequest.Because("%v", err)
	}
	d, err := s.hearOf(ctx, callback.Data)
	switch {
	case err != nil:
		return "", err
	case len(d.notices) == 0:
		return "NO_CHANGE", nil
	default:
		return "APPLIED", nil
	}
}

// hearOf takes the LP's word on one of its trades, from a callback or a poll. Hearing it twice,
// late or out of order changes nothing more.
func (s *Service) hearOf(ctx context.Context, trade lp.Trade) (*deal, error) {
	code, err := s.pool.EscrowGetOrderCode(ctx, trade.Key)
	if pg.NoRows(err) {
		err = fault.NotFound.Because("no trade was asked for under this key")
	}
	if err != nil {
		return nil, err
	}
	return s.onOrder(ctx, code, func(w *work, d *deal) error {
		return w.hear(ctx, d, d.escrow(trade.Key), trade)
	})
}

// hear applies a trade's state to the escrow that has its key, and to no other.
func (w *work) hear(ctx context.Context, d *deal, e *db.Escrow, trade lp.Trade) error {
	attached := e.TradeID != nil && *e.TradeID == trade.EscrowID
	switch {
	case e.Status == db.EscrowStatusREQUESTED:
		// It has overtaken phase 3. In doubt, the escrow is polled as soon as it is attached.
		writeEscrow(w, e, w.tx.EscrowDoubt, e.Key)
	case !attached || !running(e):
		return w.hearLate(d, e, attached, trade)
	case trade.Status == lp.StatusCompleted:
		return w.hearCompleted(ctx, d, e, trade)
	case trade.Status == lp.StatusCancelled || trade.Status == lp.StatusExpired:
		w.hearEnded(d, e, trade)
	default:
		return w.hearProgress(ctx, d, e, trade)
	}
	return nil
}

func (w *work) hearProgress(ctx context.Context, d *deal, e *db.Escrow, trade lp.Trade) error {
	c := d.lpCard()
	// The account is kept only once the buyer has started, whatever the LP volunteers.
	accepted := trade.Accepted && trade.Account != nil && d.started()
	if accepted && !e.Accepted {
		usable, err := w.keepAccount(ctx, d, c, trade)
		if err != nil {
			return err
		}
		if !usable {
			w.abandon(d, c, db.LegStatusCANCELLED)
			return nil
		}
		d.tell(view.DepositOrderUpdated)
	}
	disputed := trade.Status == lp.StatusDisputed
	w.advance(e, db.EscrowAdvanceParams{Disputed: disputed, Accepted: accepted, Submitted: trade.Submitted})
	if disputed && !c.is(db.LegStatusDISPUTED) {
		w.dispute(d, c, db.CaseSourceLP, "")
	}
	return nil
}

// advance notes what the LP has done, and when to ask it again.
func (w *work) advance(e *db.Escrow, p db.EscrowAdvanceParams) {
	p.Key, p.PollSeconds = e.Key, w.cfg.LPPollSeconds
	writeEscrow(w, e, w.tx.EscrowAdvance, p)
}

func (w *work) hearEnded(d *deal, e *db.Escrow, trade lp.Trade) {
	c := d.lpCard()
	escrowStatus, legStatus := db.EscrowStatusCANCELLED, db.LegStatusCANCELLED
	if trade.Status == lp.StatusExpired {
		escrowStatus, legStatus = db.EscrowStatusEXPIRED, db.LegStatusFAILED
	}
	overdue := c.is(db.LegStatusCREATED) && d.reached(d.TransferDueAt)
	if overdue && d.CancelReason == nil {
		legStatus = db.LegStatusFAILED // we asked because time ran out
	}
	w.endEscrow(d, escrowStatus, false)
	if e.Replacing && d.CancelReason == nil && !overdue {
		w.requestEscrow(d, c.lead())
	} else {
		w.abandon(d, c, legStatus)
	}
}

func sameAmounts(trade lp.Trade, l *db.Leg) bool {
	return trade.AmountKRW == l.AmountKRW && trade.USDT == l.USDT
}

func (w *work) alertMismatch(d *deal, l *db.Leg, trade lp.Trade) {
	w.alertLP(view.AlertLPAmountMismatch, d, fmt.Sprintf(
		"The liquidity provider completed %d won for %s USDT, but leg %s is %d won for %s USDT. Nothing was credited.",
		trade.AmountKRW, trade.USDT, l.Code, l.AmountKRW, l.USDT))
}

func (w *work) hearCompleted(ctx context.Context, d *deal, e *db.Escrow, trade lp.Trade) error {
	c := d.lpCard()
	if !sameAmounts(trade, c.lead()) || trade.Network != string(d.Network) {
		w.alertMismatch(d, c.lead(), trade)
		w.advance(e, db.EscrowAdvanceParams{})
		return nil
	}
	if clear, err := w.recordDelivery(ctx, d, trade); err != nil || !clear {
		w.advance(e, db.EscrowAdvanceParams{})
		return err
	}
	w.settle(d, c, db.SettledByLP)
	return nil
}

// recordDelivery makes sure that the chain transfer behind a completion is not credited as a
// deposit too. It reports whether the leg may be credited.
func (w *work) recordDelivery(ctx context.Context, d *deal, trade lp.Trade) (bool, error) {
	hash, err := typed.TxHash(trade.TxHash)
	if err != nil {
		return true, nil //nolint:nilerr // no transfer is named, so the custodian can report none
	}
	pg.Exec(w.tx, w.tx.LPDeliveryRecord, db.LPDeliveryRecordParams{
		Code: secret.NewCode("dep"), PartnerID: d.PartnerID, Network: d.Network, TxHash: hash,
		LogIndex: trade.LogIndex, AmountUSDT: trade.USDT,
	})
	seen, err := w.tx.LPDeliveryLock(ctx, db.LPDeliveryLockParams{Network: d.Network, TxHash: hash, LogIndex: trade.LogIndex})
	switch {
	case err != nil:
		return false, err
	case seen.Status == db.ChainDepositStatusLPDELIVERY:
		return true, nil
	case seen.Status != db.ChainDepositStatusCREDITED || seen.PartnerID != d.PartnerID || seen.AmountUSDT != trade.USDT:
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider names as its delivery a transfer that was booked as deposit "+seen.Code+". Nothing was credited.")
		return false, nil
	}
	// The custodian reported it first. Its credit is taken back after the leg's has been posted.
	pg.Exec(w.tx, w.tx.LPDeliveryReclassify, seen.ID)
	w.lastLines = append(w.lastLines, ledger.Line{
		Partition: ledger.Partition{PartnerID: d.PartnerID, Network: d.Network}, Fact: seen.Code,
		Type: db.EntryTypeDEBIT, Counter: db.CounterAccountCHAIN, Amount: -seen.AmountUSDT, TxHash: hash,
	})
	return true, nil
}

// hearLate takes word of a trade that no live leg depends on. It never moves money.
func (w *work) hearLate(d *deal, e *db.Escrow, attached bool, trade lp.Trade) error {
	c := d.lpCard()
	credited := attached && e.Status == db.EscrowStatusCOMPLETED
	ended := trade.Status == lp.StatusCancelled || trade.Status == lp.StatusExpired
	switch {
	case credited && ended:
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider now calls trade "+trade.EscrowID+" "+string(trade.Status)+", but its leg has been credited.")
	case credited || trade.Status != lp.StatusCompleted:
	case !attached || c.lead().Dropped || c.live() || c.is(db.LegStatusSETTLED):
		w.alertLP(view.AlertLPContradiction, d, "The liquidity provider completed trade "+trade.EscrowID+", which is not its leg's escrow. Nothing was credited.")
	case !sameAmounts(trade, c.lead()):
		w.alertMismatch(d, c.lead(), trade)
	default:
		w.loadCases(d)
		if err := w.tx.Flush(); err != nil {
			return err
		}
		heard := slices.ContainsFunc(d.cases, func(k db.Case) bool { return k.Kind == db.CaseKindCLAIM && k.Source == db.CaseSourceLP })
		if !heard {
			w.fileClaim(d, c, db.CaseSourceLP, "The liquidity provider completed this trade after its leg had closed.")
		}
	}
	return nil
}
