package event

import (
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// Alert is something that needs the operator. Subject is the code of what it is about, if anything.
type Alert struct {
	Kind    view.AlertKind
	Subject string
	Message string
}

// Raise queues an alert and its push to the operator, unless the same kind and subject is open.
// It may wait for another transaction that is raising the same one, so raise after taking locks.
func Raise(tx *pg.Tx, a Alert) {
	alert := view.Alert{
		Code: secret.NewCode("alr"), Version: 1, Kind: a.Kind, Subject: a.Subject, Message: a.Message, CreatedAt: time.Now(),
	}
	pg.Queue(tx, (*db.Queries).AlertRaise, db.AlertRaiseParams{
		Code: alert.Code, Kind: string(a.Kind), Subject: a.Subject, Message: a.Message,
		EventType: string(view.AlertRaised), EventData: encode(alert),
	})
}

// Clear queues the end of the open alert of this kind and subject, if there is one.
func Clear(tx *pg.Tx, kind view.AlertKind, subject string) {
	pg.Queue(tx, (*db.Queries).AlertClear, db.AlertClearParams{Kind: string(kind), Subject: subject})
}

// RaiseWhile raises an alert if its cause holds, and clears it if not.
func RaiseWhile(tx *pg.Tx, holds bool, a Alert) {
	if holds {
		Raise(tx, a)
	} else {
		Clear(tx, a.Kind, a.Subject)
	}
}
