package main

import (
	"bufio"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
)

func TestEveryCommandAndFlagExplainsItself(t *testing.T) {
	t.Parallel()
	overview, _, _ := run(t, nil)
	for _, leaf := range kong.Must(&commands{}).Model.Leaves(true) {
		assert.Contains(t, overview, leaf.Path())
		stdout, stderr, exit := run(t, nil, append(strings.Fields(leaf.Path()), "--help")...)
		assert.Zero(t, exit, stderr)
		assert.NotEmpty(t, leaf.Help, leaf.Path())
		for _, flag := range leaf.Flags {
			assert.Contains(t, stdout, "--"+flag.Name)
			assert.NotEmpty(t, flag.Help, flag.Name)
		}
	}
}

func TestVersionNamesTheBuild(t *testing.T) {
	t.Parallel()
	for _, asked := range []string{"version", "--version"} {
		stdout, _, exit := run(t, nil, asked)
		assert.Zero(t, exit)
		assert.Regexp(t, `^dari \S+ `+regexp.QuoteMeta(runtime.Version()+" "+runtime.GOOS+"/"+runtime.GOARCH+"\n"), stdout)
	}
}

func TestDariRunsAgainstTheSandboxCommand(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	cmd := command(t, nil, "sandbox", "--listen", "127.0.0.1:0", "--dari-url", w.URL)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		assert.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
		assert.NoError(t, cmd.Wait())
	})
	printed := map[string]string{}
	for lines := bufio.NewScanner(stdout); lines.Scan() && strings.HasPrefix(lines.Text(), "export "); {
		name, value, _ := strings.Cut(strings.TrimPrefix(lines.Text(), "export "), "=")
		printed[name] = value
	}
	for name := range w.Outside.Env {
		require.NotEmpty(t, printed[name], name)
		w.Env[name] = printed[name]
	}

	shop := client.Bearer(w.NewProcess().URL, w.Partner().Token, http.DefaultClient)
	assert.Contains(t, string(w.Read(shop.ListDepositAddresses(w.Ctx, nil)).Want(http.StatusOK).Body), `"address":"T`)
}
