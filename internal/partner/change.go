package partner

import (
	"context"
	"encoding/json"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// Terms are what the operator decides about a partner. Whatever is left out stays as it is.
type Terms struct {
	ParentCode           view.Clearable[string]       `json:"parentCode,omitzero" doc:"Joins that partner's family. Null leaves it."`
	FeeBps               *int32                       `json:"feeBps,omitempty" minimum:"0" maximum:"10000" doc:"At first 0."`
	P2PEnabled           *bool                        `json:"p2pEnabled,omitempty" doc:"At first true. Off stops new P2P legs, as buyer and as seller. Live legs, LP legs (see lpEnabled) and the fallback account are not affected."`
	CrossMatching        *bool                        `json:"crossMatching,omitempty" doc:"At first false. Only a family's root counts."`
	LPEnabled            *bool                        `json:"lpEnabled,omitempty" doc:"At first false."`
	FallbackAccount      view.Clearable[view.Account] `json:"fallbackAccount,omitzero" doc:"Null removes it."`
	SignInURL            *string                      `json:"signInUrl,omitempty" doc:"Where a link sends a buyer who must sign in first." example:"https://shop.example/sign-in"`
	SellURL              *string                      `json:"sellUrl,omitempty" doc:"Where the seller's page leads a seller who wants to sell more." example:"https://shop.example/sell"`
	WithdrawalReviewUSDT view.Clearable[money.USDT]   `json:"withdrawalReviewUsdt,omitzero" doc:"The USDT that it may withdraw in 24 hours without review, up to 10000000000. Null follows the setting." example:"10000"`
	TrustedAddressesOnly *bool                        `json:"trustedAddressesOnly,omitempty" doc:"At first false. Refuses a withdrawal to any address that is not trusted."`
	AllowedOrigins       []string                     `json:"allowedOrigins,omitzero" maxItems:"20" doc:"The sites that may embed the widget, such as https://shop.example."`
}

// NewPartner asks for a partner.
type NewPartner struct {
	Name string `json:"name" example:"한빛상점"`
	Terms
}

// ChangedPartner asks to change a partner.
type ChangedPartner struct {
	Name *string `json:"name,omitempty"`
	Terms
}

// Create adds a partner, with its first API key.
func (s *Service) Create(ctx context.Context, who actor.Actor, in NewPartner) (view.Partner, error) {
	return s.create(ctx, who, ChangedPartner{Name: &in.Name, Terms: in.Terms}, draftKey(secret.NewCode("ptn"), keyTerms{Name: "first key"}))
}

func (s *Service) create(ctx context.Context, who actor.Actor, in ChangedPartner, first keyDraft) (shown view.Partner, err error) {
	change, err := cleanChange(who, in)
	if err != nil {
		return shown, err
	}
	code := first.PartnerCode
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		// Nobody can hold a copy of a new partner's pool, so the shared lock is enough.
		pg.Queue(tx, (*db.Queries).ListingLock, false)
		id, err := tx.PartnerCreate(ctx, db.PartnerCreateParams{Code: code, Name: *change.Name})
		if err != nil {
			return err
		}
		key, err := storeKey(ctx, tx, who, id, first)
		if err != nil {
			return err
		}
		who.RecordChange(tx, "partner.create", code, describe(change), nil, json.RawMessage(describe(change)))
		if shown, err = s.apply(ctx, tx, who, id, change, true); err != nil {
			return err
		}
		usual, err := tx.SettingsGet(ctx)
		if err != nil {
			return err
		}
		shown.APIKey = key.APIKey
		return approval.Require(ctx, tx, who, creationRequest(change, first, usual.Setting.WithdrawalReviewUSDT))
	})
	return shown, err
}

// Update changes a partner. Its family's open orders move to their new pool in the same commit.
func (s *Service) Update(ctx context.Context, who actor.Actor, code string, in ChangedPartner) (shown view.Partner, err error) {
	change, err := cleanChange(who, in)
	if err != nil {
		return shown, err
	}
	id, err := s.ID(ctx, who, code)
	if err != nil {
		return shown, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		repool := change.ParentCode.Sent || change.P2PEnabled != nil || change.CrossMatching != nil
		if repool {
			pg.Queue(tx, (*db.Queries).ListingLock, true)
			pg.Queue(tx, (*db.Queries).PartnerOrdersLock, id)
		}
		pg.Queue(tx, (*db.Queries).PartnerLockForEdit, id)
		before, err := s.show(ctx, tx.Queries, who, id)
		if err != nil {
			return err
		}
		if shown, err = s.apply(ctx, tx, who, id, change, repool); err != nil {
			return err
		}
		who.RecordChange(tx, "partner.update", code, describe(change), forLog(before), forLog(shown))
		return approval.Require(ctx, tx, who, termsRequest(change, before, shown))
	})
	return shown, err
}

func (s *Service) apply(ctx context.Context, tx *pg.Tx, who actor.Actor, id int64, c ChangedPartner, repool bool) (view.Partner, error) {
	update := db.PartnerUpdateParams{
		ID: id, Name: c.Name, FeeBps: c.FeeBps, P2PEnabled: c.P2PEnabled, CrossMatching: c.CrossMatching,
		LPEnabled: c.LPEnabled, SignInURL: c.SignInURL, SellURL: c.SellURL, AllowedOrigins: c.AllowedOrigins,
		SetReviewLimit: c.WithdrawalReviewUSDT.Sent, WithdrawalReviewUSDT: c.WithdrawalReviewUSDT.Value, TrustedAddressesOnly: c.TrustedAddressesOnly,
		SetParent: c.ParentCode.Sent, SetFallback: c.FallbackAccount.Sent,
	}
	if parent := c.ParentCode.Value; parent != nil {
		lineage, err := tx.PartnerLineage(ctx, *parent)
		switch {
		case err != nil:
			return view.Partner{}, err
		case len(lineage) == 0:
			return view.Partner{}, fault.Field("parentCode", "is not a partner's code")
		case slices.Contains(lineage, id):
			return view.Partner{}, fault.Field("parentCode", "must not be the partner itself or one of its descendants")
		}
		update.ParentID = &lineage[0]
	}
	if account := c.FallbackAccount.Value; account != nil {
		accountID, err := s.vault.SaveAccount(ctx, tx, *account)
		if err != nil {
			return view.Partner{}, err
		}
		update.FallbackAccountID = &accountID
	}
	pg.Queue(tx, (*db.Queries).PartnerUpdate, update)
	if repool {
		members, err := tx.PartnerRepool(ctx, id)
		if err != nil {
			return view.Partner{}, err
		}
		pg.Queue(tx, (*db.Queries).WithdrawOrderLockWithSellers, db.WithdrawOrderLockWithSellersParams{MemberIDs: members})
		pg.Queue(tx, (*db.Queries).WithdrawOrderRelist, members)
	}
	return s.show(ctx, tx.Queries, who, id)
}

// forLog is a partner as the action log compares it: with only the end of an account number.
func forLog(p view.Partner) any {
	logged := struct {
		view.Partner
		FallbackAccount string `json:"fallbackAccount"`
	}{Partner: p}
	logged.Version = 0 // it changes every time, and says nothing
	if account := p.FallbackAccount; account != nil {
		logged.FallbackAccount = account.BankCode + " …" + secret.Hint(account.AccountNumber) + " " + account.HolderName
	}
	return logged
}

// describe is a change as the action log keeps it: with only the end of an account number.
func describe(c ChangedPartner) string {
	if account := c.FallbackAccount.Value; account != nil {
		c.FallbackAccount.Value = new(masked(*account))
	}
	text, _ := json.Marshal(c)
	return string(text)
}
