package demo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dari/internal/secret"
)

const (
	stateFile = "demo.json"
	// A given database outlives a demo that has nowhere to keep a key. With this one the next demo
	// can open it, and neither can open a database that holds anything real.
	publicSecretKey = "public-demo-key-never-use-it-for-real-data"
)

// state is what a data directory keeps beside the database.
type state struct {
	SecretKey     string   `json:"secretKey"`
	SandboxSeed   string   `json:"sandboxSeed"`
	OperatorToken string   `json:"operatorToken"`
	Samples       *Samples `json:"samples"`
}

// loadState saves a new key before anything is encrypted with it.
func loadState(options Options) (state, error) {
	s := state{SecretKey: secret.NewCode("demo_secret"), SandboxSeed: secret.NewCode("seed")}
	if options.DataDir == "" {
		if options.DatabaseURL != "" {
			s.SecretKey = publicSecretKey
		}
		return s, nil
	}
	path := filepath.Join(options.DataDir, stateFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, s.save(options.DataDir)
	}
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	if err != nil {
		return s, fmt.Errorf("read %s: %w", path, err)
	}
	return s, nil
}

func (s state) save(dir string) error {
	if dir == "" {
		return nil
	}
	text, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return replaceFile(filepath.Join(dir, stateFile), text)
}

// replaceFile leaves the old content or the new, whenever it is interrupted.
func replaceFile(path string, text []byte) error {
	if err := os.WriteFile(path+".new", text, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
