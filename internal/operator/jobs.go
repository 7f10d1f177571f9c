package operator

import (
	"context"

	"dari/internal/actor"
	"dari/internal/pg"
)

// RecordJobChange logs a request to River's dashboard, which keeps no log of its own.
func (s *Service) RecordJobChange(ctx context.Context, who actor.Actor, request string) error {
	return s.command(ctx, who, "jobs.change", "", request, func(*pg.Tx) {})
}
