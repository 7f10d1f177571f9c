package custody

import (
	"context"
	"errors"
	"fmt"
	"time"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/remote/custodian"
	"dari/internal/view"
)

// Addresses lists where a partner receives USDT. The custodian is asked once for each of its networks.
// One that it does not serve is left out, as is one of the wallet's on which the partner has no address.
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
		if s.Watches(network) {
			owned, err := s.pool.WalletAddressListOwned(ctx, db.WalletAddressListOwnedParams{PartnerID: partnerID, Network: network})
			if err != nil {
				return list, err
			}
			for _, address := range owned {
				list.Items = append(list.Items, view.DepositAddress{Currency: view.Currency, Network: network, Address: address})
			}
			continue
		}
		if s.client == nil && len(s.nodes) > 0 {
			continue
		}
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

// addressTimeout is short, since a buyer is waiting.
const addressTimeout = 2 * time.Second

// DeliveryAddress is where the LP is to send the USDT of a partner's leg: the house's first address, where
// it cannot be taken for a deposit, or else the partner's own. It is empty if there is none to be had now.
func (s *Service) DeliveryAddress(ctx context.Context, partnerID int64, network db.Network) string {
	ctx, cancel := context.WithTimeout(ctx, addressTimeout)
	defer cancel()
	if s.Watches(network) {
		if house, _ := s.pool.WalletAddressListOwned(ctx, db.WalletAddressListOwnedParams{Network: network}); len(house) > 0 {
			return house[0]
		}
	}
	if own, _ := s.Addresses(ctx, partnerID, string(network)); len(own.Items) > 0 {
		return own.Items[0].Address
	}
	return ""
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

// Incoming lists the transfers to a partner that the wallet has seen and that are not final yet.
func (s *Service) Incoming(ctx context.Context, partnerID int64) (view.List[view.IncomingTransfer], error) {
	list := view.List[view.IncomingTransfer]{Items: []view.IncomingTransfer{}}
	rows, err := s.pool.IncomingTransferList(ctx, partnerID)
	for _, t := range rows {
		list.Items = append(list.Items, view.IncomingTransfer{Network: t.Network, Address: t.Address, Amount: t.AmountUSDT, TxHash: t.TxHash, Block: t.Block})
	}
	return list, err
}
