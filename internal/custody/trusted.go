package custody

import (
	"cmp"
	"context"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const (
	maxTrustedAddresses = 100
	maxLabelRunes       = 100
)

var errNotAPartner = fault.Forbidden.Because("only the partner may do this")

// NewTrustedAddress asks for an address to be trusted.
type NewTrustedAddress struct {
	Network string `json:"network,omitempty" doc:"TRON, ETHEREUM, POLYGON or BSC. TRON unless given." example:"TRON"`
	Address string `json:"address" maxLength:"200" example:"TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"`
	Label   string `json:"label,omitempty" example:"Cold wallet"`
}

// ListTrusted lists an address, and asks the operator to approve it.
func (s *Service) ListTrusted(ctx context.Context, who actor.Actor, req NewTrustedAddress) (shown view.TrustedAddress, err error) {
	if who.Role != actor.Partner {
		return shown, errNotAPartner
	}
	var form input.Form
	p := db.TrustedAddressCreateParams{
		Code: secret.NewCode("tra"), PartnerID: who.PartnerID, KeyID: who.Key(), Label: form.Text("label", req.Label, maxLabelRunes),
	}
	p.Network, p.Address, err = s.parseAddress(req.Network, req.Address)
	if err = cmp.Or(err, form.Err()); err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, p.Code)
		if err := lockPartnerOf(ctx, tx, who); err != nil {
			return err
		}
		partner, partnerErr := tx.CustodyPartnerGet(ctx, who.PartnerID)
		listed, err := tx.TrustedAddressCount(ctx, who.PartnerID)
		if err = cmp.Or(partnerErr, err); err != nil {
			return err
		} else if listed >= maxTrustedAddresses {
			return fault.StateConflict.Because("at most %d addresses can be listed; remove one first", maxTrustedAddresses)
		}
		pg.Queue(tx, (*db.Queries).TrustedAddressCreate, p)
		who.Record(tx, "trusted_address.list", p.Code, fmt.Sprint(p.Address, " ", p.Network))
		approval.Open(tx, approval.Review{Kind: view.ApprovalTrustedAddress, Subject: p.Code, AskedBy: who, Details: []view.Detail{
			{Name: "Partner", Value: partner.Code}, {Name: "Network", Value: string(p.Network)}, {Name: "Address", Value: p.Address}, {Name: "Label", Value: p.Label},
		}})
		shown, err = announceTrusted(ctx, tx, p.Code, view.TrustedAddressListed)
		return err
	})
	return shown, err
}

func announceTrusted(ctx context.Context, tx *pg.Tx, code string, news view.EventType) (view.TrustedAddress, error) {
	row, err := tx.TrustedAddressGet(ctx, code)
	shown := view.NewTrustedAddress(row)
	event.Emit(tx, event.Event{PartnerID: row.PartnerID, Type: news, Data: shown})
	return shown, err
}

// RemoveTrusted takes an address off the list at once.
func (s *Service) RemoveTrusted(ctx context.Context, who actor.Actor, code string) error {
	if _, err := s.Trusted(ctx, who, code); err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		who.Record(tx, "trusted_address.remove", code, "")
		return removeTrusted(ctx, tx, code)
	})
}

func removeTrusted(ctx context.Context, tx *pg.Tx, code string) error {
	if removed, err := tx.TrustedAddressRemove(ctx, code); removed == 0 {
		return err
	}
	approval.Cancel(tx, view.ApprovalTrustedAddress, code)
	_, err := announceTrusted(ctx, tx, code, view.TrustedAddressRemoved)
	return err
}

var trustedAddressReview = approval.Hooks{
	Lock: func(ctx context.Context, tx *pg.Tx, code string) error { return tx.TrustedAddressLock(ctx, code) },
	Decided: func(ctx context.Context, tx *pg.Tx, _ actor.Actor, a db.Approval) error {
		if a.Status != db.ApprovalStatusAPPROVED {
			return removeTrusted(ctx, tx, a.Subject)
		}
		pg.Queue(tx, (*db.Queries).TrustedAddressApprove, a.Subject)
		_, err := announceTrusted(ctx, tx, a.Subject, view.TrustedAddressApproved)
		return err
	},
}

// Trusted returns one address that is or was listed.
func (s *Service) Trusted(ctx context.Context, who actor.Actor, code string) (view.TrustedAddress, error) {
	row, err := s.pool.TrustedAddressGet(ctx, code)
	if err == nil && !who.Reaches(row.PartnerID) {
		return view.TrustedAddress{}, fault.NotFound
	}
	return view.NewTrustedAddress(row), err
}

// TrustedAddresses lists a partner's, oldest first.
func (s *Service) TrustedAddresses(ctx context.Context, partnerID int64, page view.Page) (view.List[view.TrustedAddress], error) {
	after, err := page.After()
	if err != nil {
		return view.List[view.TrustedAddress]{}, err
	}
	rows, err := s.pool.TrustedAddressList(ctx, db.TrustedAddressListParams{PartnerID: partnerID, After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(a db.ListedAddress) (int64, view.TrustedAddress) { return a.ID, view.NewTrustedAddress(a) }), err
}

// PolicyChange is the part of its withdrawal policy that a partner chooses.
type PolicyChange struct {
	TrustedAddressesOnly bool `json:"trustedAddressesOnly" doc:"Once it is on, only the operator can turn it off, so a stolen key cannot."`
}

// SetPolicy lets a partner allow only its trusted addresses.
func (s *Service) SetPolicy(ctx context.Context, who actor.Actor, change PolicyChange) (view.WithdrawalPolicy, error) {
	if who.Role != actor.Partner {
		return view.WithdrawalPolicy{}, errNotAPartner
	}
	policy, err := s.Policy(ctx, who.PartnerID)
	switch {
	case err != nil, policy.TrustedAddressesOnly == change.TrustedAddressesOnly:
		return policy, err
	case policy.TrustedAddressesOnly:
		return policy, fault.Forbidden.Because("only the operator can allow other addresses again")
	}
	policy.TrustedAddressesOnly = true
	return policy, s.pool.Tx(ctx, func(tx *pg.Tx) error {
		code, err := tx.TrustedAddressesRequire(ctx, who.PartnerID)
		who.Record(tx, "trusted_address.require", code, "")
		return err
	})
}
