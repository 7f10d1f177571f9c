// Package actor says who is calling. A door authenticates and builds the Actor; commands decide
// from it what the caller may reach.
package actor

import (
	"slices"
	"strconv"
	"strings"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
)

// Role is the kind of caller.
type Role string

// The kinds of caller. System is Dari itself: a sweep or a job.
const (
	Operator Role = "operator"
	Partner  Role = "partner"
	Buyer    Role = "buyer"
	Seller   Role = "seller"
	System   Role = "system"
)

// Actor is an authenticated caller.
type Actor struct {
	Role Role
	// Name is a console user's or an operator token's name. Whatever a named actor does is recorded.
	Name string
	// PartnerID is the partner, or the buyer's or the seller's partner.
	PartnerID int64
	// UserID is the partner's id for the buyer or the seller.
	UserID string
	// PayerName is the name that the partner vouched for in a buyer's widget token.
	PayerName string
	// OrderID, if set, is the one deposit order that a buyer's token reaches.
	OrderID int64
	// MemberID is the seller.
	MemberID int64
}

// String names the actor in the append-only logs.
func (a Actor) String() string {
	parts := []string{string(a.Role), "", a.UserID, a.Name}
	if a.PartnerID != 0 {
		parts[1] = strconv.FormatInt(a.PartnerID, 10)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ":")
}

// Reaches reports whether the actor may act for a partner: it is that partner, or the operator.
func (a Actor) Reaches(partnerID int64) bool {
	return a.Role == Operator || a.Role == System || (a.Role == Partner && a.PartnerID == partnerID)
}

// MustOperate refuses anyone but the operator.
func (a Actor) MustOperate() error {
	if a.Role != Operator {
		return fault.Forbidden.Because("only the operator may do this")
	}
	return nil
}

// Record queues an entry in the action log, if the actor is an operator or a console user.
// The detail must hold no secret.
func (a Actor) Record(tx *pg.Tx, action, subject, detail string) {
	a.record(tx, db.ActionRecordParams{Action: action, Subject: subject, Detail: detail})
}

func (a Actor) record(tx *pg.Tx, entry db.ActionRecordParams) {
	if entry.Actor = a.String(); a.Role == Operator || a.Name != "" {
		pg.Queue(tx, (*db.Queries).ActionRecord, entry)
	}
}
