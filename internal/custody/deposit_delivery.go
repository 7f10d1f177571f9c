package custody

import (
	"context"
	"fmt"

	"dari/db"
	"dari/internal/event"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/view"
)

// recordAwaited acts on the first report of a transfer that the LP has named as a delivery. The report
// says whose it is and how much: the LP's word keeps nothing else from being credited.
func recordAwaited(ctx context.Context, tx *pg.Tx, named db.ChainDeposit, reported db.ChainDepositRecordParams, partnerCode string) (recordedDeposit, error) {
	d, err := tx.LPDeliveryArrive(ctx, db.LPDeliveryArriveParams{ID: named.ID, PartnerID: reported.PartnerID, AmountUSDT: int64(reported.AmountUSDT)})
	if err != nil {
		return recordedDeposit{}, err
	}
	r, result := recordedDeposit{ChainDeposit: d, outcome: Ignored}, "Its leg has been credited, so nothing was posted."
	if d.Delivers {
		pg.Queue(tx, (*db.Queries).LPDebtApplyDelivery, *d.LegID)
	} else {
		r.outcome, r.credit, result = Applied, ledger.DepositCredit(d), "It was credited as a deposit."
		event.Emit(tx, event.Event{PartnerID: d.PartnerID, Type: view.ChainDepositCredited, Data: view.NewChainDeposit(d)})
	}
	if d.PartnerID != named.PartnerID || d.AmountUSDT != named.AmountUSDT {
		if d.Delivers {
			r.outcome = Conflict
		}
		event.Raise(tx, event.Alert{Kind: view.AlertDepositConflict, Subject: d.Code, Message: fmt.Sprintf(
			"The liquidity provider named transfer %d of %s on %s as its delivery of %s USDT, but it is %s USDT for partner %s.\n%s",
			d.LogIndex, d.TxHash, d.Network, named.AmountUSDT, d.AmountUSDT, partnerCode, result)})
	}
	return r, nil
}
