package localpg

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	loopback     = "127.0.0.1"
	startTimeout = 2 * time.Minute // recovery after a crash under load is slow
	stopTimeout  = 30 * time.Second

	fastShutdown      = syscall.SIGINT
	immediateShutdown = syscall.SIGQUIT
)

var errPortTaken = errors.New("the port is taken")

type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
	err    error // set before exited is closed
}

// spawn starts one of PostgreSQL's programs, with its output in the log. args
// is given the name by which the program can reach home.
func (s *Server) spawn(program, home string, args func(home string) []string) (*process, error) {
	log, err := os.OpenFile(s.LogPath(), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	dir, err := os.Open(home)
	if err != nil {
		return nil, err
	}
	defer dir.Close()

	cmd := exec.Command(filepath.Join(s.binaries.bin, program)) //nolint:noctx // It outlives the context that starts it.
	cmd.Args = append(cmd.Args, args(share(cmd, dir, s.user))...)
	cmd.Dir = "/"
	cmd.Env = append(slices.DeleteFunc(os.Environ(), overridesPostgres), "LC_ALL=C")
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = childAttributes(s.user)

	p := &process{cmd: cmd, exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux sends the parent-death signal when the starting thread ends, so keep it.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

func overridesPostgres(variable string) bool { return strings.HasPrefix(variable, "PG") }

// end signals the process and waits for it, and kills it if that takes too long.
func (p *process) end(signal syscall.Signal) {
	_ = p.cmd.Process.Signal(signal) // fails only if it has exited
	select {
	case <-p.exited:
	case <-time.After(stopTimeout):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

func (s *Server) end(signal syscall.Signal) {
	if s.running != nil {
		s.running.end(signal)
		s.running = nil
	}
}

// launch starts the server and waits until it takes our password, which no
// other server on the port would.
func (s *Server) launch(ctx context.Context) (err error) {
	s.running, err = s.spawn("postgres", s.home(), func(home string) []string {
		args := []string{"-D", filepath.Join(home, dataDir), "--max_connections=300", "--wal_retrieve_retry_interval=100ms"}
		for name, value := range s.settings {
			args = append(args, "-c", name+"="+value)
		}
		return append(args, "--listen_addresses="+loopback, "--port="+s.port, "--unix_socket_directories=")
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		conn, err := pgconn.Connect(ctx, s.URL()+"&connect_timeout=5")
		if err == nil {
			return conn.Close(ctx)
		}
		select {
		case <-s.running.exited:
			tail := s.logTail()
			if strings.Contains(tail, "could not bind") {
				return fmt.Errorf("%w\n%s", errPortTaken, tail)
			}
			return fmt.Errorf("the server exited\n%s", tail)
		case <-ctx.Done():
			return fmt.Errorf("wait for the server: %w\n%s", errors.Join(ctx.Err(), err), s.logTail())
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (s *Server) logTail() string {
	const maxBytes = 1000
	log, _ := os.ReadFile(s.LogPath()) // only adds to an error
	return strings.TrimSpace(string(log[max(0, len(log)-maxBytes):]))
}

func freePort(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(loopback, "0"))
	if err != nil {
		return "", err
	}
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, err
}
