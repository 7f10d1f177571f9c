package ledger

import (
	"context"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const (
	maxReasonRunes = 500
	// MaxAmount is far beyond any real transfer, and far enough below int64 for totals to fit.
	MaxAmount money.USDT = 10_000_000_000 * 1_000_000
)

// Books reads the ledger and takes the operator's adjustments. Its readers take a partner's id,
// which the door has from the credentials or, for the operator, from the partner's code.
type Books struct{ pool *pg.Pool }

// NewBooks returns the books in a database.
func NewBooks(pool *pg.Pool) *Books { return &Books{pool: pool} }

// Balances has an item for each network that the partner has used, or an empty one on TRON.
func (b *Books) Balances(ctx context.Context, partnerID int64) (view.List[view.Balance], error) {
	rows, err := b.pool.PartitionList(ctx, partnerID)
	if len(rows) == 0 {
		rows = []db.Partition{{Network: db.NetworkTRON}}
	}
	var list view.List[view.Balance]
	for _, p := range rows {
		list.Items = append(list.Items, view.Balance{
			Currency: view.Currency, Network: p.Network,
			Balance: p.BalanceUSDT, Held: p.HeldUSDT, Available: p.BalanceUSDT - p.HeldUSDT,
		})
	}
	return list, err
}

// AdjustmentRequest is the operator's correction to a balance.
type AdjustmentRequest struct {
	Amount  string `json:"amount" maxLength:"60" doc:"Signed USDT. It cannot take away what is held." example:"-12.5"`
	Reason  string `json:"reason" doc:"The partner sees this in its ledger." example:"Refund of a withdrawal fee"`
	Network string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
}

// Adjust posts an adjustment to a partner's balance.
func (b *Books) Adjust(ctx context.Context, who actor.Actor, partnerID int64, req AdjustmentRequest) (entry view.LedgerEntry, err error) {
	if err := who.MustOperate(); err != nil {
		return entry, err
	}
	line := Line{Type: db.EntryTypeADJUSTMENT, Counter: db.CounterAccountOPERATOR, Fact: secret.NewCode("adj")}
	line.PartnerID = partnerID
	if line.Network, err = ParseNetwork(req.Network); err != nil {
		return entry, err
	}
	if line.Amount, err = ParseAmount(req.Amount); err != nil {
		return entry, err
	}
	if line.Reference, err = input.Text(req.Reason, maxReasonRunes); err != nil {
		return entry, fault.Field("reason", "%v", err)
	}
	if line.Reference == "" {
		return entry, fault.Field("reason", "%v", input.ErrEmpty)
	}
	err = b.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, line.Fact)
		owner, err := tx.PartnerProfile(ctx, partnerID)
		if err != nil {
			return err
		}
		if err := mayAdjust(ctx, tx, who, owner.Partner.Code, line); err != nil {
			return err
		}
		who.Record(tx, "balance.adjust", line.Fact, fmt.Sprintf("%s, %s USDT, %s: %s", owner.Partner.Code, line.Amount, line.Network, line.Reference))
		Post(tx, line)
		row, err := tx.LedgerAdjustmentGet(ctx, line.Fact)
		if err != nil {
			return err
		}
		entry = view.NewLedgerEntry(row)
		event.Emit(tx, event.Event{PartnerID: partnerID, Type: view.BalanceAdjusted, Data: entry})
		return nil
	})
	return entry, err
}

type adjustment struct {
	PartnerID int64             `json:"partnerId"`
	Request   AdjustmentRequest `json:"request"`
}

// mayAdjust counts an adjustment, in either direction, against what the person may move alone.
func mayAdjust(ctx context.Context, tx *pg.Tx, who actor.Actor, partnerCode string, line Line) error {
	return approval.Spend(ctx, tx, who, approval.Request{
		Kind: view.ApprovalAdjustment, Subject: partnerCode,
		Args: adjustment{line.PartnerID, AdjustmentRequest{line.Amount.String(), line.Reference, string(line.Network)}},
		Details: []view.Detail{
			{Name: "Partner", Value: partnerCode}, {Name: "Amount", Value: line.Amount.String() + " USDT"},
			{Name: "Network", Value: string(line.Network)}, {Name: "Reason", Value: line.Reference},
		},
	}, line.Fact, line.Amount)
}

// HandleApprovals registers the adjustment that waits for another admin.
func (b *Books) HandleApprovals(approvals *approval.Service) {
	approval.Handle(approvals, view.ApprovalAdjustment, func(ctx context.Context, who actor.Actor, a adjustment) error {
		_, err := b.Adjust(ctx, who, a.PartnerID, a.Request)
		return err
	})
}

// Adjustment returns the entry of an adjustment.
func (b *Books) Adjustment(ctx context.Context, code string) (view.LedgerEntry, error) {
	row, err := b.pool.LedgerAdjustmentGet(ctx, code)
	return view.NewLedgerEntry(row), err
}
