// Package partner keeps the partners, their API keys, their members and their blocks.
//
// Where a command takes a partner's code, a partner may leave it empty to mean itself.
package partner

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/vault"
	"dari/internal/view"
)

// Service runs the commands.
type Service struct {
	pool      *pg.Pool
	vault     *vault.Vault
	publicURL string
	keys      keyCache
	undoSteps []func(ctx context.Context, partnerID int64, keyIDs []int64) error
}

// New makes the service. publicURL is where buyers and sellers reach Dari.
func New(pool *pg.Pool, v *vault.Vault, publicURL string) *Service {
	return &Service{pool: pool, vault: v, publicURL: publicURL}
}

// ID finds a partner that the actor may act for. Any other is NOT_FOUND.
func (s *Service) ID(ctx context.Context, who actor.Actor, code string) (int64, error) {
	if code == "" && who.Role == actor.Partner {
		return who.PartnerID, nil
	}
	id, err := s.pool.PartnerIDOf(ctx, code)
	if pg.NoRows(err) || (err == nil && !who.Reaches(id)) {
		return 0, fault.NotFound.Because("there is no such partner")
	}
	return id, err
}

// identify is [Service.ID], with the code that the log needs even if the partner left it out.
func (s *Service) identify(ctx context.Context, who actor.Actor, code string) (int64, string, error) {
	id, err := s.ID(ctx, who, code)
	if err != nil || code != "" {
		return id, code, err
	}
	row, err := s.pool.PartnerProfile(ctx, id)
	return id, row.Partner.Code, err
}

// Get shows a partner, with its own account.
func (s *Service) Get(ctx context.Context, who actor.Actor, code string) (view.Partner, error) {
	id, err := s.ID(ctx, who, code)
	if err != nil {
		return view.Partner{}, err
	}
	return s.show(ctx, s.pool.Queries, who, id)
}

func (s *Service) show(ctx context.Context, q *db.Queries, who actor.Actor, id int64) (view.Partner, error) {
	row, err := q.PartnerProfile(ctx, id)
	if err != nil {
		return view.Partner{}, err
	}
	shown := view.NewPartner(row.Partner, row.ParentCode)
	if account := row.Partner.FallbackAccountID; account != nil {
		shown.FallbackAccount, err = s.vault.ShowAccount(ctx, q, who, *account, shown.Code)
	}
	return shown, err
}

// List shows the operator every partner, oldest first.
func (s *Service) List(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.Partner], error) {
	after, err := page.After()
	if err == nil {
		err = who.MustOperate()
	}
	if err != nil {
		return view.List[view.Partner]{}, err
	}
	rows, err := s.pool.PartnerProfileList(ctx, db.PartnerProfileListParams{After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(row db.PartnerProfileListRow) (int64, view.Partner) {
		return row.Partner.ID, view.NewPartner(row.Partner, row.ParentCode)
	}), err
}
