package localpg_test

import (
	"net"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/localpg"
)

func start(t *testing.T, options localpg.Options) *localpg.Server {
	t.Helper()
	server, err := localpg.Start(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Stop()) })
	return server
}

// query runs statements and returns the first value that the last one gives.
func query(t *testing.T, server *localpg.Server, statements string) string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), server.URL())
	require.NoError(t, err)
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), statements).ReadAll()
	require.NoError(t, err)
	return string(results[len(results)-1].Rows[0][0])
}

func TestServerIsPrivateAndDurable(t *testing.T) {
	t.Parallel()
	server := start(t, localpg.Options{Settings: map[string]string{"work_mem": "7MB", "listen_addresses": "localhost"}})

	for name, want := range map[string]string{
		"server_encoding": "UTF8", "fsync": "on", "synchronous_commit": "on", "work_mem": "7MB",
		"listen_addresses": "127.0.0.1", "unix_socket_directories": "",
	} {
		assert.Equal(t, want, query(t, server, "SHOW "+name), name)
	}
	assert.FileExists(t, filepath.Join(server.BinDir(), "pg_dump"))

	wrong, err := url.Parse(server.URL())
	require.NoError(t, err)
	wrong.User = url.UserPassword("postgres", "postgres")
	_, err = pgx.Connect(t.Context(), wrong.String())
	require.ErrorContains(t, err, "password authentication failed")

	require.NoError(t, server.Stop())
	assert.NoDirExists(t, filepath.Dir(server.LogPath()))
	assert.Error(t, server.Restart(t.Context()))
}

func TestCrashLosesNoCommit(t *testing.T) {
	t.Parallel()
	server := start(t, localpg.Options{})
	query(t, server, "CREATE TABLE notes (note text); INSERT INTO notes VALUES ('다리') RETURNING note")

	server.Crash()
	_, err := pgx.Connect(t.Context(), server.URL())
	require.Error(t, err)

	require.NoError(t, server.Restart(t.Context()))
	assert.Equal(t, "다리", query(t, server, "SELECT note FROM notes"))
	log, err := os.ReadFile(server.LogPath())
	require.NoError(t, err)
	assert.Contains(t, string(log), "automatic recovery in progress")
}

func TestDirKeepsDataBehindAClosedParent(t *testing.T) {
	t.Parallel()
	parent := t.TempDir()
	require.NoError(t, os.Chmod(parent, 0o700))
	options := localpg.Options{Dir: filepath.Join(parent, "내 데이터's $HOME")}

	first := start(t, options)
	query(t, first, "CREATE TABLE notes (note text); INSERT INTO notes VALUES ('kept') RETURNING note")
	_, err := localpg.Start(t.Context(), options)
	require.ErrorContains(t, err, "in use by another run")
	require.NoError(t, first.Stop())

	second := start(t, options)
	assert.Equal(t, "kept", query(t, second, "SELECT note FROM notes"))
	info, err := os.Stat(parent)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), info.Mode().Perm())
}

func TestFailedStartsSayWhy(t *testing.T) {
	t.Parallel()

	t.Run("an unknown setting", func(t *testing.T) {
		t.Parallel()
		_, err := localpg.Start(t.Context(), localpg.Options{Settings: map[string]string{"no_such_setting": "1"}})
		assert.ErrorContains(t, err, `unrecognized configuration parameter "no_such_setting"`)
	})

	t.Run("data of another version", func(t *testing.T) {
		t.Parallel()
		dir := t.TempDir()
		version := filepath.Join(dir, "postgres", "data", "PG_VERSION")
		require.NoError(t, os.MkdirAll(filepath.Dir(version), 0o700))
		require.NoError(t, os.WriteFile(version, []byte("99\n"), 0o600))
		_, err := localpg.Start(t.Context(), localpg.Options{Dir: dir})
		require.ErrorContains(t, err, "made by PostgreSQL 99")
		assert.FileExists(t, version)
	})

	t.Run("a port taken during a crash", func(t *testing.T) {
		t.Parallel()
		server := start(t, localpg.Options{})
		server.Crash()
		address, err := url.Parse(server.URL())
		require.NoError(t, err)
		squatter, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address.Host)
		require.NoError(t, err)
		defer squatter.Close()
		assert.ErrorContains(t, server.Restart(t.Context()), "the port is taken")
	})
}

func TestWrongBinDirIsNamed(t *testing.T) {
	t.Setenv("DARI_PG_BIN", t.TempDir())
	_, err := localpg.Start(t.Context(), localpg.Options{})
	assert.ErrorContains(t, err, "DARI_PG_BIN names no PostgreSQL")
}
