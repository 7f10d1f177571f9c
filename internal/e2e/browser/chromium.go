package browser

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"

	"github.com/chromedp/chromedp"
)

// The headless shell comes first: it builds no window around each page, which saves most of the processor time.
var programs = []string{
	"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium",
}

// chromium is the one browser that a binary's tests share. It runs while any of them has a page
// open, so no TestMain has to stop it.
var chromium struct {
	sync.Mutex
	pages int
	ctx   context.Context
	stop  func()
}

func acquire() (context.Context, error) {
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.pages == 0 {
		if err := launch(); err != nil {
			return nil, err
		}
	}
	chromium.pages++
	return chromium.ctx, nil
}

func release() {
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.pages--; chromium.pages == 0 {
		chromium.stop()
	}
}

func launch() error {
	path, err := locate()
	if err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Env("LC_ALL=C.UTF-8"), // with no locale set, it cannot open a file that has a Korean name
		// Another site's frame stays in its page's process, where one session can drive both.
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("ignore-certificate-errors", true), // httptest signs its own, and only loopback can be reached
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	chromium.ctx, chromium.stop = ctx, func() { stopBrowser(); stopAllocator() } //nolint:fatcontext // it replaces the last one, and does not wrap it
	if err := chromedp.Do(ctx); err != nil {
		chromium.stop()
		return err
	}
	return nil
}

func locate() (string, error) {
	if path := os.Getenv("DARI_CHROMIUM"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range programs {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chromium on PATH: install it, or set DARI_CHROMIUM to its path")
}
