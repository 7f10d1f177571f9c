package rig

import (
	"syscall"

	"github.com/prometheus/procfs"
)

// childAttributes end the child when this process dies, however it dies. Its own process group
// keeps Ctrl-C from it.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func memoryOf(pid int) (Memory, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return Memory{}, err
	}
	status, err := process.NewStatus()
	return Memory{Current: int64(status.VmRSS), Peak: int64(status.VmHWM)}, err
}
