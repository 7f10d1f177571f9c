package trade

import (
	"slices"

	"dari/db"
	"dari/internal/event"
	"dari/internal/view"
)

// pendingEvent is an event to write once the transaction knows the order's final state and version.
// It is about the order, or one of its cards, or a case on that card.
type pendingEvent struct {
	kind view.EventType
	card card
	kase *db.Case
}

func (d *depositOrder) queueEvent(kind view.EventType) {
	d.pending = append(d.pending, pendingEvent{kind: kind})
}

func (d *depositOrder) queueCardEvent(kind view.EventType, c card) {
	d.pending = append(d.pending, pendingEvent{kind: kind, card: c})
}

// sides says whose fields of a leg or a case someone may see.
type sides struct{ buyer, payee bool }

func (d *depositOrder) events() []event.Event {
	var events []event.Event
	for _, n := range d.pending {
		switch {
		case n.kase != nil:
			events = append(events, d.caseEvents(n.kind, *n.kase, n.card)...)
		case n.card != nil:
			krw := d.cardKRW(n.card.lead())
			for _, l := range n.card {
				events = append(events, d.toParties(n.kind, l, func(s sides) any { return showLeg(&d.DepositOrder, l, krw, s) })...)
			}
		default:
			events = append(events, event.Event{PartnerID: d.PartnerID, DepositOrderID: d.ID, Type: n.kind, Data: d.show()})
		}
	}
	return events
}

// caseEvents tells a case's parties. Partners debit the seller whom a paid claim names, so each seller who
// paid has an event with their own share. A partner that is only the buyer's gets one, with the whole.
func (d *depositOrder) caseEvents(kind view.EventType, kase db.Case, c card) []event.Event {
	about := func(legs card) []event.Event {
		return d.toParties(kind, legs.lead(), func(s sides) any { return d.showCase(kase, legs, s) })
	}
	events := about(c)
	if kind == caseKinds[kase.Kind].opened {
		return append(events, event.Event{Type: kind, Data: d.showCase(kase, c, sides{true, true})})
	}
	if shares := c.paidBySeller(); kind == view.ClaimResolved && paidByClaim(kase) && len(shares) > 1 {
		toBuyer := func(e event.Event) bool { return e.MemberID == 0 }
		events = slices.DeleteFunc(events, func(e event.Event) bool { return !toBuyer(e) })
		for _, share := range shares {
			events = append(events, slices.DeleteFunc(about(share), toBuyer)...)
		}
	}
	return events
}

// toParties makes an event for the buyer's partner and one for the payee's. A partner that is both gets one.
func (d *depositOrder) toParties(kind view.EventType, l *db.Leg, show func(sides) any) []event.Event {
	toBuyer := event.Event{PartnerID: d.PartnerID, DepositOrderID: d.ID, Type: kind}
	toPayee := event.Event{PartnerID: orZero(l.PayeePartnerID), MemberID: orZero(l.MemberID), Type: kind}
	payeeOnly := kind == view.LegCreated || kind == view.LegReminder || kind == view.LegExpiring || kind == view.LegCheckByHand

	if toPayee.PartnerID == d.PartnerID {
		toBuyer.MemberID, toBuyer.Data = toPayee.MemberID, show(sides{true, true})
		return []event.Event{toBuyer}
	}
	var events []event.Event
	if !payeeOnly {
		toBuyer.Data = show(sides{buyer: true})
		events = append(events, toBuyer)
	}
	if l.PayeePartnerID != nil {
		toPayee.Data = show(sides{payee: true})
		events = append(events, toPayee)
	}
	return events
}
