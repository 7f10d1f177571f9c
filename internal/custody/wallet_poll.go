package custody

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/riverqueue/river"

	"dari/db"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/remote/node"
	"dari/internal/view"
)

const (
	// PollTimeout allows for the balances of thousands of addresses at a slow node.
	PollTimeout = 10 * time.Minute
	// A poll that is catching up ends after readFor, so that it can be reported as behind, and another begins.
	readFor = 10 * time.Second
	// If a poll's process dies, the next begins after leaseSeconds. Two that overlap record nothing twice.
	leaseSeconds = 9
	// behindPolls is how many polls' time the wallet may go without catching up.
	behindPolls = 12
	// stalledSeconds is several times the longest wait for a final block, which is Ethereum's.
	stalledSeconds = 30 * 60
)

// PollJob reads what is new on one network, and checks its reserves and what the LP owes on it.
type PollJob struct {
	Network db.Network `json:"network"`
}

// Kind names the job to River.
func (PollJob) Kind() string { return "poll_chain" }

// InsertOpts leaves trying again to the next poll.
func (PollJob) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: 1} }

// Sweep queues a poll of each network that is due one.
func (s *Service) Sweep(ctx context.Context) error {
	due := db.ChainListDueParams{Watched: s.watchedNames(), PollSeconds: s.settings.Get().ChainPollSeconds}
	networks, err := s.pool.ChainListDue(ctx, due)
	if len(networks) == 0 {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		for _, chain := range networks {
			mine, err := tx.ChainClaim(ctx, db.ChainClaimParams{Network: chain.Network, PolledAt: chain.PolledAt, LeaseSeconds: leaseSeconds})
			if err != nil {
				return err
			}
			if mine > 0 {
				tx.Enqueue(PollJob{Network: chain.Network}, nil)
			}
		}
		return nil
	})
}

// Poll runs a [PollJob]. What a node or the custodian fails to answer is left to the next one.
func (s *Service) Poll(ctx context.Context, job PollJob) error {
	stop := pg.KeepLease(leaseSeconds*time.Second, func() error {
		return s.pool.ChainKeepBusy(ctx, db.ChainKeepBusyParams{Network: job.Network, LeaseSeconds: leaseSeconds})
	})
	var more bool
	var err error
	if n := s.nodes[job.Network]; n != nil {
		more, err = s.pollWallet(ctx, job.Network, n)
	} else {
		err = s.checkCustodianReserves(ctx, job.Network)
	}
	stop()
	err = errors.Join(err, s.alertLPDebts(ctx, job.Network))
	if err != nil {
		s.log.WarnContext(ctx, "a network could not be polled", "network", job.Network, "error", err)
	}
	return s.pool.ChainRelease(context.WithoutCancel(ctx), db.ChainReleaseParams{Network: job.Network, Again: more && err == nil})
}

func (s *Service) pollWallet(ctx context.Context, network db.Network, n *node.Client) (more bool, err error) {
	w, err := s.loadWallet(ctx, network, n)
	if err != nil {
		return false, err
	}
	rereadErr := w.reread(ctx)
	latest, more, err := w.follow(ctx)
	if noted := w.noteProgress(ctx, more, err, rereadErr); err != nil || more || noted != nil {
		return more, errors.Join(err, noted)
	}
	return false, errors.Join(rereadErr, w.lookAhead(ctx, latest))
}

// noteProgress raises and clears the alerts about the node.
func (w *wallet) noteProgress(ctx context.Context, more bool, failure, rereadErr error) error {
	subject, caughtUp := string(w.network), !more && failure == nil && rereadErr == nil
	return w.pool.Tx(ctx, func(tx *pg.Tx) error {
		state, err := tx.ChainNoteProgress(ctx, db.ChainNoteProgressParams{
			Network: w.network, CaughtUp: caughtUp, Watching: len(w.accounts) > 0,
			BehindSeconds: behindPolls * w.settings.Get().ChainPollSeconds, StalledSeconds: stalledSeconds,
		})
		raise := func(kind view.AlertKind, format string, args ...any) {
			event.Raise(tx, event.Alert{Kind: kind, Subject: subject, Message: fmt.Sprintf(format, args...)})
		}
		switch {
		case errors.Is(failure, node.ErrWrongChain):
			raise(view.AlertChainMismatch, "Nothing on %s is read or credited: %v.", w.network, failure)
		case state.Behind && failure != nil:
			raise(view.AlertChainBehind, "The wallet cannot read %s past block %d, so deposits and payouts wait: %v.", w.network, w.cursor, failure)
		case state.Behind && !more:
			raise(view.AlertChainBehind, "The wallet cannot go over blocks %d to %d of %s again, so a transfer in them may not be recorded: %v.",
				*w.chain.RereadFrom, *w.chain.RereadThrough, w.network, rereadErr)
		case state.Behind:
			raise(view.AlertChainBehind, "The wallet is catching up on %s, and has reached block %d. Deposits and payouts wait.", w.network, w.cursor)
		case state.Stalled && failure == nil:
			raise(view.AlertChainBehind, "The node of %s has had no new final block for half an hour, since block %d.", w.network, w.cursor)
		case caughtUp:
			event.Clear(tx, view.AlertChainMismatch, subject)
			event.Clear(tx, view.AlertChainBehind, subject)
		}
		return err
	})
}
