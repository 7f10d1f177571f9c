package ledger

import (
	"context"

	"dari/db"
	"dari/internal/pg"
)

// FindHouseDelivery ends a leg's debt if the LP has named this transaction, and the wallet has seen it pay
// a house address. Each of the two calls it, holding the transaction's lock, since either may come last.
func FindHouseDelivery(ctx context.Context, tx *pg.Tx, network db.Network, txHash string) error {
	legs, err := tx.LPDeliveryToHouse(ctx, db.LPDeliveryToHouseParams{Network: network, TxHash: txHash})
	for _, id := range legs {
		pg.Queue(tx, (*db.Queries).LPDebtApplyDelivery, id)
	}
	return err
}
