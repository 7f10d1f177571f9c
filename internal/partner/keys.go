package partner

import (
	"context"
	"sync"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// NewKey asks for an API key.
type NewKey struct {
	Name string `json:"name,omitempty" doc:"What the key is for." example:"production"`
}

// CreateKey adds an API key. A partner may have several, so that it can replace one with no gap.
func (s *Service) CreateKey(ctx context.Context, who actor.Actor, partnerCode string, in NewKey) (key view.Key, err error) {
	var form input.Form
	name := form.Optional("name", in.Name, input.Name)
	if err := form.Err(); err != nil {
		return key, err
	}
	id, err := s.ID(ctx, who, partnerCode)
	if err != nil {
		return key, err
	}
	code := secret.NewCode("key")
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		who.Record(tx, "key.create", code, partnerCode)
		key, err = createKey(ctx, tx, id, code, name)
		return err
	})
	return key, err
}

func createKey(ctx context.Context, tx *pg.Tx, partnerID int64, code, name string) (view.Key, error) {
	apiKey := secret.NewCode("dari_key")
	row, err := tx.APIKeyCreate(ctx, db.APIKeyCreateParams{
		Code: code, PartnerID: partnerID, Name: name, KeyHash: secret.Hash(apiKey), Hint: secret.Hint(apiKey),
	})
	_, key := showKey(row)
	key.APIKey = apiKey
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
func (s *Service) Keys(ctx context.Context, who actor.Actor, partnerCode string, page view.Page) (view.List[view.Key], error) {
	id, after, err := s.scope(ctx, who, partnerCode, page)
	if err != nil {
		return view.List[view.Key]{}, err
	}
	rows, err := s.pool.APIKeyList(ctx, db.APIKeyListParams{PartnerID: id, After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, showKey), err
}

// RevokeKey ends an API key: at once on this process, and within a second on the others.
func (s *Service) RevokeKey(ctx context.Context, who actor.Actor, partnerCode, code string) (view.Key, error) {
	id, err := s.ID(ctx, who, partnerCode)
	if err != nil {
		return view.Key{}, err
	}
	var row db.APIKey
	err = s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, code)
		who.Record(tx, "key.revoke", code, partnerCode)
		row, err = tx.APIKeyRevoke(ctx, db.APIKeyRevokeParams{Code: code, PartnerID: id})
		return err
	})
	s.keys.forget()
	_, key := showKey(row)
	return key, err
}

func showKey(k db.APIKey) (int64, view.Key) {
	return k.ID, view.Key{Code: k.Code, Name: k.Name, Hint: k.Hint, RevokedAt: k.RevokedAt, CreatedAt: k.CreatedAt}
}

// Authenticate returns the partner that an API key stands for, and the key's id.
func (s *Service) Authenticate(ctx context.Context, apiKey string) (who actor.Actor, keyID int64, err error) {
	hash := secret.Hash(apiKey)
	known := s.keys.current()
	cached, ok := known.Load(string(hash))
	key, _ := cached.(db.APIKeyAuthenticateRow)
	if !ok {
		key, err = s.pool.APIKeyAuthenticate(ctx, hash)
		if pg.NoRows(err) {
			return who, 0, fault.Unauthorized.Because("this needs a partner's API key")
		} else if err != nil {
			return who, 0, err
		}
		known.Store(string(hash), key)
	}
	return actor.Actor{Role: actor.Partner, PartnerID: key.PartnerID, KeyID: key.ID}, key.ID, nil
}

const keyCacheLife = 900 * time.Millisecond

// keyCache holds the valid keys seen since it was last emptied, which bounds its size and their
// age. A look-up stores into the map that it started with, so it cannot bring back a revoked key.
type keyCache struct {
	mu      sync.Mutex
	known   *sync.Map
	expires time.Time
}

func (c *keyCache) current() *sync.Map {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := time.Now(); now.After(c.expires) {
		c.known, c.expires = new(sync.Map), now.Add(keyCacheLife)
	}
	return c.known
}

func (c *keyCache) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expires = time.Time{}
}
