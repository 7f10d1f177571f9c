package partner

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/secret"
)

var errNoKey = fault.Unauthorized.Because("this needs a partner's API key")

// Authenticate returns the partner that an API key stands for, if the key may be used from there.
func (s *Service) Authenticate(ctx context.Context, apiKey string, from netip.Addr) (who actor.Actor, err error) {
	hash := secret.Hash(apiKey)
	known := s.keys.current()
	cached, ok := known.Load(string(hash))
	key, _ := cached.(db.APIKeyAuthenticateRow)
	if !ok {
		key, err = s.pool.APIKeyAuthenticate(ctx, hash)
		if pg.NoRows(err) {
			return who, errNoKey
		} else if err != nil {
			return who, err
		}
		known.Store(string(hash), key)
	}
	switch {
	case key.ExpiresAt != nil && time.Until(*key.ExpiresAt) <= 0:
		return who, errNoKey
	case len(key.AllowedIPs) > 0 && !slices.ContainsFunc(key.AllowedIPs, func(ips netip.Prefix) bool { return ips.Contains(from) }):
		return who, fault.Forbidden.Because("this key may not be used from %s", from)
	}
	return actor.Actor{
		Role: actor.Partner, PartnerID: key.PartnerID, KeyID: key.ID, KeyCode: key.Code, Lacks: actor.AllScopes &^ actor.ScopeOf(key.Scopes...),
	}, nil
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
