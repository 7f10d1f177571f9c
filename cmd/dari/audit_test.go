package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestAnAuditByCommandIsStoredAndRaisesItsAlert(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.FundedPartner("100")
	w.Eventually("the first audit has run", func() bool { return world.Query[bool](w, `SELECT EXISTS (SELECT FROM audit_result)`) })
	w.Corrupted = true
	w.Exec(`UPDATE partitions SET balance_usdt = balance_usdt + 1`)

	stdout, _, exit := run(t, map[string]string{"DATABASE_URL": w.Env["DATABASE_URL"]}, "audit")
	assert.Equal(t, 1, exit)
	assert.Contains(t, stdout, "partition-balance")
	assert.False(t, world.Decode[client.AuditReport](w.Operator.Do("GET /api/admin/audit", nil)).Clean)
	assert.Contains(t, string(w.Operator.Do("GET /api/admin/alerts", nil).Body), "AUDIT_FAILED")
}
