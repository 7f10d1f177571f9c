package trade

import (
	"slices"

	"dari/db"
	"dari/internal/ledger"
	"dari/internal/money"
)

// amounts are the won of some legs, with the USDT that they buy and its fee.
type amounts struct {
	krw       int64
	usdt, fee money.USDT
}

func (a *amounts) add(krw int64, usdt, fee money.USDT) {
	*a = amounts{a.krw + krw, a.usdt + usdt, a.fee + fee}
}

// terms are what the card asks for.
func (c card) terms() (sum amounts) {
	for _, l := range c {
		sum.add(l.AmountKRW, l.USDT, l.FeeUSDT)
	}
	return sum
}

// paid is what its settlement, or a claim, has moved.
func (c card) paid() (sum amounts) {
	for _, l := range c {
		sum.add(l.PaidKRW, l.PaidUSDT, l.PaidFeeUSDT)
	}
	return sum
}

// split gives won to the card's legs in order, so only the last share can be short. It ends at the first
// leg that would get none.
func (c card) split(krw int64) (shares []int64) {
	for _, l := range c {
		if share := min(krw, l.AmountKRW); share > 0 {
			shares, krw = append(shares, share), krw-share
		}
	}
	return shares
}

// paidBySeller groups the legs that were paid. Two sellers are on one card if they share an account.
func (c card) paidBySeller() (groups []card) {
	for _, l := range c {
		switch i := slices.IndexFunc(groups, func(g card) bool { return orZero(g.lead().MemberID) == orZero(l.MemberID) }); {
		case l.PaidKRW == 0:
		case i < 0:
			groups = append(groups, card{l})
		default:
			groups[i] = append(groups[i], l)
		}
	}
	return groups
}

// pay moves the USDT that a leg has been paid for to the buyer's partner, and charges the fee. A P2P leg is paid from its
// seller's locked won if fromOrder is set, and otherwise from the free funds of the seller's partner.
// The leg's code is the fact, so a leg can post once, whether it settles or is claimed.
func (w *work) pay(d *depositOrder, l *db.Leg, fromOrder bool) {
	if l.Type == db.LegTypeP2P && fromOrder {
		w.moveWon(l, db.JournalTypeSETTLE, l.PaidKRW, l.PaidUSDT)
	}
	if l.Type == db.LegTypeLP {
		w.openDebt(d, l)
	}
	w.lines = append(w.lines, legLines(d, l)...)
}

// legLines are the entries of a leg that has been paid.
func legLines(d *depositOrder, l *db.Leg) (lines []ledger.Line) {
	if l.Type == db.LegTypePARTNER {
		return nil // the partner got the won itself
	}
	entry := ledger.Line{Fact: l.Code, Counter: db.CounterAccountLP, AmountKRW: l.PaidKRW, Rate: l.Rate}

	if l.Type == db.LegTypeP2P {
		entry.Counter = db.CounterAccountP2P
		debit := entry
		debit.Partition = ledger.Partition{PartnerID: *l.PayeePartnerID, Network: d.Network}
		debit.Type, debit.Amount = db.EntryTypeDEBIT, -l.PaidUSDT
		debit.OrderCode, debit.PartnerUserID = *l.WithdrawOrderCode, *l.SellerUserID
		lines = append(lines, debit)
	}

	entry.Partition = ledger.Partition{PartnerID: d.PartnerID, Network: d.Network}
	entry.OrderCode, entry.PartnerUserID, entry.Reference = d.Code, d.PartnerUserID, d.PartnerReference
	credit, fee := entry, entry
	credit.Type, credit.Amount = db.EntryTypeCREDIT, l.PaidUSDT
	fee.Type, fee.Amount, fee.Counter = db.EntryTypeFEE, -l.PaidFeeUSDT, db.CounterAccountFEES
	return append(lines, credit, fee)
}

// referDebits gives the debits of a seller's order its reference, which a leg does not carry.
func (w *work) referDebits(wo db.WithdrawOrder) {
	for i, line := range w.lines {
		if line.OrderCode == wo.Code {
			w.lines[i].Reference = wo.PartnerReference
		}
	}
}
