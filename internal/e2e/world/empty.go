package world

import (
	"context"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/pg/pgtest"
)

// EmptyDatabase returns the address of a database with no schema, which lasts until the test ends.
func EmptyDatabase(t testing.TB) string {
	t.Helper()
	ctx, server, name := context.WithoutCancel(t.Context()), pgtest.New(t).Conns(), Key()
	_, err := server.Exec(ctx, `CREATE DATABASE `+name)
	require.NoError(t, err)
	t.Cleanup(func() {
		_, err := server.Exec(ctx, `DROP DATABASE `+name+` WITH (FORCE)`)
		assert.NoError(t, err)
	})
	address, err := url.Parse(server.Config().ConnString())
	require.NoError(t, err)
	address.Path = name
	return address.String()
}
