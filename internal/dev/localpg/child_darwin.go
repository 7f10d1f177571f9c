package localpg

import (
	"os"
	"os/exec"
	"syscall"
)

const installHint = "brew install postgresql@17"

// childAttributes leave the child in our process group. macOS has no
// parent-death signal, and this way Ctrl-C at least reaches it.
func childAttributes(user *syscall.Credential) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Credential: user}
}

// share returns the name by which cmd can reach dir.
func share(_ *exec.Cmd, dir *os.File, _ *syscall.Credential) string { return dir.Name() }
