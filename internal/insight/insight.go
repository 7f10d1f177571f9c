// Package insight is what the operator reads across partners: the overview, the queue, search, and
// the whole story of one order. None of it takes longer as history grows.
package insight

import "dari/internal/pg"

// Service reads.
type Service struct{ pool *pg.Pool }

// New makes the service.
func New(pool *pg.Pool) *Service { return &Service{pool: pool} }
