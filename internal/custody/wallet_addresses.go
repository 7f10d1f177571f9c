package custody

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/node"
	"dari/internal/secret"
	"dari/internal/view"
)

// nodeTimeout bounds what a request asks of a node.
const nodeTimeout = 15 * time.Second

// NewWalletAddress asks the wallet to watch an address.
type NewWalletAddress struct {
	Network     string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	Address     string `json:"address" maxLength:"200" doc:"One whose key you hold." example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	PartnerCode string `json:"partnerCode,omitempty" maxLength:"100" doc:"The partner whom transfers to it credit. Without one, it is the house's."`
}

func unreachable(network db.Network, cause error) error {
	return fault.NodeUnavailable.Because("the node of %s could not be used: %v", network, cause).RetryIn(5 * time.Second)
}

// AddAddress watches an address from the node's newest block on.
func (s *Service) AddAddress(ctx context.Context, who actor.Actor, req NewWalletAddress) (shown view.WalletAddress, err error) {
	if err := who.MustOperate(); err != nil {
		return shown, err
	}
	add := db.WalletAddressAddParams{Code: secret.NewCode("adr")}
	if add.Network, add.Address, err = s.parseAddress(req.Network, req.Address); err != nil {
		return shown, err
	}
	n, err := s.nodeOf(add.Network)
	if err != nil {
		return shown, err
	}
	if strings.TrimSpace(req.PartnerCode) != "" {
		add.PartnerID = new(int64)
		if *add.PartnerID, err = ledger.ParsePartner(ctx, s.pool, req.PartnerCode); err != nil {
			return shown, err
		}
	}
	final, latest, err := heads(ctx, n)
	if err != nil {
		return shown, unreachable(add.Network, err)
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, add.Code)
		pg.Queue(tx, (*db.Queries).ChainLock, add.Network)
		cursor, err := tx.ChainChangeAddresses(ctx, db.ChainChangeAddressesParams{Network: add.Network, ChainID: n.ID, Token: tokenOf(n), FinalBlock: final})
		if pg.NoRows(err) {
			return fault.StateConflict.Because("this network's addresses were added on another chain or for another token; remove them first")
		} else if err != nil {
			return err
		}
		add.AfterBlock = max(latest, cursor)
		pg.Queue(tx, (*db.Queries).WalletAddressAdd, add)
		who.Record(tx, "wallet_address.add", add.Code, strings.TrimSpace(fmt.Sprint(add.Address, " ", add.Network, " ", req.PartnerCode)))
		row, err := tx.WalletAddressGet(ctx, add.Code)
		if err != nil {
			return err
		}
		shown = showAddress(row)
		return approval.Require(ctx, tx, who, approval.Request{Kind: view.ApprovalAddWalletAddress, Args: req, Details: addressDetails(shown)})
	})
	return shown, err
}

func addressDetails(a view.WalletAddress) []view.Detail {
	return []view.Detail{
		{Name: "Network", Value: string(a.Network)}, {Name: "Address", Value: a.Address}, {Name: "Owner", Value: *cmp.Or(a.PartnerCode, new("HOUSE"))},
	}
}

func tokenOf(n *node.Client) string { return input.AddressOf(n.Network, n.Token) }

// heads checks the node, and returns its newest final block and its newest.
func heads(ctx context.Context, n *node.Client) (final, latest int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, nodeTimeout)
	defer cancel()
	if err = n.Verify(ctx); err != nil {
		return 0, 0, err
	}
	if final, err = n.Finalized(ctx); err != nil {
		return 0, 0, err
	}
	latest, err = n.Latest(ctx)
	return final, max(final, latest), err
}

// RemoveAddress stops watching an address. What it holds leaves the reserves, and what reaches it credits nobody.
func (s *Service) RemoveAddress(ctx context.Context, who actor.Actor, code string) (shown view.WalletAddress, err error) {
	if shown, err = s.WalletAddress(ctx, who, code); err != nil || shown.RemovedAt != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		pg.Queue(tx, (*db.Queries).ChainLock, shown.Network)
		pg.Queue(tx, (*db.Queries).WalletAddressRemove, code)
		who.Record(tx, "wallet_address.remove", code, fmt.Sprint(shown.Address, " ", shown.Network))
		row, err := tx.WalletAddressGet(ctx, code)
		if err != nil {
			return err
		}
		shown = showAddress(row)
		return approval.Require(ctx, tx, who, approval.Request{Kind: view.ApprovalRemoveWalletAddress, Subject: code, Args: code, Details: addressDetails(shown)})
	})
	return shown, err
}

// WalletAddress returns one address, watched or removed.
func (s *Service) WalletAddress(ctx context.Context, who actor.Actor, code string) (view.WalletAddress, error) {
	if err := who.MustOperate(); err != nil {
		return view.WalletAddress{}, err
	}
	row, err := s.pool.WalletAddressGet(ctx, code)
	return showAddress(row), err
}

// WalletAddresses lists the watched addresses, oldest first.
func (s *Service) WalletAddresses(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.WalletAddress], error) {
	after, err := page.After()
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.List[view.WalletAddress]{}, err
	}
	rows, err := s.pool.WalletAddressList(ctx, db.WalletAddressListParams{After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(row db.WalletAddressListRow) (int64, view.WalletAddress) {
		return row.WalletAddress.ID, showAddress(db.WalletAddressGetRow(row))
	}), err
}

func showAddress(row db.WalletAddressGetRow) view.WalletAddress {
	a := row.WalletAddress
	return view.WalletAddress{
		Code: a.Code, Network: a.Network, Address: a.Address, PartnerCode: row.PartnerCode, PartnerName: row.PartnerName,
		AfterBlock: a.AfterBlock, Balance: (*money.USDT)(row.Balance), RemovedAt: a.RemovedAt, CreatedAt: a.CreatedAt,
	}
}
