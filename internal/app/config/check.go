package config

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"dari/internal/remote/node"
)

const (
	minKeyLength = 32
	// With fewer, the listeners that keep a connection would leave none for requests.
	minDBConns = 4
)

// problems collects every mistake, so that one start shows them all.
type problems []error

func (p *problems) unless(ok bool, format string, args ...any) {
	if !ok {
		*p = append(*p, fmt.Errorf(format, args...))
	}
}

func (c *Config) check(given map[string]string) error {
	var p problems
	p.unless(c.DatabaseURL != "", "DATABASE_URL is not set; it looks like postgres://user:password@host/dari")
	p.unless(c.DBMaxConns >= minDBConns, "DARI_DB_MAX_CONNS must be at least %d", minDBConns)
	p.unless(isHostPort(c.Listen), "DARI_LISTEN must be a host and port, such as 127.0.0.1:8080 or :8080")

	p.unless(!tooShort(c.SecretKey),
		"DARI_SECRET_KEY must be set to at least %d random characters; make one with `openssl rand -hex 32` and keep it safe",
		minKeyLength)
	p.unless(!strings.Contains(c.SecretKey, ","),
		"DARI_SECRET_KEY must not contain a comma, or it could not be listed in DARI_OLD_SECRET_KEYS later")
	p.unless(!slices.ContainsFunc(c.OldSecretKeys, tooShort),
		"DARI_OLD_SECRET_KEYS must be keys of at least %d characters, separated by commas", minKeyLength)
	p.unless(c.MetricsToken == "" || !tooShort(c.MetricsToken), "DARI_METRICS_TOKEN must have at least %d random characters", minKeyLength)

	p.url("DARI_PUBLIC_URL", &c.PublicURL)
	p.url("DARI_UPBIT_URL", &c.UpbitURL)
	p.url("DARI_BITHUMB_URL", &c.BithumbURL)
	p.url("DARI_CODEF_URL", &c.CODEF.URL)
	p.url("DARI_CODEF_TOKEN_URL", &c.CODEF.TokenURL)
	p.url("DARI_TELEGRAM_URL", &c.Telegram.URL)

	p.service(given, "DARI_LP_", &c.LP)
	p.service(given, "DARI_CUSTODIAN_", &c.Custodian)
	nodes := c.Chains.byNetwork()
	for _, network := range slices.Sorted(maps.Keys(nodes)) {
		p.node(given, network, nodes[network])
	}
	p.allOrNone(given, "DARI_CODEF_", []string{"CLIENT_ID", "CLIENT_SECRET", "PUBLIC_KEY"}, "URL", "TOKEN_URL")
	p.allOrNone(given, "DARI_TELEGRAM_", []string{"TOKEN"}, "URL")
	return errors.Join(p...)
}

func (p *problems) service(given map[string]string, prefix string, s *Service) {
	p.allOrNone(given, prefix, []string{"URL", "API_KEY", "WEBHOOK_SECRET"})
	p.url(prefix+"URL", &s.URL)
	if s.WebhookSecret != "" {
		_, err := standardwebhooks.NewWebhook(s.WebhookSecret)
		p.unless(err == nil && s.WebhookSecret != "whsec_", "%sWEBHOOK_SECRET must be whsec_ and a key in base64", prefix)
	}
}

// node allows a query, in which some hosted nodes take their key.
func (p *problems) node(given map[string]string, network string, n Node) {
	prefix := "DARI_CHAIN_" + network + "_"
	p.allOrNone(given, prefix, []string{"URL"}, "API_KEY", "CHAIN_ID", "TOKEN")
	p.unless(n.URL == "" || isHTTP(n.URL), "%sURL must be an http:// or https:// address", prefix)
	_, err := node.ChainOf(network, n.ChainID, n.Token)
	p.unless(err == nil, "%s%v", prefix, err)
}

// allOrNone refuses a system that is half configured, which would otherwise be silently off.
func (p *problems) allOrNone(given map[string]string, prefix string, required []string, optional ...string) {
	for _, set := range slices.Concat(required, optional) {
		if given[prefix+set] == "" {
			continue
		}
		for _, name := range required {
			p.unless(given[prefix+name] != "", "%s must be set, since %s is", prefix+name, prefix+set)
		}
		return
	}
}

// url checks an address, if there is one, and trims it so that paths can be appended.
func (p *problems) url(name string, address *string) {
	if *address == "" {
		return
	}
	*address = strings.TrimRight(*address, "/")
	p.unless(isHTTP(*address) && !strings.ContainsAny(*address, "?#"), "%s must be an http:// or https:// address with no query", name)
}

func isHTTP(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
}

func isHostPort(address string) bool {
	_, port, splitErr := net.SplitHostPort(address)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return splitErr == nil && portErr == nil
}

func tooShort(key string) bool { return utf8.RuneCountInString(key) < minKeyLength }
