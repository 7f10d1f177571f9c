package console

import (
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
	Order       *orderPage
	Resolutions []option
	// Sides is the choice of a partner that is on both.
	Sides []option
}

func (v *visit) resolutions(kind db.CaseKind) []option {
	if kind == db.CaseKindDISPUTE {
		return []option{
			{string(db.CaseResolutionCONFIRM), v.T("Confirm: the won arrived, so the USDT moves")},
			{string(db.CaseResolutionCANCEL), v.T("Cancel: the seller's won is unlocked")},
		}
	}
	return []option{
		{string(db.CaseResolutionSETTLED), v.T("Settle: credit the buyer at the leg's rate")},
		{string(db.CaseResolutionREFUNDED), v.T("Refunded: the payee gives the won back")},
		{string(db.CaseResolutionREJECTED), v.T("Reject: nothing was paid")},
	}
}

func (s *server) oneCase(v *visit) (_ any, err error) {
	var p casePage
	if v.who.Role != actor.Operator {
		p.CaseDetail, err = s.Trade.CaseDetail(v.ctx, v.who, v.code())
	} else if p.OperatorCase, err = s.Trade.OperatorCase(v.ctx, v.who, v.code()); err == nil {
		p.Order, err = s.readOrder(v, p.DepositOrderCode)
	}
	v.Title, p.Resolutions = v.words(p.Kind), v.resolutions(p.Kind)
	if len(p.WritesAs) > 1 {
		p.Sides = optionsOf(v.speaker, p.WritesAs)
	}
	return p, err
}

func (s *server) rule(v *visit) error {
	r := v.read()
	ruling := trade.Ruling{
		Resolution: db.CaseResolution(v.text("resolution")), Memo: v.text("memo"),
		ReceivedKRW: r.won("receivedKrw"), RefundKRW: r.won("refundKrw"),
	}
	r.Require(ruling.Resolution != "", "resolution", "must be chosen")
	kase, err := s.Trade.Case(v.ctx, v.who, v.code())
	if r.Refuse(err); r.Err() != nil {
		return r.Err()
	}
	return only(s.Trade.Rule(v.ctx, v.who, kase.Kind, kase.Code, ruling))
}

func (s *server) refundPaid(v *visit) error {
	return only(s.Trade.MarkRefundPaid(v.ctx, v.who, v.code(), trade.SeenRefund{}))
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
