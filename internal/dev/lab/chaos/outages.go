package chaos

import (
	"context"
	"errors"
	"time"

	"dari/internal/dev/sandbox"
	"dari/internal/remote/custodian"
)

const (
	healthySpell = 20 * time.Second
	brokenSpell  = 4 * time.Second
)

// outage breaks an outside service, calls wait, and mends it.
type outage struct {
	service sandbox.Service
	during  func(ctx context.Context, wait func()) error
}

// outages has a deck for each service, so that several are broken at once.
func (r *run) outages() [][]outage {
	deck := func(service sandbox.Service, own ...sandbox.Fault) (outages []outage) {
		for _, f := range append(own,
			sandbox.Fault{DelayMs: 700}, sandbox.Fault{Mode: sandbox.ModeDown}, sandbox.Fault{Mode: sandbox.ModeDead},
			sandbox.Fault{Mode: sandbox.ModeHang}, sandbox.Fault{Mode: sandbox.ModeLoseReply}, sandbox.Fault{Mode: sandbox.ModeUnreadable},
		) {
			f.Service = service
			outages = append(outages, outage{service, r.faulty(f)})
		}
		return outages
	}
	silent, repetitive := sandbox.Fault{Silent: true}, sandbox.Fault{Repeat: 3}
	return [][]outage{
		append(deck(sandbox.LP, silent, repetitive,
			sandbox.Fault{Only: "create", DelayMs: 3000}, // lands after Dari has given up on it
			sandbox.Fault{Only: "create", Mode: sandbox.ModeLoseReply}, sandbox.Fault{Only: "accept", Mode: sandbox.ModeDead},
		), outage{sandbox.LP, r.deskRefuses}),
		append(deck(sandbox.Custodian, silent, repetitive), outage{sandbox.Custodian, r.chainStalls}),
		append(deck(sandbox.Node), r.nodeTraps()...),
		deck(sandbox.Bank, sandbox.Fault{StaleToken: true}, sandbox.Fault{ResultCode: "CF-01004"}),
		deck(sandbox.Telegram, sandbox.Fault{RetryAfter: 2}),
		deck(sandbox.Upbit),
		deck(sandbox.Webhooks),
	}
}

func (r *run) breakService(ctx, storm context.Context, d dice, deck []outage) error {
	next := shuffled(d, deck)
	for pause(storm, d.around(r.scaled(healthySpell))) {
		o := next()
		r.count("outages: " + string(o.service))
		if err := o.during(ctx, func() { pause(storm, d.around(brokenSpell)) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) faulty(f sandbox.Fault) func(context.Context, func()) error {
	return func(ctx context.Context, wait func()) error {
		if f.Silent && f.Service == sandbox.Custodian {
			r.silences.Add(1)
			defer r.silences.Add(1)
		}
		err := r.Outside.SetFault(ctx, f)
		wait()
		return errors.Join(err, r.Outside.SetFault(ctx, sandbox.Fault{Service: f.Service}))
	}
}

func (r *run) deskRefuses(ctx context.Context, wait func()) error {
	refusing := healthyLP
	refusing.Mode = sandbox.ModeRefuse
	err := r.Outside.SetLP(ctx, refusing)
	wait()
	return errors.Join(err, r.Outside.SetLP(ctx, healthyLP))
}

// chainStalls leaves new withdrawals pending for a while, and then fails them.
func (r *run) chainStalls(ctx context.Context, wait func()) error {
	// Those that are pending already will confirm by themselves, and must not be contradicted. They are
	// listed first, or one that came just after the switch would count among them and never end.
	earlier, listErr := r.Outside.Withdrawals(ctx, "")
	err := r.Outside.SetChain(ctx, sandbox.ModeManual)
	wait()
	err = errors.Join(err, listErr, r.Outside.SetChain(ctx, sandbox.ModeRefuse))
	all, listErr := r.Outside.Withdrawals(ctx, "")
	if err = errors.Join(err, listErr); err != nil {
		return err
	}
	for _, w := range all[len(earlier):] {
		if w.Status == custodian.StatusPending {
			_ = r.Outside.FailWithdrawal(ctx, w.Key) // if the event is lost, Dari has to ask
		}
	}
	wait()
	return r.Outside.SetChain(ctx, sandbox.ModeOK)
}
