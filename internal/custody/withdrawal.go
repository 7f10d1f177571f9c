package custody

import (
	"context"
	"fmt"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/secret"
	"dari/internal/view"
)

// WithdrawalRequest asks for USDT to be sent to an address.
type WithdrawalRequest struct {
	Address          string `json:"address" maxLength:"200" example:"TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t"`
	Amount           string `json:"amount" maxLength:"60" doc:"The USDT that the address receives. The fee comes on top." example:"250"`
	Network          string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	PartnerReference string `json:"partnerReference,omitempty" doc:"Your own name for it, shown in the ledger."`
}

func (r WithdrawalRequest) read() (p db.WithdrawalCreateParams, err error) {
	if p.Network, err = ledger.ParseNetwork(r.Network); err != nil {
		return p, err
	}
	if p.Address, err = input.Address(p.Network, r.Address); err != nil {
		return p, fault.Field("address", "%v", err)
	}
	if p.AmountUSDT, err = ledger.ParseAmount(r.Amount); err != nil {
		return p, err
	}
	if p.AmountUSDT < 0 {
		return p, fault.Field("amount", "%v", money.ErrNotPositive)
	}
	if strings.TrimSpace(r.PartnerReference) != "" {
		if p.PartnerReference, err = input.ID(r.PartnerReference); err != nil {
			return p, fault.Field("partnerReference", "%v", err)
		}
	}
	return p, nil
}

// Withdraw holds the amount and the fee, and queues the job that hands the withdrawal to the custodian.
func (s *Service) Withdraw(ctx context.Context, who actor.Actor, req WithdrawalRequest) (shown view.Withdrawal, err error) {
	p, err := req.read()
	switch {
	case who.Role != actor.Partner:
		return shown, fault.Forbidden.Because("only a partner withdraws its USDT")
	case err != nil:
		return shown, err
	case s.client == nil:
		return shown, errNoCustodian
	}
	p.Code, p.PartnerID, p.FeeUSDT = secret.NewCode("wd"), who.PartnerID, s.settings.Get().WithdrawalFeeUSDT
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.Code)
		who.Record(tx, "withdrawal.request", p.Code, fmt.Sprintf("%s USDT to %s on %s", p.AmountUSDT, p.Address, p.Network))
		// A freeze that commits after this still stops the hand-over.
		partner, err := tx.CustodyPartnerGet(ctx, p.PartnerID)
		if err != nil {
			return err
		}
		if partner.Frozen {
			return fault.PartnerFrozen.Because("nothing can be withdrawn until the operator lifts the freeze")
		}
		w, err := tx.WithdrawalCreate(ctx, p)
		if err != nil {
			return err
		}
		shown = view.NewWithdrawal(w)
		event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: view.WithdrawalRequested, Data: shown})
		ledger.Post(tx, ledger.Line{Partition: partition(w), Held: w.AmountUSDT + w.FeeUSDT})
		tx.Enqueue(HandOverJob{Code: w.Code}, nil)
		return nil
	})
	return shown, err
}

func partition(w db.Withdrawal) ledger.Partition {
	return ledger.Partition{PartnerID: w.PartnerID, Network: w.Network}
}

// conclude acts on the custodian's word that a withdrawal was confirmed or has failed.
func (s *Service) conclude(ctx context.Context, t custodian.Transfer, status db.WithdrawalStatus) (outcome Outcome, err error) {
	end := db.WithdrawalCloseParams{Status: status, FailureReason: t.Reason}
	if status == db.WithdrawalStatusCONFIRMED {
		end.FailureReason, end.TxHash = "", t.TxHash
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		w, err := tx.WithdrawalGet(ctx, t.Key)
		if pg.NoRows(err) {
			return fault.NotFound.Because("no withdrawal has this key")
		} else if err != nil {
			return err
		}
		pg.Queue(tx, (*db.Queries).CustodyPartnerLock, w.PartnerID)
		partner, err := tx.CustodyPartnerGet(ctx, w.PartnerID)
		if err != nil {
			return err
		}
		if w, err = tx.WithdrawalLock(ctx, w.ID); err != nil {
			return err
		}
		asRequested := t.PartnerCode == partner.Code && t.Network == string(w.Network) && t.Amount == w.AmountUSDT &&
			(t.Address == "" || strings.EqualFold(t.Address, w.Address))
		switch {
		case asRequested && w.ClosedAt == nil:
			outcome, end.ID = Applied, w.ID
			return closeWithdrawal(ctx, tx, end)
		case asRequested && w.Status == status && w.TxHash == end.TxHash:
			outcome = Duplicate
		default:
			outcome = Conflict
			contradict(tx, w, partner.Code, t, status)
		}
		return nil
	})
	return outcome, err
}

// contradict freezes once for a withdrawal, so that a repeat does not undo the operator's thaw.
func contradict(tx *pg.Tx, w db.Withdrawal, partnerCode string, t custodian.Transfer, status db.WithdrawalStatus) {
	if w.Contradicted {
		return
	}
	pg.Queue(tx, (*db.Queries).WithdrawalMarkContradicted, w.ID)
	freeze(tx, w.PartnerID, event.Alert{Kind: view.AlertWithdrawalConflict, Subject: w.Code, Message: fmt.Sprintf(
		"Partner %s's withdrawal of %s USDT to %s on %s is %s, but the custodian reports %s USDT to %q on %s as %s, with the hash %q. "+
			"Nothing was posted, and the partner is frozen.",
		partnerCode, w.AmountUSDT, w.Address, w.Network, w.Status, t.Amount, t.Address, t.Network, status, t.TxHash)})
}

func closeWithdrawal(ctx context.Context, tx *pg.Tx, end db.WithdrawalCloseParams) error {
	w, err := tx.WithdrawalClose(ctx, end)
	if err != nil {
		return err
	}
	kind, lines := view.WithdrawalFailed, []ledger.Line{{Partition: partition(w), Held: -w.AmountUSDT - w.FeeUSDT}}
	if w.Status == db.WithdrawalStatusCONFIRMED {
		debit := ledger.Line{Partition: partition(w), Fact: w.Code, Reference: w.PartnerReference, TxHash: w.TxHash}
		fee := debit
		debit.Type, debit.Counter, debit.Amount = db.EntryTypeDEBIT, db.CounterAccountCHAIN, -w.AmountUSDT
		fee.Type, fee.Counter, fee.Amount = db.EntryTypeFEE, db.CounterAccountFEES, -w.FeeUSDT
		kind, lines = view.WithdrawalConfirmed, append(lines, debit, fee)
	}
	event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: kind, Data: view.NewWithdrawal(w)})
	event.Clear(tx, view.AlertWithdrawalStuck, w.Code)
	ledger.Post(tx, lines...)
	return nil
}

// Withdrawal returns one withdrawal.
func (s *Service) Withdrawal(ctx context.Context, who actor.Actor, code string) (view.Withdrawal, error) {
	w, err := s.pool.WithdrawalGet(ctx, code)
	if err == nil && !who.Reaches(w.PartnerID) {
		return view.Withdrawal{}, fault.NotFound
	}
	return view.NewWithdrawal(w), err
}

// Withdrawals lists a partner's withdrawals, newest first.
func (s *Service) Withdrawals(ctx context.Context, partnerID int64, page view.Page) (view.List[view.Withdrawal], error) {
	before, err := page.Before()
	if err != nil {
		return view.List[view.Withdrawal]{}, err
	}
	rows, err := s.pool.WithdrawalList(ctx, db.WithdrawalListParams{PartnerID: partnerID, Before: before, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(w db.Withdrawal) (int64, view.Withdrawal) { return w.ID, view.NewWithdrawal(w) }), err
}
