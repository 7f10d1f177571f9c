package console

import (
	"time"

	"dari/internal/actor"
	"dari/internal/partner"
)

const maxKeyDays = 3650

func (s *server) keys(v *visit) (any, error) {
	return s.Partners.Keys(v.ctx, v.partnerID, v.paging())
}

func (s *server) createKey(v *visit) error {
	r := v.read()
	in := partner.NewKey{Name: v.text("name"), AllowedIPs: v.list("allowedIps"), Scopes: []string{}}
	for _, scope := range actor.AllScopes.Names() {
		if v.text("scope-"+scope) != "false" {
			in.Scopes = append(in.Scopes, scope)
		}
	}
	if v.text("days") != "" {
		days := *r.count("days")
		r.Require(days >= 1 && days <= maxKeyDays, "days", "must be from 1 to 3650")
		in.ExpiresAt = new(time.Now().AddDate(0, 0, int(days)))
	}
	if r.Err() != nil {
		return r.Err()
	}
	key, err := s.Partners.CreateKey(v.ctx, v.who, v.code(), in)
	v.Secret = &reveal{v.T("API key"), key.APIKey}
	return err
}

// revokeKey is a form for one kind of revocation.
func revokeKey(why partner.Revocation) func(*server, *visit) error {
	return func(s *server, v *visit) error {
		return only(s.Partners.RevokeKey(v.ctx, v.who, v.code(), v.r.PathValue("key"), why))
	}
}

func (s *server) revokeTokens(v *visit) error {
	return only(s.Partners.RevokeTokens(v.ctx, v.who, v.code(), v.text("partnerUserId")))
}
