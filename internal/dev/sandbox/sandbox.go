// Package sandbox stands in for every outside service: the liquidity provider,
// the custodian, the chains' nodes, CODEF and the banks behind it, Telegram, the two exchanges, and
// a partner's webhook endpoint. Each speaks its real wire format, so Dari reaches
// it through the production clients. Routes under /control play the other side
// and inject faults; they are described in docs/sandbox.md.
//
// All state is in memory, and the controls have no authentication.
package sandbox

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
)

// Options configure a sandbox.
type Options struct {
	// Seed fixes the credentials and deposit addresses. If it is empty they are random.
	Seed string
	// DariURLs are the first value of SetDariURLs.
	DariURLs []string
	// State is what an earlier sandbox saved, if anything.
	State State
}

// Sandbox is the handler of all the stand-ins and their controls.
type Sandbox struct {
	mux  *http.ServeMux
	seed string
	ctx  context.Context // ends at Close
	stop context.CancelFunc

	dariURLs atomic.Pointer[[]string]
	turn     atomic.Uint64

	faults faults
	prices prices
	desk   desk
	chain  chain
	nodes  map[string]*nodeEndpoint
	bank   bank
	chat   chat
	inbox  inbox
}

// New returns a sandbox with no trades, deposits or faults, and a rate of 1400.
func New(options Options) (*Sandbox, error) {
	s := &Sandbox{mux: http.NewServeMux(), seed: options.Seed}
	if s.seed == "" {
		s.seed = rand.Text()
	}
	if err := s.mountBank(); err != nil {
		return nil, fmt.Errorf("start the sandbox bank: %w", err)
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.SetDariURLs(options.DariURLs...)
	s.mountFaults()
	s.mountPrices()
	s.mountDesk()
	s.mountChain()
	s.mountNodes()
	s.mountChat()
	s.mountInbox()
	s.Restore(options.State)
	return s, nil
}

// ServeHTTP implements http.Handler.
func (s *Sandbox) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Close ends delayed calls and pending callbacks. Call it before closing the server.
func (s *Sandbox) Close() { s.stop() }

// SetDariURLs sets the base URLs of the Dari processes that get callbacks. They
// take turns, and one that cannot be reached is passed over.
func (s *Sandbox) SetDariURLs(urls ...string) {
	trimmed := make([]string, len(urls))
	for i, url := range urls {
		trimmed[i] = strings.TrimRight(url, "/")
	}
	s.dariURLs.Store(&trimmed)
}

// Env returns the variables with which Dari reaches the sandbox served at baseURL.
func (s *Sandbox) Env(baseURL string) map[string]string {
	base := strings.TrimRight(baseURL, "/")
	return map[string]string{
		"DARI_LP_URL":                   base + "/lp",
		"DARI_LP_API_KEY":               s.apiKey(LP),
		"DARI_LP_WEBHOOK_SECRET":        s.webhookSecret(LP),
		"DARI_CUSTODIAN_URL":            base + "/custodian",
		"DARI_CUSTODIAN_API_KEY":        s.apiKey(Custodian),
		"DARI_CUSTODIAN_WEBHOOK_SECRET": s.webhookSecret(Custodian),
		"DARI_CODEF_URL":                base + "/codef",
		"DARI_CODEF_TOKEN_URL":          base + "/codef/oauth/token",
		"DARI_CODEF_CLIENT_ID":          codefClientID,
		"DARI_CODEF_CLIENT_SECRET":      s.apiKey(Bank),
		"DARI_CODEF_PUBLIC_KEY":         s.bank.publicKey,
		"DARI_TELEGRAM_URL":             base + "/telegram",
		"DARI_TELEGRAM_TOKEN":           s.botToken(),
		"DARI_UPBIT_URL":                base + "/upbit",
		"DARI_BITHUMB_URL":              base + "/bithumb",
	}
}

// derive returns 32 bytes that depend only on the seed and the purpose.
func (s *Sandbox) derive(purpose string) []byte {
	sum := sha256.Sum256([]byte(purpose + "\x00" + s.seed))
	return sum[:]
}

func (s *Sandbox) apiKey(service Service) string {
	return "sandbox_" + hex.EncodeToString(s.derive("key " + string(service))[:16])
}

func (s *Sandbox) webhookSecret(service Service) string {
	return "whsec_" + base64.StdEncoding.EncodeToString(s.derive("webhook "+string(service)))
}

func (s *Sandbox) botToken() string { return "100200300:" + s.apiKey(Telegram) }

func newTxHash() string {
	sum := sha256.Sum256([]byte(rand.Text()))
	return hex.EncodeToString(sum[:])
}
