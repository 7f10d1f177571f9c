package localpg_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/localpg"
)

// The test runs itself again as the owner that gets killed.
func TestServerDiesWithItsOwner(t *testing.T) {
	t.Parallel()
	const ownerDir = "LOCALPG_TEST_OWNER_DIR"
	if dir := os.Getenv(ownerDir); dir != "" {
		query(t, start(t, localpg.Options{Dir: dir}), "CREATE TABLE notes AS SELECT 'kept' AS note; TABLE notes")
		fmt.Println("ready")
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}

	dir := t.TempDir()
	owner := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	owner.Env = append(os.Environ(), ownerDir+"="+dir)
	_, err := owner.StdinPipe()
	require.NoError(t, err)
	stdout, err := owner.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, owner.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "ready\n", line)
	pidFile := filepath.Join(dir, "postgres", "data", "postmaster.pid")
	require.FileExists(t, pidFile)

	require.NoError(t, owner.Process.Kill())
	require.Error(t, owner.Wait())

	// Removing this file is the last thing that a server does.
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.NoFileExists(c, pidFile) }, time.Minute, 10*time.Millisecond)
	assert.Equal(t, "kept", query(t, start(t, localpg.Options{Dir: dir}), "TABLE notes"))
}
