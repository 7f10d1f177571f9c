package trade

import (
	"dari/db"
	"dari/internal/ledger"
)

// pay moves a leg's USDT to the buyer's partner, and charges the fee. A P2P leg is paid from its
// seller's locked won if fromOrder is set, and otherwise from the free funds of the seller's partner.
// The leg's code is the fact, so a leg can post once, whether it settles or is claimed.
func (w *work) pay(d *depositOrder, l *db.Leg, fromOrder bool) {
	if l.Type == db.LegTypePARTNER {
		return // the partner got the won itself
	}
	entry := ledger.Line{Fact: l.Code, Counter: db.CounterAccountLP, AmountKRW: l.AmountKRW, Rate: l.Rate}

	if l.Type == db.LegTypeP2P {
		entry.Counter = db.CounterAccountP2P
		debit := entry
		debit.Partition = ledger.Partition{PartnerID: *l.PayeePartnerID, Network: d.Network}
		debit.Type, debit.Amount = db.EntryTypeDEBIT, -l.USDT
		debit.OrderCode, debit.PartnerUserID = *l.WithdrawOrderCode, *l.SellerUserID
		if fromOrder {
			w.moveLeg(l, db.JournalTypeSETTLE)
		}
		w.lines = append(w.lines, debit)
	}

	entry.Partition = ledger.Partition{PartnerID: d.PartnerID, Network: d.Network}
	entry.OrderCode, entry.PartnerUserID, entry.Reference = d.Code, d.PartnerUserID, d.PartnerReference
	credit, fee := entry, entry
	credit.Type, credit.Amount = db.EntryTypeCREDIT, l.USDT
	fee.Type, fee.Amount, fee.Counter = db.EntryTypeFEE, -l.FeeUSDT, db.CounterAccountFEES
	w.lines = append(w.lines, credit, fee)
}

// referDebits gives the debits of a seller's order its reference, which a leg does not carry.
func (w *work) referDebits(wo db.WithdrawOrder) {
	for i, line := range w.lines {
		if line.OrderCode == wo.Code {
			w.lines[i].Reference = wo.PartnerReference
		}
	}
}
