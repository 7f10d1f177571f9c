package console

import (
	"cmp"
	"context"
	"encoding/base64"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/fault"
	"dari/internal/http/web"
	"dari/internal/view"
)

const (
	maxFormBytes = 64 << 10
	pageRows     = 50
	onceField    = "once"
)

// A visit is one request. Templates see its exported fields and methods.
type visit struct {
	*speaker
	Title string
	User  *admin.Session
	// Partner is the one in the path, if any.
	Partner *view.Partner
	// Data is what the page loaded.
	Data any
	// Done says what the last form did. A form sets it when that is not always the same.
	Done   string
	Secret *reveal

	server    *server
	w         http.ResponseWriter
	r         *http.Request
	ctx       context.Context
	page      *page
	who       actor.Actor
	partnerID int64
	input     url.Values // what was typed: the query, or the form
	once      string
	next      string // where a form leads, if not back to its page
	problem   *web.Problem
	complaint string
}

// A reveal is a secret that is shown once.
type reveal struct{ Label, Value string }

var wildcard = regexp.MustCompile(`\{\w+\}`)

// Here is the page's path, also while one of its forms is being handled.
func (v *visit) Here() string {
	return root + wildcard.ReplaceAllStringFunc(v.page.path, func(name string) string {
		return url.PathEscape(v.r.PathValue(strings.Trim(name, "{}")))
	})
}

func (v *visit) code() string { return v.r.PathValue("code") }

func (v *visit) paging() view.Page { return view.Page{Limit: pageRows, Cursor: v.Query("cursor")} }

// Query is a parameter of the address.
func (v *visit) Query(name string) string { return strings.TrimSpace(v.r.URL.Query().Get(name)) }

// After is the address of a list's next page, or empty if it has none.
func (v *visit) After(cursor *string) string {
	if cursor == nil {
		return ""
	}
	query := v.r.URL.Query()
	query.Set("cursor", *cursor)
	return v.Here() + "?" + query.Encode()
}

// Tab is one of the ways to show a list.
func (v *visit) Tab(label, show string) navLink {
	return navLink{Label: v.T(label), URL: v.Here() + "?show=" + show, Current: v.Query("show") == show}
}

// Posted reports whether a form drew the page.
func (v *visit) Posted() bool { return v.r.Method == http.MethodPost }

func (v *visit) redirect(to string) { http.Redirect(v.w, v.r, to, http.StatusSeeOther) }

func (v *visit) refuse(err error) {
	v.problem = web.NewProblem(v.w, err)
	v.complaint = sentence(v.reword(cmp.Or(v.problem.Detail, v.problem.Title)))
}

// show renders a page. One whose filter is at fault is still shown, so that it can be corrected.
func (s *server) show(v *visit) (err error) {
	var data any
	if v.page.load != nil {
		data, err = v.page.load(s, v)
	}
	switch {
	case v.next != "":
		v.redirect(v.next)
		return nil
	case err != nil && fault.From(err).Field == "":
		return err
	case err != nil:
		v.refuse(err)
	}
	if cookie, err := v.r.Cookie(doneCookie); err == nil {
		done, _ := base64.RawURLEncoding.DecodeString(cookie.Value)
		v.Done = string(done)
		v.setCookie(doneCookie, "")
	}
	v.render(v.page.template, data)
	return nil
}

// May reports whether the user may reach an address, so that no page offers what would be refused.
func (v *visit) May(method, path string) bool {
	_, pattern := v.server.mux.Handler(&http.Request{Method: method, URL: &url.URL{Path: path}})
	return v.User != nil && v.server.access[pattern].admit(*v.User)
}

// finishDownload breaks off a file that failed, so that half of one does not pass for the whole.
func (v *visit) finishDownload(err error) {
	if err != nil && v.ctx.Err() == nil {
		v.w.Header().Del("Content-Length")
		v.w.Header().Del("Content-Disposition")
		web.Abort(v.w, err)
	}
}
