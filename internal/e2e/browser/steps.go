package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

//go:embed find.js
var finders string

// Click presses the button, link, tab or label that says this. An exact match beats a partial one.
// It must be enabled and uncovered.
func (p *Page) Click(text string) {
	p.t.Helper()
	p.until("click "+text, call("click", text))
}

// Type replaces what is in the field with this label, name or placeholder.
func (p *Page) Type(label, text string) {
	p.t.Helper()
	p.until("type in "+label, call("focus", label))
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Choose picks an option, by its text or value, in the list with this label or name.
func (p *Page) Choose(label, option string) {
	p.t.Helper()
	p.until("choose "+option, call("choose", label, option))
}

// Press sends keys, such as kb.Enter, to whatever has the focus.
func (p *Page) Press(keys string) {
	p.t.Helper()
	Run(p, chromedp.KeyEvent(keys))
}

// Upload gives a file to the file field with this label or name.
func (p *Page) Upload(label, fileName string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), fileName)
	require.NoError(p.t, os.WriteFile(path, content, 0o600))
	field := p.until("upload to "+label, call("field", label))
	Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: field.ObjectID})
}

// See waits until the page shows each text. Any run of white space counts as one space.
func (p *Page) See(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until("see "+text, call("shows", text))
	}
}

// Gone waits until the page no longer shows a text.
func (p *Page) Gone(text string) {
	p.t.Helper()
	p.until("stop seeing "+text, "!"+call("shows", text))
}

// Wait waits until a JavaScript expression is true.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.until("find true "+expression, "!!("+expression+")")
}

// Text is what the page shows now.
func (p *Page) Text() string {
	p.t.Helper()
	return Eval[string](p, "document.body.innerText")
}

// Eval returns the value of a JavaScript expression, or of its promise. In a [Page.Frame] it sees
// the document, but not the scripts' variables.
func Eval[T any](p *Page, expression string) (value T) {
	p.t.Helper()
	result, err := p.evaluate(expression, true)
	require.NoError(p.t, err)
	if len(result.Value) > 0 {
		require.NoError(p.t, json.Unmarshal(result.Value, &value))
	}
	return value
}

func call(finder string, args ...string) string {
	return fmt.Sprintf("(() => {%s\nreturn %s(...%s)})()", strings.ReplaceAll(finders, "export ", ""), finder, quoted(args))
}

func quoted(texts []string) []byte {
	array, _ := json.Marshal(append([]string{}, texts...))
	return array
}

// until evaluates an expression until it gives true or an element. An error is no answer yet:
// the page may be between documents.
func (p *Page) until(what, expression string) *runtime.RemoteObject {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		result, err := p.evaluate(expression, false)
		if err == nil && (result.ObjectID != "" || string(result.Value) == "true") {
			return result
		}
		if time.Now().After(deadline) {
			p.Screenshot("failed-" + filepath.Base(p.t.Name()))
			p.t.Fatalf("could not %s (error: %v); %s shows:\n%s", what, err, p.URL(), p.Text())
		}
	}
}

func (p *Page) evaluate(expression string, byValue bool) (*runtime.RemoteObject, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	world, err := p.world(ctx)
	if err != nil {
		return nil, err
	}
	reply, err := chromedp.Call(ctx, runtime.Evaluate, runtime.EvaluateParams{
		Expression: expression, ContextID: world, ReturnByValue: &byValue, AwaitPromise: &byValue, UserGesture: new(true),
	})
	if err == nil && reply.ExceptionDetails != nil {
		err = &chromedp.ExceptionError{ExceptionDetails: reply.ExceptionDetails}
	}
	return reply.Result, err
}

// world is where the page's expressions run. Zero is the top document's own.
func (p *Page) world(ctx context.Context) (runtime.ExecutionContextID, error) {
	if p.frame == "" {
		return 0, nil
	}
	tree, err := chromedp.Call(ctx, page.GetFrameTree, cdp.Empty{})
	if err != nil {
		return 0, err
	}
	for _, child := range tree.FrameTree.ChildFrames {
		if strings.Contains(child.Frame.URL, p.frame) {
			world, err := chromedp.Call(ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: child.Frame.ID, WorldName: "test"})
			return world.ExecutionContextID, err
		}
	}
	return 0, fmt.Errorf("no frame's address contains %s", p.frame)
}
