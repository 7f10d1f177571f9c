package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	root = "../.."
	// separator follows each block's output, so that one shell can run them all.
	separator = "\x1e"
)

var (
	shellBlock      = regexp.MustCompile("(?ms)^```(?:sh|bash|shell|console)\n(.*?)^```\n(?:\\s*^```text\n(.*?)^```\n)?")
	typeScriptBlock = regexp.MustCompile("(?ms)^```ts\n(.*?)^```\n")
)

func TestTheReadmesTradeRunsAsShown(t *testing.T) {
	t.Parallel()
	_, walkThrough, _ := strings.Cut(readPage(t, "README.md"), "\n## A trade with curl\n")
	walkThrough, _, _ = strings.Cut(walkThrough, "\n## ")
	follow(t, t.TempDir(), walkThrough)
}

func TestIntegratingRunsAsShown(t *testing.T) {
	t.Parallel()
	page, dir := readPage(t, "docs/integrating.md"), t.TempDir()
	compileTypeScript(t, dir, page)
	follow(t, dir, page+"```sh\n"+`node --input-type=module -e '
		import { trade } from "./trade.mjs";
		const order = await trade(...process.argv.slice(1));
		console.log(order.status, order.creditedUsdt, order.feeUsdt);' "$DARI" "$KEY"
		DATABASE_URL=$DEMO_DATABASE bin/dari audit`+
		"\n```\n```text\nCOMPLETED 50.000000 0.150000\nclean: … invariants hold (… ms)\n```\n")
}

func readPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, name))
	require.NoError(t, err)
	return string(text)
}

// follow does what a reader does: starts a demo, pastes its export lines and then each shell block,
// and compares what each prints with the text block under it.
func follow(t *testing.T, dir, page string) {
	t.Helper()
	blocks := shellBlock.FindAllStringSubmatch(page, -1)
	require.NotEmpty(t, blocks)
	script := "set -euo pipefail\n" + demoExports(t)
	for _, block := range blocks {
		script += block[1] + "printf '" + separator + "'\n"
	}
	self, err := os.Executable()
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(filepath.Join(dir, "bin"), 0o700))
	require.NoError(t, os.Symlink(self, filepath.Join(dir, "bin", "dari")))

	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-c", script)
	// With no proxy and no .curlrc, curl goes only where the page says.
	shell.Dir, shell.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, beMain + "=1"}
	printed, err := shell.CombinedOutput()
	outputs := strings.Split(string(printed), separator)
	for i, block := range blocks[:min(len(blocks), len(outputs))] {
		shown := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(block[2]), "…", `\S+`) + "$")
		if !shown.MatchString(outputs[i]) {
			assert.Equal(t, block[2], outputs[i], block[1])
		}
	}
	require.NoError(t, err, "in block %d", len(outputs))
}

// demoExports starts a demo, and returns the export lines that it prints for people.
func demoExports(t *testing.T) (exports string) {
	t.Helper()
	cmd := command(t, nil, "demo", "--listen", "127.0.0.1:0")
	cmd.Stderr = t.Output()
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		assert.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
		assert.NoError(t, cmd.Wait())
	})
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Dari is running.") {
			return exports
		}
		if strings.HasPrefix(strings.TrimSpace(lines.Text()), "export ") {
			exports += lines.Text() + "\n"
		}
	}
	t.Fatal("the demo ended before it was ready")
	return ""
}

// compileTypeScript checks the page's example against freshly generated types, and leaves it in dir as trade.mjs.
func compileTypeScript(t *testing.T, dir, page string) {
	t.Helper()
	example := typeScriptBlock.FindStringSubmatch(page)
	require.NotNil(t, example)
	modules, err := filepath.Abs(filepath.Join(root, ".tools/node/node_modules"))
	require.NoError(t, err)
	require.NoError(t, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "trade.mts"), []byte(example[1]), 0o600))

	generate := exec.Command("make", "-C", root, "client-typescript", "CLIENTS="+dir)
	compile := exec.Command(filepath.Join(modules, ".bin/tsc"), "--strict", "--skipLibCheck", "--module", "nodenext", "trade.mts")
	compile.Dir = dir
	for _, cmd := range []*exec.Cmd{generate, compile} {
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
}
