package codef

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/remote/httpjson"
)

const row = `{"resAccountTrDate":"20300102","resAccountTrTime":"090000","resAccountIn":"5000","resAccountOut":"",` +
	`"resAfterTranBalance":"-700","resAccountDesc1":" ","resAccountDesc3":"홍길동"}`

func withData(data string) string { return `{"result":{"code":"CF-00000"},"data":` + data + `}` }

func withRows(rows ...string) string {
	return withData(`{"resAccountHolder":"김민수","resTrHistoryList":[` + strings.Join(rows, ",") + `]}`)
}

func read(body string) (Statement, error) {
	env, err := readEnvelope([]byte(body))
	if err != nil {
		return Statement{}, err
	}
	return readStatement(env)
}

func TestTwinRowsAreToldApartByOrdinal(t *testing.T) {
	t.Parallel()
	out := strings.NewReplacer(`In":"5000"`, `In":"0"`, `Out":""`, `Out":"5000"`, "-700", "-5700").Replace(row)
	statement, err := read(url.QueryEscape(withRows(strings.Replace(row, "홍길동", "이몽룡", 1), out, row)))
	require.NoError(t, err)
	require.Len(t, statement.Rows, 3)
	assert.Equal(t, "김민수", statement.Holder)

	at := statement.Rows[0].At
	assert.Equal(t, "2030-01-02 00:00:00 +0000 UTC", at.UTC().String())
	assert.Equal(t, []Row{
		{At: at, InKRW: 5000, BalanceKRW: -700, Sender: "홍길동"},
		{At: at, OutKRW: 5000, BalanceKRW: -5700, Sender: "홍길동"},
		{At: at, InKRW: 5000, BalanceKRW: -700, Sender: "이몽룡", Ordinal: 1},
	}, statement.Rows)
}

func TestOnlyTheBanksWordMakesAStatementEmpty(t *testing.T) {
	t.Parallel()
	for _, text := range []string{withRows(), `{"result":{"code":"CF-03999"}}`, `{"result":{"code":"CF-12109"}}`, `{"result":{"code":"CF-13025"}}`} {
		statement, err := read(url.QueryEscape(text))
		require.NoError(t, err)
		assert.Empty(t, statement.Rows)
	}

	spoil := func(old, replacement string) string { return withRows(row, strings.Replace(row, old, replacement, 1)) }
	for _, text := range []string{
		``, `<html>`, `null`, `{"data":{}}`, `{"result":{"code":"CF-00000"}}`,
		withData(`null`), withData(`{}`), withData(`[]`), withData(`""`),
		withData(`[{"resTrHistoryList":[]},{"resTrHistoryList":[]}]`),
		withData(`{"resTrHistoryList":null}`), withData(`{"resTrHistoryList":""}`), withData(`{"resTrHistoryList":{}}`),
		withRows(row, `null`),
		spoil("20300102", "20301302"), spoil("090000", ""), spoil("090000", "90000"), spoil("090000", "090000.5"),
		spoil(`"5000"`, `""`), spoil(`"5000"`, `5000`), spoil("5000", "-5000"), spoil("5000", "50.5"), spoil("-700", ""),
		spoil("홍길동", "\xc8\xab\xb1\xe6\xb5\xbf"),
	} {
		_, err := read(url.QueryEscape(text))
		require.ErrorIs(t, err, httpjson.ErrMalformed, text)
	}
	_, err := read("%7B%2")
	require.ErrorIs(t, err, httpjson.ErrMalformed)
}

func FuzzReadStatement(f *testing.F) {
	f.Add(withRows(row, row))
	f.Add(url.QueryEscape(withData(`[{"resTrHistoryList":` + row + `}]`)))
	f.Fuzz(func(t *testing.T, body string) {
		statement, err := read(body)
		if err != nil {
			require.Empty(t, statement.Rows)
			return
		}
		require.True(t, slices.IsSortedFunc(statement.Rows, func(a, b Row) int { return a.At.Compare(b.At) }))
		seen := map[[4]int64]bool{}
		for _, r := range statement.Rows {
			identity := [4]int64{r.At.Unix(), r.InKRW, r.BalanceKRW, int64(r.Ordinal)}
			require.False(t, seen[identity])
			seen[identity] = true
			require.GreaterOrEqual(t, r.InKRW, int64(0))
			require.NotContains(t, r.Sender, "\x00")
		}
	})
}
