// Package event lets partners, pages and the operator know what has happened. A command writes its
// events in its own transaction; the publisher passes them on once they have committed.
package event

import (
	"encoding/json"
	"fmt"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/view"
)

// Event is one thing for one partner, or the operator, to know.
type Event struct {
	// PartnerID is zero for the operator.
	PartnerID int64
	Type      view.EventType
	// Data is the view type that the catalogue gives for Type. It never holds an account number.
	Data any
	// DepositOrderID and MemberID, if set, name the buyer's and the seller's pages that it changes.
	DepositOrderID int64
	MemberID       int64
}

// Emit queues the events, in order.
func Emit(tx *pg.Tx, events ...Event) {
	var p db.EventEmitParams
	for _, e := range events {
		p.PartnerIDs = append(p.PartnerIDs, e.PartnerID)
		p.Types = append(p.Types, string(e.Type))
		data, packed := e.stored()
		p.Data, p.Packed = append(p.Data, data), append(p.Packed, packed)
		p.DepositOrderIDs = append(p.DepositOrderIDs, e.DepositOrderID)
		p.MemberIDs = append(p.MemberIDs, e.MemberID)
	}
	if len(events) > 0 {
		pg.Queue(tx, (*db.Queries).EventEmit, p)
	}
}

// stored compresses the events that every trade has.
func (e Event) stored() (data, packed []byte) {
	switch object := e.Data.(type) {
	case view.Leg:
		if object.Code != object.CardCode { // NoticeListWanted reads this
			data = encode(map[string]string{"code": object.Code})
		}
	case view.DepositOrder:
	default:
		return encode(e.Data), nil
	}
	return data, view.PackEvent(encode(e.Data))
}

func encode(data any) []byte {
	text, err := json.Marshal(data)
	if err != nil {
		panic(fmt.Sprintf("event data of type %T: %v", data, err))
	}
	return text
}
