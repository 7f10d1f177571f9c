package console

import (
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/http/upload"
	"dari/internal/http/web"
	"dari/internal/trade"
	"dari/internal/view"
)

func (s *server) cases(v *visit) (any, error) {
	show := v.Query("show")
	return s.Trade.Cases(v.ctx, v.who, trade.CaseFilter{Open: show == "", RefundOwed: show == "refunds"}, v.paging())
}

type casePage struct {
	view.OperatorCase
	// Order is there for the operator, who rules with it in sight.
	Order  *orderPage
	Ruling rulingForm
	// ForBuyer and ForPayee say whose steps of a refund the user may take.
	ForBuyer, ForPayee bool
	// Sides is the choice of a partner that is on both.
	Sides []option
}

func (s *server) oneCase(v *visit) (_ any, err error) {
	var p casePage
	if v.who.Role != actor.Operator {
		p.CaseDetail, err = s.Trade.CaseDetail(v.ctx, v.who, v.code())
	} else if p.OperatorCase, err = s.Trade.OperatorCase(v.ctx, v.who, v.code()); err == nil {
		p.Order, err = s.readOrder(v, p.DepositOrderCode)
	}
	if v.Title = v.words(p.Kind); err == nil && p.Resolution == nil && v.Form("rule") != nil {
		p.Ruling = s.rulingForm(v, p.Case)
	}
	p.ForBuyer = v.who.Role == actor.Operator || slices.Contains(p.WritesAs, db.CaseSideBUYER)
	p.ForPayee = v.who.Role == actor.Operator || slices.Contains(p.WritesAs, db.CaseSideSELLER)
	if len(p.WritesAs) > 1 {
		p.Sides = optionsOf(v.speaker, p.WritesAs)
	}
	return p, err
}

func (s *server) addMessage(v *visit) error {
	side, err := s.writingAs(v)
	if err != nil {
		return err
	}
	return only(s.Trade.AddMessage(v.ctx, v.who, v.code(), trade.NewMessage{Text: v.text("text"), Side: side}))
}

// writingAs is the side that a partner on both has chosen. It also refuses a stranger, before their bytes are read.
func (s *server) writingAs(v *visit) (db.CaseSide, error) {
	kase, err := s.Trade.CaseDetail(v.ctx, v.who, v.code())
	if err == nil && len(kase.WritesAs) > 1 && v.text("side") == "" {
		err = fault.Field("side", "must be chosen")
	}
	return db.CaseSide(v.text("side")), err
}

func (s *server) addEvidence(v *visit) error {
	side, err := s.writingAs(v)
	if err != nil {
		return err
	}
	release, err := s.Guard.Uploads.Take(v.who)
	if err != nil {
		return err
	}
	defer release()
	file, err := upload.FromRequest(v.r, "")
	if err != nil {
		return err
	}
	defer file.Close()
	return only(s.Trade.AddEvidence(web.Share(v.ctx, v.r, v.who, true), v.who, v.code(), side, file))
}

func (s *server) evidence(v *visit) error {
	file, err := s.Trade.Evidence(v.ctx, v.who, v.code(), v.r.PathValue("id"))
	if err != nil {
		return err
	}
	upload.SetDownload(v.w.Header(), file.Name, file.ContentType, file.SizeBytes)
	v.finishDownload(file.Copy(v.ctx, v.w))
	return nil
}
