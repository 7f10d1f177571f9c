package localpg

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// A server's home holds these two, and belongs to the user that the server runs as.
const (
	passwordFile = "password"
	dataDir      = "data"
)

func (s *Server) home() string { return filepath.Join(s.dir, "postgres") }

// claim makes the directory and locks it against other processes.
func (s *Server) claim(dir string) (err error) {
	if s.temporary {
		if dir, err = os.MkdirTemp("", "dari-postgres-"); err != nil {
			return err
		}
	}
	if s.dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	if s.lock, err = os.Open(s.dir); err != nil {
		return err
	}
	if err := syscall.Flock(int(s.lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return fmt.Errorf("%s is in use by another run: %w", s.dir, err)
	}
	return os.WriteFile(s.LogPath(), nil, 0o600)
}

// keptVersion is the major version that made the data, or 0 if there is none yet.
func (s *Server) keptVersion() (int, error) {
	text, err := os.ReadFile(filepath.Join(s.home(), dataDir, "PG_VERSION"))
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(strings.TrimSpace(string(text)))
}

// initialize builds the home under another name, so that an interrupted first
// run leaves nothing that could be mistaken for data.
func (s *Server) initialize(ctx context.Context) error {
	draft, err := os.MkdirTemp(s.dir, "postgres-new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)

	password := filepath.Join(draft, passwordFile)
	if err := os.WriteFile(password, []byte(rand.Text()), 0o600); err != nil {
		return err
	}
	if s.user != nil {
		uid, gid := int(s.user.Uid), int(s.user.Gid)
		if err := errors.Join(os.Chown(password, uid, gid), os.Chown(draft, uid, gid)); err != nil {
			return err
		}
	}
	initdb, err := s.spawn("initdb", draft, func(home string) []string {
		args := []string{
			"--pgdata", filepath.Join(home, dataDir), "--pwfile", filepath.Join(home, passwordFile),
			"--username", superuser, "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C",
		}
		if s.temporary {
			args = append(args, "--no-sync")
		}
		return args
	})
	if err != nil {
		return err
	}
	if err := s.await(ctx, initdb); err != nil {
		return err
	}
	return os.Rename(draft, s.home())
}

// serverUser picks whom to run as, because PostgreSQL refuses to run as root.
// Kept data stays with its owner.
func serverUser(home string) (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil // To os/exec, no credential means our own.
	}
	var kept syscall.Stat_t
	if syscall.Stat(home, &kept) == nil && kept.Uid != 0 {
		return &syscall.Credential{Uid: kept.Uid, Gid: kept.Gid}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		if account, err := user.Lookup(name); err == nil {
			// macOS numbers nobody -2.
			uid, uidErr := strconv.ParseInt(account.Uid, 10, 64)
			gid, gidErr := strconv.ParseInt(account.Gid, 10, 64)
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
		}
	}
	return nil, errors.New(`PostgreSQL does not run as root, and there is no user "postgres" or "nobody" to run it as`)
}
