package admin

import "dari/internal/pg"

// Reports are what the operator reads across partners: the overview, the queue, search, and the
// whole story of one order. None of them takes longer as history grows.
type Reports struct{ pool *pg.Pool }

// NewReports makes the service.
func NewReports(pool *pg.Pool) *Reports { return &Reports{pool: pool} }
