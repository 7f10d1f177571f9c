package world

import (
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/stretchr/testify/require"

	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/dev/client"
)

// Admin makes one more admin, as `dari operator create` does, and calls with their token. The world
// starts with one, so nothing waits for an approval until a test has called this.
func (w *World) Admin(name string) *Caller {
	w.T.Helper()
	token, err := w.App.Operators.CreateTokenOnHost(w.Ctx, name, "")
	require.NoError(w.T, err)
	return w.As(token.Token)
}

// UnownedToken calls with an operator token that belongs to no person, as those of the first release do.
func (w *World) UnownedToken(name string) *Caller {
	w.T.Helper()
	token, err := w.App.Operators.CreateToken(w.Ctx, actor.OperatorOf(name, nil), admin.NewToken{Name: name})
	require.NoError(w.T, err)
	return w.As(token.Token)
}

// Partner is a partner, calling with its key.
type Partner struct {
	*Caller
	Code  string
	world *World
}

// Partner creates a partner with no funds. It allows cross-matching, unless terms say otherwise.
func (w *World) Partner(terms ...client.NewPartner) *Partner {
	w.T.Helper()
	var body client.NewPartner
	if len(terms) > 0 {
		body = terms[0]
	}
	if body.Name == "" {
		body.Name = "한빛상점"
	}
	if body.CrossMatching == nil {
		body.CrossMatching = new(true)
	}
	created := OK[client.Partner](w.Operator.CreatePartner(w.Ctx, nil, body))
	return &Partner{Caller: w.As(*created.APIKey), Code: created.Code, world: w}
}

// FundedPartner is [World.Partner] with some USDT on TRON.
func (w *World) FundedPartner(usdt string, terms ...client.NewPartner) *Partner {
	w.T.Helper()
	p := w.Partner(terms...)
	p.Fund(usdt)
	return p
}

// Fund adjusts the partner's USDT on TRON by a signed amount.
func (p *Partner) Fund(usdt string) {
	p.world.T.Helper()
	w := p.world
	w.Read(w.Operator.CreateAdjustment(w.Ctx, p.Code, &client.CreateAdjustmentParams{IdempotencyKey: Key()},
		client.CreateAdjustmentJSONRequestBody{Amount: usdt, Reason: "test"})).Want(http.StatusCreated)
}

var accounts atomic.Int64

// Member registers a seller with an account of their own at a bank that can be checked.
func (p *Partner) Member(userID, name string) client.Member {
	p.world.T.Helper()
	return OK[client.Member](p.PutMember(p.world.Ctx, userID, client.MemberDetails{
		Name: name, BankCode: "0088", AccountNumber: fmt.Sprintf("110%09d", 424_000_000+accounts.Add(1)),
	}))
}

// AsSeller calls with a member's page token.
func (p *Partner) AsSeller(userID string) *Caller {
	p.world.T.Helper()
	return p.process.As(OK[client.PageToken](p.CreatePageLink(p.world.Ctx, userID, nil, client.TokenLife{})).Token)
}

// AsBuyer calls with a buyer's widget token.
func (p *Partner) AsBuyer(userID, payerName string) *Caller {
	p.world.T.Helper()
	buyer := client.Buyer{PartnerUserID: userID, PayerName: payerName}
	return p.process.As(OK[client.PageToken](p.CreateWidgetToken(p.world.Ctx, nil, buyer)).Token)
}

// Set changes settings, given as names and values in turn, and puts them in force on every process.
func (w *World) Set(namesAndValues ...any) {
	w.T.Helper()
	patch := map[string]any{}
	for i := 0; i < len(namesAndValues); i += 2 {
		patch[fmt.Sprint(namesAndValues[i])] = namesAndValues[i+1]
	}
	w.Operator.Do("PATCH /api/admin/settings", patch).Want(http.StatusOK)
	for _, p := range w.processes {
		if !p.stopped {
			require.NoError(w.T, p.App.Settings.Reload(w.Ctx))
		}
	}
}
