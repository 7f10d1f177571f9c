// Package webhook sends events to partners' and the operator's endpoints, as Standard Webhooks.
//
// Publishing an event adds a delivery for each of its owner's endpoints. One job at a time works
// through an endpoint's due deliveries in batches, so a slow endpoint holds up only itself.
package webhook

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/vault"
	"dari/internal/view"
)

const (
	maxEndpoints        = 10
	maxDescriptionRunes = 200
	defaultOverlap      = 24 * 60 * 60
)

// Service manages endpoints and sends to them. An endpoint belongs to the actor's partner, or to
// the operator if the actor has none.
type Service struct {
	pool      *pg.Pool
	vault     *vault.Vault
	client    *http.Client
	publicURL string
}

// New returns the service. Unless allowPrivate, it dials public addresses only.
func New(pool *pg.Pool, v *vault.Vault, publicURL string, allowPrivate bool) *Service {
	return &Service{pool: pool, vault: v, publicURL: publicURL, client: newClient(allowPrivate)}
}

// EndpointRequest makes an endpoint.
type EndpointRequest struct {
	URL         string   `json:"url" maxLength:"2000" example:"https://shop.example/hooks/dari"`
	Description string   `json:"description,omitempty"`
	EventTypes  []string `json:"eventTypes,omitempty" maxItems:"100" doc:"The types to send. All if left out or empty."`
}

// EndpointChange changes the fields that it has.
type EndpointChange struct {
	URL         *string  `json:"url,omitempty" maxLength:"2000"`
	Description *string  `json:"description,omitempty"`
	EventTypes  []string `json:"eventTypes,omitempty" maxItems:"100" doc:"The types to send. All if empty."`
	Enabled     *bool    `json:"enabled,omitempty" doc:"Events that happen while it is disabled are only in the feed."`
}

func (c EndpointChange) read() (p db.EndpointUpdateParams, err error) {
	if c.URL != nil {
		p.URL = new(strings.TrimSpace(*c.URL))
		u, err := url.Parse(*p.URL)
		if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
			return p, fault.Field("url", "must be an http:// or https:// address")
		}
		if u.User != nil {
			return p, fault.Field("url", "must not hold a user name or password; check the signature instead")
		}
	}
	if c.Description != nil {
		text, err := input.Text(*c.Description, maxDescriptionRunes)
		if err != nil {
			return p, fault.Field("description", "%v", err)
		}
		p.Description = &text
	}
	for i, name := range c.EventTypes {
		if !slices.ContainsFunc(view.EventKinds, func(k view.EventKind) bool { return string(k.Type) == name }) {
			return p, fault.Field("eventTypes", "has an unknown type at index %d", i)
		}
	}
	p.EventTypes = c.EventTypes
	if c.Enabled != nil {
		p.Status = new(db.EndpointStatusDISABLED)
		if *c.Enabled {
			p.Status = new(db.EndpointStatusENABLED)
		}
	}
	return p, nil
}

func (s *Service) newSecret() (sealed []byte) {
	key := make([]byte, 32)
	rand.Read(key)
	return s.vault.Seal(vault.PurposeWebhookSecret, []byte("whsec_"+base64.StdEncoding.EncodeToString(key)))
}

func (s *Service) withSecret(e db.WebhookEndpoint, err error) (view.WebhookEndpoint, error) {
	if err != nil {
		return view.WebhookEndpoint{}, err
	}
	plain, err := s.vault.Open(vault.PurposeWebhookSecret, e.SecretSealed)
	shown := view.NewWebhookEndpoint(e)
	shown.Secret = string(plain)
	return shown, err
}

// Create makes an endpoint, and returns it with its secret.
func (s *Service) Create(ctx context.Context, who actor.Actor, req EndpointRequest) (view.WebhookEndpoint, error) {
	clean, err := EndpointChange{URL: &req.URL, Description: &req.Description, EventTypes: req.EventTypes}.read()
	if err != nil {
		return view.WebhookEndpoint{}, err
	}
	var e db.WebhookEndpoint
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		code := secret.NewCode("whe")
		pg.RegisterKey(ctx, tx, code)
		who.Record(tx, "webhook_endpoint.create", code, "")
		pg.Queue(tx, (*db.Queries).EndpointOwnerLock, who.PartnerID)
		others, err := tx.EndpointList(ctx, who.PartnerID)
		if err != nil {
			return err
		}
		if len(others) >= maxEndpoints {
			return fault.StateConflict.Because("there can be %d endpoints at most; delete one first", maxEndpoints)
		}
		e, err = tx.EndpointCreate(ctx, db.EndpointCreateParams{
			Code: code, Owner: who.PartnerID, URL: *clean.URL, Description: *clean.Description,
			EventTypes: append([]string{}, clean.EventTypes...), SecretSealed: s.newSecret(),
		})
		pg.Queue(tx, (*db.Queries).EndpointNoteKey, db.EndpointNoteKeyParams{ID: e.ID, KeyID: who.Key()})
		return err
	})
	return s.withSecret(e, err)
}

func find(ctx context.Context, q *db.Queries, who actor.Actor, code string) (db.WebhookEndpoint, error) {
	e, err := q.EndpointGet(ctx, code)
	if err == nil && owner(e) != who.PartnerID {
		return db.WebhookEndpoint{}, fault.NotFound
	}
	return e, err
}

func owner(e db.WebhookEndpoint) int64 {
	if e.PartnerID == nil {
		return 0
	}
	return *e.PartnerID
}

// command runs fn on one of the actor's endpoints, which fn may replace with a later reading.
func (s *Service) command(ctx context.Context, who actor.Actor, code, action string, fn func(*pg.Tx, *db.WebhookEndpoint) error) (e db.WebhookEndpoint, err error) {
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		if e, err = find(ctx, tx.Queries, who, code); err != nil {
			return err
		}
		before := forLog(e)
		err := fn(tx, &e)
		who.RecordChange(tx, "webhook_endpoint."+action, code, "", before, forLog(e))
		return err
	})
	return e, err
}

// forLog has only the host of an address, since its path may be a secret.
func forLog(e db.WebhookEndpoint) map[string]any {
	logged := map[string]any{"description": e.Description, "eventTypes": e.EventTypes, "status": e.Status}
	if address, err := url.Parse(e.URL); err == nil {
		logged["host"] = address.Host
	}
	return logged
}

// Endpoint returns one endpoint.
func (s *Service) Endpoint(ctx context.Context, who actor.Actor, code string) (view.WebhookEndpoint, error) {
	e, err := find(ctx, s.pool.Queries, who, code)
	return view.NewWebhookEndpoint(e), err
}

// EndpointWithSecret answers the repeat of a request whose reply, with the secret in it, was lost.
func (s *Service) EndpointWithSecret(ctx context.Context, who actor.Actor, code string) (view.WebhookEndpoint, error) {
	return s.withSecret(find(ctx, s.pool.Queries, who, code))
}

// Endpoints lists the actor's endpoints, oldest first.
func (s *Service) Endpoints(ctx context.Context, who actor.Actor) (view.List[view.WebhookEndpoint], error) {
	rows, err := s.pool.EndpointList(ctx, who.PartnerID)
	list := view.List[view.WebhookEndpoint]{Items: make([]view.WebhookEndpoint, len(rows))}
	for i, e := range rows {
		list.Items[i] = view.NewWebhookEndpoint(e)
	}
	return list, err
}

// Update changes an endpoint. Deliveries that are waiting go to its new address.
func (s *Service) Update(ctx context.Context, who actor.Actor, code string, change EndpointChange) (view.WebhookEndpoint, error) {
	p, err := change.read()
	if err != nil {
		return view.WebhookEndpoint{}, err
	}
	return s.update(ctx, who, code, "update", p)
}

// Delete ends an endpoint, and whatever was waiting for it.
func (s *Service) Delete(ctx context.Context, who actor.Actor, code string) error {
	_, err := s.update(ctx, who, code, "delete", db.EndpointUpdateParams{Status: new(db.EndpointStatusDELETED)})
	return err
}

func (s *Service) update(ctx context.Context, who actor.Actor, code, action string, p db.EndpointUpdateParams) (view.WebhookEndpoint, error) {
	e, err := s.command(ctx, who, code, action, func(tx *pg.Tx, e *db.WebhookEndpoint) (err error) {
		p.ID = e.ID
		if p.URL != nil && *p.URL != e.URL {
			pg.Queue(tx, (*db.Queries).EndpointNoteKey, db.EndpointNoteKeyParams{ID: e.ID, KeyID: who.Key()})
		}
		*e, err = tx.EndpointUpdate(ctx, p)
		return err
	})
	return view.NewWebhookEndpoint(e), err
}

// Rotation replaces an endpoint's secret.
type Rotation struct {
	OverlapSeconds *int32 `json:"overlapSeconds,omitempty" minimum:"0" maximum:"604800" doc:"How long the old secret signs too. A day if left out."`
}

// Rotate gives an endpoint a new secret, and returns it.
func (s *Service) Rotate(ctx context.Context, who actor.Actor, code string, r Rotation) (view.WebhookEndpoint, error) {
	p := db.EndpointRotateParams{OverlapSeconds: defaultOverlap, SecretSealed: s.newSecret()}
	if r.OverlapSeconds != nil {
		p.OverlapSeconds = *r.OverlapSeconds
	}
	return s.withSecret(s.command(ctx, who, code, "rotate", func(tx *pg.Tx, e *db.WebhookEndpoint) (err error) {
		p.ID = e.ID
		*e, err = tx.EndpointRotate(ctx, p)
		return err
	}))
}
