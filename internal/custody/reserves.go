package custody

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/node"
	"dari/internal/view"
)

// pollsPerCheck is how many polls' time passes before the reserves are due another check.
const pollsPerCheck = 3

// checkReserves compares the books, which stand at the cursor, with what the addresses held at the cursor:
// what they hold now, less what has come since, plus what has gone. A balance is from some block between
// the newest before it was read and the newest after, and a transfer in that gap is counted so that it
// cannot look like a loss. It returns the transfers that are not final.
func (w *wallet) checkReserves(ctx context.Context, before int64) ([]node.Transfer, error) {
	books, err := w.pool.ReserveBooks(ctx, w.network)
	if err != nil {
		return nil, err
	}
	before = max(before, w.cursor)
	balances, err := w.node.Balances(ctx, w.accounts, before)
	if err != nil {
		return nil, err
	}
	after, err := w.node.Latest(ctx)
	if err != nil {
		return nil, err
	}
	pending, err := w.pastCursor(ctx, w.node.Skim, w.accounts, max(before, after))
	if err != nil {
		return nil, err
	}

	check := db.ReserveSaveParams{Network: w.network, OwedUSDT: money.USDT(books.Owed), LPOwesUSDT: money.USDT(books.LPOwes)}
	var save db.WalletBalancesSaveParams
	for i, balance := range balances {
		check.AssetsUSDT += bounded(balance)
		save.IDs, save.Balances = append(save.IDs, w.watched[w.accounts[i]].ID), append(save.Balances, int64(balance))
	}
	for _, t := range pending {
		from, to := w.ends(t)
		amount := bounded(t.Amount)
		if from != nil {
			check.AssetsUSDT += amount
		}
		if to != nil && t.Block <= before {
			check.AssetsUSDT -= amount
		}
		if from == nil && to != nil {
			check.IncomingUSDT += amount
		} else if from != nil && to == nil {
			check.OutgoingUSDT += amount
		}
	}
	check.MissingUSDT = max(check.OwedUSDT-check.LPOwesUSDT-check.AssetsUSDT, 0)
	return pending, w.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).WalletBalancesSave, save)
		return saveCheck(ctx, tx, check)
	})
}

// bounded keeps a test token's absurd amounts from overflowing a sum.
func bounded(amount money.USDT) money.USDT { return min(amount, ledger.MaxAmount) }

// checkCustodianReserves reads the books before and after the custodian's balance, and takes the kinder
// of the two: a deposit may be credited meanwhile, or a withdrawal handed over.
func (s *Service) checkCustodianReserves(ctx context.Context, network db.Network) error {
	books, err := s.pool.ReserveBooks(ctx, network)
	if err != nil {
		return err
	}
	var assets money.USDT
	var reported bool
	if s.client != nil {
		call, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		if assets, reported, err = s.client.Balance(call, string(network)); err != nil {
			return err
		}
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		if !reported {
			event.Clear(tx, view.AlertReservesShort, string(network))
			return tx.ReserveForget(ctx, network)
		}
		later, err := tx.ReserveBooks(ctx, network)
		if err != nil {
			return err
		}
		needed := func(b db.ReserveBooksRow) money.USDT { return money.USDT(b.Owed - b.LPOwes - b.HandedOver) }
		if needed(later) < needed(books) {
			books = later
		}
		return saveCheck(ctx, tx, db.ReserveSaveParams{
			Network: network, AssetsUSDT: assets, OwedUSDT: money.USDT(books.Owed), LPOwesUSDT: money.USDT(books.LPOwes),
			OutgoingUSDT: money.USDT(books.HandedOver), MissingUSDT: max(needed(books)-assets, 0),
		})
	})
}

func saveCheck(ctx context.Context, tx *pg.Tx, check db.ReserveSaveParams) error {
	r, err := tx.ReserveSave(ctx, check)
	if err != nil || r.ShortSince == nil {
		event.Clear(tx, view.AlertReservesShort, string(check.Network))
		return err
	}
	unsent, err := tx.WithdrawalReviewShort(ctx, db.WithdrawalReviewShortParams{Network: r.Network, ShortSince: *r.ShortSince})
	if err != nil {
		return err
	}
	event.Raise(tx, event.Alert{Kind: view.AlertReservesShort, Subject: string(r.Network), Message: fmt.Sprintf(
		"%s USDT is missing on %s: partners are owed %s, %s is held, and the liquidity provider owes %s. Its withdrawals go to review.",
		r.MissingUSDT, r.Network, r.OwedUSDT, r.AssetsUSDT, r.LPOwesUSDT)})
	return sendToReview(ctx, tx, unsent)
}

// Reserves has an item for each network that the wallet watches or on which anything is owed.
func (s *Service) Reserves(ctx context.Context, who actor.Actor) (view.List[view.Reserves], error) {
	list := view.List[view.Reserves]{Items: []view.Reserves{}}
	if err := who.MustOperate(); err != nil {
		return list, err
	}
	err := s.pool.Snapshot(ctx, func(tx *pg.Tx) error {
		checks, checksErr := tx.ReserveList(ctx)
		chains, err := tx.ChainList(ctx)
		if err = cmp.Or(checksErr, err); err != nil {
			return err
		}
		for _, chain := range chains {
			shown := view.Reserves{Network: chain.Network, Source: "CUSTODIAN"}
			if s.Watches(chain.Network) {
				shown.Source, shown.Block = "WALLET", chain.Block
			}
			if i := slices.IndexFunc(checks, func(r db.ReserveCheck) bool { return r.Network == chain.Network }); i >= 0 {
				showCheck(&shown, checks[i])
			} else {
				books, err := tx.ReserveBooks(ctx, chain.Network)
				if err != nil {
					return err
				}
				shown.Owed, shown.LPOwes, shown.Outgoing = money.USDT(books.Owed), money.USDT(books.LPOwes), money.USDT(books.HandedOver)
			}
			if s.Watches(chain.Network) || shown.Assets != nil || shown.Owed > 0 || shown.LPOwes > 0 {
				list.Items = append(list.Items, shown)
			}
		}
		return nil
	})
	return list, err
}

func showCheck(shown *view.Reserves, r db.ReserveCheck) {
	shown.Assets, shown.Owed, shown.LPOwes, shown.Incoming, shown.Outgoing = &r.AssetsUSDT, r.OwedUSDT, r.LPOwesUSDT, r.IncomingUSDT, r.OutgoingUSDT
	shown.ShortSince, shown.CheckedAt = r.ShortSince, &r.CheckedAt
	if r.ShortSince != nil {
		shown.Shortfall = r.MissingUSDT
	}
}
