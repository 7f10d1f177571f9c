package pg_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/pg/pgtest"
)

// writing is a step that records each action with a statement of its own.
func writing(t *testing.T, tx *pg.Tx, actions string) func() error {
	return func() error {
		for action := range strings.SplitSeq(actions, "") {
			if err := tx.ActionRecord(t.Context(), db.ActionRecordParams{Action: action}); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestStepsTakeTurnsAndEachGetsItsOwnResult(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	require.NoError(t, pool.Tx(t.Context(), func(tx *pg.Tx) error {
		counting := func(want ...int) func() error {
			return func() error {
				for _, n := range want {
					seen, err := tx.ActionList(t.Context(), allActions)
					require.NoError(t, err)
					assert.Len(t, seen, n)
				}
				return nil
			}
		}
		nested := func() error { return tx.Together(writing(t, tx, "cg"), counting(3, 6), writing(t, tx, "d")) }
		queuing := func() error { record(tx, "b"); return nil }
		if err := tx.Together(writing(t, tx, "afh"), counting(1, 5, 7), queuing, nested); err != nil {
			return err
		}
		return writing(t, tx, "i")()
	}))
	assert.Equal(t, "abcdfghi", stored(t, pool))
}

func TestTheCauseOfAFailureIsReturnedWhicheverStepMeetsIt(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	for name, c := range map[string]struct {
		want fault.Code
		step func(*pg.Tx) error
	}{
		"a refusal":          {fault.Forbidden, func(*pg.Tx) error { return fault.Forbidden }},
		"no row":             {fault.NotFound, func(tx *pg.Tx) error { _, err := tx.AlertResolve(t.Context(), "none"); return err }},
		"a statement":        {fault.BadRequest, func(tx *pg.Tx) error { return writing(t, tx, "\x00")() }},
		"a queued statement": {fault.BadRequest, func(tx *pg.Tx) error { record(tx, "\x00"); return nil }},
	} {
		for place := range 3 {
			err := pool.Tx(t.Context(), func(tx *pg.Tx) error {
				steps := []func() error{
					writing(t, tx, "ab"), writing(t, tx, "cd"),
					func() error { _, err := tx.ActionList(t.Context(), allActions); return err },
				}
				steps[place] = func() error { return c.step(tx) }
				return tx.Together(append(steps[1:], steps[0])...)
			})
			assert.ErrorIs(t, err, c.want, "%s at %d", name, place)
			assert.Empty(t, stored(t, pool))
		}
	}
	assert.EqualValues(t, 1, pool.Conns().Stat().NewConnsCount(), "a failure costs no connection")
}

func TestAStepThatPanicsCommitsNothing(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	assert.PanicsWithValue(t, "bug", func() {
		_ = pool.Tx(t.Context(), func(tx *pg.Tx) error {
			return tx.Together(writing(t, tx, "abc"), func() error { _ = writing(t, tx, "d")(); panic("bug") })
		})
	})
	assert.Zero(t, pgtest.Value[int](t, pool, `SELECT count(*) FROM actions`))
}
