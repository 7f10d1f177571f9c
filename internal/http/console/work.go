package console

import (
	"context"
	"errors"

	"dari/internal/admin"
	"dari/internal/audit"
	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) queue(v *visit) (any, error) { return s.Reports.Queue(v.ctx, v.who) }

// search goes straight to the page of a lone hit.
func (s *server) search(v *visit) (any, error) {
	if v.Query("q") == "" {
		return nil, nil
	}
	hits, err := s.Reports.Search(v.ctx, v.who, v.Query("q"))
	if len(hits.Items) == 1 {
		v.next = address(hits.Items[0].Code)
	}
	return struct {
		view.List[view.SearchHit]
		Full bool
	}{hits, len(hits.Items) == admin.MaxHits}, err
}

func (s *server) alerts(v *visit) (any, error) {
	return s.Operators.Alerts(v.ctx, v.who, v.Query("show") != "resolved", v.paging())
}

func (s *server) resolveAlert(v *visit) error {
	return only(s.Operators.ResolveAlert(v.ctx, v.who, v.code()))
}

func (s *server) audit(v *visit) (any, error) {
	report, err := audit.Latest(v.ctx, s.Pool)
	if errors.Is(err, fault.NotFound) {
		return nil, nil
	}
	return report, err
}

// runAudit outlasts a browser that stops waiting, so that its result is there on the next look.
func (s *server) runAudit(v *visit) error {
	return only(audit.RecordFor(context.WithoutCancel(v.ctx), s.Pool, v.who))
}
