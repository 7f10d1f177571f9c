package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"dari/internal/actor"
	"dari/internal/settings"
)

// burstSeconds is how much of their allowance the public may spend at once: a link that is posted
// to a chat is opened by many together.
const burstSeconds = 5

// The most on one process, and for one user or key. The uploads' total also bounds the disk that they take.
const (
	maxStreams, streamsPerUser = 20_000, 100
	maxUploads, uploadsPerUser = 200, 16
)

// Guard applies the operator's rate limits, and each caller's share of what lasts.
type Guard struct {
	Streams, Uploads *Slots

	settings  *settings.Cache
	proxies   []netip.Prefix
	keys      Limiter[int64]
	bearers   Limiter[actor.Actor]
	addresses Limiter[netip.Addr]
}

// NewGuard makes a guard that believes X-Forwarded-For from the given proxies only.
func NewGuard(cache *settings.Cache, trustedProxies []netip.Prefix) *Guard {
	return &Guard{
		settings: cache, proxies: trustedProxies,
		Streams: NewSlots("streams", maxStreams, streamsPerUser), Uploads: NewSlots("uploads", maxUploads, uploadsPerUser),
	}
}

// Key counts a request against an API key.
func (g *Guard) Key(id int64) error {
	limit := g.settings.Get().KeyRequestsPerSecond
	return g.keys.Allow(id, float64(limit), int(limit))
}

// Bearer counts a request against a buyer or a seller. Phones share their carrier's addresses, so
// counting by address would let strangers keep a buyer from reporting a payment.
func (g *Guard) Bearer(who actor.Actor) error {
	limit := g.settings.Get().PublicRequestsPerSecond
	who.KeyID, who.IssuedAt, who.ExpiresAt, who.CapKRW = 0, 0, 0, 0 // a user's tokens share one allowance
	return g.bearers.Allow(who, float64(limit), burstSeconds*int(limit))
}

// Address counts a request against the client's address.
func (g *Guard) Address(r *http.Request) error {
	limit := g.settings.Get().PublicRequestsPerSecond
	return g.addresses.Allow(g.Client(r), float64(limit), burstSeconds*int(limit))
}

// Public limits a page by the client's address.
func (g *Guard) Public(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := g.Address(r); err != nil {
			Fail(w, err)
			return
		}
		next.ServeHTTP(w, r.WithContext(Share(r.Context(), r, actor.Actor{}, false)))
	})
}

// Client is [Guard.Peer] for counting. An IPv6 subscriber has a whole /64, which is therefore one address.
func (g *Guard) Client(r *http.Request) netip.Addr {
	client := g.Peer(r)
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}

// Peer is the nearest hop that is not a trusted proxy; what lies beyond it could be made up.
func (g *Guard) Peer(r *http.Request) netip.Addr {
	client := parseHop(r.RemoteAddr)
	if g.trusts(client) {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		for _, hop := range slices.Backward(hops) {
			next := parseHop(strings.TrimSpace(hop))
			if !next.IsValid() || !g.trusts(client) {
				break
			}
			client = next
		}
	}
	return client
}

func (g *Guard) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(g.proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

func parseHop(hop string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr().Unmap()
	}
	addr, _ := netip.ParseAddr(hop)
	return addr.Unmap()
}
