package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// Partner is a business that trades through Dari.
type Partner struct {
	Code                 string      `json:"code" example:"ptn_7d2k9m4x1q8c5v3b6n0h2j"`
	Version              int32       `json:"version" doc:"Rises with every change."`
	Name                 string      `json:"name" example:"한빛상점"`
	ParentCode           *string     `json:"parentCode"`
	FeeBps               int32       `json:"feeBps" doc:"Ten-thousandths of the USDT that its buyers receive."`
	P2PEnabled           bool        `json:"p2pEnabled"`
	CrossMatching        bool        `json:"crossMatching" doc:"On a family's root, lets the family trade with others that allow it."`
	LPEnabled            bool        `json:"lpEnabled"`
	FallbackAccount      *Account    `json:"fallbackAccount,omitempty" doc:"Takes what neither sellers nor the liquidity provider fill. Left out of lists."`
	SignInURL            string      `json:"signInUrl"`
	SellURL              string      `json:"sellUrl" example:"https://shop.example/sell"`
	AllowedOrigins       []string    `json:"allowedOrigins" doc:"The sites that may embed the widget."`
	WithdrawalReviewUSDT *money.USDT `json:"withdrawalReviewUsdt" doc:"Its own limit on withdrawals without review. Null follows the setting." example:"10000.000000"`
	TrustedAddressesOnly bool        `json:"trustedAddressesOnly"`
	FrozenAt             *time.Time  `json:"frozenAt" doc:"While set, the partner gets no withdrawals and no new legs."`
	APIKey               string      `json:"apiKey,omitempty" doc:"Shown once, in the reply that creates the partner."`
	CreatedAt            time.Time   `json:"createdAt"`
}

// NewPartner shows a partner without its account.
func NewPartner(p db.Partner, parentCode *string) Partner {
	return Partner{
		Code: p.Code, Version: p.Version, Name: p.Name, ParentCode: parentCode, FeeBps: p.FeeBps, P2PEnabled: p.P2PEnabled,
		CrossMatching: p.CrossMatching, LPEnabled: p.LPEnabled, SignInURL: p.SignInURL, SellURL: p.SellURL,
		WithdrawalReviewUSDT: p.WithdrawalReviewUSDT, TrustedAddressesOnly: p.TrustedAddressesOnly,
		AllowedOrigins: p.AllowedOrigins, FrozenAt: p.FrozenAt, CreatedAt: p.CreatedAt,
	}
}

// Key is a partner's API key.
type Key struct {
	Code        string     `json:"code"`
	Name        string     `json:"name" example:"production"`
	Hint        string     `json:"hint" doc:"The key's last four characters."`
	APIKey      string     `json:"apiKey,omitempty" doc:"Shown once, in the reply that creates it."`
	Scopes      []string   `json:"scopes" doc:"Of read, trade, withdraw and manage."`
	AllowedIPs  []string   `json:"allowedIps" doc:"The addresses or ranges from which it works. Empty for any."`
	ExpiresAt   *time.Time `json:"expiresAt"`
	MadeBy      *string    `json:"madeBy" doc:"The person or the key that made it, as in the log. Null if that was not recorded." example:"operator:minji"`
	LastUsedAt  *time.Time `json:"lastUsedAt" doc:"Up to a minute behind."`
	Compromised bool       `json:"compromised" doc:"It, or a key that it descends from, was revoked as compromised."`
	RevokedAt   *time.Time `json:"revokedAt"`
	CreatedAt   time.Time  `json:"createdAt"`
}

// OperatorToken is a credential for the operator's API.
type OperatorToken struct {
	Code      string     `json:"code"`
	Name      string     `json:"name" example:"back office"`
	Owner     *string    `json:"owner" doc:"The person it belongs to. One with no owner can ask for approvals, but not give them." example:"minji"`
	Hint      string     `json:"hint" doc:"The token's last four characters."`
	Token     string     `json:"token,omitempty" doc:"Shown once, in the reply that creates it."`
	RevokedAt *time.Time `json:"revokedAt"`
	CreatedAt time.Time  `json:"createdAt"`
}

// PageToken opens a buyer's or a seller's page.
type PageToken struct {
	Token     string    `json:"token"`
	URL       string    `json:"url" doc:"Give it to this user only: whoever has it acts as the user."`
	ExpiresAt time.Time `json:"expiresAt"`
}

// Action is one line of the log of what operators and console users did.
type Action struct {
	Actor     string         `json:"actor" example:"operator:back office"`
	Action    string         `json:"action" example:"partner.update"`
	Subject   string         `json:"subject" doc:"The code of what it concerned, or empty."`
	Detail    string         `json:"detail"`
	Changes   []ActionChange `json:"changes,omitempty" doc:"Of an action that edited something."`
	CreatedAt time.Time      `json:"createdAt"`
}

// ActionChange is a field that an action changed. Its values are of the field's own type.
type ActionChange struct {
	Field string `json:"field" example:"feeBps"`
	From  any    `json:"from" example:"30"`
	To    any    `json:"to" example:"50"`
}
