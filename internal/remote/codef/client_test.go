package codef_test

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/input"
	"dari/internal/remote/codef"
)

// Half past midnight in Korea is still the day before in UTC.
var night = time.Date(2030, 1, 2, 0, 30, 0, 0, input.Seoul)

var login = codef.Login{BankCode: "0004", ID: "hong", Password: "비밀 +%&번호"}

func options(world *sandboxtest.World) codef.Options {
	return codef.Options{
		URL: world.Env["DARI_CODEF_URL"], TokenURL: world.Env["DARI_CODEF_TOKEN_URL"], ClientID: world.Env["DARI_CODEF_CLIENT_ID"],
		ClientSecret: world.Env["DARI_CODEF_CLIENT_SECRET"], PublicKey: world.Env["DARI_CODEF_PUBLIC_KEY"],
	}
}

func start(t *testing.T) (*sandboxtest.World, *codef.Client, codef.Query) {
	t.Helper()
	world := sandboxtest.Start(t)
	client, err := codef.New(options(world))
	require.NoError(t, err)
	connection, err := client.Connect(t.Context(), login)
	require.NoError(t, err)
	return world, client, codef.Query{Connection: connection, BankCode: "0004", AccountNumber: "110123456789", From: night.UTC(), To: night.UTC()}
}

func TestStatementsInEveryShape(t *testing.T) {
	t.Parallel()
	world, client, query := start(t)
	for _, bank := range []string{"0003", "0004", "0081", "0088"} {
		query.BankCode = bank
		pay := func(amount int64, name string, at time.Time) {
			require.NoError(t, world.BankDeposit(t.Context(),
				sandbox.BankDeposit{BankCode: bank[1:], AccountNumber: "110-123-456789", AmountKRW: amount, PayerName: name, At: at}))
		}
		expect := func(want ...codef.Row) {
			statement, err := client.Transactions(t.Context(), query)
			require.NoError(t, err)
			require.Equal(t, want, statement.Rows, bank)
		}
		pay(1, "어제", night.Add(-time.Hour))
		expect()

		pay(50_000, "토스 홍길동", night)
		byHolder := bank == "0003" || bank == "0081"
		first := codef.Row{At: night, InKRW: 50_000, BalanceKRW: 50_001, Sender: "토스 홍길동", SenderIsHolder: byHolder}
		expect(first)

		pay(70_000, "홍　길동 A+B 100%", night)
		expect(first, codef.Row{At: night, InKRW: 70_000, BalanceKRW: 120_001, Sender: "홍　길동 A+B 100%", SenderIsHolder: byHolder})
	}
}

func TestCallsThatMeetAStaleTokenShareOneRefresh(t *testing.T) {
	t.Parallel()
	world, client, query := start(t)
	world.Break(t, sandbox.Fault{Service: sandbox.Bank, StaleToken: true})
	var calls sync.WaitGroup
	for range 10 {
		calls.Go(func() {
			_, err := client.Transactions(t.Context(), query)
			assert.NoError(t, err)
		})
	}
	calls.Wait()
	assert.Equal(t, 2, world.Called(t, sandbox.Bank, "token"))
}

func TestATokenIsRefreshedOnlyOnce(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	refusing := options(sandboxtest.Start(t))
	refusing.URL = sandboxtest.Serve(t, func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		w.WriteHeader(http.StatusUnauthorized)
	})
	client, err := codef.New(refusing)
	require.NoError(t, err)
	_, err = client.Transactions(t.Context(), codef.Query{})
	require.ErrorContains(t, err, "401")
	require.NotErrorIs(t, err, codef.ErrCredentials, "our token is not the seller's login")
	assert.EqualValues(t, 2, calls.Load())
}

func TestResultCodesHaveClassesAndAreNotRetried(t *testing.T) {
	t.Parallel()
	world, client, query := start(t)
	codes := map[string]error{
		"CF-12801": codef.ErrCredentials, "CF-12899": codef.ErrCredentials, "CF-03002": codef.ErrSecondStep,
		"CF-13021": codef.ErrAccount, "CF-13031": codef.ErrAccount, "CF-13069": codef.ErrAccount,
		"CF-04008": codef.ErrConnectionLost, "CF-04014": codef.ErrConnectionLost, "CF-04015": codef.ErrConnectionLost, "CF-04019": codef.ErrConnectionLost,
		"CF-12207": codef.ErrLockedOut, "CF-12201": codef.ErrSignedIn, "CF-01006": codef.ErrSignedIn, "CF-12106": codef.ErrSignedIn,
		"CF-00012": codef.ErrQuota, "CF-00022": codef.ErrQuota, "CF-00023": codef.ErrQuota,
		"CF-00003": codef.ErrSetUp, "CF-00013": codef.ErrSetUp, "CF-00401": codef.ErrSetUp, "CF-04020": codef.ErrSetUp,
		"CF-00016": nil, "CF-00018": nil, "CF-12041": nil, "CF-01004": nil, "CF-01007": nil, "CF-12003": nil, "CF-12104": nil, "CF-77777": nil,
	}
	for code, class := range codes {
		world.Break(t, sandbox.Fault{Service: sandbox.Bank, ResultCode: code})
		_, lookErr := client.Transactions(t.Context(), query)
		_, connectErr := client.Connect(t.Context(), login)
		for _, err := range []error{lookErr, connectErr} {
			result, ok := errors.AsType[*codef.Error](err)
			require.True(t, ok, code)
			assert.Equal(t, code, result.Code)
			assert.Equal(t, class, result.Unwrap())
		}
	}
	assert.Equal(t, len(codes), world.Called(t, sandbox.Bank, "transactions"))
}

func TestOutagesAreErrors(t *testing.T) {
	t.Parallel()
	world, client, query := start(t)
	for _, mode := range []sandbox.Mode{sandbox.ModeDown, sandbox.ModeDead, sandbox.ModeUnreadable} {
		world.Break(t, sandbox.Fault{Service: sandbox.Bank, Mode: mode, Times: 1})
		_, err := client.Transactions(t.Context(), query)
		require.Error(t, err, mode)
	}
	require.NoError(t, world.SetBank(t.Context(), sandbox.ModeDown))
	_, err := client.Transactions(t.Context(), query)
	result, ok := errors.AsType[*codef.Error](err)
	require.True(t, ok, err)
	assert.Equal(t, "CF-12041", result.Code, "the code for maintenance")
}

func TestADisconnectedLoginReadsNothing(t *testing.T) {
	t.Parallel()
	_, client, query := start(t)
	require.NoError(t, client.Disconnect(t.Context(), query.Connection.ID, query.BankCode))
	_, err := client.Transactions(t.Context(), query)
	require.ErrorIs(t, err, codef.ErrConnectionLost)
}

func TestWhatCannotWorkIsNotSent(t *testing.T) {
	t.Parallel()
	world, client, _ := start(t)
	_, err := client.Connect(t.Context(), codef.Login{BankCode: "0090", ID: "a", Password: "b"})
	require.ErrorIs(t, err, codef.ErrUnsupportedBank)
	_, err = client.Connect(t.Context(), codef.Login{BankCode: "0004", ID: "a", Password: strings.Repeat("b", 300)})
	require.ErrorIs(t, err, codef.ErrCredentials)
	assert.Equal(t, 1, world.Called(t, sandbox.Bank, "connect"))

	for _, key := range []string{"", "not base64", "bm90IGEga2V5"} {
		_, err := codef.New(codef.Options{PublicKey: key})
		assert.ErrorContains(t, err, "public key")
	}
}

func TestFurtherFieldsReachTheBank(t *testing.T) {
	t.Parallel()
	world, client, query := start(t)
	require.NoError(t, world.SetBankAccount(t.Context(), sandbox.BankAccount{
		BankCode: query.BankCode, AccountNumber: query.AccountNumber, HolderName: "홍길동",
		LoginID: login.ID, BirthDate: "900101", AccountPassword: "4821", WithdrawAccountNo: "5081234567",
	}))
	whole := login
	whole.BirthDate, whole.AccountPassword, whole.WithdrawAccountNo, whole.WithdrawAccountPassword = "900101", "4821", "5081234567", "1234"
	read := func(login codef.Login) (statement codef.Statement, err error) {
		query.Connection, err = client.Connect(t.Context(), login)
		require.NoError(t, err)
		assert.NotEqual(t, "4821", query.Connection.AccountPassword)
		return client.Transactions(t.Context(), query)
	}
	statement, err := read(whole)
	require.NoError(t, err)
	assert.Equal(t, "홍길동", statement.Holder)

	for _, field := range []*string{&whole.ID, &whole.BirthDate, &whole.AccountPassword, &whole.WithdrawAccountNo} {
		right := *field
		*field = "000000"
		_, err := read(whole)
		require.ErrorIs(t, err, codef.ErrAccount, right)
		*field = right
	}
}
