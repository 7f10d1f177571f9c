package trade

import (
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/money"
)

// NewClaim is a buyer's "I already paid".
type NewClaim struct {
	CardCode string `json:"cardCode,omitempty" doc:"The card that was paid. Without it, every card that failed or was cancelled is claimed."`
	Reason   string `json:"reason,omitempty" example:"14:55에 보냈어요."`
}

// Claim asks the operator to look at a payment for a card that has failed or was cancelled.
func (s *Service) Claim(ctx context.Context, who actor.Actor, orderCode string, in NewClaim) (Order, error) {
	var f form
	reason := f.Text("reason", in.Reason, maxReasonRunes)
	if f.Err() != nil {
		return Order{}, f.Err()
	}
	return s.command(ctx, who, orderCode, func(w *work, d *depositOrder) error {
		cards := d.cards()
		if in.CardCode != "" {
			c, err := d.cardOf(in.CardCode)
			if err != nil {
				return err
			}
			cards = []card{c}
		}
		if err := w.loadCases(d); err != nil {
			return err
		}
		claimed := false
		for _, c := range cards {
			if d.claimable(c) {
				if err := w.fileClaim(d, c, db.CaseSourceBUYER, reason); err != nil {
					return err
				}
				claimed = true
			}
		}
		if !claimed {
			return fault.StateConflict.Because("only a card whose account was shown, and that then failed or was cancelled, can be claimed")
		}
		return nil
	})
}

func (d *depositOrder) claimable(c card) bool {
	return d.started() && c.lead().AccountID != nil && c.is(db.LegStatusCANCELLED, db.LegStatusFAILED)
}

// payClaim posts so many won of a closed card as if they had settled. The card stays closed. Each P2P leg
// is paid from its seller's order if that has the won free, and never from what another buyer has locked.
func (w *work) payClaim(d *depositOrder, c card, krw int64) error {
	var ids []int64
	for _, l := range c {
		if l.WithdrawOrderID != nil {
			ids = append(ids, *l.WithdrawOrderID)
		}
	}
	withdrawOrders, err := w.lockWithdrawOrders(ids...)
	if err != nil {
		return err
	}
	for i, share := range c.split(krw) {
		l := c[i]
		from := slices.IndexFunc(withdrawOrders, func(wo db.WithdrawOrder) bool { return wo.ID == orZero(l.WithdrawOrderID) })
		fromOrder := from >= 0 && takeFree(&withdrawOrders[from], share, l.Rate.USDT(share))
		row, err := w.tx.LegClaim(w.ctx, db.LegClaimParams{Code: l.Code, ShortKRW: l.AmountKRW - share, FromOrder: fromOrder})
		if err := replace(l)(db.Leg(row), err); err != nil {
			return err
		}
		if fromOrder {
			w.moveWon(l, db.JournalTypeLOCK, l.PaidKRW, l.PaidUSDT)
		}
		w.pay(d, l, fromOrder)
	}
	for _, wo := range withdrawOrders {
		w.referDebits(wo)
	}
	return d.set(w.tx.DepositOrderHoldBack(w.ctx, db.DepositOrderHoldBackParams{ID: d.ID, FirstSeconds: w.cfg.FirstReleaseSeconds, LaterSeconds: w.cfg.ReleaseSeconds}))
}

// takeFree counts won off what an order has free, if it has them. One that sells an amount of USDT never
// gives more than that.
func takeFree(wo *db.WithdrawOrder, krw int64, usdt money.USDT) bool {
	if wo.AvailableKRW < krw || (wo.AmountUSDT != nil && wo.HeldUSDT-wo.LockedUSDT < usdt) {
		return false
	}
	wo.AvailableKRW, wo.LockedUSDT = wo.AvailableKRW-krw, wo.LockedUSDT+usdt
	return true
}
