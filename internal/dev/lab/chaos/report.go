package chaos

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
	"time"

	"dari/internal/view"
)

// The counts that the progress line and the report lead with.
const (
	Orders     = "orders"
	Kills      = "kills"
	Crashes    = "PostgreSQL crashes"
	Promotions = "promotions"
)

// shownOfEach bounds the violations that are spelled out for one check.
const shownOfEach = 10

// Report is how a run went.
type Report struct {
	Counts     map[string]int
	Violations []view.Violation
	Drain      time.Duration
	// LogDir holds the logs of a run that went wrong.
	LogDir string
}

// tally counts what happened, and what should not have.
type tally struct {
	lock       sync.Mutex
	counts     map[string]int
	broken     map[string]int
	violations []view.Violation
	drained    time.Duration
}

func (t *tally) count(what string) {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.counts[what]++
}

func (t *tally) violate(check, format string, args ...any) {
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.broken[check]++; t.broken[check] <= shownOfEach {
		t.violations = append(t.violations, view.Violation{Check: check, Detail: fmt.Sprintf(format, args...)})
	}
}

// expect describes the violation, should the condition not hold.
func (t *tally) expect(holds bool, check, format string, args ...any) {
	if !holds {
		t.violate(check, format, args...)
	}
}

func (t *tally) summary() string {
	t.lock.Lock()
	defer t.lock.Unlock()
	line := fmt.Sprintf("%d orders, %d kills, %d crashes, %d requests repeated",
		t.counts[Orders], t.counts[Kills], t.counts[Crashes], t.counts["requests repeated"])
	if len(t.broken) > 0 {
		line += "; FAILING: " + strings.Join(slices.Sorted(maps.Keys(t.broken)), ", ")
	}
	return line
}

func (t *tally) verdict() Report {
	t.lock.Lock()
	defer t.lock.Unlock()
	report := Report{Counts: maps.Clone(t.counts), Violations: t.violations, Drain: t.drained}
	for check, n := range t.broken {
		if n > shownOfEach {
			report.Violations = append(report.Violations, view.Violation{Check: check, Detail: fmt.Sprintf("and %d more", n-shownOfEach)})
		}
	}
	slices.SortStableFunc(report.Violations, func(a, b view.Violation) int { return strings.Compare(a.Check, b.Check) })
	return report
}

// Print writes the counts, and then the verdict.
func (r Report) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, what := range slices.Sorted(maps.Keys(r.Counts)) {
		fmt.Fprintf(table, "%d\t  %s\n", r.Counts[what], what)
	}
	fmt.Fprintln(table)
	for _, v := range r.Violations {
		fmt.Fprintf(table, "%s: %s\n", v.Check, v.Detail)
	}
	verdict := "clean"
	if len(r.Violations) > 0 {
		verdict = "NOT CLEAN"
	}
	fmt.Fprintf(table, "%s: %d orders, %d kills, %d PostgreSQL crashes, %d promotions; the drain took %s\n",
		verdict, r.Counts[Orders], r.Counts[Kills], r.Counts[Crashes], r.Counts[Promotions], r.Drain.Round(time.Second))
	return table.Flush()
}
