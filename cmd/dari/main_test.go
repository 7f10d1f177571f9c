package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/demo"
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

func TestTheFirstAdminSignsIn(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	password, stderr, exit := run(t, w.Env, "operator", "create", "--login", "Ops")
	require.Zero(t, exit, stderr)
	w.As("").Do("POST /console/sign-in", "login=ops&password="+strings.TrimSpace(password)).Want(http.StatusSeeOther)
	_, stderr, exit = run(t, w.Env, "operator", "create", "--login", "ops")
	assert.NotZero(t, exit)
	assert.Contains(t, stderr, "login is taken")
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

func TestDemoTradesIsJoinedAndKeepsItsData(t *testing.T) {
	t.Parallel()
	w := world.New(t) // only to read replies
	data := filepath.Join(t.TempDir(), "new", "data")
	start := func() (*exec.Cmd, *demo.Demo) {
		cmd := command(t, nil, "demo", "--json", "--listen", "127.0.0.1:0", "--data", data)
		return cmd, launch(t, cmd)()
	}
	stop := func(cmd *exec.Cmd) {
		require.NoError(t, cmd.Process.Signal(os.Interrupt))
		require.NoError(t, cmd.Wait())
	}
	process, first := start()
	joined := command(t, first.Env, "serve", "--listen", "127.0.0.1:0")
	shop := client.Bearer(launch(t, joined)().URL, first.Samples.Shop.APIKey, http.DefaultClient)
	order := world.Decode[client.DepositOrder](w.Read(shop.CreateDepositOrder(w.Ctx, &client.CreateDepositOrderParams{IdempotencyKey: "k"},
		client.NewDepositOrder{PartnerUserID: "b", PayerName: "김민수", AmountKRW: 1_000_001})))
	require.Len(t, order.Legs, 3)
	assert.EqualValues(t, 180_001, order.Legs[2].AmountKRW)
	stop(joined)
	stop(process)
	_, _, exit := run(t, first.Env, "migrate")
	assert.Equal(t, exitFailure, exit, "its PostgreSQL has stopped too")

	_, second := start()
	assert.Equal(t, first.Samples, second.Samples)
	operator := client.Bearer(second.URL, first.OperatorToken, http.DefaultClient)
	assert.Len(t, world.Decode[client.PartnerList](w.Read(operator.ListPartners(w.Ctx, nil))).Items, 4)
	assert.EqualValues(t, 1800, world.Decode[client.Settings](w.Read(operator.GetSettings(w.Ctx))).AutoPauseSeconds)
	exchange := client.Bearer(second.URL, first.Samples.Exchange.APIKey, http.DefaultClient)
	seller := world.Decode[client.Member](w.Read(exchange.GetMember(w.Ctx, demo.Sellers[0].UserID)))
	assert.Equal(t, demo.Sellers[0].AccountNumber, *seller.AccountNumber)
	assert.True(t, seller.PauseAt.After(seller.CreatedAt.AddDate(0, 11, 0)))
	_, stderr, exit := run(t, second.Env, "audit")
	assert.Zero(t, exit, stderr)
}

func TestDemoRunsTwiceOnAGivenDatabase(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	for range 2 {
		cmd := command(t, map[string]string{"DATABASE_URL": url}, "demo", "--json", "--empty", "--listen", "127.0.0.1:0")
		running := launch(t, cmd)()
		assert.Equal(t, url, running.DatabaseURL)
		assert.Nil(t, running.Samples)
		require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
		require.NoError(t, cmd.Wait())
	}
}
