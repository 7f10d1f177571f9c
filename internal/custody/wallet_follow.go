package custody

import (
	"context"
	"fmt"
	"time"

	"dari/db"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/remote/node"
)

// A wallet is one network's watched addresses and its cursor, as they were at one moment.
type wallet struct {
	*Service
	network db.Network
	node    *node.Client
	chain   db.Chain
	cursor  int64

	accounts []node.Account
	watched  map[node.Account]*db.WalletAddressListWatchedRow
	// locked has the partners whose balance this poll has waited for in vain.
	locked map[int64]bool
}

func (s *Service) loadWallet(ctx context.Context, network db.Network, n *node.Client) (*wallet, error) {
	w := &wallet{Service: s, network: network, node: n, watched: map[node.Account]*db.WalletAddressListWatchedRow{}, locked: map[int64]bool{}}
	var rows []db.WalletAddressListWatchedRow
	err := s.pool.Snapshot(ctx, func(tx *pg.Tx) (err error) {
		if w.chain, err = tx.ChainGet(ctx, network); err == nil {
			rows, err = tx.WalletAddressListWatched(ctx, network)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		account, err := input.ParseChainAccount(network, row.Address)
		if err != nil {
			return nil, fmt.Errorf("the stored address %s %w", row.Address, err)
		}
		w.accounts, w.watched[account], w.cursor = append(w.accounts, account), &rows[i], *w.chain.Block
	}
	return w, nil
}

// heads also checks that the node is on the chain to which the cursor belongs.
func (w *wallet) heads(ctx context.Context) (final, latest int64, err error) {
	if len(w.accounts) > 0 && (*w.chain.ChainID != w.node.ID || *w.chain.Token != tokenOf(w.node)) {
		return 0, 0, fmt.Errorf("%w: the addresses were added for the token %s on chain %d", node.ErrWrongChain, *w.chain.Token, *w.chain.ChainID)
	}
	return heads(ctx, w.node)
}

// follow records the transfers of the final blocks past the cursor, and reports whether more are left.
// The cursor moves after a step's transfers have committed, so a crash makes it read some again, and skip none.
func (w *wallet) follow(ctx context.Context) (latest int64, more bool, err error) {
	final, latest, err := w.heads(ctx)
	for deadline := time.Now().Add(readFor); err == nil && len(w.accounts) > 0 && w.cursor < final; {
		if more = time.Now().After(deadline); !more {
			more, err = w.step(ctx, final)
		}
		if more {
			break
		}
	}
	return latest, more, err
}

// step is overtaken if the addresses have changed, or another poll has moved the cursor.
func (w *wallet) step(ctx context.Context, final int64) (overtaken bool, err error) {
	step, err := w.node.Read(ctx, w.accounts, w.cursor+1, final)
	if err != nil {
		return false, err
	}
	putOff, err := w.recordAll(ctx, step.Transfers)
	if err != nil {
		return true, unlessAddressesChanged(err)
	}
	moved, err := w.pool.ChainAdvance(ctx, db.ChainAdvanceParams{
		Network: w.network, Block: w.cursor, Through: step.Through, Reread: step.Ranged || putOff, AddressVersion: w.chain.AddressVersion,
	})
	if moved > 0 {
		w.cursor = step.Through
	}
	return moved == 0, err
}

// ends returns the watched addresses that a transfer leaves and reaches. Either is nil if it was not
// watched at the time, except that a move to an address which is now watched has not left the wallet.
func (w *wallet) ends(t node.Transfer) (from, to *db.WalletAddressListWatchedRow) {
	if a := w.watched[t.From]; a != nil && t.Block > a.AfterBlock {
		from = a
	}
	if a := w.watched[t.To]; a != nil && (t.Block > a.AfterBlock || from != nil) {
		to = a
	}
	return from, to
}

type reader func(ctx context.Context, accounts []node.Account, from, to int64) (node.Step, error)

// pastCursor returns the accounts' transfers in the blocks after the cursor.
func (w *wallet) pastCursor(ctx context.Context, read reader, accounts []node.Account, latest int64) (transfers []node.Transfer, err error) {
	for from := w.cursor + 1; from <= latest && len(accounts) > 0; {
		step, err := read(ctx, accounts, from, latest)
		if err != nil {
			return nil, err
		}
		transfers, from = append(transfers, step.Transfers...), step.Through+1
	}
	return transfers, nil
}

// lookAhead shows partners what is on its way to them, and checks the reserves if that is due.
func (w *wallet) lookAhead(ctx context.Context, latest int64) error {
	due, err := w.pool.ReserveDue(ctx, db.ReserveDueParams{Network: w.network, FreshSeconds: pollsPerCheck * w.settings.Get().ChainPollSeconds})
	if err != nil {
		return err
	}
	var pending []node.Transfer
	if due {
		pending, err = w.checkReserves(ctx, latest)
	} else {
		pending, err = w.pastCursor(ctx, w.node.Skim, w.accounts, latest)
	}
	if err != nil {
		return err
	}
	return w.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).IncomingTransfersClear, w.network)
		for _, t := range pending {
			if from, to := w.ends(t); from == nil && to != nil && to.PartnerID != nil && t.Amount > 0 {
				pg.Queue(tx, (*db.Queries).IncomingTransferAdd, db.IncomingTransferAddParams{
					Network: w.network, TxHash: t.TxHash, LogIndex: t.LogIndex, Block: t.Block, PartnerID: *to.PartnerID, Address: to.Address, AmountUSDT: t.Amount,
				})
			}
		}
		return nil
	})
}
