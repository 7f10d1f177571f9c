package console

import (
	"image/png"
	"net/url"
	"path"
	"strings"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/operator"
	"dari/internal/staff"
	"dari/internal/view"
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
	token, err := s.Staff.SignIn(v.ctx, staff.Attempt{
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

func (s *server) setUp(v *visit) (any, error) { return s.Staff.Offer(*v.User) }

func (s *server) qrCode(v *visit) error {
	key, err := s.Staff.Offer(*v.User)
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

func (s *server) users(v *visit) (any, error) {
	var data struct {
		view.List[staff.User]
		Partners []option
	}
	var err error
	if data.List, err = s.Staff.List(v.ctx, v.who, v.paging()); err == nil {
		data.Partners, err = s.partnerOptions(v)
	}
	return data, err
}

func (v *visit) revealPassword(issued staff.Credentials, err error) error {
	v.Secret = &reveal{"One-time password for " + issued.Login + ", good for 7 days", issued.Password}
	return err
}

func (s *server) createUser(v *visit) error {
	return v.revealPassword(s.Staff.Create(v.ctx, v.who, staff.NewUser{
		Login: v.text("login"), Role: db.StaffRole(v.text("role")), PartnerCode: v.text("partnerCode"),
	}))
}

func (s *server) resetUser(v *visit) error {
	return v.revealPassword(s.Staff.Reset(v.ctx, v.who, v.code()))
}

func (s *server) changeUser(v *visit) error {
	return s.Staff.Change(v.ctx, v.who, v.code(), (*db.StaffRole)(v.edited("newRole")), v.flipped("disabled"))
}

func (s *server) tokens(v *visit) (any, error) { return s.Operators.Tokens(v.ctx, v.who, v.paging()) }

func (s *server) createToken(v *visit) error {
	token, err := s.Operators.CreateToken(v.ctx, v.who, operator.NewToken{Name: v.text("name")})
	v.Secret = &reveal{"Operator token", token.Token}
	return err
}

func (s *server) revokeToken(v *visit) error {
	return only(s.Operators.RevokeToken(v.ctx, v.who, v.code()))
}

// only keeps a command's error: the page that follows reads its object afresh.
func only[T any](_ T, err error) error { return err }
