package contract

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/e2e/world"
)

// command prepares a program to run in a directory.
func command(t *testing.T, dir, program string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	return cmd
}

// output requires that the program succeeds.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	printed, err := cmd.Output()
	require.NoError(t, err, "%s\n%s%s", cmd, printed, &complaints)
	return string(printed)
}

func TestEachGeneratedClientSettlesATrade(t *testing.T) {
	t.Parallel()
	output(t, command(t, root, "make", "clients"))
	w := world.New(t)
	const settled = "ACTIVE_ORDER_EXISTS 140000\nCOMPLETED 100.000000\n"

	assert.Equal(t, settled, output(t, command(t, root+"/dist/clients/go", "go", "run", "./example", w.URL, w.FundedPartner("100").Token)))

	dir, modules := t.TempDir(), must(filepath.Abs(root+"/.tools/node/node_modules"))
	require.NoError(t, os.CopyFS(dir, os.DirFS(root+"/dist/clients/typescript")))
	require.NoError(t, os.Symlink(modules, dir+"/node_modules"))
	// Types that had decayed to any would accept the example too.
	require.NoError(t, os.WriteFile(dir+"/wrong.ts", []byte(`import { connect, read } from "dari-client";
		const profile = await read(connect("", "").GET("/api/partner/profile"));
		// @ts-expect-error
		profile.noSuchField;`), 0o600))
	output(t, command(t, dir, modules+"/.bin/tsc", "--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--target", "es2022", "example.js", "wrong.ts"))
	assert.Equal(t, settled, output(t, command(t, dir, "node", "-e",
		`import("./example.js").then(m => m.trade(...process.argv.slice(1)))`, w.URL, w.FundedPartner("100").Token)))
	assert.Equal(t, 2, world.Query[int](w, `SELECT count(*) FROM deposit_orders WHERE status = 'COMPLETED'`))
}

func TestTheNodeLockFileNamesNoRegistry(t *testing.T) {
	t.Parallel()
	assert.NotContains(t, string(must(os.ReadFile(root+"/.tools/node/package-lock.json"))), `"resolved"`)
}
