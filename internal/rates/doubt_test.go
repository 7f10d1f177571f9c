package rates_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/actor"
	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg/pgtest"
	"dari/internal/rates"
)

// A step is what the exchanges say after some time, and the rate and open alerts that must follow.
type step struct {
	passed         time.Duration
	upbit, bithumb string // a price, or the sandbox's mode
	want           string
}

func (p process) play(t *testing.T, box *sandboxtest.World, steps ...step) {
	t.Helper()
	for i, s := range steps {
		for feed, says := range map[sandbox.Service]string{sandbox.Upbit: s.upbit, sandbox.Bithumb: s.bithumb} {
			set := sandbox.RateSettings{Feed: feed, Mode: sandbox.Mode(says)}
			if _, err := money.ParseRate(says); err == nil {
				set.Rate, set.Mode = sandbox.Text(says), sandbox.ModeOK
			}
			require.NoError(t, box.SetRate(t.Context(), set))
		}
		got, err := p.pollAfter(t, max(s.passed, 2*time.Second))
		if err != nil {
			require.ErrorIs(t, err, fault.RateStale)
			got = "none"
		}
		got += pgtest.Value[string](t, p.pool, `SELECT coalesce(string_agg(' ' || kind, ''), '') FROM alerts WHERE resolved_at IS NULL`)
		require.Equal(t, s.want, got, "step %d", i)
	}
}

var calm = step{0, "1400", "1400", "UPBIT 1400"}

func TestWhichPricesAreTaken(t *testing.T) {
	t.Parallel()
	const doubted, minute = "none RATE_JUMP", time.Minute
	for name, steps := range map[string][]step{
		"both leap, and come back": {calm, {0, "5755", "5755", doubted}, {0, "14", "14", doubted}, {0, "1410", "1410", "UPBIT 1410"}},
		"exactly the bounds":       {calm, {0, "1400", "1428", "UPBIT 1400"}, {0, "1470", "1470", "UPBIT 1470"}, {0, "1470.01", "1470", doubted}},
		"one strays": {
			calm, {0, "5755", "1401", "BITHUMB 1401 RATE_GAP"}, {0, "1402", "14", "UPBIT 1402 RATE_GAP"}, {0, "1402", "1403", "UPBIT 1402"},
		},
		"both stray, apart":        {calm, {0, "1650", "5755", doubted}, {time.Hour, "1650", "5755", doubted}},
		"one is live":              {calm, {0, "down", "1440", "BITHUMB 1440"}, {0, "down", "1600", doubted}, {time.Hour, "down", "1600", doubted}},
		"one is halted":            {calm, {0, "halted", "1440", "BITHUMB 1440"}, {3 * minute, "halted", "halted", "none RATE_STALE"}},
		"steps add up":             {calm, {4 * minute, "1456", "1456", "UPBIT 1456"}, {4 * minute, "1514", "1514", doubted}, {time.Hour, "1514", "down", doubted}},
		"slow steps do not":        {calm, {11 * minute, "1456", "1456", "UPBIT 1456"}, {0, "1514", "1514", "UPBIT 1514"}},
		"a leap after an outage":   {calm, {time.Hour, "down", "down", "none RATE_STALE"}, {0, "5755", "5755", doubted}, {time.Hour, "down", "down", doubted}},
		"the first prices differ":  {{0, "1650", "5755", doubted}, calm},
		"both hold the new price":  {calm, {0, "1600", "1600", doubted}, {4 * minute, "1605", "1600", doubted}, {minute, "1610", "1600", "UPBIT 1610"}, {0, "1620", "1620", "UPBIT 1620"}},
		"a new price starts again": {calm, {0, "1600", "1600", doubted}, {6 * minute, "5755", "5755", doubted}},
		"so does a silence":        {calm, {0, "1600", "1600", doubted}, {4 * minute, "1600", "down", doubted}, {2 * minute, "1600", "1600", doubted}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			box := sandboxtest.Start(t)
			start(t, pgtest.New(t), box).play(t, box, steps...)
		})
	}
}

func TestTheOperatorAcceptsOnlyThePriceInDoubt(t *testing.T) {
	t.Parallel()
	box := sandboxtest.Start(t)
	p := start(t, pgtest.New(t), box)
	accept := func(role actor.Role, seen money.Rate) error {
		_, err := rates.Accept(t.Context(), p.pool, p.cache, actor.Actor{Role: role}, rates.Acceptance{Rate: &seen})
		return err
	}
	p.play(t, box, calm)
	require.ErrorIs(t, accept(actor.Operator, 1400_000000), fault.StateConflict)

	p.play(t, box, step{0, "1650", "5755", "none RATE_JUMP"})
	require.ErrorIs(t, accept(actor.Partner, 1650_000000), fault.Forbidden)
	require.ErrorIs(t, accept(actor.Operator, 1500_000000), fault.StateConflict)
	require.NoError(t, accept(actor.Operator, 1649_000000))
	assert.EqualValues(t, 1650_000000, pgtest.Value[int64](t, p.pool, `SELECT rate FROM rate_in_force`))
	p.play(t, box, step{0, "1660", "5755", "UPBIT 1660 RATE_GAP"})
}

func TestASlowPollUndoesNoLaterOne(t *testing.T) {
	t.Parallel()
	box := sandboxtest.Start(t)
	p := start(t, pgtest.New(t), box)
	p.play(t, box, calm, step{0, "5755", "5755", "none RATE_JUMP"})
	pgtest.Exec(t, p.pool, `UPDATE rate_poll SET judged_at = now() + interval '1 hour'`)
	p.play(t, box, step{0, "1400", "1400", "none RATE_JUMP"})
}
