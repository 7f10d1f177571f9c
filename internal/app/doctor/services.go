package doctor

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"dari/internal/app/config"
	"dari/internal/remote/codef"
	"dari/internal/remote/custodian"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/lp"
	"dari/internal/remote/node"
	"dari/internal/remote/telegram"
	"dari/internal/remote/ticker"
)

// unusedKey is looked up to try a service's address and credentials. No trade or withdrawal has it.
const unusedKey = "dari-doctor"

func (f *findings) publicURL(ctx context.Context, cfg config.Config) {
	address, err := url.Parse(cfg.PublicURL)
	if cfg.PublicURL == "" || err != nil {
		f.add("public URL", Fail, "links would lead to the listening address. Set DARI_PUBLIC_URL.")
		return
	}
	host, _ := netip.ParseAddr(address.Hostname()) // a name is no loopback address
	local := host.IsLoopback() || address.Hostname() == "localhost"
	if address.Scheme != "https" && !local {
		f.add("public URL", Fail, "tokens and accounts would travel in the clear. Put a TLS proxy in front, and use its https address.")
		return
	}
	reply, err := httpjson.Do(ctx, httpjson.Request{Method: http.MethodGet, URL: cfg.PublicURL + "/readyz"})
	var ready struct{ Status string }
	if err == nil {
		err = reply.Decode(&ready)
	}
	switch {
	case err != nil || ready.Status != "ok":
		f.add("public URL", Fail, "/readyz does not answer as Dari does (%v). Start `dari serve`, and check DNS, the certificate and the proxy.", err)
	case local:
		f.add("public URL", Warn, "only this machine can reach it. Set DARI_PUBLIC_URL to the proxy's address.")
	case len(cfg.TrustedProxies) == 0:
		f.add("public URL", Warn, "all visitors share the proxy's rate limit. List it in DARI_TRUSTED_PROXIES.")
	default:
		f.add("public URL", OK, "Dari answers there, over TLS")
	}
}

func services(ctx context.Context, cfg config.Config) (checks []func(*findings)) {
	add := func(name, variables string, enabled bool, try func() error) {
		checks = append(checks, func(f *findings) {
			if !enabled {
				f.add(name, OK, "not used")
			} else if err := try(); err != nil {
				f.add(name, Fail, "%v. Check %s, and that this machine can reach it.", err, variables)
			} else {
				f.add(name, OK, "it answers")
			}
		})
	}
	add("Upbit", "DARI_UPBIT_URL", true, func() error { return errorOf(ticker.New("UPBIT", cfg.UpbitURL).Price(ctx, time.Hour)) })
	add("Bithumb", "DARI_BITHUMB_URL", true, func() error { return errorOf(ticker.New("BITHUMB", cfg.BithumbURL).Price(ctx, time.Hour)) })
	add("liquidity provider", "DARI_LP_URL and DARI_LP_API_KEY", cfg.LP.Enabled(), func() error {
		return errorOf(lp.New(cfg.LP.URL, cfg.LP.APIKey).Find(ctx, unusedKey))
	})
	add("custodian", "DARI_CUSTODIAN_URL and DARI_CUSTODIAN_API_KEY", cfg.Custodian.Enabled(), func() error {
		_, _, err := custodian.New(cfg.Custodian.URL, cfg.Custodian.APIKey).FindWithdrawal(ctx, unusedKey)
		return err
	})
	add("CODEF", "the DARI_CODEF_ variables", cfg.CODEF.Enabled(), func() error {
		client, err := codef.New(codef.Options(cfg.CODEF))
		if err != nil {
			return err
		}
		return client.CheckCredentials(ctx)
	})
	add("Telegram", "DARI_TELEGRAM_TOKEN", cfg.Telegram.Enabled(), func() error {
		return errorOf(telegram.New(cfg.Telegram.URL, cfg.Telegram.Token).StartURL(ctx, "")) // it asks for the bot's name
	})
	nodes := cfg.Chains.Nodes()
	for _, network := range slices.Sorted(maps.Keys(nodes)) {
		add(network+" node", fmt.Sprintf("the DARI_CHAIN_%s_ variables", network), true, func() error {
			n := nodes[network]
			chain, err := node.ChainOf(network, n.ChainID, n.Token)
			if err != nil {
				return err
			}
			client := node.New(n.URL, n.APIKey, chain)
			return cmp.Or(client.Verify(ctx), errorOf(client.Finalized(ctx)))
		})
	}
	return checks
}

func errorOf[T any](_ T, err error) error { return err }
