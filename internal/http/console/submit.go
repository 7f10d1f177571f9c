package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/http/web"
	"dari/internal/pg"
)

// submit runs a form. A refusal shows the page again, with what was typed.
func (s *server) submit(v *visit, f form) error {
	body, err := v.formFields()
	if err != nil {
		return err
	}
	if v.input, err = url.ParseQuery(string(body)); err != nil {
		return fault.BadRequest.Because("the form could not be read")
	}
	done, err := s.runOnce(v, f, body)
	switch {
	case errors.Is(err, fault.IdempotencyKeyReused):
		v.next = ""
		v.refuse(fault.IdempotencyKeyReused.Because("this form was sent before, with other values; check what that did before you send it again"))
	case err != nil:
		// The failure may hide a commit, so the next try must count as the same one.
		v.once, v.next = v.input.Get(onceField), ""
		v.refuse(err)
	case v.Secret != nil:
		v.Done, v.input = done, nil
	default:
		v.setCookie(doneCookie, base64.RawURLEncoding.EncodeToString([]byte(done)))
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

// formFields reads what a form sent. One with a file has its other fields in its address, and reads the file itself.
func (v *visit) formFields() ([]byte, error) {
	if strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		return []byte(v.r.URL.RawQuery), nil
	}
	return web.ReadBody(v.w, v.r, maxFormBytes)
}

// ifChanged keeps a form that edits from saying that it saved something, when nothing was edited.
func ifChanged(run func(*server, *visit) error) func(*server, *visit) error {
	return func(s *server, v *visit) error {
		for name := range v.input {
			if name != onceField && !strings.HasPrefix(name, wasPrefix) && v.changed(name) {
				return run(s, v)
			}
		}
		v.Done = v.T("Nothing was changed.")
		return nil
	}
}

// runOnce gives a form that is sent twice one effect, by the random value that its page was given.
func (s *server) runOnce(v *visit, f form, body []byte) (done string, err error) {
	if v.User == nil {
		return v.T(f.done), f.run(s, v)
	}
	once := v.input.Get(onceField)
	if once == "" {
		return "", fault.BadRequest.Because("the form is incomplete; send it again from this page")
	}
	key := pg.RequestKey{
		Hash:    s.Vault.Fingerprint("form key", []byte(v.User.Code), []byte(v.r.URL.Path), []byte(once)),
		Request: s.Vault.Fingerprint("form", body),
	}
	return pg.Once(v.ctx, s.Pool, key,
		func(ctx context.Context) (string, error) {
			keyed := *v
			keyed.ctx = ctx
			err := f.run(s, &keyed)
			if needed, ok := errors.AsType[*approval.Needed](err); ok {
				err = s.ask(&keyed, needed)
			}
			v.Secret, v.next = keyed.Secret, keyed.next
			return cmp.Or(keyed.Done, v.T(f.done)), err
		},
		func(context.Context, string) (string, error) {
			v.Secret = nil
			return v.T("That had been done already, and was not done again."), nil
		})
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
		return &button{to, v.T(label), v.T(question)}
	}
	return nil
}

// only keeps a command's error: the page that follows reads its object afresh.
func only[T any](_ T, err error) error { return err }
