package vault

import (
	"cmp"
	"encoding/json"
	"time"

	"dari/internal/actor"
	"dari/internal/fault"
)

const purposePageToken = "page token"

// tokenPayload is what a buyer's or a seller's token says. Tokens are signed, not stored.
type tokenPayload struct {
	Role      actor.Role `json:"r"`
	PartnerID int64      `json:"p"`
	UserID    string     `json:"u,omitempty"`
	PayerName string     `json:"n,omitempty"`
	OrderID   int64      `json:"o,omitempty"`
	MemberID  int64      `json:"m,omitempty"`
	Expires   int64      `json:"e"`
	KeyID     int64      `json:"k,omitempty"`
	Issued    int64      `json:"i,omitempty"`
	CapKRW    int64      `json:"c,omitempty"`
}

// Token lets its bearer act as a buyer or a seller until it expires or is revoked. With no
// IssuedAt, it dates from the user's last revocation, and so is the same token until the next.
func (v *Vault) Token(who actor.Actor, expires time.Time) string {
	payload, _ := json.Marshal(tokenPayload{
		Role: who.Role, PartnerID: who.PartnerID, UserID: who.UserID, PayerName: who.PayerName,
		OrderID: who.OrderID, MemberID: who.MemberID, Expires: expires.Unix(), KeyID: who.KeyID, CapKRW: who.CapKRW,
		Issued: cmp.Or(who.IssuedAt, v.revoked.of(holder{partnerID: who.PartnerID, userID: who.UserID})),
	})
	return v.Sign(purposePageToken, payload)
}

// Bearer returns the actor that a token of the given role stands for, or UNAUTHORIZED.
func (v *Vault) Bearer(role actor.Role, token string) (actor.Actor, error) {
	var c tokenPayload
	payload, ok := v.Verify(purposePageToken, token)
	if !ok || json.Unmarshal(payload, &c) != nil || c.Role != role {
		return actor.Actor{}, fault.Unauthorized.Because("this needs a %s's token", role)
	}
	who := actor.Actor{
		Role: c.Role, PartnerID: c.PartnerID, UserID: c.UserID, PayerName: c.PayerName, OrderID: c.OrderID, MemberID: c.MemberID,
		KeyID: c.KeyID, IssuedAt: c.Issued, ExpiresAt: c.Expires, CapKRW: c.CapKRW,
	}
	if err := v.Holds(who); err != nil {
		return actor.Actor{}, err
	}
	return who, nil
}

// Holds returns UNAUTHORIZED once the token that [Vault.Bearer] read has expired or been revoked.
func (v *Vault) Holds(who actor.Actor) error {
	switch {
	case time.Now().Unix() > who.ExpiresAt:
		return fault.Unauthorized.Because("the token has expired")
	case who.IssuedAt < v.revoked.of(holder{partnerID: who.PartnerID, userID: who.UserID}),
		who.IssuedAt < v.revoked.of(holder{partnerID: who.PartnerID, keyID: who.KeyID}):
		return fault.Unauthorized.Because("the token was revoked")
	}
	return nil
}
