package pg

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"dari/internal/fault"
)

const (
	connectTimeout = 5 * time.Second
	// hostTimeout is spent on each dead host that comes before the primary, so it is short.
	hostTimeout  = 2 * time.Second
	probeTimeout = 2 * time.Second
)

// parseURL makes an address with several hosts mean whichever of them takes writes.
func parseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	conn, timeout := config.ConnConfig, connectTimeout
	if slices.ContainsFunc(conn.Fallbacks, func(f *pgconn.FallbackConfig) bool { return f.Host != conn.Host || f.Port != conn.Port }) {
		conn.ValidateConnect, timeout = pgconn.ValidateConnectTargetSessionAttrsReadWrite, hostTimeout
	}
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = timeout
	}
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "dari"
	}
	return config, nil
}

// sockets are all of a process's connections to the database: its pools', River's and the listener's.
type sockets struct {
	mu      sync.Mutex
	open    map[*socket]bool
	primary string // its network address, when it was last seen
	// former is the primary before. It is not dialled for as long as this one answers.
	former string
}

type socket struct {
	net.Conn
	of *sockets
}

func (s *sockets) track(dial pgconn.DialFunc) pgconn.DialFunc {
	s.open = map[*socket]bool{}
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		s.mu.Lock()
		replaced := address == s.former
		s.mu.Unlock()
		if replaced {
			return nil, &net.OpError{Op: "dial", Net: network, Err: errors.New("another server has become the primary")}
		}
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		tracked := &socket{conn, s}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.open[tracked] = true
		return tracked, nil
	}
}

func (s *socket) Close() error {
	s.of.mu.Lock()
	defer s.of.mu.Unlock()
	delete(s.of.open, s)
	return s.Conn.Close()
}

// follow notes where the primary is, or "" for a server that refuses writes. When that changes, it
// cuts the connections to any other server: one that has gone silent would hold them for minutes.
func (s *sockets) follow(primary string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if primary == "" || (primary != s.primary && s.primary != "") {
		s.former = s.primary
		for each := range s.open {
			if each.RemoteAddr().String() != primary {
				_ = each.Conn.Close()
			}
		}
	}
	s.primary = primary
}

func (s *sockets) forgetFormer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.former = ""
}

// Ready checks, on the connection that no request shares, that the database takes writes. Called
// each second, it is also what moves a process to a new primary.
func (p *Pool) Ready(ctx context.Context) (err error) {
	defer func() {
		if err != nil {
			p.sockets.forgetFormer()
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn, release, err := p.monitor.acquire(ctx)
	if err != nil {
		return err
	}
	defer release()
	var readOnly bool
	if err := conn.QueryRow(ctx, "SELECT current_setting('transaction_read_only')::boolean").Scan(&readOnly); err != nil {
		// A connection that breaks, rather than times out, tells of a restart. Each idle one would then fail a request.
		if ctx.Err() == nil {
			p.conns.Reset()
		}
		return unavailable(err)
	}
	if readOnly {
		p.sockets.follow("")
		return fault.Unavailable.Because("the database is a standby, or is read-only").RetryIn(time.Second)
	}
	p.sockets.follow(conn.Conn().PgConn().Conn().RemoteAddr().String())
	return nil
}
