package trade

import (
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/settings"
	"dari/internal/vault"
	"dari/internal/view"
)

// show is the order as its partner sees it in lists and events: with no account and no token.
func (d *depositOrder) show() view.DepositOrder {
	o := view.DepositOrder{
		Code: d.Code, Version: d.Version, Status: d.Status, CloseReason: d.CloseReason,
		Cancelling: d.open() && d.CancelReason != nil, PartnerUserID: d.PartnerUserID, PayerName: d.PayerName,
		PartnerReference: d.PartnerReference, Network: d.Network, AmountKRW: d.AmountKRW,
		MatchWaitSeconds: d.MatchWaitSeconds, SellerChanged: d.SellerChanged, MatchedAt: d.MatchedAt,
		StartedAt: d.StartedAt, TransferDueAt: d.TransferDueAt, ClosedAt: d.ClosedAt, CreatedAt: d.CreatedAt,
		ReleaseAfter: d.ReleaseAfter, Legs: []view.Leg{},
	}
	if !d.matched() {
		return o
	}
	for _, c := range d.cards() {
		krw, _ := c.total()
		for _, l := range c {
			o.Legs = append(o.Legs, showLeg(&d.DepositOrder, l, krw, sides{buyer: true, payee: orZero(l.PayeePartnerID) == d.PartnerID}))
			switch {
			case l.ClaimedAt != nil:
				o.ClaimedKRW, o.ClaimedUSDT, o.ClaimedFeeUSDT = o.ClaimedKRW+l.PaidKRW, o.ClaimedUSDT+l.PaidUSDT, o.ClaimedFeeUSDT+l.PaidFeeUSDT
			case l.Type == db.LegTypePARTNER:
				o.SettledKRW, o.PartnerLegKRW = o.SettledKRW+l.PaidKRW, o.PartnerLegKRW+l.PaidKRW
			default:
				o.SettledKRW, o.CreditedUSDT, o.FeeUSDT = o.SettledKRW+l.PaidKRW, o.CreditedUSDT+l.PaidUSDT, o.FeeUSDT+l.PaidFeeUSDT
			}
		}
	}
	return o
}

func showLeg(o *db.DepositOrder, l *db.Leg, cardKRW int64, s sides) view.Leg {
	leg := view.Leg{
		Code: l.Code, CardCode: l.CardCode, Version: l.Version, Type: l.Type, Status: l.Status, AmountKRW: l.AmountKRW,
		CardAmountKRW: cardKRW, USDT: l.USDT, Rate: l.Rate, PayerName: o.PayerName, NotedKRW: l.NotedKRW,
		SettledBy: l.SettledBy, TransferDueAt: o.TransferDueAt, TransferReportedAt: l.ReportedAt,
		ConfirmDueAt: l.ConfirmDueAt, ClosedAt: l.ClosedAt, CreatedAt: l.CreatedAt,
	}
	if l.ClaimedAt != nil {
		leg.ClaimedKRW, leg.ClaimedUSDT = l.PaidKRW, l.PaidUSDT
	} else if l.Status == db.LegStatusSETTLED {
		leg.AmountKRW, leg.USDT, leg.ShortKRW = l.PaidKRW, l.PaidUSDT, l.ShortKRW
	}
	if l.NotedKRW != nil {
		leg.AmountNote = amountNote(*l.NotedKRW, cardKRW)
	}
	if s.buyer {
		leg.DepositOrderCode = o.Code
	}
	if s.payee {
		leg.WithdrawOrderCode, leg.SellerUserID = orZero(l.WithdrawOrderCode), orZero(l.SellerUserID)
		if l.BankAsked && l.ClosedAt == nil {
			leg.CheckByHand = checkByHand(l)
		}
	}
	return leg
}

// sidesOf says what who may see of a card. Neither side means that it does not exist for them.
func (d *depositOrder) sidesOf(who actor.Actor, c card) sides {
	return sides{buyer: d.ownedBy(who), payee: c.paysTo(who) || who.Role == actor.Operator}
}

// willShow arranges for what a reply to who needs to be read before the commit.
func (d *depositOrder) willShow(who actor.Actor) { d.viewer = &who }

// loadForViewer reads the accounts of a started order, and for a person the cases too.
func (w *work) loadForViewer(d *depositOrder) error {
	if d.viewer == nil || !d.started() {
		return nil
	}
	accounts := func() (err error) {
		d.accounts, err = w.tx.DepositOrderShowAccounts(w.ctx, db.DepositOrderShowAccountsParams{ID: d.ID, Code: d.Code, Viewer: d.viewer.String()})
		return err
	}
	if d.viewer.Role != actor.Buyer && d.viewer.Name == "" {
		return accounts()
	}
	err := w.tx.Together(accounts, func() error { return w.loadCases(d) }, func() error { return w.loadSellerRecords(d) })
	if err != nil {
		return err
	}
	return w.loadUnread(d, *d.viewer)
}

func (w *work) loadSellerRecords(d *depositOrder) (err error) {
	var sellers []int64
	for _, c := range d.unpaidCards() {
		if id := c.lead().MemberID; id != nil {
			sellers = append(sellers, *id)
		}
	}
	if len(sellers) > 0 {
		d.records, err = w.tx.SellerRecordList(w.ctx, sellers)
	}
	return err
}

// accountsByLeg decrypts the accounts that the transaction read.
func (s *Service) accountsByLeg(d *depositOrder) (map[string]*view.Account, error) {
	byLeg := make(map[string]*view.Account, len(d.legs))
	for _, row := range d.accounts {
		account, err := s.vault.OpenAccount(db.BankAccount(row))
		if err != nil {
			return nil, err
		}
		for _, l := range d.legs {
			if l.AccountID != nil && *l.AccountID == row.ID {
				byLeg[l.Code] = account
			}
		}
	}
	return byLeg, nil
}

// buyer is the bearer of the order's own token, which opens nothing else.
func (d *depositOrder) buyer() actor.Actor {
	return actor.Actor{Role: actor.Buyer, PartnerID: d.PartnerID, UserID: d.PartnerUserID, OrderID: d.ID}
}

// Order is a deposit order as a command left it. Its methods show it to one audience or the other.
type Order struct {
	service *Service
	order   *depositOrder
}

// Unfinished reports whether an attempt to match the order is still to run or still running.
func (o Order) Unfinished() bool {
	d := o.order
	return d.Status == db.DepositStatusMATCHING || (d.Status == db.DepositStatusPENDING && !d.Waited)
}

// token lets its bearer act as the buyer of this one order. It ends with the key, if that is compromised.
func (o Order) token(keyID, issuedAt int64) string {
	buyer := o.order.buyer()
	buyer.KeyID, buyer.IssuedAt = keyID, issuedAt
	return o.service.vault.Token(buyer, o.order.CreatedAt.Add(vault.LongestTokenLife))
}

// ForPartner is the order as its partner or the operator sees it.
func (o Order) ForPartner() (view.DepositOrder, error) {
	d := o.order
	accounts, err := o.service.accountsByLeg(d)
	order := d.show()
	for i, l := range order.Legs {
		order.Legs[i].Account = accounts[l.Code]
	}
	// The address acts as the buyer, which nobody in the console may do, nor a key that may only read.
	if d.viewer != nil && d.viewer.Role == actor.Partner && d.viewer.Name == "" && d.viewer.Has(actor.ScopeTrade) {
		order.WidgetURL = o.service.publicURL + "/widgets/p2p/order/" + d.Code + "#" + o.token(d.viewer.KeyID, 0)
	}
	return order, err
}

// ForBuyer is the order as its buyer sees it.
func (o Order) ForBuyer() (view.BuyerOrder, error) {
	d := o.order
	accounts, err := o.service.accountsByLeg(d)
	totals := d.show()
	order := view.BuyerOrder{
		Code: d.Code, Version: d.Version, Status: d.Status, CloseReason: d.CloseReason, AmountKRW: d.AmountKRW,
		PayerName: d.PayerName, Network: d.Network, SettledKRW: totals.SettledKRW, CreditedUSDT: totals.CreditedUSDT,
		ClaimedKRW: totals.ClaimedKRW, ClaimedUSDT: totals.ClaimedUSDT, ReleaseAfter: d.ReleaseAfter,
		PartnerLegKRW: totals.PartnerLegKRW, Started: d.started(), Cancellable: d.cancellable(),
		Cancelling: totals.Cancelling, SellerChanged: d.SellerChanged, RemainingSeconds: d.remainingSeconds(),
		PlacedByPartner: d.Origin == db.OrderOriginAPI, Outcome: d.outcome(), CreatedAt: d.CreatedAt, Cards: []view.Card{},
	}
	if d.Status == db.DepositStatusPENDING {
		order.StoppedBy = string(o.service.StoppedBy())
	}
	if d.extendable() {
		order.ExtendSeconds = o.service.settings.Get().ExtendSeconds
	}
	if d.matched() {
		for _, c := range d.cards() {
			shown := d.showCard(c)
			shown.Account = accounts[c.lead().Code]
			order.USDT += shown.USDT
			order.Cards = append(order.Cards, shown)
		}
	}
	return order, err
}

func (d *depositOrder) showCard(c card) view.Card {
	lead := c.lead()
	shown := view.Card{Code: lead.CardCode, Type: lead.Type, Status: lead.Status, TransferReportedAt: lead.ReportedAt}
	shown.AmountKRW, shown.USDT = c.total()
	shown.AmountKorean = money.KoreanKRW(shown.AmountKRW)
	shown.Outcome, shown.Cases = d.cardOutcome(c), d.showCases(c)
	shown.Claimable = d.claimable(c) && d.latestCase(c, db.CaseKindCLAIM) == nil
	if lead.MemberID != nil && d.started() && c.is(db.LegStatusCREATED) {
		shown.SellerRecord = view.NewSellerRecord(d.records, *lead.MemberID)
	}
	if lead.ReportedAt != nil {
		shown.TransferElapsedSeconds = new(max(0, int64(d.now.Sub(*lead.ReportedAt)/time.Second)))
	}
	if dispute := d.latestCase(c, db.CaseKindDISPUTE); dispute != nil {
		shown.DisputeCode = dispute.Code
	}
	if claim := d.latestCase(c, db.CaseKindCLAIM); claim != nil {
		shown.ClaimCode = claim.Code
	}
	return shown
}

func (d *depositOrder) waitEnds() time.Time {
	return d.CreatedAt.Add(settings.Seconds(d.MatchWaitSeconds))
}

func (d *depositOrder) remainingSeconds() int64 {
	var due time.Time
	switch {
	case !d.open():
		return 0
	case !d.matched():
		due = d.waitEnds()
	case !d.started() && d.StartDueAt != nil && d.StartDueAt.Before(*d.TransferDueAt):
		due = *d.StartDueAt
	default:
		due = *d.TransferDueAt
	}
	return max(0, int64(due.Sub(d.now)/time.Second))
}
