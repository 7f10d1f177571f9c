package trade

import (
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
			show := func(s sides) any { return d.showCase(*n.kase, n.card, s) }
			events = append(events, d.toParties(n.kind, n.card.lead(), show)...)
			if n.kind == view.DisputeOpened || n.kind == view.ClaimOpened {
				events = append(events, event.Event{Type: n.kind, Data: show(sides{true, true})})
			}
		case n.card != nil:
			krw, _ := n.card.total()
			for _, l := range n.card {
				events = append(events, d.toParties(n.kind, l, func(s sides) any { return showLeg(&d.DepositOrder, l, krw, s) })...)
			}
		default:
			events = append(events, event.Event{PartnerID: d.PartnerID, DepositOrderID: d.ID, Type: n.kind, Data: d.show()})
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
