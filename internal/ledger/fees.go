package ledger

import (
	"context"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// FeeCollection moves fees that the operator has earned into the balance of a partner of its own.
type FeeCollection struct {
	PartnerCode string `json:"partnerCode" maxLength:"100"`
	Network     string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	Amount      string `json:"amount" maxLength:"60" doc:"USDT, at most the network's uncollected fees." example:"12.5"`
}

func uncollected(t db.LedgerTotalsBeforeRow) money.USDT { return money.USDT(-t.Fee - t.Collected) }

// CollectFees credits a partner against the fees.
func (b *Books) CollectFees(ctx context.Context, who actor.Actor, req FeeCollection) (entry view.LedgerEntry, err error) {
	if err := who.MustOperate(); err != nil {
		return entry, err
	}
	line := Line{Type: db.EntryTypeCREDIT, Counter: db.CounterAccountFEES, Fact: secret.NewCode("fee")}
	if line.Network, err = ParseNetwork(req.Network); err != nil {
		return entry, err
	}
	if line.Amount, err = ParsePositiveAmount(req.Amount); err != nil {
		return entry, err
	}
	if line.PartnerID, err = ParsePartner(ctx, b.pool, req.PartnerCode); err != nil {
		return entry, err
	}
	err = b.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, line.Fact)
		pg.Queue(tx, (*db.Queries).FeesLock, string(line.Network))
		totals, err := totalsBefore(ctx, tx, latestTime)
		if err != nil {
			return err
		}
		if left := uncollected(totals[line.Network]); line.Amount > left {
			return fault.InsufficientFunds.Because("only %s USDT of fees is uncollected on %s", left, line.Network)
		}
		if err := approval.Require(ctx, tx, who, approval.Request{Kind: view.ApprovalCollectFees, Args: req, Details: []view.Detail{
			{Name: "Amount", Value: line.Amount.String() + " USDT"}, {Name: "Network", Value: string(line.Network)}, {Name: "Partner", Value: req.PartnerCode},
		}}); err != nil {
			return err
		}
		who.Record(tx, "fees.collect", line.Fact, fmt.Sprintf("%s USDT on %s into %s", line.Amount, line.Network, req.PartnerCode))
		Post(tx, line)
		row, err := tx.FeeCollectionGet(ctx, line.Fact)
		entry = view.NewLedgerEntry(row)
		event.Emit(tx, event.Event{PartnerID: line.PartnerID, Type: view.FeesCollected, Data: entry})
		return err
	})
	return entry, err
}

// CollectedFees returns the entry of a collection.
func (b *Books) CollectedFees(ctx context.Context, _ actor.Actor, code string) (view.LedgerEntry, error) {
	row, err := b.pool.FeeCollectionGet(ctx, code)
	return view.NewLedgerEntry(row), err
}
