package trade

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/view"
)

// hintDigits is how much of an account number tells it from its owner's others.
const hintDigits = 4

// A payeeLeg names a card by one of its legs.
type payeeLeg struct {
	code  string
	order db.DepositOrder
}

// waitingPayments lists the live cards that pay a seller, oldest first.
func (s *Service) waitingPayments(ctx context.Context, who actor.Actor) (payments []view.Payment, err error) {
	const openOrders = 1000
	withdrawOrders, err := s.sellersOrders(ctx, who, true, openOrders)
	p := db.LegListForPayeeParams{OnlyLive: true}
	for _, wo := range withdrawOrders {
		if wo.LockedKRW > 0 {
			p.WithdrawOrderIDs = append(p.WithdrawOrderIDs, wo.ID)
		}
	}
	if err != nil || len(p.WithdrawOrderIDs) == 0 {
		return []view.Payment{}, err
	}
	err = s.snapshot(ctx, func(w *work) error {
		rows, err := w.tx.LegListForPayee(ctx, p)
		if err != nil {
			return err
		}
		var legs []payeeLeg
		cards := map[string]bool{}
		for _, row := range rows {
			if !cards[row.Leg.CardCode] {
				cards[row.Leg.CardCode], legs = true, append(legs, payeeLeg{row.Leg.Code, row.DepositOrder})
			}
		}
		payments, err = w.showPayments(legs)
		return err
	})
	return payments, err
}

// PastPayments lists a seller's cards that have closed, newest order first.
func (s *Service) PastPayments(ctx context.Context, who actor.Actor, page view.Page) (list view.List[view.Payment], err error) {
	p := db.SellerPaymentListParams{MemberID: who.MemberID, RowLimit: page.Rows()}
	if p.Before, err = page.Before(); err != nil {
		return list, err
	}
	err = s.snapshot(ctx, func(w *work) error {
		rows, err := w.tx.SellerPaymentList(ctx, p)
		if err != nil {
			return err
		}
		legs, ids := make([]payeeLeg, len(rows)), make(map[string]int64, len(rows))
		for i, row := range rows {
			legs[i], ids[row.LegCode] = payeeLeg{row.LegCode, row.DepositOrder}, row.LegID
		}
		payments, err := w.showPayments(legs)
		list = view.NewList(page, payments, func(p view.Payment) (int64, view.Payment) { return ids[p.LegCode], p })
		return err
	})
	return list, err
}

func (w *work) showPayments(legs []payeeLeg) ([]view.Payment, error) {
	orders := map[int64]*depositOrder{}
	for _, l := range legs {
		orders[l.order.ID] = newDepositOrder(l.order, time.Time{})
	}
	if err := w.loadHistories(orders); err != nil {
		return nil, err
	}
	payments, accountIDs := make([]view.Payment, len(legs)), make([]int64, len(legs))
	for i, l := range legs {
		c, err := orders[l.order.ID].cardOf(l.code)
		if err != nil {
			return nil, err
		}
		payments[i], accountIDs[i] = orders[l.order.ID].showPayment(c, l.code), *c.lead().AccountID
	}
	hints, err := w.accountHints(w.ctx, w.tx.Queries, accountIDs...)
	for i, id := range accountIDs {
		payments[i].Account = hints[id]
	}
	return payments, err
}

// loadHistories reads all that the orders' outcomes need.
func (w *work) loadHistories(orders map[int64]*depositOrder) error {
	if len(orders) == 0 {
		return nil
	}
	if err := w.loadLegs(slices.Collect(maps.Values(orders))...); err != nil {
		return err
	}
	cases, err := w.tx.CaseListByOrders(w.ctx, slices.Collect(maps.Keys(orders)))
	for _, kase := range cases {
		d := orders[kase.DepositOrderID]
		d.cases = append(d.cases, kase)
	}
	return err
}

func (d *depositOrder) showPayment(c card, legCode string) view.Payment {
	lead := c.lead()
	p := view.Payment{
		LegCode: legCode, Status: lead.Status, PayerName: d.PayerName, NotedKRW: lead.NotedKRW, Started: d.started(),
		Rates: []money.Rate{}, Outcome: d.cardOutcome(c), ClosedAt: lead.ClosedAt,
	}
	p.AmountKRW, p.USDT = c.total()
	for _, l := range c {
		if !slices.Contains(p.Rates, l.Rate) {
			p.Rates = append(p.Rates, l.Rate)
		}
		if l.PaidKRW > 0 && *l.MemberID == *c.leg(legCode).MemberID && d.latestCase(card{l}, db.CaseKindFRAUDREPORT) == nil {
			p.Reportable = append(p.Reportable, l.Code)
		}
	}
	if c.live() {
		p.RemainingSeconds, p.CheckByHand = secondsUntil(cmp.Or(lead.ConfirmDueAt, d.TransferDueAt)), checkByHand(lead)
	}
	return p
}

// checkByHand says why a live leg will not confirm itself, if it will not.
func checkByHand(l *db.Leg) string {
	switch {
	case l.BankAmbiguous:
		return "AMBIGUOUS"
	case !l.BankWatch:
		return "NOT_CONNECTED"
	case l.BankFailing:
		return "BANK_UNAVAILABLE"
	default:
		return ""
	}
}

func (s *Service) accountHints(ctx context.Context, q *db.Queries, ids ...int64) (map[int64]view.AccountHint, error) {
	rows, err := q.BankAccountListForHints(ctx, ids)
	hints := make(map[int64]view.AccountHint, len(rows))
	for _, row := range rows {
		account, err := s.vault.OpenAccount(row)
		if err != nil {
			return nil, err
		}
		hints[row.ID] = view.AccountHint{BankCode: account.BankCode, LastDigits: account.AccountNumber[len(account.AccountNumber)-hintDigits:]}
	}
	return hints, err
}
