package trade

import (
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

// BankLook is how one look-up of one account went.
type BankLook struct {
	Fingerprint []byte
	// BeganAt is by the database's clock.
	BeganAt time.Time
	// Failure is why the bank did not answer, as a code. It is empty if it did.
	Failure string
	// Rows are the account's deposits, since before any leg that could claim one was made.
	Rows []bankrow.Row
}

// ApplyBankLook acts on a look-up.
func (s *Service) ApplyBankLook(ctx context.Context, look BankLook) error {
	var late bool
	err := s.run(ctx, func(w *work) error {
		payments, err := w.matchLook(look, false)
		for _, p := range payments {
			switch {
			case err != nil:
			case p.finds(bankrow.Late):
				late = true
			case !p.checked():
				err = w.leave(p, look)
			case look.Failure != "":
				err = w.noAnswer(p, look)
			default:
				err = w.answer(p, look)
			}
		}
		return err
	})
	if err != nil || !late {
		return err
	}
	// Pausing locks the payees first and their withdraw orders later, which settling locks too. So
	// it has a transaction of its own. If that never runs, the next look-up finds the row again.
	return s.run(ctx, func(w *work) error {
		payments, err := w.matchLook(look, true)
		var payees []int64
		for _, p := range payments {
			if err == nil && p.finds(bankrow.Late) {
				err = w.claimLate(p, look)
				for _, l := range p.card {
					payees = append(payees, orZero(l.MemberID))
				}
			}
		}
		if err == nil {
			_, err = w.pause(payees, db.PauseReasonCLAIM)
		}
		return err
	})
}

// matchLook locks the account's cards, and gives each what the look-up's rows say of it.
func (w *work) matchLook(look BankLook, lockPayees bool) ([]*payment, error) {
	legs, err := w.tx.BankLegList(w.ctx, [][]byte{look.Fingerprint})
	if err != nil {
		return nil, err
	}
	if lockPayees {
		var ids []int64
		for _, l := range legs {
			ids = append(ids, orZero(l.MemberID))
		}
		pg.Queue(w.tx, (*db.Queries).ListingLock, false)
		if _, err := w.tx.SellerLockByIDs(w.ctx, ids); err != nil {
			return nil, err
		}
	}
	payments, err := w.lockPayments(legs, false)
	if err != nil || slices.ContainsFunc(payments, look.overtaken) {
		return nil, err
	}
	rows, err := w.unusedRows(look)
	if err != nil {
		return nil, err
	}
	var cards []bankrow.Card
	for _, p := range payments {
		if c, payable := p.expected(); payable {
			cards = append(cards, c)
		}
	}
	findings := bankrow.Match(rows, cards, int(w.cfg.NamePrefixMin))
	for _, p := range payments {
		p.found = findings[p.Code]
	}
	return payments, nil
}

// overtaken reports whether a look-up that began later has been applied already.
func (look BankLook) overtaken(p *payment) bool {
	return p.card != nil && p.card.lead().BankLookedAt != nil && p.card.lead().BankLookedAt.After(look.BeganAt)
}

func (w *work) unusedRows(look BankLook) ([]bankrow.Row, error) {
	if len(look.Rows) == 0 {
		return nil, nil
	}
	rows := slices.SortedFunc(slices.Values(look.Rows), bankrow.Row.Compare)
	used, err := w.tx.BankRowListUsed(w.ctx, db.BankRowListUsedParams{Fingerprint: look.Fingerprint, Since: rows[0].At})
	for _, u := range used {
		identity := bankrow.Row{At: u.PaidAt, AmountKRW: u.AmountKRW, BalanceKRW: u.BalanceKRW, Ordinal: u.Ordinal}
		if i, found := slices.BinarySearchFunc(rows, identity, bankrow.Row.Compare); found {
			rows = slices.Delete(rows, i, i+1)
		}
	}
	return rows, err
}

// BankLooks lists what look-ups found for an order's cards, oldest first.
func (s *Service) BankLooks(ctx context.Context, who actor.Actor, orderCode string) (view.List[view.BankLook], error) {
	list := view.List[view.BankLook]{Items: []view.BankLook{}}
	if err := who.MustOperate(); err != nil {
		return list, err
	}
	order, err := s.pool.DepositOrderGet(ctx, orderCode)
	if err != nil {
		return list, err
	}
	rows, err := s.pool.BankLookListByOrder(ctx, order.DepositOrder.ID)
	for _, row := range rows {
		look := view.BankLook{
			CardCode: row.CardCode, Outcome: row.Outcome, Detail: row.Detail, Times: row.Times, FirstAt: row.FirstAt, LastAt: row.LastAt,
		}
		if row.PaidAt != nil {
			look.Deposit = &view.BankDeposit{At: *row.PaidAt, AmountKRW: *row.AmountKRW, Sender: *row.Sender}
		}
		list.Items = append(list.Items, look)
	}
	return list, err
}
