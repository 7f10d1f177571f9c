package config_test

import (
	"log/slog"
	"maps"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/app/config"
)

type env = map[string]string

var key = strings.Repeat("k", 32)

func load(more env) (config.Config, error) {
	environment := env{"DATABASE_URL": "postgres://127.0.0.1/dari", "DARI_SECRET_KEY": key}
	maps.Copy(environment, more)
	return config.Load(environment)
}

func TestDefaultsAreSafe(t *testing.T) {
	t.Parallel()
	c, err := load(env{"DARI_LISTEN": "", "DARI_LP_URL": " "})
	require.NoError(t, err)
	assert.Equal(t, "127.0.0.1:8080", c.Listen)
	assert.Equal(t, slog.LevelInfo, c.LogLevel)
	assert.Empty(t, c.TrustedProxies)
	assert.False(t, c.AllowPrivateWebhooks)
	assert.False(t, c.LP.Enabled() || c.Custodian.Enabled() || c.CODEF.Enabled() || c.Telegram.Enabled())
	assert.Equal(t, "https://api.upbit.com", c.UpbitURL)
}

func TestValuesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	c, err := load(env{
		"DARI_SECRET_KEY":        key + "\r\n",
		"DARI_OLD_SECRET_KEYS":   key + "1, " + key + "2,",
		"DARI_PUBLIC_URL":        "https://pay.example.com/",
		"DARI_TRUSTED_PROXIES":   "10.1.2.3/8, 127.0.0.1,::1",
		"DARI_LOG_LEVEL":         "DEBUG",
		"DARI_LP_URL":            "http://127.0.0.1:9/lp/",
		"DARI_LP_API_KEY":        "key",
		"DARI_LP_WEBHOOK_SECRET": "whsec_c2VjcmV0",
		"DARI_TELEGRAM_TOKEN":    "1:token",
	})
	require.NoError(t, err)
	assert.Equal(t, key, c.SecretKey)
	assert.Equal(t, config.List{key + "1", key + "2"}, c.OldSecretKeys)
	assert.Equal(t, "https://pay.example.com", c.PublicURL)
	assert.Equal(t, config.Prefixes{
		netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("::1/128"),
	}, c.TrustedProxies)
	assert.Equal(t, slog.LevelDebug, c.LogLevel)
	assert.Equal(t, config.Service{URL: "http://127.0.0.1:9/lp", APIKey: "key", WebhookSecret: "whsec_c2VjcmV0"}, c.LP)
	assert.True(t, c.LP.Enabled() && c.Telegram.Enabled())
}

func TestMistakesAreNamedButNotShown(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, value, want string }{
		{"DARI_SECRET_KEY", "hunter2", "DARI_SECRET_KEY must be set to at least 32"},
		{"DARI_SECRET_KEY", key + ",", "must not contain a comma"},
		{"DARI_OLD_SECRET_KEYS", key + ",hunter2", "DARI_OLD_SECRET_KEYS must be keys of at least 32"},
		{"DARI_LISTEN", "9090", "DARI_LISTEN must be a host and port"},
		{"DARI_PUBLIC_URL", "pay.example.com", "DARI_PUBLIC_URL must be an http"},
		{"DARI_UPBIT_URL", "https://example.com?a=b", "DARI_UPBIT_URL must be an http"},
		{"DARI_DB_MAX_CONNS", "many", "DARI_DB_MAX_CONNS must be a whole number"},
		{"DARI_DB_MAX_CONNS", "1", "DARI_DB_MAX_CONNS must be at least 4"},
		{"DARI_LOG_LEVEL", "loud", "DARI_LOG_LEVEL must be debug, info, warn or error"},
		{"DARI_TRUSTED_PROXIES", "nginx", "DARI_TRUSTED_PROXIES must be IP addresses"},
		{"DARI_ALLOW_PRIVATE_WEBHOOKS", "maybe", "DARI_ALLOW_PRIVATE_WEBHOOKS must be true or false"},
		{"DARI_LP_API_KEY", "hunter2", "DARI_LP_URL must be set, since DARI_LP_API_KEY is"},
		{"DARI_CUSTODIAN_WEBHOOK_SECRET", "hunter2!", "DARI_CUSTODIAN_WEBHOOK_SECRET must be whsec_"},
		{"DARI_CODEF_CLIENT_SECRET", "hunter2", "DARI_CODEF_PUBLIC_KEY must be set"},
		{"DARI_CHAIN_TRON_URL", "wss://node.example.com", "DARI_CHAIN_TRON_URL must be an http"},
		{"DARI_CHAIN_BSC_API_KEY", "hunter2", "DARI_CHAIN_BSC_URL must be set"},
		{"DARI_CHAIN_POLYGON_CHAIN_ID", "amoy", "DARI_CHAIN_POLYGON_CHAIN_ID must be a number"},
		{"DARI_CHAIN_ETHEREUM_TOKEN", "0x1234", "DARI_CHAIN_ETHEREUM_TOKEN must be 0x and 40"},
		{"DARI_TELEGRAM_URL", "http://127.0.0.1:9", "DARI_TELEGRAM_TOKEN must be set"},
	} {
		_, err := load(env{c.name: c.value})
		if assert.ErrorContains(t, err, c.want) {
			assert.NotContains(t, err.Error(), c.value)
		}
	}
}

func TestOnlyTheGivenEnvironmentCounts(t *testing.T) {
	t.Setenv("DARI_SECRET_KEY", key)
	_, err := config.Load(nil)
	assert.ErrorContains(t, err, "DATABASE_URL is not set")
	assert.ErrorContains(t, err, "DARI_SECRET_KEY must be set")
}
