// Package config reads the environment, which holds only addresses and secrets.
// Whatever governs trading is a setting in the database.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"reflect"
	"strings"

	"github.com/caarlos0/env/v11"
)

// Config is what one Dari process needs to start. No URL in it but a node's ends in a slash.
type Config struct {
	DatabaseURL string `env:"DATABASE_URL"`
	DBMaxConns  int32  `env:"DARI_DB_MAX_CONNS" envDefault:"8" want:"a whole number"`

	Listen string `env:"DARI_LISTEN" envDefault:"127.0.0.1:8080"`
	// PublicURL is where people reach Dari. Empty means the address it listens on.
	PublicURL string `env:"DARI_PUBLIC_URL"`
	// TrustedProxies may say in X-Forwarded-For whom they forward.
	TrustedProxies       Prefixes `env:"DARI_TRUSTED_PROXIES" want:"IP addresses or CIDR ranges, separated by commas"`
	AllowPrivateWebhooks bool     `env:"DARI_ALLOW_PRIVATE_WEBHOOKS" want:"true or false"`

	SecretKey     string `env:"DARI_SECRET_KEY"`
	OldSecretKeys List   `env:"DARI_OLD_SECRET_KEYS"`

	// MetricsToken opens /metrics, and nothing else.
	MetricsToken string `env:"DARI_METRICS_TOKEN"`

	LogLevel slog.Level `env:"DARI_LOG_LEVEL" envDefault:"info" want:"debug, info, warn or error"`

	LP         Service  `envPrefix:"DARI_LP_"`
	Custodian  Service  `envPrefix:"DARI_CUSTODIAN_"`
	Chains     Chains   `envPrefix:"DARI_CHAIN_"`
	CODEF      CODEF    `envPrefix:"DARI_CODEF_"`
	Telegram   Telegram `envPrefix:"DARI_TELEGRAM_"`
	UpbitURL   string   `env:"DARI_UPBIT_URL" envDefault:"https://api.upbit.com"`
	BithumbURL string   `env:"DARI_BITHUMB_URL" envDefault:"https://api.bithumb.com"`
}

// Service is an outside system that Dari calls and that calls back.
type Service struct {
	URL           string `env:"URL"`
	APIKey        string `env:"API_KEY"`
	WebhookSecret string `env:"WEBHOOK_SECRET"`
}

// Enabled reports whether the service is configured.
func (s Service) Enabled() bool { return s.URL != "" }

// Chains has each network's node. The wallet serves a network that has one, and the custodian the rest.
type Chains struct {
	TRON     Node `envPrefix:"TRON_"`
	Ethereum Node `envPrefix:"ETHEREUM_"`
	Polygon  Node `envPrefix:"POLYGON_"`
	BSC      Node `envPrefix:"BSC_"`
}

func (c Chains) byNetwork() map[string]Node {
	return map[string]Node{"TRON": c.TRON, "ETHEREUM": c.Ethereum, "POLYGON": c.Polygon, "BSC": c.BSC}
}

// Nodes returns the nodes that are configured, by network.
func (c Chains) Nodes() map[string]Node {
	nodes := c.byNetwork()
	maps.DeleteFunc(nodes, func(_ string, n Node) bool { return n.URL == "" })
	return nodes
}

// Node is a JSON-RPC endpoint. ChainID and Token are set only for a test network.
type Node struct {
	URL     string `env:"URL"`
	APIKey  string `env:"API_KEY"`
	ChainID string `env:"CHAIN_ID"`
	Token   string `env:"TOKEN"`
}

// CODEF looks up deposits at banks.
type CODEF struct {
	URL          string `env:"URL" envDefault:"https://api.codef.io"`
	TokenURL     string `env:"TOKEN_URL" envDefault:"https://oauth.codef.io/oauth/token"`
	ClientID     string `env:"CLIENT_ID"`
	ClientSecret string `env:"CLIENT_SECRET"`
	PublicKey    string `env:"PUBLIC_KEY"`
}

// Enabled reports whether CODEF is configured.
func (c CODEF) Enabled() bool { return c.ClientID != "" }

// Telegram is the bot that posts advertisements and notices.
type Telegram struct {
	URL   string `env:"URL" envDefault:"https://api.telegram.org"`
	Token string `env:"TOKEN"`
}

// Enabled reports whether the bot is configured.
func (t Telegram) Enabled() bool { return t.Token != "" }

// Load reads the variables in environment. Its error has a line for each one
// that is wrong, and never shows a value.
func Load(environment map[string]string) (Config, error) {
	// Files saved on Windows and secrets mounted from files end in white space.
	given := make(map[string]string, len(environment))
	for name, value := range environment {
		given[name] = strings.TrimSpace(value)
	}
	var c Config
	if err := env.ParseWithOptions(&c, env.Options{Environment: given}); err != nil {
		return Config{}, explain(err)
	}
	if err := c.check(given); err != nil {
		return Config{}, err
	}
	return c, nil
}

// explain speaks of variables and what they want, where env speaks of Go's fields and types.
func explain(err error) error {
	all, ok := errors.AsType[env.AggregateError](err)
	if !ok {
		return err
	}
	for i, each := range all.Errors {
		if parse, ok := errors.AsType[env.ParseError](each); ok {
			field, _ := reflect.TypeFor[Config]().FieldByName(parse.Name)
			all.Errors[i] = fmt.Errorf("%s must be %s", field.Tag.Get("env"), field.Tag.Get("want"))
		}
	}
	return errors.Join(all.Errors...)
}

// List is values separated by commas.
type List []string

// UnmarshalText ignores spaces around the values, and empty values.
func (l *List) UnmarshalText(text []byte) error {
	*l = split(text)
	return nil
}

// Prefixes is a list of CIDR ranges, in which a bare address stands for itself.
type Prefixes []netip.Prefix

// UnmarshalText reads them separated by commas.
func (p *Prefixes) UnmarshalText(text []byte) error {
	for _, item := range split(text) {
		if addr, err := netip.ParseAddr(item); err == nil {
			item = netip.PrefixFrom(addr, addr.BitLen()).String()
		}
		prefix, err := netip.ParsePrefix(item)
		if err != nil {
			return err
		}
		*p = append(*p, prefix.Masked())
	}
	return nil
}

func split(text []byte) (items []string) {
	for item := range strings.SplitSeq(string(text), ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
