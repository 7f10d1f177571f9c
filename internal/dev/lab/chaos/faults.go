package chaos

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"dari/internal/dev/client"
	"dari/internal/dev/lab/rig"
)

// faultInterval, with the deck below, makes five kills a minute.
const faultInterval = 10 * time.Second

// backWithin is how soon after a promotion trading must be back.
const backWithin = 10 * time.Second

// breakMachines brings one fault after another on the processes and the database. Each is mended
// before the next, so all are up when it returns.
func (r *run) breakMachines(ctx, storm context.Context) error {
	d := r.dice("machines", 0)
	kill := func() error { return r.kill(ctx, d, oneOf(d, r.Processes...)) }
	deck := []func() error{
		kill, kill, kill, kill, kill, kill, kill,
		func() error { return r.kill(ctx, d, r.Processes...) },
		func() error { return r.crashPostgres(ctx) },
		func() error { return r.failOver(ctx) },
		func() error { return r.cutConnections(ctx) },
		r.loseCommitReplies, r.loseCommitReplies,
	}
	next := shuffled(d, deck)
	// The times are fixed ahead, so that slow restarts do not thin the faults out, and however
	// short the run, it has each of them.
	due := time.Now()
	for dealt := 0; ctx.Err() == nil; dealt++ {
		if due = due.Add(d.around(r.scaled(faultInterval))); !pause(storm, time.Until(due)) && dealt >= len(deck) {
			break
		}
		r.checkAlive()
		if err := next()(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (r *run) checkAlive() {
	for _, p := range r.Processes {
		r.expect(p.PID() != 0, "processes", "the process that logs to %s exited by itself", p.LogPath)
	}
}

func (r *run) kill(ctx context.Context, d dice, victims ...*rig.Process) error {
	r.relay.toLose.Store(0) // a process that loses its database as it starts is right to exit
	for _, p := range victims {
		p.Kill()
		r.count(Kills)
	}
	pause(ctx, d.around(200*time.Millisecond))
	var restarts errgroup.Group
	for _, p := range victims {
		restarts.Go(func() error { return p.Start(ctx) })
	}
	return restarts.Wait()
}

// crashPostgres leaves the processes running: they have to find their own way back.
func (r *run) crashPostgres(ctx context.Context) error {
	r.Postgres.Crash()
	r.count(Crashes)
	if err := r.Postgres.Restart(ctx); err != nil {
		return err
	}
	r.DB.Conns().Reset()
	return r.audit(ctx)
}

// failOver promotes the standby, and times how long it is until every process takes a write again.
func (r *run) failOver(ctx context.Context) error {
	r.relay.toLose.Store(0)
	if err := r.FailOver(ctx); err != nil {
		return err
	}
	promoted := time.Now()
	r.relay.server.Store(new(r.Postgres.Address()))
	r.count(Promotions)
	for _, p := range r.Processes {
		for !r.takesWrites(ctx, p) && time.Since(promoted) < backWithin && pause(ctx, 100*time.Millisecond) {
			r.count("writes refused after a promotion")
		}
	}
	took := time.Since(promoted)
	r.expect(took < backWithin, "failover", "trading was not back %s after a promotion", backWithin)
	fmt.Fprintf(r.Progress, "every process took writes %s after a promotion\n", took.Round(10*time.Millisecond))
	if err := r.Standby.Follow(ctx, r.Postgres); err != nil {
		return err
	}
	return r.audit(ctx)
}

func (r *run) takesWrites(ctx context.Context, p *rig.Process) bool {
	response, err := client.Bearer(p.URL, r.OperatorToken, r.HTTP).UpdateSettings(ctx, client.SettingsPatch{})
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func (r *run) audit(ctx context.Context) error {
	report, err := r.Audit(ctx)
	r.count("audits")
	for _, v := range report.Violations {
		r.violate("audit "+v.Check, "%s", v.Detail)
	}
	return err
}

func (r *run) cutConnections(ctx context.Context) error {
	defer r.DB.Conns().Reset()
	_, err := r.DB.Conns().Exec(ctx, `
		SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE backend_type = 'client backend' AND pid <> pg_backend_pid() AND (state <> 'idle' OR random() < 0.3)`)
	r.count("rounds of cut connections")
	return err
}

func (r *run) loseCommitReplies() error {
	r.relay.toLose.Store(4)
	return nil
}
