// Package browser drives pages in headless Chromium, by the words that a person sees.
//
//	p := browser.Open(t, browser.Phone, w.URL+"/console")
//	p.Type("Name", "admin")
//	p.Click("Sign in")
//	p.See("Overview")
//	p.Screenshot("overview") // into $DARI_SCREENSHOTS, if that is set
//
// Each step waits for what it needs. Each page has cookies and storage of its own. The test fails
// on a console error, a Content-Security-Policy violation, a missing asset or a request that
// leaves loopback.
package browser

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience is how long a step may take on a busy machine.
const patience = 60 * time.Second

// Size is a screen, in CSS pixels.
type Size struct {
	Width, Height int64
	Mobile        bool
}

// The screens that pages are made for.
var (
	Phone   = Size{390, 780, true}
	Desktop = Size{1280, 860, false}
)

// Page is a tab, or a frame in one.
type Page struct {
	*tab
	frame string // part of the frame's address; empty for the top
}

type tab struct {
	t    testing.TB
	ctx  context.Context
	size Size

	mu        sync.Mutex
	troubles  []string
	tolerated []string
	received  int64
}

// Open opens an address in a browser profile of its own, until the test ends. See [Page.Prepare] for the scripts.
func Open(t testing.TB, size Size, address string, scripts ...string) *Page {
	t.Helper()
	shared, err := acquire()
	require.NoError(t, err)
	t.Cleanup(release)

	p := &Page{tab: &tab{t: t, size: size}}
	var closeTab context.CancelFunc
	p.ctx, closeTab = chromedp.NewContext(shared, chromedp.WithNewBrowserContext(), chromedp.WithListener(p.noteEvent))
	t.Cleanup(func() {
		closeTab()
		assert.Empty(t, p.untolerated(), "the browser complained")
	})
	require.NoError(t, chromedp.Do(p.ctx))

	p.Resize(size)
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.Dark(false)
	for _, script := range scripts {
		p.Prepare(script)
	}
	p.Go(address)
	return p
}

// Prepare runs a script in every document that loads from now on, before the document's own.
func (p *Page) Prepare(script string) {
	p.t.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize changes the screen.
func (p *Page) Resize(size Size) {
	p.t.Helper()
	var device []chromedp.EmulateViewportOption
	if size.Mobile {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateScale(2))
	}
	Run(p, chromedp.EmulateViewport(size.Width, size.Height, device...))
}

// Run runs any chromedp action in the page's tab.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(p.t, err)
	return result
}

// Call sends any DevTools command to the page's tab.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return Run(p, func(ctx context.Context, t *chromedp.Target) (R, error) { return cdp.Call(ctx, t, command, params) })
}

// Go loads an address.
func (p *Page) Go(address string) {
	p.t.Helper()
	Run(p, chromedp.Navigate(address))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	Run(p, chromedp.Reload())
}

// URL is what the address bar shows.
func (p *Page) URL() string {
	p.t.Helper()
	return Eval[string](p, "location.href")
}

// Frame is the frame whose address contains part.
func (p *Page) Frame(part string) *Page { return &Page{tab: p.tab, frame: part} }

// Dark chooses the colour scheme. Motion is always reduced, so that nothing is caught halfway.
func (p *Page) Dark(dark bool) {
	p.t.Helper()
	scheme := "light"
	if dark {
		scheme = "dark"
	}
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// Screenshot saves the whole page as name.png and name-dark.png, if $DARI_SCREENSHOTS names a directory.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	dir := os.Getenv("DARI_SCREENSHOTS")
	if dir == "" {
		return
	}
	require.NoError(p.t, os.MkdirAll(dir, 0o750))
	for _, suffix := range []string{"-dark", ""} {
		p.Dark(suffix != "")
		require.NoError(p.t, os.WriteFile(filepath.Join(dir, name+suffix+".png"), Run(p, chromedp.FullScreenshot(100)), 0o600))
	}
}

// Downloads saves whatever the page downloads from now on in a new directory.
func (p *Page) Downloads() (dir string) {
	p.t.Helper()
	dir = p.t.TempDir()
	profile := Call(p, target.GetTargetInfo, target.GetTargetInfoParams{}).TargetInfo.BrowserContextID
	Call(p, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir, BrowserContextID: profile})
	return dir
}

// Received counts the bytes of every finished reply so far, as they came over the wire.
func (p *Page) Received() int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.received
}

// Tolerate lets the browser make complaints that contain this text.
func (p *Page) Tolerate(text string) { p.tolerated = append(p.tolerated, text) }

// Complaints is all that the browser has complained of, a line each.
func (p *Page) Complaints() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Join(p.troubles, "\n")
}

func (b *tab) untolerated() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(b.troubles), func(trouble string) bool {
		return slices.ContainsFunc(b.tolerated, func(text string) bool { return strings.Contains(trouble, text) })
	})
}

var assetTypes = []network.ResourceType{
	network.ResourceTypeScript, network.ResourceTypeStylesheet, network.ResourceTypeImage, network.ResourceTypeFont,
}

func (b *tab) noteEvent(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	complain := func(format string, args ...any) { b.troubles = append(b.troubles, fmt.Sprintf(format, args...)) }
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		complain("%v", &chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails})
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			for _, arg := range e.Args {
				complain("console.error: %s%s", arg.Value, arg.Description)
			}
		}
	case *log.EventEntryAdded:
		// A refused request is logged as an error, but a page may well expect one.
		if e.Entry.Level == "error" && e.Entry.Source != "network" {
			complain("%s: %s", e.Entry.Source, e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		if u, err := url.Parse(e.Request.URL); err == nil && !slices.Contains([]string{"", "127.0.0.1", "localhost"}, u.Hostname()) {
			complain("a request to another host: %s", e.Request.URL)
		}
	case *network.EventResponseReceived:
		if e.Response.Status >= 400 && slices.Contains(assetTypes, e.Type) {
			complain("status %d for %s", e.Response.Status, e.Response.URL)
		}
	case *network.EventLoadingFinished:
		b.received += int64(e.EncodedDataLength)
	}
}
