package custody

import (
	"context"
	"errors"
	"time"

	"dari/db"
	"dari/internal/settings"
)

var errPutOff = errors.New("a deposit waits for its partner's balance, which is locked")

// reread goes over blocks behind the cursor one by one, and records any transfer that a lagging node hid
// or that was put off. It takes up to half the time between polls, and none while the wallet is catching up.
func (w *wallet) reread(ctx context.Context) error {
	if catchingUp := w.chain.PolledAt.Unix() == 0; catchingUp || w.chain.RereadFrom == nil || len(w.accounts) == 0 {
		return nil
	}
	if _, _, err := w.heads(ctx); err != nil {
		return err
	}
	deadline := time.Now().Add(min(settings.Seconds(w.settings.Get().ChainPollSeconds), PollTimeout) / 2)
	for from, last := *w.chain.RereadFrom, *w.chain.RereadThrough; from <= last && time.Now().Before(deadline); {
		step, err := w.node.ReadByHash(ctx, w.accounts, from, last)
		if err != nil {
			return err
		}
		switch putOff, err := w.recordAll(ctx, step.Transfers); {
		case err != nil:
			return unlessAddressesChanged(err)
		case putOff:
			return errPutOff
		}
		moved, err := w.pool.ChainAdvanceReread(ctx, db.ChainAdvanceRereadParams{
			Network: w.network, FirstBlock: from, Through: step.Through, AddressVersion: w.chain.AddressVersion,
		})
		if moved == 0 {
			return err
		}
		from = step.Through + 1
	}
	return nil
}
