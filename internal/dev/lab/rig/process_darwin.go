package rig

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

// childAttributes leave the child in our process group, where Ctrl-C reaches it.
func childAttributes() *syscall.SysProcAttr { return nil }

// memoryOf gives the present size as the peak too, since macOS shows no peak for a running process.
func memoryOf(pid int) (Memory, error) {
	printed, err := exec.CommandContext(context.Background(), "ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		return Memory{}, err
	}
	kilobytes, err := strconv.ParseInt(strings.TrimSpace(string(printed)), 10, 64)
	return Memory{Current: kilobytes << 10, Peak: kilobytes << 10}, err
}
