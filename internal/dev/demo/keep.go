package demo

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"dari/internal/dev/sandbox"
)

const (
	sandboxFile = "sandbox.json"
	// saveInterval is the most that the sandbox forgets if the demo is killed.
	saveInterval = time.Second
)

// A keptSandbox has its address too, since webhook endpoints name it.
type keptSandbox struct {
	Address string `json:"address"`
	sandbox.State
}

// serveSandbox carries on from the sandbox of the last run, if there is a data directory.
func (d *Demo) serveSandbox(ctx context.Context, dir string, options sandbox.Options, log *slog.Logger) (err error) {
	kept, path := keptSandbox{Address: anyLoopbackPort}, filepath.Join(dir, sandboxFile)
	if dir != "" {
		text, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(text, &kept)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("read %s: %w", path, err)
		}
	}
	options.State = kept.State
	if d.Sandbox, err = ServeSandbox(ctx, kept.Address, options, log); err != nil {
		if d.Sandbox, err = ServeSandbox(ctx, anyLoopbackPort, options, log); err != nil {
			return err
		}
	}
	d.SandboxURL, d.stops = d.Sandbox.URL, append(d.stops, d.Sandbox.Stop)
	if dir != "" {
		d.stops = append(d.stops, d.keepSandbox(path))
	}
	return nil
}

// keepSandbox saves the sandbox whenever it has changed, and once more when it is stopped.
func (d *Demo) keepSandbox(path string) (stop func() error) {
	var saved []byte
	save := func() error {
		text, err := json.Marshal(keptSandbox{strings.TrimPrefix(d.SandboxURL, "http://"), d.Sandbox.Save()})
		if err != nil || bytes.Equal(text, saved) {
			return err
		}
		if err = replaceFile(path, text); err == nil {
			saved = text
		}
		return err
	}
	stopping, stopped := make(chan struct{}), make(chan error)
	go func() {
		for {
			select {
			case <-stopping:
				stopped <- save()
				return
			case <-time.After(saveInterval):
				_ = save() // the last one reports a failure
			}
		}
	}()
	return func() error { close(stopping); return <-stopped }
}
