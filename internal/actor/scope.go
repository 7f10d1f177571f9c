package actor

// Scope is a set of the things that a partner's key, or a console user, may do.
type Scope uint8

// The scopes.
const (
	ScopeRead Scope = 1 << iota
	ScopeTrade
	ScopeWithdraw
	ScopeManage

	AllScopes = ScopeRead | ScopeTrade | ScopeWithdraw | ScopeManage
)

// scopeNames is in the order of the bits.
var scopeNames = []string{"read", "trade", "withdraw", "manage"}

// ScopeOf is the set of the named scopes. A name that is none adds nothing.
func ScopeOf(names ...string) (set Scope) {
	for bit, known := range scopeNames {
		for _, name := range names {
			if name == known {
				set |= 1 << bit
			}
		}
	}
	return set
}

// Names lists the set's scopes.
func (s Scope) Names() (names []string) {
	for bit, name := range scopeNames {
		if s&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Has reports whether the actor has all of the scopes.
func (a Actor) Has(scopes Scope) bool { return a.Lacks&scopes == 0 }
