package console

import (
	"dari/internal/view"
	"dari/internal/webhook"
)

func (s *server) webhooks(v *visit) (any, error) { return s.Webhooks.Endpoints(v.ctx, v.who) }

func (v *visit) revealSecret(endpoint view.WebhookEndpoint, err error) error {
	v.Secret = &reveal{v.T("Signing secret"), endpoint.Secret}
	return err
}

func (s *server) createWebhook(v *visit) error {
	return v.revealSecret(s.Webhooks.Create(v.ctx, v.who, webhook.EndpointRequest{
		URL: v.text("url"), Description: v.text("description"), EventTypes: v.list("eventTypes"),
	}))
}

func (s *server) webhook(v *visit) (_ any, err error) {
	var data struct {
		view.WebhookEndpoint
		Deliveries view.List[view.WebhookDelivery]
	}
	if data.WebhookEndpoint, err = s.Webhooks.Endpoint(v.ctx, v.who, v.code()); err == nil {
		data.Deliveries, err = s.Webhooks.Deliveries(v.ctx, v.who, v.code(), v.Query("show") == "failing", v.paging())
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
	return only(s.Webhooks.Replay(v.ctx, v.who, v.code(), webhook.Replay{EventID: v.text("eventId")}))
}

func (s *server) rotateWebhook(v *visit) error {
	return v.revealSecret(s.Webhooks.Rotate(v.ctx, v.who, v.code(), webhook.Rotation{}))
}

func (s *server) deleteWebhook(v *visit) error {
	v.next = root + "/webhooks"
	return s.Webhooks.Delete(v.ctx, v.who, v.code())
}
