package trade

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

const (
	purposeRecord = "trade record"
	recordLife    = time.Hour
)

// recordGrant is what the address of a printable record says. It is signed, not stored.
type recordGrant struct {
	Leg       string     `json:"l"`
	Role      actor.Role `json:"r"`
	Name      string     `json:"n,omitempty"`
	PartnerID int64      `json:"p,omitempty"`
	MemberID  int64      `json:"m,omitempty"`
	Expires   int64      `json:"e"`
}

// TradeRecord reads the record of the transfer that a P2P leg is part of, for its seller, their partner or the operator.
func (s *Service) TradeRecord(ctx context.Context, who actor.Actor, legCode string) (record view.TradeRecord, err error) {
	orderCode, err := s.pool.LegGetOrderCode(ctx, legCode)
	if err != nil {
		return record, err
	}
	_, err = s.read(ctx, orderCode, func(w *work, d *depositOrder) error {
		c, err := d.cardOf(legCode)
		switch {
		case err != nil || c.lead().Type != db.LegTypeP2P || !d.sidesOf(who, card{c.leg(legCode)}).payee:
			return fault.NotFound
		case !d.started():
			return fault.StateConflict.Because("the buyer has not started the order")
		}
		record, err = w.tradeRecord(who, d, c, c.leg(legCode))
		return err
	})
	grant, _ := json.Marshal(recordGrant{legCode, who.Role, who.Name, who.PartnerID, who.MemberID, time.Now().Add(recordLife).Unix()})
	record.URL = s.publicURL + "/records/" + s.vault.Sign(purposeRecord, grant)
	return record, err
}

// OpenTradeRecord reads the record whose address ends in token, as whoever was given that address.
func (s *Service) OpenTradeRecord(ctx context.Context, token string) (view.TradeRecord, error) {
	var g recordGrant
	payload, signed := s.vault.Verify(purposeRecord, token)
	if !signed || json.Unmarshal(payload, &g) != nil {
		return view.TradeRecord{}, fault.NotFound
	}
	if time.Now().Unix() > g.Expires {
		return view.TradeRecord{}, fault.LinkExpired
	}
	return s.TradeRecord(ctx, actor.Actor{Role: g.Role, Name: g.Name, PartnerID: g.PartnerID, MemberID: g.MemberID}, g.Leg)
}

func (w *work) tradeRecord(who actor.Actor, d *depositOrder, c card, l *db.Leg) (view.TradeRecord, error) {
	r := view.TradeRecord{
		Code: l.Code, PayerName: d.PayerName, AmountKRW: c.terms().krw, Network: d.Network, Deposits: []view.RecordDeposit{}, IssuedAt: d.now,
	}
	account, accountErr := w.vault.ShowAccount(w.ctx, w.tx.Queries, who, *l.AccountID, l.Code)
	sold, soldErr := w.tx.WithdrawOrderGet(w.ctx, *l.WithdrawOrderCode)
	deposits, depositsErr := w.tx.CardListDeposits(w.ctx, c.lead().ID)
	sellers, sellersErr := w.tx.PartnerProfile(w.ctx, *l.PayeePartnerID)
	buyers, buyersErr := w.tx.PartnerProfile(w.ctx, d.PartnerID)
	if err := cmp.Or(accountErr, soldErr, depositsErr, sellersErr, buyersErr, w.loadCases(d)); err != nil {
		return r, err
	}
	r.Account, r.PartnerName = *account, sellers.Partner.Name
	if who.Role == actor.Operator {
		r.Buyer = &view.RecordedBuyer{PartnerName: buyers.Partner.Name, PartnerUserID: d.PartnerUserID, DepositOrderCode: d.Code}
	}
	// Two sellers are on one card if they share an account.
	own := slices.DeleteFunc(slices.Clone(c), func(other *db.Leg) bool { return *other.MemberID != *l.MemberID })
	for _, leg := range own {
		r.Legs = append(r.Legs, view.RecordedLeg{Code: leg.Code, WithdrawOrderCode: *leg.WithdrawOrderCode, PaidKRW: leg.PaidKRW, Rate: leg.Rate, USDT: leg.PaidUSDT})
	}
	for _, row := range deposits {
		r.Deposits = append(r.Deposits, view.RecordDeposit{At: row.PaidAt, AmountKRW: row.AmountKRW, Sender: row.Sender, NameSource: row.NameSource})
	}

	step := func(at *time.Time, step, detail string) {
		if at != nil {
			r.Timeline = append(r.Timeline, view.RecordStep{At: *at, Step: step, Detail: detail})
		}
	}
	step(&sold.CreatedAt, "OFFERED", "")
	step(d.MatchedAt, "MATCHED", "")
	step(d.StartedAt, "ACCOUNT_SHOWN", "")
	step(l.ReportedAt, "REPORTED", "")
	for _, kase := range d.casesOf(c) {
		if kase.Kind != db.CaseKindFRAUDREPORT || own.has(kase.LegID) {
			step(&kase.CreatedAt, "CASE_OPENED", string(kase.Kind))
			step(kase.ResolvedAt, "CASE_ENDED", string(orZero(kase.Resolution)))
			step(kase.RefundPaidAt, "REFUND_PAID", "")
		}
	}
	step(l.ClosedAt, string(l.Status), string(orZero(l.SettledBy)))
	slices.SortStableFunc(r.Timeline, func(a, b view.RecordStep) int { return a.At.Compare(b.At) })
	return r, nil
}

// LegDetail reads a leg for either of its sides, with its card's cases.
func (s *Service) LegDetail(ctx context.Context, who actor.Actor, legCode string) (leg view.ListedLeg, cases []view.Case, err error) {
	orderCode, err := s.pool.LegGetOrderCode(ctx, legCode)
	if err != nil {
		return leg, nil, err
	}
	_, err = s.read(ctx, orderCode, func(w *work, d *depositOrder) error {
		c, err := d.cardFor(who, legCode)
		if err = cmp.Or(err, w.loadCases(d)); err != nil {
			return err
		}
		d.viewer = &who
		leg, err = d.showListedLeg(who, legCode)
		cases, d.viewer = d.showCases(c), nil
		return err
	})
	return leg, cases, err
}
