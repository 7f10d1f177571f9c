package admin

import (
	"context"

	"dari/db"
)

const (
	pruneEvents = 500 // of each feed
	pruneFiles  = 20
)

// Prune deletes the events and the evidence that the operator has chosen not to keep, until none is
// left or ctx ends.
func (s *Operators) Prune(ctx context.Context) error {
	for more := s.settings.Get().KeepEventsDays != nil; more; {
		deleted, err := s.pool.EventPrune(ctx, pruneEvents)
		if err != nil {
			return err
		}
		more = deleted > 0
	}
	for after := int64(0); s.settings.Get().KeepEvidenceDays != nil; {
		ids, err := s.pool.EvidenceListExpired(ctx, db.EvidenceListExpiredParams{After: after, RowLimit: pruneFiles})
		if len(ids) == 0 {
			return err
		}
		if err := s.pool.EvidencePrune(ctx, ids); err != nil {
			return err
		}
		after = ids[len(ids)-1]
	}
	return nil
}
