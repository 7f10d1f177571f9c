package main

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/alecthomas/kong"
)

// linkedCommit is set with -ldflags, as the Makefile and the container file do.
var linkedCommit string

// archivedCommit is filled in by `git archive`.
//
//go:embed commit.txt
var archivedCommit string

var commitName = regexp.MustCompile(`^[0-9a-f]{7,64}`)

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("dari %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// versionFlag is kong's, but works the version out only when asked.
type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error {
	defer app.Exit(0)
	return versionCommand{}.Run()
}

// version is what Go stamped on the build, with the commit if that does not name it already.
var version = sync.OnceValue(func() string {
	build, _ := debug.ReadBuildInfo() // missing only outside a module
	var stamped string
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			stamped = setting.Value
		}
	}
	// An archive may be unpacked inside another repository, whose commit the other two would then name.
	commit := cmp.Or(commitName.FindString(archivedCommit), linkedCommit, stamped)
	if commit == "" {
		commit = checkedOutCommit()
	}
	return nameVersion(build.Main.Version, commit)
})

func nameVersion(stamp, commit string) string {
	const shown = 12
	commit = commit[:min(len(commit), shown)]
	switch {
	case stamp == "" || stamp == "(devel)":
		return cmp.Or(commit, "unknown")
	case strings.Contains(stamp, commit):
		return stamp
	}
	return stamp + "+" + commit
}

// checkedOutCommit is for `go run` and -buildvcs=false, which stamp nothing: it asks the clone that
// the program was built in what was checked out when it was built.
func checkedOutCommit() string {
	_, source, _, _ := runtime.Caller(0)
	program, _ := os.Executable() // if this fails, so does Stat
	built, err := os.Stat(program)
	if err != nil {
		return ""
	}
	if !filepath.IsAbs(source) { // -trimpath has hidden the clone, but the program may lie in it
		source = program
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	then := "HEAD@{" + built.ModTime().UTC().Format(time.RFC3339) + "}"
	// The second name makes git fail in a repository that is not Dari's.
	named, err := exec.CommandContext(ctx, "git", "-C", filepath.Dir(source), "rev-parse", then, then+":cmd/dari/commit.txt").Output()
	if err != nil {
		return ""
	}
	return commitName.FindString(string(named))
}
