// Package custody moves USDT between the chains and the ledger, on the custodian's word.
package custody

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"dari/db"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/remote/httpjson"
	"dari/internal/settings"
	"dari/internal/view"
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

// Service is Dari's side of the custodian.
type Service struct {
	pool     *pg.Pool
	settings *settings.Cache
	client   *custodian.Client // nil if the operator has no custodian
	secret   string
}

// New returns the service. With a nil client, it refuses whatever needs one.
func New(pool *pg.Pool, cache *settings.Cache, client *custodian.Client, webhookSecret string) *Service {
	return &Service{pool: pool, settings: cache, client: client, secret: webhookSecret}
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

// Addresses lists where a partner receives USDT. The custodian is asked once for each network, and
// one that it does not serve is left out.
func (s *Service) Addresses(ctx context.Context, partnerID int64, network string) (view.List[view.DepositAddress], error) {
	list := view.List[view.DepositAddress]{Items: []view.DepositAddress{}}
	networks, err := ledger.ParseNetworks(network)
	if err != nil {
		return list, err
	}
	rows, err := s.pool.DepositAddressList(ctx, partnerID)
	if err != nil {
		return list, err
	}
	known := map[db.Network]string{}
	for _, row := range rows {
		known[row.Network] = row.Address
	}
	var refusal error
	for _, network := range networks {
		address, ok := known[network]
		if !ok {
			address, err = s.openAddress(ctx, partnerID, network)
		}
		switch {
		case ok, err == nil:
			list.Items = append(list.Items, view.DepositAddress{Currency: view.Currency, Network: network, Address: address})
		case errors.Is(err, custodian.ErrRefused):
			refusal = err
		default:
			return list, err
		}
	}
	if len(list.Items) == 0 {
		return list, refusal
	}
	return list, nil
}

func (s *Service) openAddress(ctx context.Context, partnerID int64, network db.Network) (string, error) {
	if s.client == nil {
		return "", errNoCustodian
	}
	partner, err := s.pool.CustodyPartnerGet(ctx, partnerID)
	if err != nil {
		return "", err
	}
	call, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	address, err := s.client.DepositAddress(call, partner.Code, string(network))
	if err == nil {
		address, err = input.Address(network, address)
	}
	if err != nil {
		return "", fmt.Errorf("%w: %w", fault.CustodianUnavailable.Because("it gave no address on %s", network).RetryIn(5*time.Second), err)
	}
	return address, s.pool.DepositAddressSave(ctx, db.DepositAddressSaveParams{PartnerID: partnerID, Network: network, Address: address})
}
