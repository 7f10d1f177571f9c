package custodian_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/input"
	"dari/internal/remote/custodian"
	"dari/internal/remote/httpjson"
)

const deposit = `{"type":"deposit.confirmed","timestamp":"2030-01-02T03:04:05Z",
"data":{"partnerCode":"p1","network":"BSC","amount":"1.234567999999999999","txHash":"0xAB12","logIndex":0}}`

var request = custodian.WithdrawalRequest{
	Key: "w1", PartnerCode: "p1", Network: "TRON", Address: "TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t", Amount: 12_500000,
}

// start returns a sandbox, its client, and a function that waits for its next event.
func start(t *testing.T) (*sandboxtest.World, *custodian.Client, func() custodian.Event) {
	t.Helper()
	world := sandboxtest.Start(t)
	hooks := world.CatchHooks(t)
	return world, custodian.New(world.Env["DARI_CUSTODIAN_URL"], world.Env["DARI_CUSTODIAN_API_KEY"]), func() custodian.Event {
		hook := <-hooks
		assert.Equal(t, "/hooks/custody", hook.Path)
		event, err := custodian.ParseEvent(world.Env["DARI_CUSTODIAN_WEBHOOK_SECRET"], hook.Header, hook.Body)
		require.NoError(t, err)
		return event
	}
}

func parse(t *testing.T, body string) (custodian.Event, error) {
	t.Helper()
	return custodian.ParseEvent(sandboxtest.Secret, sandboxtest.Signed(t, body), []byte(body))
}

func TestDepositAddressesAreValidAndDistinct(t *testing.T) {
	t.Parallel()
	_, client, _ := start(t)
	seen := map[string]bool{}
	for _, network := range []string{"TRON", "ETHEREUM", "POLYGON", "BSC"} {
		for _, partner := range []string{"p1", "p2", "p1"} {
			address, err := client.DepositAddress(t.Context(), partner, network)
			require.NoError(t, err)
			checked, err := input.Address(network, address)
			require.NoError(t, err)
			assert.Equal(t, checked, address)
			seen[address] = true
		}
	}
	assert.Len(t, seen, 8)
}

func TestAWithdrawalWhoseReplyIsLostIsFoundAndConfirms(t *testing.T) {
	t.Parallel()
	world, client, next := start(t)
	ctx := t.Context()
	_, found, err := client.FindWithdrawal(ctx, request.Key)
	require.NoError(t, err)
	require.False(t, found)

	world.Break(t, sandbox.Fault{Service: sandbox.Custodian, Mode: sandbox.ModeLoseReply, Times: 1})
	_, err = client.CreateWithdrawal(ctx, request)
	require.Error(t, err)
	require.NotErrorIs(t, err, custodian.ErrRefused)

	event := next()
	assert.Equal(t, custodian.WithdrawalConfirmed, event.Type)
	assert.Equal(t, request.Amount, event.Data.Amount)
	got, found, err := client.FindWithdrawal(ctx, request.Key)
	require.NoError(t, err)
	require.True(t, found)
	assert.Equal(t, custodian.Withdrawal{Transfer: event.Data, Status: custodian.StatusConfirmed}, got)

	again, err := client.CreateWithdrawal(ctx, request)
	require.NoError(t, err)
	assert.Equal(t, got, again)

	other := request
	other.Amount++
	_, err = client.CreateWithdrawal(ctx, other)
	require.Error(t, err)
	require.NotErrorIs(t, err, custodian.ErrRefused, "money has left under this key")
}

func TestAWithdrawalCanBeRefusedFailedAndContradicted(t *testing.T) {
	t.Parallel()
	world, client, next := start(t)
	ctx := t.Context()
	require.NoError(t, world.SetChain(ctx, sandbox.ModeRefuse))
	_, err := client.CreateWithdrawal(ctx, request)
	require.ErrorIs(t, err, custodian.ErrRefused)

	require.NoError(t, world.SetChain(ctx, sandbox.ModeManual))
	pending, err := client.CreateWithdrawal(ctx, request)
	require.NoError(t, err)
	assert.Equal(t, custodian.StatusPending, pending.Status)
	require.NoError(t, world.FailWithdrawal(ctx, request.Key))
	assert.Equal(t, custodian.WithdrawalFailed, next().Type)
	require.NoError(t, world.ConfirmWithdrawal(ctx, request.Key))
	assert.Equal(t, custodian.WithdrawalConfirmed, next().Type)

	failed, err := world.Withdrawals(ctx, custodian.StatusFailed)
	require.NoError(t, err)
	assert.Len(t, failed, 1)
}

func TestADepositAndItsReversal(t *testing.T) {
	t.Parallel()
	world, _, next := start(t)
	sent, err := world.ChainDeposit(t.Context(), sandbox.ChainDeposit{PartnerCode: "p1", Amount: "10.5", Network: "BSC", LogIndex: 3})
	require.NoError(t, err)
	confirmed := next()
	assert.Equal(t, "10.500000000000000000", confirmed.Data.ChainAmount)
	assert.EqualValues(t, 10_500000, confirmed.Data.Amount)

	require.NoError(t, world.ReverseChainDeposit(t.Context(),
		sandbox.ChainDeposit{Network: "BSC", TxHash: "0x" + strings.ToUpper(sent.TxHash), LogIndex: 3}))
	reversed := next()
	assert.Equal(t, custodian.DepositReversed, reversed.Type)
	assert.Equal(t, confirmed.Data, reversed.Data)
}

func TestOddRepliesAreNeverNotFound(t *testing.T) {
	t.Parallel()
	const item = `{"key":"w1","partnerCode":"p1","network":"TRON","amount":"1","status":"PENDING"}`
	for _, body := range []string{
		``, `{}`, `[]`, `{"items":null}`, `{"items":[` + item + `,` + item + `]}`,
		`{"items":[` + strings.Replace(item, "w1", "w2", 1) + `]}`,
		`{"items":[` + strings.Replace(item, "PENDING", "CONFIRMED", 1) + `]}`,
	} {
		client := custodian.New(sandboxtest.Answering(t, http.StatusOK, body), "key")
		_, _, err := client.FindWithdrawal(t.Context(), "w1")
		require.ErrorIs(t, err, httpjson.ErrMalformed, body)
		_, err = client.CreateWithdrawal(t.Context(), request)
		require.ErrorIs(t, err, httpjson.ErrMalformed, body)
		_, err = client.DepositAddress(t.Context(), "p1", "TRON")
		require.ErrorIs(t, err, httpjson.ErrMalformed, body)
	}
}

func TestParseEvent(t *testing.T) {
	t.Parallel()
	event, err := parse(t, deposit)
	require.NoError(t, err)
	assert.Equal(t, "1.234567", event.Data.Amount.String())
	assert.Equal(t, "ab12", event.Data.TxHash)

	zero, err := parse(t, strings.Replace(deposit, "1.234567999999999999", "0", 1))
	require.NoError(t, err)
	assert.Zero(t, zero.Data.Amount)

	_, err = custodian.ParseEvent(sandboxtest.Secret, http.Header{}, []byte(deposit))
	require.ErrorIs(t, err, httpjson.ErrSignature)

	for old, replacement := range map[string]string{
		"deposit.confirmed": "withdrawal.confirmed", "confirmed": "seen", "BSC": "SOLANA", `"p1"`: `"p\u0000"`,
		`"1.`: `"-1.`, `"1.234567999999999999"`: `1.5`, `"0xAB12"`: `""`, `,"logIndex":0`: ``, `:0}`: `:-1}`,
	} {
		_, err := parse(t, strings.Replace(deposit, old, replacement, 1))
		assert.ErrorIs(t, err, httpjson.ErrMalformed, old)
	}
}

func FuzzParseEvent(f *testing.F) {
	f.Add(deposit)
	f.Add(`{"type":"withdrawal.failed","data":{"key":"w1","partnerCode":"p1","network":"TRON","amount":"1","reason":"a\u0000"}}`)
	f.Fuzz(func(t *testing.T, body string) {
		event, err := parse(t, body)
		if err != nil {
			require.ErrorIs(t, err, httpjson.ErrMalformed)
			return
		}
		require.GreaterOrEqual(t, int64(event.Data.Amount), int64(0))
		require.NotContains(t, event.Data.PartnerCode+event.Data.TxHash+event.Data.Reason, "\x00")
		if strings.HasPrefix(event.Type, "deposit.") {
			require.NotNil(t, event.Data.LogIndex)
			require.NotEmpty(t, event.Data.TxHash)
		}
	})
}
