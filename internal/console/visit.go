package console

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/idempotency"
	"dari/internal/staff"
	"dari/internal/view"
	"dari/internal/web"
)

const (
	maxFormBytes = 64 << 10
	pageRows     = 50
	onceField    = "once"
)

// A visit is one request. Templates see its exported fields and methods.
type visit struct {
	Title string
	User  *staff.Session
	// Partner is the one in the path, if any.
	Partner *view.Partner
	// Data is what the page loaded.
	Data   any
	Notice string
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
	return navLink{Label: label, URL: v.Here() + "?show=" + show, Current: v.Query("show") == show}
}

// Posted reports whether a form drew the page.
func (v *visit) Posted() bool { return v.r.Method == http.MethodPost }

func (v *visit) redirect(to string) { http.Redirect(v.w, v.r, to, http.StatusSeeOther) }

func (v *visit) refuse(err error) {
	v.problem = web.NewProblem(v.w, err)
	v.complaint = sentence(v.problem.Detail)
	if v.complaint == "" {
		v.complaint = sentence(v.problem.Title)
	}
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
	if cookie, err := v.r.Cookie(noticeCookie); err == nil {
		notice, _ := base64.RawURLEncoding.DecodeString(cookie.Value)
		v.Notice = string(notice)
		v.setCookie(noticeCookie, "")
	}
	v.render(v.page.template, data)
	return nil
}

// submit runs a form. A refusal shows the page again, with what was typed.
func (s *server) submit(v *visit, f form) error {
	body, err := web.ReadBody(v.w, v.r, maxFormBytes)
	if err != nil {
		return err
	}
	if v.input, err = url.ParseQuery(string(body)); err != nil {
		return fault.BadRequest.Because("the form could not be read")
	}
	notice, err := s.runOnce(v, f, body)
	switch {
	case errors.Is(err, fault.IdempotencyKeyReused):
		v.next = ""
		v.refuse(fault.IdempotencyKeyReused.Because("this form was sent before, with other values; check what that did before you send it again"))
	case err != nil:
		// The failure may hide a commit, so the next try must count as the same one.
		v.once, v.next = v.input.Get(onceField), ""
		v.refuse(err)
	case v.Secret != nil:
		v.Notice, v.input = notice, nil
	default:
		v.setCookie(noticeCookie, base64.RawURLEncoding.EncodeToString([]byte(notice)))
		if v.next == "" {
			v.next = v.Here()
		}
		v.redirect(v.next)
		return nil
	}
	if err != nil {
		v.Secret = nil
	}
	return s.show(v)
}

// runOnce gives a form that is sent twice one effect, by the random value that its page was given.
func (s *server) runOnce(v *visit, f form, body []byte) (notice string, err error) {
	if v.User == nil {
		return f.done, f.run(s, v)
	}
	once := v.input.Get(onceField)
	if once == "" {
		return "", fault.BadRequest.Because("the form is incomplete; send it again from this page")
	}
	key := idempotency.Key{
		Hash:    s.Vault.Fingerprint("form key", []byte(v.User.Code), []byte(v.r.URL.Path), []byte(once)),
		Request: s.Vault.Fingerprint("form", body),
	}
	return idempotency.Do(v.ctx, s.Pool, key,
		func(ctx context.Context) (string, error) {
			keyed := *v
			keyed.ctx = ctx
			err := f.run(s, &keyed)
			v.Secret, v.next = keyed.Secret, keyed.next
			return f.done, err
		},
		func(context.Context, string) (string, error) {
			v.Secret = nil
			return "That had been done already, and was not done again.", nil
		})
}

// May reports whether the user may reach an address, so that no page offers what would be refused.
func (v *visit) May(method, path string) bool {
	_, pattern := v.server.mux.Handler(&http.Request{Method: method, URL: &url.URL{Path: path}})
	return v.User != nil && v.server.access[pattern].admit(*v.User)
}

// A target is where a form posts.
type target struct{ URL, Once string }

// Form is one of the page's forms, or nil if the user may not send it.
func (v *visit) Form(parts ...string) *target {
	path := strings.Join(append([]string{v.Here()}, parts...), "/")
	if !v.May(http.MethodPost, path) {
		return nil
	}
	if v.once == "" {
		v.once = rand.Text()
	}
	return &target{path, v.once}
}

// A button is a form with nothing to type. It asks its question first, if it has one.
type button struct {
	*target
	Label, Question string
}

// Button is [visit.Form] as a button.
func (v *visit) Button(label, question string, parts ...string) *button {
	if to := v.Form(parts...); to != nil {
		return &button{to, label, question}
	}
	return nil
}
