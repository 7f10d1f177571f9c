package controls

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestOneTokenCannotCreateMoreThanTheLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji := w.Partner(), w.Admin("minji")

	adjust(w.Operator, shop, "6000").Want(http.StatusCreated)
	adjust(w.Operator, shop, "-4000").Want(http.StatusCreated) // taking away counts too
	waits(t, adjust(w.Operator, shop, "0.000001"))
	spare := w.As(*world.OK[client.OperatorToken](w.Operator.CreateOperatorToken(w.Ctx, nil, client.NewToken{Name: "minji"})).Token)
	asked := waits(t, adjust(spare, shop, "999,999"))
	assert.Equal(t, "operator:test", asked.AskedBy, "a token passes for its owner, whatever its name")
	assert.Contains(t, asked.Details, client.Detail{Name: "Amount", Value: "999999.000000 USDT"})
	assert.Equal(t, "2000.000000", balance(w, shop))

	approve(w.Operator, asked).Refused(fault.Forbidden)
	approve(spare, asked).Refused(fault.Forbidden)
	approve(w.UnownedToken("minji"), asked).Refused(fault.Forbidden)
	approved := world.Decode[client.Approval](approve(minji, asked))
	assert.EqualValues(t, "APPROVED", approved.Status)
	assert.Equal(t, new("operator:minji"), approved.DecidedBy)
	assert.Equal(t, "1001999.000000", balance(w, shop))
	assert.Equal(t, "operator:test", world.Query[string](w, `SELECT actor FROM actions WHERE action = 'balance.adjust' ORDER BY id DESC LIMIT 1`))

	adjust(minji, shop, "10000").Want(http.StatusCreated) // each person has a limit of their own
	w.Exec(`ALTER TABLE operator_moves DISABLE TRIGGER operator_moves_append_only`)
	w.Exec(`UPDATE operator_moves SET created_at = created_at - interval '24 hours'`)
	adjust(w.Operator, shop, "10000").Want(http.StatusCreated)
}

func TestRequestsSentAtOnceShareOneLimit(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shops := []*world.Partner{w.Partner(), w.Partner(), w.Partner()}
	for range 8 {
		person := w.Admin("person")
		replies := world.AtOnce(8, func(i int) *world.Reply { return adjust(person, shops[i%len(shops)], "4000") })
		require.Equal(t, map[int]int{http.StatusCreated: 2, http.StatusAccepted: 6}, statuses(replies))
	}
}

func TestAnApprovalRunsOnceOrIsRejected(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, admins := w.Partner(), []*world.Caller{w.Admin("minji"), w.Admin("junho")}
	approved := 0
	for round := range 12 {
		asked := waits(t, adjust(w.Operator, shop, "20000"))
		replies := world.AtOnce(6, func(i int) *world.Reply {
			if i == 0 && round%2 == 0 {
				return admins[0].Do("POST "+adminAPI+"/approvals/"+asked.Code+"/reject", nil)
			}
			return approve(admins[i%2], asked)
		})
		if statusOf(w, asked) == "APPROVED" {
			approved++
			assert.GreaterOrEqual(t, statuses(replies)[http.StatusOK], 5)
		} else {
			assert.Equal(t, map[int]int{http.StatusOK: 1, http.StatusConflict: 5}, statuses(replies))
		}
		require.Equal(t, approved, world.Query[int](w, `SELECT count(*) FROM ledger_entries`))
	}
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM alerts WHERE resolved_at IS NULL`))
}

func TestARetryFindsItsApproval(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji := w.Partner(), w.Admin("minji")
	send := func(usdt string) *world.Reply {
		return w.Operator.Do("POST "+adminAPI+"/partners/"+shop.Code+"/adjustments", object{"amount": usdt, "reason": "test"}, "Idempotency-Key", "one")
	}
	replies := world.AtOnce(4, func(int) *world.Reply { return send("20000") })
	asked := waits(t, replies[0])
	for _, reply := range replies {
		assert.Equal(t, asked.Code, waits(t, reply).Code)
	}
	send("20001").Refused(fault.IdempotencyKeyReused)
	assert.Len(t, world.Decode[client.ApprovalList](minji.Do("GET "+adminAPI+"/approvals?open=true", nil)).Items, 1)

	approve(minji, asked).Want(http.StatusOK)
	assert.EqualValues(t, "APPROVED", world.Decode[client.Approval](send("20000").Want(http.StatusAccepted)).Status)
	assert.Equal(t, "20000.000000", balance(w, shop))
	assert.Empty(t, world.Decode[client.ApprovalList](minji.Do("GET "+adminAPI+"/approvals?open=true", nil)).Items)
}

func TestAnApprovalThatNoLongerAppliesDoesNotRun(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, minji, junho := w.FundedPartner("20000"), w.Admin("minji"), w.Admin("junho")

	takeAll := waits(t, adjust(minji, shop, "-20000"))
	adjust(junho, shop, "-1").Want(http.StatusCreated)
	approve(junho, takeAll).Refused(fault.StateConflict)
	assert.Equal(t, "CANCELLED", statusOf(w, takeAll))

	ofOneWhoLeft := waits(t, adjust(minji, shop, "20000"))
	require.NoError(t, w.App.Staff.DisableOnHost(w.Ctx, "Minji"))
	approve(junho, ofOneWhoLeft).Refused(fault.StateConflict)
	minji.Do("GET "+adminAPI+"/halt", nil).Refused(fault.Unauthorized)

	w.Exec(`UPDATE settings SET approval_seconds = 1`)
	late := waits(t, adjust(junho, shop, "20000"))
	w.Eventually("it has expired", func() bool { return statusOf(w, late) == "EXPIRED" })
	approve(w.Operator, late).Refused(fault.StateConflict)
	assert.Equal(t, "19999.000000", balance(w, shop))
}

func TestWhoCountsAsAnotherAdmin(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, old := w.Partner(), w.UnownedToken("test")
	revoke := func(who, whose *world.Caller) {
		code := world.Query[string](w, `SELECT code FROM operator_tokens WHERE token_hash = sha256($1)`, []byte(whose.Token))
		who.Do("POST "+adminAPI+"/tokens/"+code+"/revoke", nil).Want(http.StatusOK)
	}

	adjust(w.Operator, shop, "20000").Want(http.StatusCreated) // an unowned token is nobody to ask
	asked := waits(t, adjust(old, shop, "20000"))
	assert.Equal(t, `operator:unowned token "test"`, asked.AskedBy)
	approve(w.Operator, asked).Want(http.StatusOK)

	own, err := w.App.Operators.CreateTokenOnHost(w.Ctx, "script", "test")
	require.NoError(t, err)
	assert.Equal(t, new("test"), own.Owner)
	adjust(w.Operator, shop, "20000").Want(http.StatusCreated)

	namesake := w.Admin("TEST")
	assert.Equal(t, "operator:test (2)", waits(t, adjust(namesake, shop, "20000")).AskedBy)
	revoke(namesake, namesake)
	adjust(w.Operator, shop, "20000").Want(http.StatusCreated)

	revoke(w.Operator, w.Admin("minji"))
	waits(t, adjust(w.Operator, shop, "20000")) // taking away another's token gets rid of nobody
	require.NoError(t, w.App.Staff.DisableOnHost(w.Ctx, "minji"))
	adjust(w.Operator, shop, "20000").Want(http.StatusCreated)
}
