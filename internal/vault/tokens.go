package vault

import (
	"encoding/json"
	"time"

	"dari/internal/actor"
	"dari/internal/fault"
)

const purposePageToken = "page token"

// claims are what a buyer's or a seller's token says. Tokens are signed, not stored.
type claims struct {
	Role      actor.Role `json:"r"`
	PartnerID int64      `json:"p"`
	UserID    string     `json:"u,omitempty"`
	PayerName string     `json:"n,omitempty"`
	OrderID   int64      `json:"o,omitempty"`
	MemberID  int64      `json:"m,omitempty"`
	Expires   int64      `json:"e"`
}

// Token lets its bearer act as a buyer or a seller until it expires.
func (v *Vault) Token(who actor.Actor, expires time.Time) string {
	payload, _ := json.Marshal(claims{
		Role: who.Role, PartnerID: who.PartnerID, UserID: who.UserID, PayerName: who.PayerName,
		OrderID: who.OrderID, MemberID: who.MemberID, Expires: expires.Unix(),
	})
	return v.Sign(purposePageToken, payload)
}

// Bearer returns the actor that a token of the given role stands for, or UNAUTHORIZED.
func (v *Vault) Bearer(role actor.Role, token string) (actor.Actor, error) {
	var c claims
	payload, ok := v.Verify(purposePageToken, token)
	if !ok || json.Unmarshal(payload, &c) != nil || c.Role != role {
		return actor.Actor{}, fault.Unauthorized.Because("this needs a %s's token", role)
	}
	if time.Now().Unix() > c.Expires {
		return actor.Actor{}, fault.Unauthorized.Because("the token has expired")
	}
	return actor.Actor{
		Role: c.Role, PartnerID: c.PartnerID, UserID: c.UserID, PayerName: c.PayerName,
		OrderID: c.OrderID, MemberID: c.MemberID,
	}, nil
}
