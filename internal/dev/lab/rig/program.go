package rig

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

func findProgram(ctx context.Context, given, buildDir string) (string, error) {
	if given != "" {
		return exec.LookPath(given)
	}
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	for _, candidate := range []string{filepath.Join(filepath.Dir(self), "dari"), "dari"} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	built := filepath.Join(buildDir, "dari")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", built, "dari/cmd/dari").CombinedOutput(); err != nil {
		return "", fmt.Errorf("dari is neither beside this program nor on PATH, and could not be built; name it with --dari: %w\n%s", err, output)
	}
	return built, nil
}

// command passes on none of our own environment, so nothing in it can point Dari past the sandbox.
func (r *Rig) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, r.program, args...)
	for name, value := range r.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}
