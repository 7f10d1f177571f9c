package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	oldestMajor   = 15
	downloadMajor = 18

	// Root's own cache is closed to the user that the server runs as.
	rootCacheDir = "/var/cache/dari"
)

// Where Debian, Red Hat, Alpine, Homebrew and Postgres.app put a server without putting it on PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/usr/libexec/postgresql*",
	"/usr/local/pgsql/bin",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

type installation struct {
	bin     string
	release func() error // set for a download, which is leased from its cache
}

// locate finds programs of the given major version; 0 means any that Dari runs on.
func locate(ctx context.Context, user *syscall.Credential, major int) (installation, error) {
	if bin := os.Getenv("DARI_PG_BIN"); bin != "" {
		bin, err := usable(ctx, bin, user, major)
		if err != nil {
			return installation{}, fmt.Errorf("DARI_PG_BIN names no PostgreSQL that can be used: %w", err)
		}
		return installation{bin: bin}, nil
	}
	for _, candidate := range candidates() {
		if bin, err := usable(ctx, candidate, user, major); err == nil {
			return installation{bin: bin}, nil
		}
	}
	switch {
	case ctx.Err() != nil:
		return installation{}, ctx.Err()
	case major != 0 && major != downloadMajor:
		return installation{}, fmt.Errorf("the data was made by PostgreSQL %d: install that version, or use another directory", major)
	}
	downloaded, err := download(ctx, user)
	if err != nil {
		return installation{}, fmt.Errorf("PostgreSQL %d or later is not installed, and could not be downloaded: %w\n"+
			"Install it (%s), or set DARI_PG_BIN to its bin directory, or DATABASE_URL to a running server",
			oldestMajor, err, installHint)
	}
	return downloaded, nil
}

func candidates() []string {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	if conda := os.Getenv("CONDA_PREFIX"); conda != "" {
		dirs = append(dirs, filepath.Join(conda, "bin"))
	}
	if home, err := os.UserHomeDir(); err == nil {
		dirs = append(dirs, filepath.Join(home, ".cache/dari/postgresql/bin")) // where .ci/install puts conda-forge's
	}
	for _, pattern := range usualPlaces {
		matches, _ := filepath.Glob(pattern) // fails only on a malformed pattern
		slices.Reverse(matches)              // newest first
		dirs = append(dirs, matches...)
	}
	return slices.DeleteFunc(dirs, func(dir string) bool { return !filepath.IsAbs(dir) })
}

// usable runs the server's program as its user, which shows both that this is
// allowed and which version it is. It returns the directory behind any links.
func usable(ctx context.Context, bin string, user *syscall.Credential, major int) (string, error) {
	initdb, err := filepath.EvalSymlinks(filepath.Join(bin, "initdb"))
	if err != nil {
		return "", err
	}
	if bin, err = filepath.Abs(filepath.Dir(initdb)); err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, filepath.Join(bin, "postgres"), "--version")
	cmd.Dir = "/"
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: user}
	output, err := cmd.Output()
	if errors.Is(err, fs.ErrPermission) && user != nil {
		return "", fmt.Errorf("PostgreSQL does not run as root, and user %d cannot reach it: %w", user.Uid, err)
	}
	if err != nil {
		return "", err
	}
	var found int
	if _, err := fmt.Sscanf(string(output), "postgres (PostgreSQL) %d", &found); err != nil {
		return "", fmt.Errorf("read its version: %w", err)
	}
	switch {
	case major != 0 && found != major:
		return "", fmt.Errorf("it is version %d, and the data was made by PostgreSQL %d", found, major)
	case found < oldestMajor:
		return "", fmt.Errorf("it is version %d, and Dari needs %d or later", found, oldestMajor)
	}
	return bin, nil
}

// download fetches a build whose checksum embedded-postgres pins, or finds it in the cache.
func download(ctx context.Context, user *syscall.Credential) (installation, error) {
	slog.InfoContext(ctx, "PostgreSQL is not installed; using a downloaded copy", "version", embedded.V18)
	var provider embedded.DownloadProvider
	if user != nil {
		provider.CacheDir = rootCacheDir
	}
	got, err := provider.Acquire(ctx, embedded.BinaryRequest{Version: embedded.V18, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return installation{}, err
	}
	if user != nil {
		if err := openToAll(rootCacheDir); err != nil {
			return installation{}, errors.Join(err, got.Release())
		}
	}
	return installation{bin: filepath.Join(got.Dir, "bin"), release: got.Release}, nil
}

// openToAll is chmod -R a+rX.
func openToAll(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		owner := info.Mode().Perm() & 0o500
		return os.Chmod(path, info.Mode().Perm()|owner>>3|owner>>6)
	})
}
