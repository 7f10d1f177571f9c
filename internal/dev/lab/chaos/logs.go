package chaos

import (
	"os"
	"path/filepath"
	"strings"
)

// tailLength is how much of a secret's end finds it. The shortest secret is an account number.
const tailLength = 12

func (r *run) checkLogs() error {
	tails := map[string]bool{}
	for secret := range r.secrets {
		if len(secret) >= tailLength {
			tails[secret[len(secret)-tailLength:]] = true
		}
	}
	for _, p := range r.Processes {
		log, err := os.ReadFile(p.LogPath)
		if err != nil {
			return err
		}
		r.checkLog(filepath.Base(p.LogPath), string(log), tails)
	}
	deadlocks, err := r.Deadlocks()
	r.expect(deadlocks == 0, "deadlocks", "PostgreSQL logged %d", deadlocks)
	return err
}

// checkLog also finds the 500s that went to the LP or the custodian, or to someone who had hung up.
func (r *run) checkLog(name, log string, tails map[string]bool) {
	number := 0
	for line := range strings.Lines(log) {
		number++
		r.expect(!strings.Contains(line, `"status":500`) && !strings.Contains(line, "panic"), "logs", "%s:%d: %.400s", name, number, strings.TrimSpace(line))
		for i := range len(line) - tailLength + 1 {
			if tails[line[i:i+tailLength]] {
				r.violate("secrets", "%s:%d holds a secret or an account number", name, number)
			}
		}
	}
}
