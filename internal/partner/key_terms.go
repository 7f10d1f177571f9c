package partner

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/view"
)

const maxAllowedIPs = 50

// NewKey asks for an API key. Whatever is left out is as the key that asks has it.
type NewKey struct {
	Name       string     `json:"name,omitempty" doc:"What the key is for." example:"production"`
	Scopes     []string   `json:"scopes,omitzero" maxItems:"8" doc:"Any of read, trade, withdraw and manage. The maker's unless given."`
	AllowedIPs []string   `json:"allowedIps,omitempty" maxItems:"50" doc:"The addresses or ranges, such as 203.0.113.0/24, from which it works. The maker's unless given."`
	ExpiresAt  *time.Time `json:"expiresAt,omitempty" doc:"The maker's unless given."`
}

// keyTerms are a [NewKey], cleaned. Nil leaves a term to the maker.
type keyTerms struct {
	Name       string         `json:"name"`
	Scopes     []string       `json:"scopes"`
	AllowedIPs []netip.Prefix `json:"allowedIps"`
	ExpiresAt  *time.Time     `json:"expiresAt"`
}

func (in NewKey) clean() (keyTerms, error) {
	var form input.Form
	terms := keyTerms{Name: form.Optional("name", in.Name, input.Name), ExpiresAt: in.ExpiresAt}
	var scopes actor.Scope
	for _, name := range in.Scopes {
		scope := actor.ScopeOf(strings.ToLower(tidy(name)))
		form.Require(scope != 0, "scopes", "must be among read, trade, withdraw and manage")
		scopes |= scope
	}
	form.Require(in.Scopes == nil || scopes != 0, "scopes", "must not be empty")
	terms.Scopes = scopes.Names()

	form.Require(len(in.AllowedIPs) <= maxAllowedIPs, "allowedIps", "has more than 50 addresses")
	for _, text := range in.AllowedIPs {
		ips, ok := parseIPs(tidy(text))
		form.Require(ok, "allowedIps", "must be addresses such as 203.0.113.7, or ranges such as 203.0.113.0/24")
		if !slices.Contains(terms.AllowedIPs, ips) {
			terms.AllowedIPs = append(terms.AllowedIPs, ips)
		}
	}
	form.Require(in.ExpiresAt == nil || time.Until(*in.ExpiresAt) > 0, "expiresAt", "must be in the future")
	return terms, form.Err()
}

func tidy(text string) string { return strings.TrimSpace(width.Fold.String(text)) }

func parseIPs(text string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	ips, err := netip.ParsePrefix(text)
	return ips.Masked(), err == nil && !ips.Addr().Is4In6()
}

// showIPs writes a range of one address as that address.
func showIPs(all []netip.Prefix) []string {
	texts := make([]string, len(all))
	for i, ips := range all {
		if texts[i] = ips.String(); ips.IsSingleIP() {
			texts[i] = ips.Addr().String()
		}
	}
	return texts
}

func describeKey(partnerCode string, k view.Key) []view.Detail {
	details := []view.Detail{{Name: "Partner", Value: partnerCode}, {Name: "Name", Value: k.Name}, {Name: "Scopes", Value: strings.Join(k.Scopes, ", ")}}
	if len(k.AllowedIPs) > 0 {
		details = append(details, view.Detail{Name: "Allowed addresses", Value: strings.Join(k.AllowedIPs, ", ")})
	}
	if k.ExpiresAt != nil {
		details = append(details, view.Detail{Name: "Expires", Value: k.ExpiresAt.In(input.Seoul).Format(time.RFC3339)})
	}
	return details
}
