package console

import (
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/money"
	"dari/internal/trade"
	"dari/internal/view"
)

type orderPage struct {
	view.DepositOrder
	// Dossier and Looks have every side's records, so only the operator gets them.
	Dossier     *admin.Dossier
	Looks       []view.BankLook
	Timeline    []moment
	Cancellable bool
	Outcome     view.Outcome
	Cases       []view.Case
}

// A moment is a line of an order's timeline.
type moment struct {
	At            time.Time
	What, Subject string
	// Said is set for a message or a file of the case in Subject.
	Said *view.CaseEntry
	// Logged is set for an entry of the action log.
	Logged *logLine
}

func (p *orderPage) note(at *time.Time, what, subject string) {
	if at != nil {
		p.Timeline = append(p.Timeline, moment{At: *at, What: what, Subject: subject})
	}
}

// Payee is the partner whose seller, or whose own account, a leg pays.
func (p *orderPage) Payee(legCode string) *db.DossierPayeesRow {
	if p.Dossier != nil {
		for _, payee := range p.Dossier.Payees {
			if payee.LegCode == legCode {
				return &payee
			}
		}
	}
	return nil
}

func (s *server) order(v *visit) (any, error) { return s.readOrder(v, v.code()) }

func (s *server) readOrder(v *visit, code string) (*orderPage, error) {
	order, err := s.Trade.DepositOrder(v.ctx, v.who, code)
	if err != nil {
		return nil, err
	}
	p := &orderPage{Cancellable: order.Cancellable(), Outcome: order.Outcome(), Cases: order.Cases()}
	if p.DepositOrder, err = order.ForPartner(); err != nil {
		return nil, err
	}
	p.note(&p.CreatedAt, v.T("Placed for %s won", money.FormatKRW(p.AmountKRW)), "")
	p.note(p.MatchedAt, v.T("Matched"), "")
	p.note(p.StartedAt, v.T("The buyer started, and may see the accounts"), "")
	for _, leg := range p.Legs {
		p.note(leg.TransferReportedAt, v.T("Transfer reported"), leg.Code)
		what := v.T("Leg: %s", v.words(leg.Status))
		if leg.SettledBy != nil {
			what += " (" + v.words(leg.SettledBy) + ")"
		}
		p.note(leg.ClosedAt, what, leg.Code)
	}
	if v.who.Role == actor.Operator {
		err = s.addDossier(v, p)
	}
	p.note(p.ClosedAt, v.T("Closed: %s", v.words(p.CloseReason)), "")
	slices.SortStableFunc(p.Timeline, func(a, b moment) int { return a.At.Compare(b.At) })
	return p, err
}

func (s *server) addDossier(v *visit, p *orderPage) error {
	dossier, err := s.Reports.Dossier(v.ctx, v.who, p.Code)
	if err != nil {
		return err
	}
	looks, err := s.Trade.BankLooks(v.ctx, v.who, p.Code)
	if err != nil {
		return err
	}
	p.Dossier, p.Looks = &dossier, looks.Items
	for _, e := range dossier.Escrows {
		p.note(&e.Escrow.CreatedAt, v.T("Escrow requested"), e.LegCode)
	}
	for _, c := range dossier.Cases {
		p.note(&c.CreatedAt, v.T("%s opened (%s)", v.words(c.Kind), v.words(c.Source)), c.Code)
		detail, err := s.Trade.CaseDetail(v.ctx, v.who, c.Code)
		if err != nil {
			return err
		}
		for _, entry := range detail.Timeline {
			p.Timeline = append(p.Timeline, moment{At: entry.CreatedAt, Subject: c.Code, Said: &entry})
		}
		p.note(c.ResolvedAt, v.T("%s ended: %s", v.words(c.Kind), v.words(c.Resolution)), c.Code)
		p.note(c.RefundPaidAt, v.T("Refund paid"), c.Code)
	}
	actions, err := s.Operators.Actions(v.ctx, v.who, p.Code, view.Page{Limit: pageRows})
	if err != nil {
		return err
	}
	lines, err := s.logLines(v, actions.Items)
	for _, line := range lines {
		p.Timeline = append(p.Timeline, moment{At: line.CreatedAt, Logged: &line})
	}
	return err
}

func (s *server) cancelOrder(v *visit) error {
	order, err := s.Trade.CancelDepositOrder(v.ctx, v.who, v.code())
	if err == nil && order.Outcome().State == view.OutcomeOpen {
		v.Done = v.T("The order stays open until the liquidity provider agrees to cancel it.")
	}
	return err
}

func (s *server) replaceEscrow(v *visit) error {
	return only(s.Trade.ReplaceEscrow(v.ctx, v.who, v.r.PathValue("leg")))
}

func (s *server) withdrawOrder(v *visit) (_ any, err error) {
	var data struct {
		view.WithdrawOrder
		Journal view.List[view.JournalEntry]
	}
	if data.WithdrawOrder, err = s.Trade.WithdrawOrder(v.ctx, v.who, v.code()); err == nil {
		data.Journal, err = s.Trade.Journal(v.ctx, v.who, v.code(), v.paging())
	}
	return data, err
}

func (s *server) cancelWithdrawOrder(v *visit) error {
	return only(s.Trade.CancelWithdrawOrder(v.ctx, v.who, v.code()))
}

// forPartner is the user, for a list that takes its partner from the actor.
func (v *visit) forPartner() actor.Actor {
	who := v.who
	who.PartnerID = v.partnerID
	return who
}

func (s *server) orders(v *visit) (any, error) {
	return s.Trade.DepositOrders(v.ctx, v.forPartner(), v.orderFilter(), v.paging())
}

func (s *server) withdrawOrders(v *visit) (any, error) {
	return s.Trade.WithdrawOrders(v.ctx, v.forPartner(), trade.WithdrawOrderFilter{SellerFilter: v.sellerFilter()}, v.paging())
}

func (s *server) links(v *visit) (any, error) {
	return s.Trade.Links(v.ctx, v.forPartner(), v.paging())
}

func (s *server) createLink(v *visit) error {
	r := v.read()
	link := trade.NewLink{AmountKRW: r.won("amountKrw"), LinkTerms: trade.LinkTerms{
		PartnerUserID: v.text("partnerUserId"), Title: v.text("title"), PartnerReference: v.text("partnerReference"),
	}}
	if r.Err() != nil {
		return r.Err()
	}
	return only(s.Trade.CreateLink(v.ctx, v.who, link))
}

func (s *server) cancelLink(v *visit) error {
	return only(s.Trade.CancelLink(v.ctx, v.who, v.r.PathValue("link")))
}
