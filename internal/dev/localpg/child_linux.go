package localpg

import (
	"os"
	"os/exec"
	"syscall"
)

const installHint = "sudo apt-get install postgresql, or sudo dnf install postgresql-server postgresql-contrib"

// childAttributes end the child when this process dies, however it dies. Its own
// process group keeps Ctrl-C from it, so that the service can drain first.
func childAttributes(user *syscall.Credential) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Credential: user, Setpgid: true, Pdeathsig: immediateShutdown}
}

// share returns the name by which cmd can reach dir. Another user may not be
// allowed through dir's parents, /root for one, so it gets the open directory
// itself, and no permission has to be loosened.
func share(cmd *exec.Cmd, dir *os.File, user *syscall.Credential) string {
	if user == nil {
		return dir.Name()
	}
	cmd.ExtraFiles = []*os.File{dir}
	return "/proc/self/fd/3"
}
