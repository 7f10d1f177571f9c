package api

import (
	"errors"
	"net/http"
	"strings"

	"dari/internal/actor"
	"dari/internal/fault"
)

// An audience is a kind of caller, with its own credential and its own part of the address space.
type audience struct {
	role     actor.Role
	prefix   string
	tag      string
	scheme   string
	optional bool // a request with no credential passes, as the zero Actor
}

var (
	forOperator = &audience{role: actor.Operator, prefix: "/api/admin", tag: "Operator", scheme: "operatorToken"}
	forPartner  = &audience{role: actor.Partner, prefix: "/api/partner", tag: "Partner", scheme: "partnerKey"}
	forBuyer    = &audience{role: actor.Buyer, prefix: "/widgets/api", tag: "Buyer", scheme: "widgetToken"}
	forSeller   = &audience{role: actor.Seller, prefix: "/seller/api", tag: "Seller", scheme: "sellerToken"}
	// forPublic is whoever holds a link: a stranger, or a buyer who has signed in.
	forPublic = &audience{role: actor.Buyer, prefix: "/widgets/api", tag: "Buyer", scheme: "widgetToken", optional: true}
)

// authenticate also applies the rate limits. A partner is limited by its key, a buyer or a seller by
// their token, and the operator not at all; strangers, and every failure, by the client's address.
func (s *server) authenticate(a *audience, r *http.Request) (actor.Actor, error) {
	who, err := s.identify(a, r)
	if (a.optional && who.Role == "") || errors.Is(err, fault.Unauthorized) {
		if limited := s.Guard.Address(r); limited != nil {
			return actor.Actor{}, limited
		}
	}
	return who, err
}

func (s *server) identify(a *audience, r *http.Request) (actor.Actor, error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	token = strings.TrimSpace(token)
	switch {
	case scheme == "" && a.optional:
		return actor.Actor{}, nil
	case token == "" || !strings.EqualFold(scheme, "Bearer"):
		return actor.Actor{}, fault.Unauthorized.Because("send the %s's credential as Authorization: Bearer", a.role)
	case a.role == actor.Operator:
		return s.Operators.Authenticate(r.Context(), token)
	case a.role == actor.Partner:
		who, err := s.Partners.Authenticate(r.Context(), token, s.Guard.Peer(r))
		if err != nil {
			return who, err
		}
		return who, s.Guard.Key(who.KeyID)
	default:
		who, err := s.Vault.Bearer(a.role, token)
		if err != nil {
			return who, err
		}
		return who, s.Guard.Bearer(who)
	}
}
