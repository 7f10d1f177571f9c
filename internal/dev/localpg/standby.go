package localpg

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

// Standby starts a second server that follows this one synchronously. Its data lasts until its Stop.
func (s *Server) Standby(ctx context.Context) (*Server, error) {
	standby := &Server{settings: s.settings, temporary: true, user: s.user, password: s.password}
	standby.binaries.bin = s.binaries.bin
	err := standby.claim("")
	if err == nil {
		err = os.Mkdir(standby.home(), 0o700)
	}
	if err == nil && s.user != nil {
		err = os.Chown(standby.home(), int(s.user.Uid), int(s.user.Gid))
	}
	if err == nil {
		standby.port, err = freePort(ctx)
	}
	if err == nil {
		err = standby.Follow(ctx, s)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start a standby: %w", err), standby.Stop())
	}
	return standby, nil
}

// Follow replaces the server's data with a copy of the primary's. It returns once the primary
// waits for this server at each commit.
func (s *Server) Follow(ctx context.Context, primary *Server) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.end(immediateShutdown)
	if err := os.RemoveAll(filepath.Join(s.home(), dataDir)); err != nil {
		return err
	}
	copying, err := s.spawn("pg_basebackup", s.home(), func(home string) []string {
		return []string{"--dbname", primary.URL(), "--pgdata", filepath.Join(home, dataDir), "--write-recovery-conf", "--checkpoint=fast", "--no-sync"}
	})
	if err == nil {
		err = s.await(ctx, copying)
	}
	if err == nil {
		err = s.launch(ctx)
	}
	if err != nil {
		return err
	}
	return primary.until(ctx, "SELECT EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')",
		"ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()")
}

// await waits for one of PostgreSQL's programs to finish.
func (s *Server) await(ctx context.Context, p *process) error {
	select {
	case <-ctx.Done():
		p.end(syscall.SIGTERM)
		return ctx.Err()
	case <-p.exited:
	}
	if p.err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(p.cmd.Path), p.err, s.logTail())
	}
	return nil
}

// Promote makes a standby take writes.
func (s *Server) Promote(ctx context.Context) error {
	return s.until(ctx, "SELECT NOT pg_is_in_recovery()", "SELECT pg_promote(wait => false)")
}

// until runs the statements, and then waits for a query to say true.
func (s *Server) until(ctx context.Context, query string, statements ...string) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	conn, err := pgx.Connect(ctx, s.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	for done := false; ; time.Sleep(10 * time.Millisecond) {
		if err := conn.QueryRow(ctx, query).Scan(&done); err != nil || done {
			return err
		}
	}
}

// Address is the server's host and port.
func (s *Server) Address() string { return net.JoinHostPort(loopback, s.port) }

// URLWith names this server and then another.
func (s *Server) URLWith(other *Server) string {
	return strings.Replace(s.URL(), s.Address(), s.Address()+","+other.Address(), 1)
}

// PID is the postmaster's, while it runs.
func (s *Server) PID() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.running.cmd.Process.Pid
}
