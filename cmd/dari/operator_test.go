package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestTheHostMakesAndDisablesPeople(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	operator := func(args ...string) string {
		stdout, stderr, exit := run(t, w.Env, append([]string{"operator"}, args...)...)
		require.Zero(t, exit, stderr)
		return strings.TrimSpace(stdout)
	}
	raiseLimit := func(who *world.Caller, usdt string) *world.Reply {
		return who.Do("PATCH /api/admin/settings", map[string]any{"approvalUsdt": usdt})
	}
	operator("create", "--login", "Test")
	raiseLimit(w.As(operator("create", "--name", "script", "--for", "test")), "1").Want(http.StatusOK) // all one person

	other := w.As(operator("create", "--name", "Back Office"))
	raiseLimit(w.Operator, "2").Want(http.StatusAccepted)
	operator("disable", "back office")
	raiseLimit(other, "2").Refused(fault.Unauthorized)
	raiseLimit(w.Operator, "2").Want(http.StatusOK)
	assert.Regexp(t, `^test +ADMIN +active\s+back office +ADMIN +disabled$`, operator("list"))
}

func TestAFailedAuditOnTheHostHalts(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Corrupted = true
	w.Partner()
	w.Exec(`UPDATE partitions SET balance_usdt = 1 WHERE network = 'TRON'`)
	_, _, exit := run(t, w.Env, "audit")
	assert.Equal(t, 1, exit)
	assert.True(t, world.OK[client.Halt](w.Operator.GetHalt(w.Ctx)).Halted)
}
