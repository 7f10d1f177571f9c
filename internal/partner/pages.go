package partner

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/settings"
	"dari/internal/view"
)

// pageTokenLife is long enough to see a disputed order through.
const pageTokenLife = 24 * time.Hour

// TokenLife shortens a page token's life.
type TokenLife struct {
	ExpiresSeconds int32 `json:"expiresSeconds,omitempty" minimum:"1" maximum:"86400" doc:"24 hours unless given. A buyer needs the token until the order ends."`
}

// Buyer is a user for whom a partner vouches.
type Buyer struct {
	PartnerUserID string    `json:"partnerUserId" example:"user-2001"`
	PayerName     string    `json:"payerName" doc:"The name on the buyer's bank account, which the partner has verified." example:"김민수"`
	MaxAmountKRW  *view.Won `json:"maxAmountKrw,omitempty" doc:"The most that the buyer may order with this token, in all. Orders that end unpaid do not count."`
	TokenLife
}

// A grant is what a page token says. Tokens are not stored, so a repeated request finds the grant
// in place of an object's code, and signs it again.
type grant struct {
	Bearer  actor.Actor `json:"bearer"`
	Expires time.Time   `json:"expires"`
}

// WidgetToken opens the widget for one of the partner's buyers.
func (s *Service) WidgetToken(ctx context.Context, who actor.Actor, in Buyer) (view.PageToken, error) {
	var form input.Form
	buyer := actor.Actor{
		Role: actor.Buyer, PartnerID: who.PartnerID,
		UserID:    form.Clean("partnerUserId", in.PartnerUserID, input.ID),
		PayerName: form.Clean("payerName", in.PayerName, input.Name),
	}
	if in.MaxAmountKRW != nil {
		buyer.CapKRW = int64(*in.MaxAmountKRW)
		form.Require(buyer.CapKRW > 0, "maxAmountKrw", "must be more than zero")
	}
	if err := form.Err(); err != nil {
		return view.PageToken{}, err
	}
	return s.grant(ctx, who, buyer, in.TokenLife)
}

// PageLink opens the seller's page for one of the partner's members.
func (s *Service) PageLink(ctx context.Context, who actor.Actor, userID string, life TokenLife) (view.PageToken, error) {
	m, err := s.member(ctx, who, userID)
	if err != nil {
		return view.PageToken{}, err
	}
	return s.grant(ctx, who, actor.Actor{Role: actor.Seller, PartnerID: m.PartnerID, UserID: m.PartnerUserID, MemberID: m.ID}, life)
}

// RevokeTokens ends every token that one of a partner's users has, as a buyer or a seller: at once on
// this process, and within a second on the others. Their orders run on.
func (s *Service) RevokeTokens(ctx context.Context, who actor.Actor, partnerCode, userID string) (revoked view.RevokedTokens, err error) {
	p := db.TokensRevokeParams{IssuedBefore: time.Now()}
	if p.PartnerUserID, err = cleanUserID(userID); err != nil {
		return revoked, err
	}
	if p.PartnerID, err = s.ID(ctx, who, partnerCode); err != nil {
		return revoked, err
	}
	revoked.PartnerUserID = p.PartnerUserID
	err = s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, p.PartnerUserID)
		who.Record(tx, "tokens.revoke", p.PartnerUserID, partnerCode)
		revoked.IssuedBefore, err = tx.TokensRevoke(ctx, p)
		return err
	})
	_ = s.vault.ReloadRevocations(ctx, s.pool) // if this fails, the next reload brings it
	return revoked, err
}

// RevokedTokens answers the repeat of a partner's [Service.RevokeTokens].
func (s *Service) RevokedTokens(ctx context.Context, who actor.Actor, userID string) (view.RevokedTokens, error) {
	before, err := s.pool.TokenRevocationGet(ctx, db.TokenRevocationGetParams{PartnerID: who.PartnerID, PartnerUserID: userID})
	return view.RevokedTokens{PartnerUserID: userID, IssuedBefore: before}, err
}

// Origins lists the sites that may frame a partner's pages. It is no secret: each page's headers say it.
func (s *Service) Origins(ctx context.Context, code string) ([]string, error) {
	if _, err := input.ID(code); err != nil {
		return nil, fault.NotFound
	}
	id, err := s.ID(ctx, actor.Actor{Role: actor.System}, code)
	if err != nil {
		return nil, err
	}
	row, err := s.pool.PartnerProfile(ctx, id)
	return row.Partner.AllowedOrigins, err
}

func (s *Service) grant(ctx context.Context, who, bearer actor.Actor, life TokenLife) (view.PageToken, error) {
	now := time.Now()
	bearer.KeyID, bearer.IssuedAt = who.KeyID, now.UnixMicro()
	g := grant{bearer, now.Add(cmp.Or(settings.Seconds(life.ExpiresSeconds), pageTokenLife)).Truncate(time.Second)}
	text, err := json.Marshal(g)
	if err != nil {
		return view.PageToken{}, err
	}
	return s.sign(g), s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, string(text))
		return nil
	})
}

// Regrant returns the token that an earlier [Service.WidgetToken] or [Service.PageLink] claimed.
func (s *Service) Regrant(_ context.Context, _ actor.Actor, claimed string) (view.PageToken, error) {
	var g grant
	if err := json.Unmarshal([]byte(claimed), &g); err != nil {
		return view.PageToken{}, err
	}
	return s.sign(g), nil
}

// sign puts the token in the address's fragment, which browsers send to no server or log.
func (s *Service) sign(g grant) view.PageToken {
	page := "/widgets/p2p#"
	if g.Bearer.Role == actor.Seller {
		page = "/seller#"
	}
	token := s.vault.Token(g.Bearer, g.Expires)
	return view.PageToken{Token: token, URL: s.publicURL + page + token, ExpiresAt: g.Expires}
}
