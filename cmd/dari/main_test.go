package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/client"
	"dari/internal/demo"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
	"dari/internal/secret"
)

// With this variable set, the test binary is the program.
const beMain = "DARI_TEST_BE_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(beMain) != "" {
		main()
		return
	}
	pgtest.Main(m)
}

func command(t *testing.T, env map[string]string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), beMain+"=1", "DATABASE_URL=", "DARI_SECRET_KEY=")
	for name, value := range env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

func run(t *testing.T, env map[string]string, args ...string) (stdout, stderr string, exit int) {
	t.Helper()
	var out, errs bytes.Buffer
	cmd := command(t, env, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	_ = cmd.Run()
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// launch starts a command. ready waits for the first line of its output that has a URL, and decodes it.
func launch(t *testing.T, cmd *exec.Cmd) (ready func() *demo.Demo) {
	t.Helper()
	output, w, err := os.Pipe()
	require.NoError(t, err)
	cmd.Stdout, cmd.Stderr = w, w
	require.NoError(t, cmd.Start())
	require.NoError(t, w.Close())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
		_ = output.Close()
	})
	return func() *demo.Demo {
		var said string
		for lines := bufio.NewScanner(output); lines.Scan(); said += lines.Text() + "\n" {
			var d demo.Demo
			if json.Unmarshal(lines.Bytes(), &d) == nil && d.URL != "" {
				go func() { _, _ = io.Copy(io.Discard, output) }()
				return &d
			}
		}
		t.Fatal("it ended before it was ready:\n" + said)
		return nil
	}
}

func TestMistakesAreNamed(t *testing.T) {
	t.Parallel()
	for _, mistake := range []struct {
		args, says string
		exit       int
	}{
		{"serv", `did you mean "serve"`, exitUsage},
		{"serve --port 1", "unknown flag --port", exitUsage},
		{"serve", "DARI_SECRET_KEY must be set", exitFailure},
		{"migrate", "DATABASE_URL is not set", exitFailure},
		{"demo --listen nowhere", "--listen", exitFailure},
	} {
		stdout, stderr, exit := run(t, nil, strings.Fields(mistake.args)...)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, mistake.says)
		assert.Equal(t, mistake.exit, exit, mistake.args)
	}
}

func TestProcessesStartTogetherOnAnEmptyDatabase(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Stop()
	w.Exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public`)
	var starts []func() *demo.Demo
	for range 3 {
		starts = append(starts, launch(t, command(t, w.Env, "serve", "--listen", "127.0.0.1:0")))
	}
	token, stderr, exit := run(t, w.Env, "operator", "create", "--name", "first")
	require.Zero(t, exit, stderr)
	for _, ready := range starts {
		operator := client.Bearer(ready().URL, strings.TrimSpace(token), http.DefaultClient)
		w.Read(operator.GetSettings(w.Ctx)).Want(http.StatusOK)
	}
}

func TestSIGTERMLetsARequestFinish(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	serve := command(t, w.Env, "serve", "--listen", "127.0.0.1:0")
	url := launch(t, serve)().URL

	commit := w.Hold(`LOCK TABLE blocks IN SHARE MODE`)
	answered := make(chan *world.Reply)
	go func() {
		answered <- w.Read(client.Bearer(url, shop.Token, http.DefaultClient).BlockUser(w.Ctx, "u", client.BlockReason{}))
	}()
	w.AwaitBlocked(1)
	require.NoError(t, serve.Process.Signal(syscall.SIGTERM))
	w.Eventually("it takes no new request", func() bool {
		response, err := http.Get(url + "/healthz")
		return err != nil || response.Body.Close() != nil
	})
	commit()
	(<-answered).Want(http.StatusOK)
	assert.NoError(t, serve.Wait())
}

func TestRotateKey(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	w.Partner().Member("s", "홍길동")
	oldKey := w.Env["DARI_SECRET_KEY"]
	w.Env["DARI_SECRET_KEY"] = secret.NewCode("new_secret")
	_, stderr, exit := run(t, w.Env, "serve", "--listen", "127.0.0.1:0")
	assert.Equal(t, exitFailure, exit)
	assert.Contains(t, stderr, "DARI_SECRET_KEY is not the key")

	w.Env["DARI_OLD_SECRET_KEYS"] = oldKey
	stdout, stderr, exit := run(t, w.Env, "rotate-key")
	require.Zero(t, exit, stderr)
	assert.Contains(t, stdout, "bank_accounts.number_sealed: 1 encrypted again, 0 remaining")
	delete(w.Env, "DARI_OLD_SECRET_KEYS")
	w.Restart()
}
