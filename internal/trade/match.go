package trade

import (
	"errors"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// maxTakeovers is how often a dead attempt is resumed before its order fails.
const maxTakeovers = 3

// market is what an attempt needs to know first. It is read in the round trip that locks the order.
type market struct {
	buyer db.BuyerStandingRow
	one   []db.OfferTakeOneRow
	// largest is read with them, and peeked set, only if one is likely to be empty.
	largest []offer
	peeked  bool
	// repeatable is set if the caller will start again should [work.takeAmple] miss.
	repeatable bool
}

func (w *work) queueStanding(o *db.DepositOrder, buyer *db.BuyerStandingRow) {
	pg.Into(w.tx, buyer, w.tx.BuyerStanding, db.BuyerStandingParams{PartnerID: o.PartnerID, PartnerUserID: o.PartnerUserID})
}

// attempt is phase 1: it takes sellers for a PENDING order, and leaves the order matched, failed,
// waiting, or MATCHING with a leg reserved for the LP. Phases 2 and 3 are in [Service.fill].
func (w *work) attempt(d *deal, m market) error {
	if m.buyer.Frozen || m.buyer.Blocked {
		w.closeUnmatched(d, db.CloseReasonUNFILLEDNOLIQUIDITY)
		return nil
	}
	if len(m.one) == 1 {
		w.thin.Delete(d.PartnerID)
		w.takeWhole(d, offer(m.one[0]))
		return nil
	}
	if !m.peeked {
		w.thin.Store(d.PartnerID, true)
		w.queuePeek(&d.DepositOrder, &m.largest)
		if err := w.tx.Flush(); err != nil {
			return err
		}
	}
	if m.repeatable && w.takeAmple(d, m.largest) {
		return nil
	}

	waiting := d.now.Before(d.waitEnds())
	useLP, failure := w.lpUsable(m.buyer)
	chosen, err := w.choose(d, m.largest, !waiting && (useLP || m.buyer.FallbackAccountID != nil))
	switch {
	case errors.Is(err, errContended):
		w.postpone(d, &d.now)
		return nil
	case err != nil:
		return err
	}

	w.take(d, chosen)
	switch {
	case chosen.covered():
		w.markMatched(d)
	case waiting:
		if ends := d.waitEnds(); !d.Waited || !d.AttemptDueAt.Equal(ends) {
			d.Waited = true
			w.postpone(d, &ends)
		}
	case useLP:
		w.reserveLP(d, chosen.rest)
	default:
		w.lastResort(d, m.buyer, chosen.rest, failure)
	}
	return nil
}

// retry runs phase 1 for an order that an earlier transaction left unmatched, or takes over an
// attempt that has run out of time. It reports whether the order is now the caller's to fill.
func (w *work) retry(d *deal) (bool, error) {
	switch {
	case d.Status == db.DepositStatusPENDING:
		var m market
		w.queueStanding(&d.DepositOrder, &m.buyer)
		w.queueTakeOne(&d.DepositOrder, &m)
		if err := w.tx.Flush(); err != nil {
			return false, err
		}
		if err := w.attempt(d, m); err != nil {
			return false, err
		}
	case d.Status != db.DepositStatusMATCHING || !d.reached(d.AttemptDueAt):
		return false, nil
	case d.Attempt > maxTakeovers:
		w.closeUnmatched(d, db.CloseReasonMATCHFAILED)
	default:
		w.claim(d)
		w.doubt(d.liveEscrow()) // the dead attempt may have made a trade, or may yet
	}
	return d.Status == db.DepositStatusMATCHING, nil
}

// postpone leaves a PENDING order to the sweep.
func (w *work) postpone(d *deal, until *time.Time) {
	d.AttemptDueAt, d.WakeAt = until, until
	pg.Exec(w.tx, w.tx.DepositOrderDefer, db.DepositOrderDeferParams{ID: d.ID, DueAt: until, Waited: d.Waited, SellerChanged: d.SellerChanged})
}

func (w *work) claim(d *deal) {
	due := d.after(w.cfg.ClaimTimeoutSeconds)
	d.Status, d.Version, d.Attempt = db.DepositStatusMATCHING, d.Version+1, d.Attempt+1
	d.AttemptDueAt, d.WakeAt = due, due
	pg.Exec(w.tx, w.tx.DepositOrderClaim, db.DepositOrderClaimParams{ID: d.ID, DueAt: due})
}

// take writes a P2P leg for each chosen seller, and locks its won.
func (w *work) take(d *deal, chosen choice) {
	for i, krw := range chosen.sellers {
		w.moveLeg(w.addSellerLeg(d, chosen.offers[i], krw), db.JournalTypeLOCK)
	}
}

// takeWhole matches an order to one seller.
func (w *work) takeWhole(d *deal, o offer) {
	w.take(d, choice{[]offer{o}, shares{sellers: []int64{d.AmountKRW}}})
	w.markMatched(d)
}

func (w *work) addSellerLeg(d *deal, o offer, krw int64) *db.Leg {
	usdt := o.Rate.USDT(krw)
	return w.addLeg(d, db.Leg{
		Type: db.LegTypeP2P, Status: db.LegStatusCREATED, AmountKRW: krw, Rate: o.Rate, USDT: usdt, FeeUSDT: usdt.Fee(d.FeeBps),
		WithdrawOrderID: &o.ID, WithdrawOrderCode: o.Code, PayeePartnerID: o.PartnerID, MemberID: o.MemberID,
		SellerUserID: o.PartnerUserID, AccountID: &o.AccountID, BankWatch: o.ConfirmMode == db.ConfirmModeAUTO,
	})
}

// addLeg writes a leg. It joins the card of an earlier leg that pays the same account, if that is
// the same partner's: one partner's word must never settle another's leg.
func (w *work) addLeg(d *deal, l db.Leg) *db.Leg {
	l.Code, l.DepositOrderID, l.CreatedAt = secret.NewCode("leg"), d.ID, d.now
	l.CardCode = l.Code
	for _, c := range d.cards() {
		if lead := c.lead(); l.AccountID != nil && lead.AccountID != nil && *lead.AccountID == *l.AccountID &&
			lead.PayeePartnerID == l.PayeePartnerID {
			l.CardCode = lead.CardCode
		}
	}
	d.legs = append(d.legs, &l)
	pg.Exec(w.tx, w.tx.LegCreate, db.LegCreateParams{
		Code: l.Code, DepositOrderID: d.ID, CardCode: l.CardCode, Type: l.Type, Status: l.Status, AmountKRW: l.AmountKRW,
		Rate: l.Rate, USDT: l.USDT, FeeUSDT: l.FeeUSDT, WithdrawOrderID: l.WithdrawOrderID,
		WithdrawOrderCode: l.WithdrawOrderCode, PayeePartnerID: l.PayeePartnerID, MemberID: l.MemberID,
		SellerUserID: l.SellerUserID, AccountID: l.AccountID, BankWatch: l.BankWatch,
	})
	return &l
}

// lastResort sends the rest of an order to its partner's own account, or else fails the order.
func (w *work) lastResort(d *deal, buyer db.BuyerStandingRow, krw int64, failure db.CloseReason) {
	if buyer.FallbackAccountID == nil {
		w.closeUnmatched(d, failure)
		return
	}
	w.addLeg(d, db.Leg{
		Type: db.LegTypePARTNER, Status: db.LegStatusCREATED, AmountKRW: krw,
		PayeePartnerID: d.PartnerID, AccountID: buyer.FallbackAccountID,
	})
	w.markMatched(d)
}

// markMatched makes the conditional transition, which starts the clocks and shows the legs.
func (w *work) markMatched(d *deal) {
	d.Status, d.Version, d.MatchedAt, d.AttemptDueAt = db.DepositStatusMATCHED, d.Version+1, &d.now, nil
	d.TransferDueAt, d.WakeAt = d.after(w.cfg.TransferSeconds), d.after(w.firstWake(d.Origin))
	if d.Origin == db.OrderOriginAPI {
		d.StartedAt = &d.now
	} else if w.cfg.StartGuard {
		d.StartDueAt = d.after(w.cfg.StartTimeoutSeconds)
	}
	pg.Exec(w.tx, w.tx.DepositOrderMarkMatched, db.DepositOrderMarkMatchedParams{
		ID: d.ID, Attempt: d.Attempt, StartedAt: d.StartedAt, StartDueAt: d.StartDueAt, TransferDueAt: d.TransferDueAt, WakeAt: d.WakeAt,
	})
	d.tell(view.DepositOrderMatched)
	for _, c := range d.cards() {
		d.tellCard(view.LegCreated, c)
	}
}

// firstWake is the soonest that an order can need the sweep after being matched, so that neither
// matching it nor reporting it has to move its wake_at.
func (w *work) firstWake(origin db.OrderOrigin) int32 {
	wake := min(w.cfg.TransferSeconds-int32(warning/time.Second), w.cfg.ConfirmSeconds/2)
	if origin != db.OrderOriginAPI && w.cfg.StartGuard {
		wake = min(wake, w.cfg.StartTimeoutSeconds)
	}
	return wake
}
