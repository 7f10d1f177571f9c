package partner

import (
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/view"
)

const (
	maxFeeBps  = 10_000
	maxOrigins = 20
	maxURL     = 2000
)

// An origin goes into a Content-Security-Policy header, so it may hold nothing else.
var originShape = regexp.MustCompile(`^https?://[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?(:[0-9]{1,5})?$`)

func cleanChange(who actor.Actor, c ChangedPartner) (ChangedPartner, error) {
	if err := who.MustOperate(); err != nil {
		return c, err
	}
	var form input.Form
	if c.Name != nil {
		c.Name = new(form.Clean("name", *c.Name, input.Name))
	}
	if parent := c.ParentCode.Value; parent != nil {
		c.ParentCode.Value = new(form.Clean("parentCode", *parent, input.ID))
	}
	form.Require(c.FeeBps == nil || (*c.FeeBps >= 0 && *c.FeeBps <= maxFeeBps), "feeBps", "must be from 0 to 10000")
	if account := c.FallbackAccount.Value; account != nil {
		c.FallbackAccount.Value = &view.Account{
			BankCode:      form.Clean("fallbackAccount.bankCode", account.BankCode, input.BankCode),
			AccountNumber: form.Clean("fallbackAccount.accountNumber", account.AccountNumber, input.AccountNumber),
			HolderName:    form.Clean("fallbackAccount.holderName", account.HolderName, input.Name),
		}
	}
	if c.SellURL != nil {
		c.SellURL = new(form.Optional("sellUrl", *c.SellURL, pageURL))
	}
	if c.SignInURL != nil {
		c.SignInURL = new(form.Optional("signInUrl", *c.SignInURL, pageURL))
	}
	form.Require(len(c.AllowedOrigins) <= maxOrigins, "allowedOrigins", "must have at most 20 origins")
	c.AllowedOrigins = slices.Clone(c.AllowedOrigins)
	for i, each := range c.AllowedOrigins {
		c.AllowedOrigins[i] = form.Clean("allowedOrigins", each, origin)
	}
	return c, form.Err()
}

func pageURL(s string) (string, error) {
	s, err := input.Text(s, maxURL)
	if err != nil {
		return "", err
	}
	u, err := url.Parse(s)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || u.User != nil {
		return "", errors.New("must be an http:// or https:// address with no password in it")
	}
	return s, nil
}

// origin returns the form that browsers send: lower case, with no default port.
func origin(s string) (string, error) {
	s = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(s)), "/")
	if !originShape.MatchString(s) {
		return "", errors.New("must be origins such as https://shop.example, with no path")
	}
	if strings.HasPrefix(s, "https:") {
		return strings.TrimSuffix(s, ":443"), nil
	}
	return strings.TrimSuffix(s, ":80"), nil
}
