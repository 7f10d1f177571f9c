package chaos

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/url"
	"sync/atomic"

	"dari/internal/app"
)

// committed is PostgreSQL's message that a COMMIT has succeeded.
var committed = []byte("C\x00\x00\x00\x0bCOMMIT\x00")

// relay stands between one process and PostgreSQL, to cut a connection at the worst moment: after
// a commit, and before the process has heard of it.
type relay struct {
	url, password string
	// toLose is how many of the next commits get no reply.
	toLose atomic.Int32

	listener net.Listener
	// server is the primary's address. It moves, as a name or a virtual address would.
	server atomic.Pointer[string]
	tally  *tally
}

func startRelay(ctx context.Context, databaseURL string, t *tally) (*relay, error) {
	address, err := url.Parse(databaseURL)
	if err != nil {
		return nil, err
	}
	r := &relay{tally: t}
	r.server.Store(new(address.Host))
	if r.listener, err = app.Listen(ctx, "127.0.0.1:0"); err != nil {
		return nil, err
	}
	address.Host = r.listener.Addr().String()
	r.url = address.String()
	r.password, _ = address.User.Password()
	go func() {
		for {
			client, err := r.listener.Accept()
			if err != nil {
				return
			}
			go r.carry(ctx, client)
		}
	}()
	return r, nil
}

func (r *relay) close() { _ = r.listener.Close() }

func (r *relay) carry(ctx context.Context, client net.Conn) {
	defer client.Close()
	server, err := new(net.Dialer).DialContext(ctx, "tcp", *r.server.Load())
	if err != nil {
		return
	}
	defer server.Close()
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.Close()
	}()
	for reply := make([]byte, 32<<10); ; {
		n, err := server.Read(reply)
		if r.toLose.Load() > 0 && bytes.Contains(reply[:n], committed) {
			r.toLose.Add(-1)
			r.tally.count("replies to COMMIT lost")
			return
		}
		if _, unsent := client.Write(reply[:n]); err != nil || unsent != nil {
			return
		}
	}
}
