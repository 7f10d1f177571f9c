package custody

import (
	"context"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/halt"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

var errFrozen = fault.PartnerFrozen.Because("nothing can be withdrawn until the operator lifts the freeze")

// WithdrawalRequest asks for USDT to be sent to an address.
type WithdrawalRequest struct {
	Address          string `json:"address" maxLength:"200" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Amount           string `json:"amount" maxLength:"60" doc:"The USDT that the address receives. The fee comes on top." example:"250"`
	Network          string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	PartnerReference string `json:"partnerReference,omitempty" doc:"Your own name for it, shown in the ledger."`
}

func (s *Service) parseWithdrawal(r WithdrawalRequest) (p db.WithdrawalCreateParams, err error) {
	if p.Network, p.Address, err = s.parseAddress(r.Network, r.Address); err != nil {
		return p, err
	}
	if p.AmountUSDT, err = ledger.ParsePositiveAmount(r.Amount); err != nil {
		return p, err
	}
	var form input.Form
	p.PartnerReference = form.Optional("partnerReference", r.PartnerReference, input.ID)
	return p, form.Err()
}

// Withdraw holds the amount and the fee, and sends the withdrawal on its way or to review.
func (s *Service) Withdraw(ctx context.Context, who actor.Actor, req WithdrawalRequest) (shown view.Withdrawal, err error) {
	p, err := s.parseWithdrawal(req)
	switch {
	case who.Role != actor.Partner:
		return shown, fault.Forbidden.Because("only a partner withdraws its USDT")
	case err != nil:
		return shown, err
	case s.client == nil && !s.Watches(p.Network):
		return shown, errNoCustodian
	}
	p.Code, p.PartnerID, p.KeyID, p.FeeUSDT = secret.NewCode("wd"), who.PartnerID, who.Key(), s.settings.Get().WithdrawalFeeUSDT
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.Code)
		who.Record(tx, "withdrawal.request", p.Code, fmt.Sprintf("%s USDT to %s on %s", p.AmountUSDT, p.Address, p.Network))
		if err := lockPartnerOf(ctx, tx, who); err != nil {
			return err
		}
		if err := mayWithdraw(ctx, tx, p.PartnerID); err != nil {
			return err
		}
		w, err := tx.WithdrawalCreate(ctx, p)
		if pg.NoRows(err) {
			return fault.Field("address", "is not trusted yet, and you allow only trusted addresses")
		} else if err != nil {
			return err
		}
		shown = view.NewWithdrawal(w)
		event.Emit(tx, event.Event{PartnerID: w.PartnerID, Type: view.WithdrawalRequested, Data: shown})
		if w.AwaitingApproval {
			err = askForReview(ctx, tx, who, w)
		} else {
			tx.Enqueue(HandOverJob{Code: w.Code}, nil)
		}
		ledger.Post(tx, ledger.Line{Partition: partition(w), Held: w.AmountUSDT + w.FeeUSDT})
		return err
	})
	return shown, err
}

// lockPartnerOf puts a partner's requests in a line, and behind any revocation of the caller's key.
func lockPartnerOf(ctx context.Context, tx *pg.Tx, who actor.Actor) error {
	pg.Queue(tx, (*db.Queries).CustodyPartnerLock, who.PartnerID)
	revoked, err := tx.WithdrawalKeyRevoked(ctx, who.Key())
	if revoked {
		return fault.Unauthorized
	}
	return err
}

// mayWithdraw names what stops a partner's withdrawals. One that begins to later still stops the sending.
func mayWithdraw(ctx context.Context, tx *pg.Tx, partnerID int64) error {
	partner, err := tx.CustodyPartnerGet(ctx, partnerID)
	if partner.Frozen {
		return errFrozen
	} else if err != nil {
		return err
	}
	return halt.Check(ctx, tx.Queries)
}

func partition(w db.Withdrawal) ledger.Partition {
	return ledger.Partition{PartnerID: w.PartnerID, Network: w.Network}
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

// Policy returns what a partner may withdraw without review, and where to.
func (s *Service) Policy(ctx context.Context, partnerID int64) (view.WithdrawalPolicy, error) {
	terms, err := s.pool.WithdrawalTerms(ctx, partnerID)
	return view.WithdrawalPolicy{
		ReviewUSDT: money.USDT(terms.ReviewLimit), WithdrawnUSDT: money.USDT(terms.Withdrawn), TrustedAddressesOnly: terms.TrustedAddressesOnly,
	}, err
}
