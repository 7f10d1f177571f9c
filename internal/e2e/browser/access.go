package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// narrowest is the width of the smallest screen that a page must fit.
const narrowest = 320

// axe is the source of axe-core, from the tools of the tree that the test runs in.
var axe = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if source, err := os.ReadFile(filepath.Join(dir, ".tools/node/node_modules/axe-core/axe.min.js")); err == nil {
			return source, nil
		}
	}
	return nil, fmt.Errorf("axe-core is not installed: run npm ci --prefix .tools/node (%w)", os.ErrNotExist)
})

// Check asserts that the page, as it is now, breaks none of axe-core's rules but the skipped ones,
// and fits the narrowest phone.
func (p *Page) Check(name string, skipped ...string) {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := axe()
		require.NoError(p.t, err)
		Eval[any](p, string(source)+"\nvoid 0")
	}
	assert.Empty(p.t, Eval[[]string](p, fmt.Sprintf(`(async (skipped) => {
		const rules = Object.fromEntries(skipped.map((rule) => [rule, { enabled: false }]));
		const { violations } = await axe.run({ rules, iframes: false, preload: false, resultTypes: ["violations"] });
		return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => id + ": " + node.html.slice(0, 200) + " " + node.failureSummary));
	})(%s)`, quoted(skipped))), "%s is not accessible", name)

	p.Resize(Size{narrowest, Phone.Height, true})
	defer p.Resize(p.size)
	if Eval[int64](p, "document.documentElement.scrollWidth") > narrowest {
		p.t.Errorf("%s is too wide, at %q", name, Eval[[]string](p, `[...document.querySelectorAll("body *")]
			.filter((e) => e.getBoundingClientRect().right > document.documentElement.clientWidth).map((e) => e.outerHTML.slice(0, 120))`))
	}
	assert.Empty(p.t, Eval[[]string](p, `[...document.querySelectorAll("dialog, .table, td")]
		.filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.outerHTML.slice(0, 200))`), "%s has parts that are clipped", name)
}

// TabTo presses Tab until the focus is on the control with this name, as someone with no pointer must.
func (p *Page) TabTo(name string) {
	p.t.Helper()
	const mostStops = 100
	p.until("find "+name, call("control", name))
	for range mostStops {
		if Eval[bool](p, call("control", name)+" === document.activeElement") {
			return
		}
		p.Press(kb.Tab)
	}
	p.t.Fatalf("the keyboard cannot reach %s", name)
}

// Activate is [Page.Click] by keyboard alone.
func (p *Page) Activate(name string) {
	p.t.Helper()
	p.TabTo(name)
	if Eval[bool](p, `document.activeElement.matches("[type=checkbox]")`) {
		p.Press(" ")
	} else {
		p.Press(kb.Enter)
	}
}

// DoubleTap presses a control, and 200 ms later presses a button that has appeared since, if a finger could hit one.
func (p *Page) DoubleTap(name string) {
	p.t.Helper()
	p.until("find "+name, call("reachable", name))
	Eval[any](p, call("doubleTap", name))
}
