package console

import (
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/rates"
)

func (s *server) rate(v *visit) (any, error) { return rates.Status(v.ctx, s.Pool, s.Settings, v.who) }

// acceptRate accepts the price that the page showed, and not one that has taken its place since.
func (s *server) acceptRate(v *visit) error {
	seen, err := money.ParseRate(v.r.PathValue("price"))
	if err != nil {
		return fault.NotFound
	}
	return only(rates.Accept(v.ctx, s.Pool, s.Settings, v.who, rates.Acceptance{Rate: &seen}))
}
