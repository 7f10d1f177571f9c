package console

import (
	"dari/db"
	"dari/internal/actor"
	"dari/internal/view"
	"dari/internal/webhook"
)

// An endpointRow's Health is its status, unless it is enabled and its deliveries are failing.
type endpointRow struct {
	view.WebhookEndpoint
	Health string
}

func (s *server) health(v *visit, owner actor.Actor, e view.WebhookEndpoint) (endpointRow, error) {
	failing, err := s.Webhooks.Failing(v.ctx, owner, e.Code)
	if failing && e.Status == db.EndpointStatusENABLED {
		return endpointRow{e, "FAILING"}, err
	}
	return endpointRow{e, string(e.Status)}, err
}

func (s *server) endpointsOf(v *visit, owner actor.Actor) (rows []endpointRow, err error) {
	list, err := s.Webhooks.Endpoints(v.ctx, owner)
	for _, e := range list.Items {
		row, err := s.health(v, owner, e)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, err
}

func (s *server) webhooks(v *visit) (any, error) { return s.endpointsOf(v, v.who) }

func (s *server) partnerWebhooks(v *visit) (any, error) { return s.endpointsOf(v, v.forPartner()) }

// endpointOwner lets the operator see and replay a partner's deliveries. The endpoint stays the partner's to change.
func (s *server) endpointOwner(v *visit) (actor.Actor, error) {
	owner := v.who
	if owner.Role != actor.Operator {
		return owner, nil
	}
	e, err := s.Pool.EndpointGet(v.ctx, v.code())
	if e.PartnerID != nil {
		owner.PartnerID = *e.PartnerID
	}
	return owner, err
}

func (v *visit) revealSecret(endpoint view.WebhookEndpoint, err error) error {
	v.Secret = &reveal{v.T("Signing secret"), endpoint.Secret}
	return err
}

func (s *server) createWebhook(v *visit) error {
	return v.revealSecret(s.Webhooks.Create(v.ctx, v.who, webhook.EndpointRequest{
		URL: v.text("url"), Description: v.text("description"), EventTypes: v.list("eventTypes"),
	}))
}

func (s *server) webhook(v *visit) (any, error) {
	var data struct {
		endpointRow
		Own        bool
		Deliveries view.List[view.WebhookDelivery]
	}
	owner, err := s.endpointOwner(v)
	if err != nil {
		return nil, err
	}
	e, err := s.Webhooks.Endpoint(v.ctx, owner, v.code())
	if err != nil {
		return nil, err
	}
	if data.endpointRow, err = s.health(v, owner, e); err == nil {
		data.Own = owner.PartnerID == v.who.PartnerID
		data.Deliveries, err = s.Webhooks.Deliveries(v.ctx, owner, v.code(), v.Query("show") == "failing", v.paging())
	}
	return data, err
}

func (s *server) saveWebhook(v *visit) error {
	change := webhook.EndpointChange{URL: v.edited("url"), Description: v.edited("description"), Enabled: v.flipped("enabled")}
	if v.changed("eventTypes") {
		change.EventTypes = v.list("eventTypes")
	}
	return only(s.Webhooks.Update(v.ctx, v.who, v.code(), change))
}

func (s *server) testWebhook(v *visit) error { return only(s.Webhooks.Test(v.ctx, v.who, v.code())) }

func (s *server) replayWebhook(v *visit) error {
	owner, err := s.endpointOwner(v)
	if err != nil {
		return err
	}
	_, count, err := s.Webhooks.ReplayCounted(v.ctx, owner, v.code(), webhook.Replay{EventID: v.text("eventId")})
	if v.Done = v.T("Deliveries being sent again: %d.", count); count == 0 {
		v.Done = v.T("No failed delivery was waiting, so nothing was sent.")
	}
	return err
}

func (s *server) rotateWebhook(v *visit) error {
	return v.revealSecret(s.Webhooks.Rotate(v.ctx, v.who, v.code(), webhook.Rotation{}))
}

func (s *server) deleteWebhook(v *visit) error {
	v.next = root + "/webhooks"
	return s.Webhooks.Delete(v.ctx, v.who, v.code())
}
