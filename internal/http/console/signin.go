package console

import (
	"image/png"
	"net/url"
	"path"
	"strings"

	"dari/internal/admin"
	"dari/internal/fault"
)

const qrPixels = 400

func (s *server) home(v *visit) error {
	if v.User.PartnerCode != "" {
		v.redirect(root + "/partners/" + v.User.PartnerCode)
	} else {
		v.redirect(root + "/overview")
	}
	return nil
}

func (s *server) missing(*visit) error { return fault.NotFound.Because("there is no such page") }

func (s *server) signIn(v *visit) error {
	token, err := s.Staff.SignIn(v.ctx, admin.Attempt{
		Login: v.text("login"), Password: v.input.Get("password"), Code: v.text("code"), From: s.Guard.Client(v.r),
	})
	if err != nil {
		return err
	}
	v.setCookie(sessionCookie, token)
	// Only a path inside the console is followed, whatever the link said.
	v.next = root
	if to, err := url.Parse(v.text("next")); err == nil && strings.HasPrefix(path.Clean(to.Path), root+"/") {
		v.next = (&url.URL{Path: path.Clean(to.Path), RawQuery: to.Query().Encode()}).String()
	}
	return nil
}

// Next is where a sign-in leads.
func (v *visit) Next() string { return v.input.Get("next") }

func (s *server) signOut(v *visit) error {
	if err := s.Staff.SignOut(v.ctx, *v.User); err != nil {
		return err
	}
	v.setCookie(sessionCookie, "")
	v.redirect(root + "/sign-in")
	return nil
}

func (s *server) setUp(v *visit) (any, error) { return s.Staff.SuggestedKey(*v.User) }

func (s *server) qrCode(v *visit) error {
	key, err := s.Staff.SuggestedKey(*v.User)
	if err != nil {
		return err
	}
	picture, err := key.Image(qrPixels, qrPixels)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "image/png")
	return png.Encode(v.w, picture)
}

// newPassword must be typed twice, since nobody sees it.
func (v *visit) newPassword() (string, error) {
	if v.input.Get("newPassword") != v.input.Get("again") {
		return "", fault.Field("again", "must be the same as the new password")
	}
	return v.input.Get("newPassword"), nil
}

func (s *server) enrol(v *visit) error {
	password, err := v.newPassword()
	if err != nil {
		return err
	}
	v.next = root
	return s.Staff.Enrol(v.ctx, *v.User, password, v.text("code"))
}

func (s *server) changePassword(v *visit) error {
	password, err := v.newPassword()
	if err != nil {
		return err
	}
	return s.Staff.ChangePassword(v.ctx, *v.User, v.input.Get("currentPassword"), password)
}
