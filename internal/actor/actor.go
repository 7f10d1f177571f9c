// Package actor says who is calling. A door authenticates and builds the Actor; commands decide
// from it what the caller may reach.
package actor

import (
	"cmp"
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
	// Name is a person's login. Whatever a named actor does is recorded.
	Name string
	// PersonID is the console user, or the owner of an operator token.
	PersonID int64
	// Unowned marks an operator token that belongs to no person. Name is then the token's.
	Unowned bool
	// Host marks a command run on the host, which waits for nobody's approval.
	Host bool
	// KeyID is the API key that is calling, or that made the buyer's or the seller's token.
	KeyID int64
	// KeyCode is that of the API key that is calling.
	KeyCode string
	// Lacks is the scopes that a key or a console user does not have.
	Lacks Scope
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
	// IssuedAt and ExpiresAt are those of a buyer's or a seller's token, in Unix microseconds and seconds.
	IssuedAt, ExpiresAt int64
	// CapKRW, if set, is the most that a buyer's token may order in all.
	CapKRW int64
}

// OnHost is whoever runs a dari command.
var OnHost = Actor{Role: Operator, Name: "command line", Host: true}

// OperatorOf is a person, or with no person, an unowned token.
func OperatorOf(name string, personID *int64) Actor {
	if personID == nil {
		return Actor{Role: Operator, Name: name, Unowned: true}
	}
	return Actor{Role: Operator, Name: name, PersonID: *personID}
}

// Named gives an API key its code for a name, so that the log records what it does.
func (a Actor) Named() Actor {
	a.Name = cmp.Or(a.Name, a.KeyCode)
	return a
}

// Person is PersonID as a column holds it.
func (a Actor) Person() *int64 { return orNull(a.PersonID) }

// Key is KeyID as a column holds it.
func (a Actor) Key() *int64 { return orNull(a.KeyID) }

func orNull(id int64) *int64 {
	if id == 0 {
		return nil
	}
	return &id
}

// String names the actor in the append-only logs.
func (a Actor) String() string {
	if a.Unowned {
		a.Name = "unowned token " + strconv.Quote(a.Name) // no login has a space, so it passes for nobody
	}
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
