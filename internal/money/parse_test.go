package money_test

import (
	"math"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/money"
)

func checkParser[T ~int64](t *testing.T, parse func(string) (T, error), read map[T][]string, refused map[error][]string) {
	t.Helper()
	for want, inputs := range read {
		for _, input := range inputs {
			got, err := parse(input)
			assert.NoError(t, err, "%q", input)
			assert.Equal(t, want, got, "%q", input)
		}
	}
	for want, inputs := range refused {
		for _, input := range inputs {
			_, err := parse(input)
			assert.ErrorIs(t, err, want, "%q", input)
		}
	}
}

func TestParseUSDT(t *testing.T) {
	t.Parallel()
	checkParser(t, money.ParseUSDT, map[money.USDT][]string{
		1000_500000:   {"1000.5", "1,000.5", "1 000.5", "1\u202f000.5", "+1000.500000000", " 1000.5 usdt\n", "１，０００．５", "\ufeff1000.5"},
		-500000:       {"-0.5", "-.5", "−0.5"},
		0:             {"0", "-0", "0.", "0.0000000"},
		math.MaxInt64: {"9223372036854.775807"},
		math.MinInt64: {"-9223372036854.775808"},
	}, map[error][]string{
		money.ErrEmpty:      {"", " ", "-", "USDT"},
		money.ErrNotANumber: {".", "NaN", "Inf", "0x10", "1_000", "1.2.3", "1.000,5", "--1", "10²", "1\x00", "1\xff"},
		money.ErrExponent:   {"1e6", "1.5E-3"},
		money.ErrCommas:     {"1,5", "0,500", "1,0000", ",", "1,000,"},
		money.ErrSpaces:     {"12 50", "1 2", "0 500", "1.5 0", "1,000 500", "1\n2", "12\u300050"},
		money.ErrTooPrecise: {"0.0000001"},
		money.ErrTooLarge:   {"9223372036854.775808", "99999999999999999999999"},
	})
}

func TestParseChainUSDT(t *testing.T) {
	t.Parallel()
	checkParser(t, money.ParseChainUSDT, map[money.USDT][]string{
		1_999999: {"1.999999999999999999", "1.999999"},
		0:        {"0", "0.000000999999999999"},
	}, map[error][]string{
		money.ErrNegative:   {"-1", "-0.0000001"},
		money.ErrNotANumber: {"1.0000000x"},
		money.ErrExponent:   {"1.0000000e18"},
		money.ErrTooLarge:   {"1000000000000000000"},
	})
}

func TestParseRate(t *testing.T) {
	t.Parallel()
	checkParser(t, money.ParseRate, map[money.Rate][]string{
		1387_370000: {"1387.37", "1,387.37원", "1387.37000000"},
	}, map[error][]string{
		money.ErrNotPositive: {"0", "-1400"},
		money.ErrTooPrecise:  {"1400.0000001"},
	})
}

func TestParseKRW(t *testing.T) {
	t.Parallel()
	checkParser(t, money.ParseKRW, map[int64][]string{
		150_000: {
			"150000", "150,000", "150000원", "１５０，０００", "₩150,000", "￦ 150000", `\150,000`, "KRW 150,000",
			" 150 000 원 ", "150,\u200b000", "150000.00", "15만", "15만 원", "15\u1106\u1161\u11ab",
		},
		10_000:        {"만원", "1만"},
		15_000:        {"1.5만", "1만 5천", "만5천원", "1만 5,000"},
		150_005:       {"15만 5원"},
		15_000_000:    {"1천5백만", "1,500만", "1.5천만"},
		120_000_000:   {"1억 2천만", "1.2억"},
		123_456_789:   {"1억 2,345만 6,789원"},
		math.MaxInt64: {"9223372036854775807"},
	}, map[error][]string{
		money.ErrEmpty:       {"", "원", "₩"},
		money.ErrWonFraction: {"1.500", "150.000", "1000.5", "1.00001만"},
		money.ErrSpaces:      {"2 3만", "15 000 0", "2 300만", "1만 5 00", "150 00"},
		money.ErrWonDot:      {"1.500만", "12.345억"},
		money.ErrCommas:      {"1,50", "15,0000"},
		money.ErrWonUnits:    {"1억 5천", "1억 5000", "15만 5", "1만 2억", "1만 1만", "1만 20000", "1.5만 5천", "5백 1천"},
		money.ErrNegative:    {"-1000", "-₩1,000", "₩-1,000"},
		money.ErrExponent:    {"1.5E+05"},
		money.ErrNotANumber:  {"$150", "15k", "1.500.000", "10²"},
		money.ErrTooLarge:    {"9223372036854775808", "9999999조", "9,223,372조 9,999억"},
	})
}

func TestFormatWon(t *testing.T) {
	t.Parallel()
	for krw, want := range map[int64][2]string{
		0:           {"0", "0원"},
		999:         {"999", "999원"},
		470_000:     {"470,000", "47만 원"},
		1_000_001:   {"1,000,001", "100만 1원"},
		100_000_000: {"100,000,000", "1억 원"},
		123_456_789: {"123,456,789", "1억 2,345만 6,789원"},
		-470_000:    {"-470,000", "-47만 원"},
	} {
		assert.Equal(t, want, [2]string{money.FormatKRW(krw), money.KoreanKRW(krw)})
	}
}

func readsBack[T ~int64](t require.TestingT, n T, format func(T) string, parse func(string) (T, error)) {
	got, err := parse(format(n))
	require.NoError(t, err, format(n))
	require.Equal(t, n, got, format(n))
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		readsBack(t, money.USDT(rapid.Int64().Draw(t, "usdt")), money.USDT.String, money.ParseUSDT)
		readsBack(t, money.Rate(rapid.Int64Min(1).Draw(t, "rate")), money.Rate.String, money.ParseRate)

		// Groups of zeros are left out in Korean, so they must be common here.
		var krw int64
		for range 4 {
			krw = krw*10_000 + rapid.OneOf(rapid.Just[int64](0), rapid.Int64Range(0, 9999)).Draw(t, "group")
		}
		readsBack(t, krw, money.FormatKRW, money.ParseKRW)
		readsBack(t, krw, money.KoreanKRW, money.ParseKRW)
	})
}

// asTyped adds what keyboards and clipboards do: full width, invisible marks, and spaces anywhere but between digits.
func asTyped(t *rapid.T, clean string) string {
	var typed strings.Builder
	previous := ' '
	for _, r := range clean {
		extras := []string{"", "\u200b", "\ufeff"}
		if !unicode.IsDigit(previous) || !unicode.IsDigit(r) {
			extras = append(extras, " ", "\u00a0", "\u3000", "\t")
		}
		typed.WriteString(rapid.SampledFrom(extras).Draw(t, "extra"))
		typed.WriteString(rapid.SampledFrom([]string{string(r), width.Widen.String(string(r))}).Draw(t, "width"))
		previous = r
	}
	return typed.String()
}

func TestTypingChangesNoAmount(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(1, 1e13).Draw(t, "amount")
		for _, format := range []func(int64) string{money.FormatKRW, money.KoreanKRW} {
			typed := asTyped(t, format(n))
			readsBack(t, n, func(int64) string { return typed }, money.ParseKRW)
		}
		typed := asTyped(t, money.USDT(n).String()+" USDT")
		readsBack(t, money.USDT(n), func(money.USDT) string { return typed }, money.ParseUSDT)
	})
}

func TestTwoNumbersAreNeverReadAsOne(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[0-9]{1,6}[ ,\x{3000}]([0-9]{1,2}|[0-9]{4,6})(만|원|\.0)?`).Draw(t, "text")
		_, err := money.ParseKRW(text)
		require.Error(t, err)
		_, err = money.ParseUSDT(text)
		require.Error(t, err)
		_, err = money.ParseRate(text)
		require.Error(t, err)
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1,000.5", "-0.000001", "1.999999999", "₩１５０，０００", "1억 2천3백만 5원", "1.5만", "1e9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if usdt, err := money.ParseUSDT(s); err == nil {
			readsBack(t, usdt, money.USDT.String, money.ParseUSDT)
		}
		if usdt, err := money.ParseChainUSDT(s); err == nil {
			readsBack(t, usdt, money.USDT.String, money.ParseChainUSDT)
		}
		if rate, err := money.ParseRate(s); err == nil {
			readsBack(t, rate, money.Rate.String, money.ParseRate)
		}
		if krw, err := money.ParseKRW(s); err == nil {
			readsBack(t, krw, money.KoreanKRW, money.ParseKRW)
		}
	})
}
