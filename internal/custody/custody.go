// Package custody moves USDT between the chains and the ledger, and compares the two. A network is
// served by the operator's wallet, which Dari watches through a node, or else by the custodian.
package custody

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"dari/db"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/remote/httpjson"
	"dari/internal/remote/node"
	"dari/internal/settings"
)

const callTimeout = 10 * time.Second

var errNoCustodian = fault.CustodianUnavailable.Because("no custodian is configured")

// Outcome is what became of the custodian's event. None asks for it to be sent again.
type Outcome string

// The outcomes.
const (
	Applied   Outcome = "APPLIED"
	Duplicate Outcome = "DUPLICATE"
	// Ignored is a transfer of nothing, a liquidity provider's delivery, or a deposit that was already reversed.
	Ignored Outcome = "IGNORED"
	// Conflict contradicts what is recorded. No money moved, and the operator has an alert.
	Conflict Outcome = "CONFLICT"
)

// Service is Dari's side of the custodian and of the wallet.
type Service struct {
	pool     *pg.Pool
	settings *settings.Cache
	client   *custodian.Client // nil if the operator has no custodian
	secret   string
	nodes    map[db.Network]*node.Client
	log      *slog.Logger
}

// Options are what a Service needs.
type Options struct {
	Pool     *pg.Pool
	Settings *settings.Cache
	// Custodian may be nil. Whatever needs one is then refused.
	Custodian       *custodian.Client
	CustodianSecret string
	// Nodes has a client for each of the wallet's networks.
	Nodes map[db.Network]*node.Client
	Log   *slog.Logger
}

// New returns the service.
func New(o Options) *Service {
	return &Service{pool: o.Pool, settings: o.Settings, client: o.Custodian, secret: o.CustodianSecret, nodes: o.Nodes, log: o.Log}
}

// Watches reports whether the wallet serves a network.
func (s *Service) Watches(network db.Network) bool { return s.nodes[network] != nil }

// Watched lists the wallet's networks.
func (s *Service) Watched() []db.Network {
	return slices.DeleteFunc(db.AllNetworkValues(), func(network db.Network) bool { return !s.Watches(network) })
}

func (s *Service) watchedNames() (names []string) {
	for _, network := range s.Watched() {
		names = append(names, string(network))
	}
	return names
}

// Receive verifies one of the custodian's events and acts on it.
func (s *Service) Receive(ctx context.Context, header http.Header, body []byte) (Outcome, error) {
	e, err := custodian.ParseEvent(s.secret, header, body)
	switch {
	case s.client == nil, errors.Is(err, httpjson.ErrSignature):
		return "", fault.InvalidSignature.Because("sign the event as a Standard Webhook, with the custodian's secret")
	case err != nil:
		return "", fault.BadRequest.Because("%v", err)
	}
	switch e.Type {
	case custodian.DepositConfirmed:
		return s.deposit(ctx, e.Data, db.ChainDepositStatusCREDITED)
	case custodian.DepositReversed:
		return s.deposit(ctx, e.Data, db.ChainDepositStatusREVERSED)
	case custodian.WithdrawalConfirmed:
		return s.conclude(ctx, e.Data, db.WithdrawalStatusCONFIRMED)
	default:
		return s.conclude(ctx, e.Data, db.WithdrawalStatusFAILED)
	}
}

// freeze stops a partner's withdrawals and new legs until the operator has looked.
func freeze(tx *pg.Tx, partnerID int64, why event.Alert) {
	pg.Queue(tx, (*db.Queries).CustodyPartnerFreeze, partnerID)
	event.Raise(tx, why)
}
