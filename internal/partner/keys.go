package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// A keyDraft is a key that is not stored yet. An approval keeps only its hash.
type keyDraft struct {
	PartnerCode string   `json:"partnerCode"`
	Code        string   `json:"code"`
	Hash        []byte   `json:"hash"`
	Hint        string   `json:"hint"`
	Terms       keyTerms `json:"terms"`
	text        string
}

func draftKey(partnerCode string, terms keyTerms) keyDraft {
	text := secret.NewCode("dari_key")
	return keyDraft{partnerCode, secret.NewCode("key"), secret.Hash(text), secret.Hint(text), terms, text}
}

// CreateKey adds an API key. A partner may have several, so that it can replace one with no gap.
func (s *Service) CreateKey(ctx context.Context, who actor.Actor, partnerCode string, in NewKey) (view.Key, error) {
	terms, err := in.clean()
	if err != nil {
		return view.Key{}, err
	}
	return s.createKey(ctx, who, draftKey(partnerCode, terms))
}

func (s *Service) createKey(ctx context.Context, who actor.Actor, draft keyDraft) (key view.Key, err error) {
	var id int64
	if id, draft.PartnerCode, err = s.identify(ctx, who, draft.PartnerCode); err != nil {
		return key, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, draft.Code)
		pg.Queue(tx, (*db.Queries).APIKeyOwnerLock, id)
		who.Named().Record(tx, "key.create", draft.Code, draft.PartnerCode)
		if key, err = storeKey(ctx, tx, who, id, draft); err != nil {
			return err
		}
		funded, err := tx.PartnerHasHadFunds(ctx, id)
		if err != nil {
			return err
		}
		return approval.Require(ctx, tx, who, approval.Request{
			Kind: view.ApprovalPartnerKey, Subject: draft.PartnerCode, Details: describeKey(draft.PartnerCode, key),
			Args: draft, Secret: draft.text, Waived: !funded,
		})
	})
	return key, err
}

func storeKey(ctx context.Context, tx *pg.Tx, who actor.Actor, partnerID int64, k keyDraft) (view.Key, error) {
	row, err := tx.APIKeyCreate(ctx, db.APIKeyCreateParams{
		Code: k.Code, PartnerID: partnerID, KeyHash: k.Hash, Hint: k.Hint, MadeBy: who.Named().String(), MakerKeyID: who.Key(), PersonID: who.Person(),
		Name: k.Terms.Name, Scopes: k.Terms.Scopes, AllowedIPs: k.Terms.AllowedIPs, ExpiresAt: k.Terms.ExpiresAt,
	})
	if pg.NoRows(err) {
		return view.Key{}, fault.Forbidden.Because("a key cannot make one with more scopes, other addresses or a longer life than its own")
	}
	_, key := showKey(row)
	key.APIKey = k.text
	return key, err
}

// Key shows an API key, without its secret.
func (s *Service) Key(ctx context.Context, who actor.Actor, code string) (view.Key, error) {
	row, err := s.pool.APIKeyGet(ctx, code)
	if err == nil && !who.Reaches(row.PartnerID) {
		return view.Key{}, fault.NotFound
	}
	_, key := showKey(row)
	return key, err
}

// Keys lists a partner's API keys, oldest first.
func (s *Service) Keys(ctx context.Context, partnerID int64, page view.Page) (view.List[view.Key], error) {
	after, err := page.After()
	if err != nil {
		return view.List[view.Key]{}, err
	}
	rows, err := s.pool.APIKeyList(ctx, db.APIKeyListParams{PartnerID: partnerID, After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, showKey), err
}

func showKey(k db.APIKey) (int64, view.Key) {
	return k.ID, view.Key{
		Code: k.Code, Name: k.Name, Hint: k.Hint, Scopes: k.Scopes, AllowedIPs: showIPs(k.AllowedIPs), ExpiresAt: k.ExpiresAt,
		MadeBy: k.MadeBy, LastUsedAt: k.LastUsedAt, Compromised: k.CompromisedAt != nil, RevokedAt: k.RevokedAt, CreatedAt: k.CreatedAt,
	}
}
