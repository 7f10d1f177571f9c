package rig_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/lab/rig"
)

func TestARigServesAgainAfterAKillAndLeavesNothing(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	r, err := rig.Start(ctx, rig.Options{Postgres: map[string]string{"deadlock_timeout": "10ms"}})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Stop()) })

	p := r.Processes[0]
	first := p.PID()
	p.Kill()
	assert.Zero(t, p.PID())
	require.NoError(t, p.Start(ctx))
	assert.NotContains(t, []int{0, first}, p.PID())
	response, err := client.Bearer(r.Processes[0].URL, r.OperatorToken, r.HTTP).GetSettings(ctx)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusOK, response.StatusCode)

	memory, err := p.Memory()
	require.NoError(t, err)
	assert.Greater(t, memory.Peak, int64(1<<20))
	report, err := r.Audit(ctx)
	require.NoError(t, err)
	assert.True(t, report.Clean)

	deadlock(t, r)
	deadlocks, err := r.Deadlocks()
	require.NoError(t, err)
	assert.Equal(t, 1, deadlocks)

	require.NoError(t, r.Stop())
	assert.Zero(t, p.PID())
	assert.NoDirExists(t, r.LogDir)
	assert.NoFileExists(t, r.Postgres.LogPath())
}

func deadlock(t *testing.T, r *rig.Rig) {
	const lock = `SELECT pg_advisory_xact_lock($1)`
	crossed, ended := make(chan struct{}), make(chan struct{})
	for mine := range 2 {
		tx, err := r.DB.Conns().Begin(t.Context())
		require.NoError(t, err)
		_, err = tx.Exec(t.Context(), lock, mine)
		require.NoError(t, err)
		go func() {
			<-crossed
			_, _ = tx.Exec(t.Context(), lock, 1-mine)
			_ = tx.Rollback(t.Context())
			ended <- struct{}{}
		}()
	}
	close(crossed)
	<-ended
	<-ended
}
