// Package localpg runs a private PostgreSQL server for the demo, the tests and
// the benchmarks. The server listens on loopback only, behind a generated
// password, with its durability settings untouched.
package localpg

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

const superuser = "postgres"

// Options choose where a server keeps its data and how it is set.
type Options struct {
	// Dir keeps the data for the next run, in a subdirectory named "postgres".
	// Without it the data lasts until Stop.
	Dir string
	// Settings are further server settings, such as "shared_buffers": "512MB".
	Settings map[string]string
}

// Server is a private PostgreSQL. It is safe for concurrent use.
type Server struct {
	settings  map[string]string
	dir       string
	temporary bool
	lock      *os.File
	user      *syscall.Credential // nil unless this process is root
	binaries  installation
	password  string
	port      string

	mu      sync.Mutex
	running *process
	stopped bool
}

// Start returns once the server accepts connections. ctx bounds only the start;
// the server runs until Stop.
func Start(ctx context.Context, options Options) (*Server, error) {
	s := &Server{settings: options.Settings, temporary: options.Dir == ""}
	if err := s.start(ctx, options.Dir); err != nil {
		return nil, errors.Join(fmt.Errorf("start a private PostgreSQL: %w", err), s.Stop())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, dir string) (err error) {
	if err := s.claim(dir); err != nil {
		return err
	}
	if s.user, err = serverUser(s.home()); err != nil {
		return err
	}
	major, err := s.keptVersion()
	if err != nil {
		return err
	}
	if s.binaries, err = locate(ctx, s.user, major); err != nil {
		return err
	}
	if major == 0 {
		if err := s.initialize(ctx); err != nil {
			return err
		}
	}
	password, err := os.ReadFile(filepath.Join(s.home(), passwordFile))
	if err != nil {
		return err
	}
	s.password = string(password)

	// Another program may take the port between our choosing and the server's binding it.
	for range 3 {
		if s.port, err = freePort(ctx); err != nil {
			return err
		}
		if err = s.launch(ctx); !errors.Is(err, errPortTaken) {
			break
		}
	}
	return err
}

// URL connects as the superuser to the database "postgres".
func (s *Server) URL() string {
	u := url.URL{
		Scheme:   "postgres",
		User:     url.UserPassword(superuser, s.password),
		Host:     s.Address(),
		Path:     "postgres",
		RawQuery: "sslmode=disable",
	}
	return u.String()
}

// BinDir holds the programs that go with this server, such as pgbench and pg_dump.
func (s *Server) BinDir() string { return s.binaries.bin }

// LogPath is the file with the server's messages since Start.
func (s *Server) LogPath() string { return filepath.Join(s.dir, "postgres.log") }

// Crash ends every server process at once, without a checkpoint, so that
// Restart has to recover from the write-ahead log.
func (s *Server) Crash() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.end(immediateShutdown)
}

// Restart brings the server back at the same URL, after shutting it down if it is running.
func (s *Server) Restart(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return errors.New("restart PostgreSQL: it has been stopped")
	}
	s.end(fastShutdown)
	if err := s.launch(ctx); err != nil {
		return fmt.Errorf("restart PostgreSQL: %w", err)
	}
	return nil
}

// Stop shuts the server down and removes its data, unless Options.Dir keeps it.
// Calling it again does nothing.
func (s *Server) Stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return nil
	}
	s.stopped = true
	var errs []error
	if s.temporary {
		s.end(immediateShutdown)
		errs = append(errs, os.RemoveAll(s.dir))
	} else {
		s.end(fastShutdown)
	}
	if s.binaries.release != nil {
		errs = append(errs, s.binaries.release())
	}
	if s.lock != nil {
		errs = append(errs, s.lock.Close())
	}
	return errors.Join(errs...)
}
