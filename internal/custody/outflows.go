package custody

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const announcementSeconds = 7 * 24 * 60 * 60

// NewAnnouncement says that USDT is about to leave the wallet for another reason than a withdrawal.
type NewAnnouncement struct {
	Network string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	Address string `json:"address" maxLength:"200" doc:"Where it goes." example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Amount  string `json:"amount" maxLength:"60" doc:"Exactly the USDT of one transfer." example:"20000"`
	Reason  string `json:"reason" example:"To the exchange, to rebalance"`
}

// Announce excuses one outflow within a week.
func (s *Service) Announce(ctx context.Context, who actor.Actor, req NewAnnouncement) (shown view.Announcement, err error) {
	p := db.AnnouncementCreateParams{Code: secret.NewCode("out"), AnnouncedBy: who.String(), LifeSeconds: announcementSeconds}
	var addressErr, nodeErr, amountErr, reasonErr error
	p.Network, p.Address, addressErr = s.parseAddress(req.Network, req.Address)
	_, nodeErr = s.nodeOf(p.Network)
	p.AmountUSDT, amountErr = ledger.ParsePositiveAmount(req.Amount)
	p.Reason, reasonErr = parseReason(req.Reason)
	if err := cmp.Or(who.MustOperate(), addressErr, nodeErr, amountErr, reasonErr); err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.Code)
		if err := approval.Require(ctx, tx, who, approval.Request{Kind: view.ApprovalAnnounceOutflow, Args: req, Details: append(
			transferDetails(p.Network, p.Address, p.AmountUSDT), view.Detail{Name: "Reason", Value: p.Reason})}); err != nil {
			return err
		}
		who.Record(tx, "outflow.announce", p.Code, fmt.Sprintf("%s USDT to %s on %s: %s", p.AmountUSDT, p.Address, p.Network, p.Reason))
		row, err := tx.AnnouncementCreate(ctx, p)
		shown = view.NewAnnouncement(row)
		return err
	})
	return shown, err
}

// CancelAnnouncement makes an unused announcement expire now.
func (s *Service) CancelAnnouncement(ctx context.Context, who actor.Actor, code string) (shown view.Announcement, err error) {
	if _, err := s.Announcement(ctx, who, code); err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		who.Record(tx, "outflow.cancel", code, "")
		row, err := tx.AnnouncementCancel(ctx, code)
		if pg.NoRows(err) {
			return fault.StateConflict.Because("the announced transfer has been made")
		}
		shown = view.NewAnnouncement(row)
		return err
	})
	return shown, err
}

// Announcement returns one announcement.
func (s *Service) Announcement(ctx context.Context, who actor.Actor, code string) (view.Announcement, error) {
	if err := who.MustOperate(); err != nil {
		return view.Announcement{}, err
	}
	row, err := s.pool.AnnouncementGet(ctx, code)
	return view.NewAnnouncement(row), err
}

// Announcements lists the announcements, newest first.
func (s *Service) Announcements(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.Announcement], error) {
	before, err := page.Before()
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.List[view.Announcement]{}, err
	}
	rows, err := s.pool.AnnouncementList(ctx, db.AnnouncementListParams{Before: before, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(a db.AnnouncedOutflow) (int64, view.Announcement) { return a.ID, view.NewAnnouncement(a) }), err
}

// Explanation accounts for an outflow that fitted nothing.
type Explanation struct {
	Reason         string `json:"reason" example:"Sent to the exchange without an announcement"`
	WithdrawalCode string `json:"withdrawalCode,omitempty" maxLength:"100" doc:"An open withdrawal that it paid before anybody had taken it. That is then confirmed."`
}

// Explain accounts for an unexplained outflow, and ends the halt that it began.
func (s *Service) Explain(ctx context.Context, who actor.Actor, code string, req Explanation) (shown view.WalletTransfer, err error) {
	reason, err := parseReason(req.Reason)
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		t, err := tx.WalletTransferLock(ctx, code)
		if err != nil {
			return err
		} else if t.Kind != db.WalletTransferKindUNEXPLAINED {
			return fault.StateConflict.Because("the transfer needs no explanation")
		}
		t.Kind, t.Explanation = db.WalletTransferKindEXPLAINED, &reason
		var lines []ledger.Line
		if withdrawal := strings.TrimSpace(req.WithdrawalCode); withdrawal != "" {
			if lines, err = confirmPaidBy(ctx, tx, &t, withdrawal); err != nil {
				return err
			}
		}
		details := append(transferDetails(t.Network, t.ToAddress, t.AmountUSDT), view.Detail{Name: "Sender", Value: t.FromAddress},
			view.Detail{Name: "Transaction", Value: t.TxHash}, view.Detail{Name: "Reason", Value: reason})
		if t.WithdrawalID != nil {
			details = append(details, view.Detail{Name: "Withdrawal", Value: req.WithdrawalCode})
		}
		if err := approval.Require(ctx, tx, who, approval.Request{Kind: view.ApprovalExplainOutflow, Subject: code, Args: withCode[Explanation]{code, req}, Details: details}); err != nil {
			return err
		}
		saveTransfer(tx, t)
		pg.Queue(tx, (*db.Queries).OutflowHaltEnd, code)
		who.Record(tx, "outflow.explain", code, reason)
		event.Clear(tx, view.AlertUnexplainedOutflow, code)
		ledger.Post(tx, lines...)
		row, err := tx.WalletTransferGet(ctx, code)
		shown = view.NewWalletTransfer(row)
		return err
	})
	return shown, err
}

func confirmPaidBy(ctx context.Context, tx *pg.Tx, t *db.WalletTransfer, code string) ([]ledger.Line, error) {
	w, err := tx.WithdrawalLock(ctx, code)
	if err := unlessNoRows(err); err != nil {
		return nil, err
	}
	if w.ClosedAt != nil || w.Attempts > 0 || w.Network != t.Network || w.Address != t.ToAddress || w.AmountUSDT != t.AmountUSDT {
		return nil, fault.Field("withdrawalCode", "must be an open withdrawal of the transfer's amount, to its address")
	}
	t.Kind, t.WithdrawalID = db.WalletTransferKindPAYOUT, &w.ID
	return confirmWithdrawal(ctx, tx, w, t.TxHash)
}

// Transfer returns one of the wallet's transfers.
func (s *Service) Transfer(ctx context.Context, who actor.Actor, code string) (view.WalletTransfer, error) {
	if err := who.MustOperate(); err != nil {
		return view.WalletTransfer{}, err
	}
	row, err := s.pool.WalletTransferGet(ctx, code)
	return view.NewWalletTransfer(row), err
}

// TransferFilter narrows the wallet's transfers.
type TransferFilter struct {
	view.Page
	Unexplained bool `query:"unexplained" doc:"Only the outflows that keep Dari halted."`
}

// Transfers lists the wallet's final transfers, newest first.
func (s *Service) Transfers(ctx context.Context, who actor.Actor, f TransferFilter) (view.List[view.WalletTransfer], error) {
	before, err := f.Before()
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.List[view.WalletTransfer]{}, err
	}
	var rows []db.WalletTransferRecord
	if f.Unexplained {
		rows, err = s.pool.WalletTransferListByKind(ctx, db.WalletTransferListByKindParams{Kind: db.WalletTransferKindUNEXPLAINED, Before: before, RowLimit: f.Rows()})
	} else {
		rows, err = s.pool.WalletTransferList(ctx, db.WalletTransferListParams{Before: before, RowLimit: f.Rows()})
	}
	return view.NewList(f.Page, rows, func(t db.WalletTransferRecord) (int64, view.WalletTransfer) { return t.ID, view.NewWalletTransfer(t) }), err
}
