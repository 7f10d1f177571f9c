package custody

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

const maxRecordedLegs = 100

// LPDebts lists the legs that the LP has yet to deliver, oldest first.
func (s *Service) LPDebts(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.LPDebt], error) {
	after, err := page.After()
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.List[view.LPDebt]{}, err
	}
	rows, err := s.pool.LPDebtListOpen(ctx, db.LPDebtListOpenParams{After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(d db.LPDebtRecord) (int64, view.LPDebt) { return d.ID, s.showDebt(d) }), err
}

func (s *Service) showDebt(d db.LPDebtRecord) view.LPDebt {
	return view.LPDebt{
		LegCode: d.LegCode, OrderCode: d.OrderCode, Network: d.Network, Amount: d.AmountUSDT, Owed: d.OwedUSDT, TxHash: d.TxHash,
		DueAt:      d.CreatedAt.Add(settings.Seconds(s.settings.Get().LPDeliverySeconds)),
		RecordedBy: d.RecordedBy, Reason: d.Reason, EndedAt: d.EndedAt, CreatedAt: d.CreatedAt,
	}
}

// Delivery is an admin's word that the LP has paid for some legs, as by one transfer for them all.
type Delivery struct {
	LegCodes []string `json:"legCodes" minItems:"1" maxItems:"100"`
	Reason   string   `json:"reason" doc:"How it was paid, such as the transaction's hash." example:"Paid in the day's one transfer"`
}

// RecordDelivery ends the debts of all the legs, or of none.
func (s *Service) RecordDelivery(ctx context.Context, who actor.Actor, req Delivery) (view.List[view.LPDebt], error) {
	reason, err := parseReason(req.Reason)
	codes := slices.Compact(slices.Sorted(strings.FieldsSeq(strings.Join(req.LegCodes, " "))))
	if len(codes) == 0 || len(codes) > maxRecordedLegs {
		err = fault.Field("legCodes", "must name from 1 to %d legs", maxRecordedLegs)
	}
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.List[view.LPDebt]{}, err
	}
	all := strings.Join(codes, " ")
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, all)
		details := []view.Detail{{Name: "Reason", Value: reason}}
		for _, code := range codes {
			debt, err := tx.LPDebtGet(ctx, code)
			if pg.NoRows(err) {
				return fault.Field("legCodes", "must be legs that the liquidity provider was to deliver")
			} else if err != nil {
				return err
			}
			if ended, err := tx.LPDebtEnd(ctx, db.LPDebtEndParams{ID: debt.ID, RecordedBy: who.String(), Reason: reason}); ended == 0 {
				return cmp.Or(err, error(fault.StateConflict.Because("nothing is owed for %s", code)))
			}
			details = append(details, view.Detail{Name: "Delivered", Value: fmt.Sprint(debt.OwedUSDT, " USDT ", debt.Network, " ", code)})
			who.Record(tx, "lp_delivery.record", debt.OrderCode, fmt.Sprintf("%s USDT: %s", debt.OwedUSDT, reason))
		}
		return approval.Require(ctx, tx, who, approval.Request{Kind: view.ApprovalRecordDelivery, Args: req, Details: details})
	})
	if err != nil {
		return view.List[view.LPDebt]{}, err
	}
	return s.RecordedDelivery(ctx, who, all)
}

// RecordedDelivery returns the debts of some legs, whose codes are separated by spaces.
func (s *Service) RecordedDelivery(ctx context.Context, _ actor.Actor, codes string) (list view.List[view.LPDebt], err error) {
	for code := range strings.FieldsSeq(codes) {
		debt, err := s.pool.LPDebtGet(ctx, code)
		if err != nil {
			return list, err
		}
		list.Items = append(list.Items, s.showDebt(debt))
	}
	return list, nil
}

// alertLPDebts has one alert for all of a network's overdue legs, however many there are.
func (s *Service) alertLPDebts(ctx context.Context, network db.Network) error {
	cfg := s.settings.Get()
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		overdue, overdueErr := tx.LPDebtOverdue(ctx, db.LPDebtOverdueParams{Network: network, DeliverySeconds: cfg.LPDeliverySeconds})
		overLimit, err := tx.LPDebtOverLimit(ctx)
		event.RaiseWhile(tx, overdue.Legs > 0, event.Alert{Kind: view.AlertLPDeliveryOverdue, Subject: string(network), Message: fmt.Sprintf(
			"The liquidity provider is late with %s USDT on %s. Legs: %d.", money.USDT(overdue.USDT), network, overdue.Legs)})
		event.RaiseWhile(tx, overLimit, event.Alert{Kind: view.AlertLPCreditLimit, Message: fmt.Sprintf(
			"The liquidity provider owes more than %s USDT, and gets no new legs.", cfg.LPCreditLimitUSDT)})
		return cmp.Or(overdueErr, err)
	})
}
