package trade

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// caseFile is a case as one of its parties has opened it.
type caseFile struct {
	db.Case
	order *depositOrder
	card  card
	who   actor.Actor
	sides sides
}

func (w *work) openFile(d *depositOrder, who actor.Actor, code string) (caseFile, error) {
	if err := w.loadCases(d); err != nil {
		return caseFile{}, err
	}
	kase, c := d.caseNamed(code)
	k := caseFile{Case: kase, order: d, card: c, who: who, sides: d.sidesOf(who, c)}
	if k.sides == (sides{}) {
		return caseFile{}, fault.NotFound
	}
	return k, nil
}

func (k caseFile) show() view.Case { return k.order.showCaseTo(k.who, k.Case, k.card) }

// speaksFor reports whether the party may write as a side, and see that side's files.
func (k caseFile) speaksFor(side db.CaseSide) bool {
	return k.who.Role == actor.Operator || (side == db.CaseSideBUYER && k.sides.buyer) || (side == db.CaseSideSELLER && k.sides.payee)
}

// onCase runs a command on a case with its order locked, and returns the case as that left it.
func (s *Service) onCase(ctx context.Context, who actor.Actor, code string, fn func(*work, caseFile) error) (view.Case, error) {
	orderCode, err := s.pool.CaseGetOrderCode(ctx, code)
	if err != nil {
		return view.Case{}, err
	}
	var k caseFile
	err = s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, code)
		d, err := w.lockOrder(orderCode)
		if err != nil {
			return err
		}
		if k, err = w.openFile(d, who, code); err != nil {
			return err
		}
		if err := fn(w, k); err != nil {
			return err
		}
		return w.loadCases(d)
	})
	if err != nil {
		return view.Case{}, err
	}
	k.Case, _ = k.order.caseNamed(code)
	return k.show(), nil
}

// onCaseDetail is [Service.onCase] for a command that keeps k up to date, and answers with the timeline.
func (s *Service) onCaseDetail(ctx context.Context, who actor.Actor, code string, fn func(*work, *caseFile) error) (shown view.CaseDetail, err error) {
	_, err = s.onCase(ctx, who, code, func(w *work, k caseFile) error {
		if err := fn(w, &k); err != nil {
			return err
		}
		return w.loadDetail(k, &shown)
	})
	return shown, err
}

// readCase runs fn on one snapshot of a case.
func (s *Service) readCase(ctx context.Context, who actor.Actor, code string, fn func(*work, caseFile) error) error {
	orderCode, err := s.pool.CaseGetOrderCode(ctx, code)
	if err != nil {
		return err
	}
	_, err = s.read(ctx, orderCode, func(w *work, d *depositOrder) error {
		k, err := w.openFile(d, who, code)
		if err != nil {
			return err
		}
		return fn(w, k)
	})
	return err
}

// Case reads a dispute or a claim for one of its parties, without the timeline.
func (s *Service) Case(ctx context.Context, who actor.Actor, code string) (shown view.Case, err error) {
	err = s.readCase(ctx, who, code, func(_ *work, k caseFile) error { shown = k.show(); return nil })
	return shown, err
}
