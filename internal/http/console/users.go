package console

import (
	"dari/db"
	"dari/internal/admin"
	"dari/internal/view"
)

func (s *server) users(v *visit) (any, error) {
	var data struct {
		view.List[admin.User]
		Partners []option
	}
	var err error
	if data.List, err = s.Staff.List(v.ctx, v.who, v.paging()); err == nil {
		data.Partners, err = s.partnerOptions(v)
	}
	return data, err
}

func (v *visit) revealPassword(issued admin.Credentials, err error) error {
	v.Secret = &reveal{v.T("One-time password for %s, good for 7 days", issued.Login), issued.Password}
	return err
}

func (s *server) createUser(v *visit) error {
	return v.revealPassword(s.Staff.Create(v.ctx, v.who, admin.NewUser{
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
	token, err := s.Operators.CreateToken(v.ctx, v.who, admin.NewToken{Name: v.text("name")})
	v.Secret = &reveal{v.T("Operator token"), token.Token}
	return err
}

func (s *server) revokeToken(v *visit) error {
	return only(s.Operators.RevokeToken(v.ctx, v.who, v.code()))
}
