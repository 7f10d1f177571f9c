package rig

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"

	"dari/internal/app"
)

const (
	startTimeout = 2 * time.Minute
	// Ports come from below the ephemeral range, so that no outgoing connection takes one while its
	// process is down.
	firstPort, portCount = 20000, 12000
)

// Process is one `dari serve`. It keeps its address and its log from one life to the next.
// Its Start and Kill must not overlap.
type Process struct {
	URL     string
	LogPath string

	rig     *Rig
	address string
	env     []string
	life    atomic.Pointer[life]
}

type life struct {
	*os.Process
	ended chan struct{}
}

// Memory is a process's resident size, in bytes.
type Memory struct{ Current, Peak int64 }

// AddProcess starts another process. The sandbox's callbacks go to each in turn. Each of env, as
// "NAME=value", changes the configuration of this process alone.
func (r *Rig) AddProcess(ctx context.Context, env ...string) (*Process, error) {
	address, err := freeAddress(ctx)
	if err != nil {
		return nil, err
	}
	p := &Process{rig: r, address: address, env: env, URL: "http://" + address}
	r.Processes = append(r.Processes, p)
	p.LogPath = filepath.Join(r.LogDir, fmt.Sprintf("dari-%d.log", len(r.Processes)))
	r.onStop(func() error { p.Kill(); return nil })
	var urls []string
	for _, each := range r.Processes {
		urls = append(urls, each.URL)
	}
	r.Sandbox.SetDariURLs(urls...)
	return p, p.Start(ctx)
}

func freeAddress(ctx context.Context) (address string, err error) {
	for range 20 {
		address = "127.0.0.1:" + strconv.Itoa(firstPort+rand.IntN(portCount))
		listener, listenErr := app.Listen(ctx, address)
		if err = listenErr; err == nil {
			return address, listener.Close()
		}
	}
	return "", err
}

// Start returns once the process is ready. If it is running, it is killed first.
func (p *Process) Start(ctx context.Context) error {
	p.Kill()
	log, err := os.OpenFile(p.LogPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := p.rig.command(context.WithoutCancel(ctx), "serve", "--listen", p.address)
	cmd.Env = append(cmd.Env, p.env...)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, childAttributes()
	l, err := spawn(cmd)
	if err != nil {
		return err
	}
	p.life.Store(l)

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for !p.ready(ctx) {
		select {
		case <-l.ended:
			return fmt.Errorf("dari serve exited as it started\n%s", p.logTail())
		case <-ctx.Done():
			return fmt.Errorf("wait for dari serve: %w\n%s", ctx.Err(), p.logTail())
		case <-time.After(50 * time.Millisecond):
		}
	}
	return nil
}

func spawn(cmd *exec.Cmd) (*life, error) {
	ended, started := make(chan struct{}), make(chan error)
	go func() {
		// Linux sends the parent-death signal when the starting thread ends, so keep it.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(ended)
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait() // its log says why it ended
		}
	}()
	err := <-started
	return &life{cmd.Process, ended}, err
}

func (p *Process) ready(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.URL+"/readyz", nil)
	if err != nil {
		return false
	}
	response, err := p.rig.HTTP.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func (p *Process) logTail() []byte {
	const maxBytes = 1000
	log, _ := os.ReadFile(p.LogPath) // only adds to an error
	return log[max(0, len(log)-maxBytes):]
}

// Kill sends SIGKILL, and waits until the process is gone.
func (p *Process) Kill() {
	if l := p.life.Load(); l != nil {
		_ = l.Signal(syscall.SIGKILL) // fails only if it has exited
		<-l.ended
	}
}

// PID is zero unless the process is running.
func (p *Process) PID() int {
	l := p.life.Load()
	if l == nil {
		return 0
	}
	select {
	case <-l.ended:
		return 0
	default:
		return l.Pid
	}
}

// Memory measures the process. The peak is that of its present life.
func (p *Process) Memory() (Memory, error) {
	pid := p.PID()
	if pid == 0 {
		return Memory{}, errors.New("dari serve is not running")
	}
	return memoryOf(pid)
}
