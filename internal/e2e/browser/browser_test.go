package browser_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/e2e/browser"
)

const form = `<!doctype html><meta charset=utf-8><form action=/sent>
<label>이름 <input name=name></label><select name=size><option>S<option>L</select>
<label>Proof <input type=file name=proof></label><button>Send later</button><button name=now value=1>Send</button></form>`

func TestStepsAndComplaints(t *testing.T) {
	t.Parallel()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		_, _ = io.WriteString(w, map[string]string{
			"/": `<!doctype html><iframe src=/form></iframe>`, "/form": form, "/sent": `<!doctype html>Sent<script>1</script>`,
		}[r.URL.Path])
	}))
	t.Cleanup(site.Close)

	p := browser.Open(t, browser.Desktop, site.URL)
	frame := p.Frame("/form")
	frame.Type("이름", "홍길동")
	frame.Choose("size", "L")
	frame.Upload("Proof", "a.txt", []byte("a"))
	assert.Empty(t, p.Complaints())
	frame.Click("Send")

	sent := p.Frame("/sent")
	sent.See("Sent")
	assert.Equal(t, "name=홍길동&size=L&proof=a.txt&now=1", browser.Eval[string](sent, "decodeURI(location.search.slice(1))"))
	assert.Contains(t, p.Complaints(), "Content Security Policy")
	p.Tolerate("Content Security Policy")
}
