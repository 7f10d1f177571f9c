package input_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/input"
)

const (
	tronAddress = "TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t"
	evmAddress  = "0xdAC17F958D2ee523a2206206994597C13D831ec7"
)

type cleaner = func(string) (string, error)

func text(s string) (string, error) { return input.Text(s, 10) }

func addressOn(network string) cleaner {
	return func(s string) (string, error) { return input.Address(network, s) }
}

// A field maps each clean value and each error to the inputs that must give it.
type field struct {
	clean   cleaner
	read    map[string][]string
	refused map[error][]string
}

var fields = map[string]field{
	"name": {input.Name, map[string][]string{
		"홍길동":                   {" 홍길동\r\n", norm.NFD.String("홍길동"), "\ufeff홍\u200b길\u3164동", "\u202e홍길동"},
		"John O'Neil":           {"Ｊｏｈｎ\u3000 O'Neil", "John\tO'Neil"},
		"(주)다리 <b>":             {"㈜다리 <b>"},
		strings.Repeat("가", 60): {norm.NFD.String(strings.Repeat("가", 60))},
	}, map[error][]string{
		input.ErrEmpty:    {"", " \u3000", "\u3164\u200b"},
		input.ErrControl:  {"홍\x00길동", "\x1b[31m"},
		input.ErrEncoding: {"\xc8\xab\xb1\xe6", "홍\ufffd동"},
		input.ErrTooLong:  {strings.Repeat("가", 61)},
	}},
	"text": {text, map[string][]string{
		"":            {" \n"},
		"입금\n완료 ①":    {"입금\r\n완료 ①\n", norm.NFD.String("입금\r완료 ①")},
		"👩\u200d💻 ok": {"👩\u200d💻 \u202eok"},
	}, map[error][]string{
		input.ErrControl:  {"a\x00"},
		input.ErrEncoding: {"a\xff"},
		input.ErrTooLong:  {"12345678901"},
	}},
	"id": {input.ID, map[string][]string{
		"User 1/a": {"\ufeff User 1/a\r\n"},
		"ｕ１":       {"ｕ１"},
	}, map[error][]string{
		input.ErrEmpty:    {" "},
		input.ErrControl:  {"a\nb", "a\x00"},
		input.ErrEncoding: {"a\xff"},
		input.ErrTooLong:  {strings.Repeat("가", 43)},
	}},
	"account": {input.AccountNumber, map[string][]string{
		"110123456789": {"110-123-456789", " 110 123 456789\n", "１１０－１２３－４５６７８９", "110–123−456789"},
		"0012345678":   {"001-2345678"},
	}, map[error][]string{
		input.ErrEmpty:         {"", "--"},
		input.ErrAccountDigits: {"1.10123E+11", "1101234567.0", "신한 110123456789", "110-***-456789"},
		input.ErrAccountLength: {"123456", "12345678901234567"},
	}},
	"birth date": {input.BirthDate, map[string][]string{
		"20010203": {"2001.2.3", "2001. 2. 3.", "2001년 2월 3일", "２００１-02-03", " 20010203"},
		"900101":   {"90/1/1", "90 01 01"},
	}, map[error][]string{input.ErrBirthDate: {"", "2001.11", "900101-1", "1990.13.1", "1/2/2001", "1.2.3"}}},
	"bank": {input.BankCode, map[string][]string{
		"0004": {"004", " ００４ "},
	}, map[error][]string{
		input.ErrEmpty:       {""},
		input.ErrUnknownBank: {"9999", "4", "00004", "국"},
	}},
	"TRON address": {addressOn("TRON"), map[string][]string{
		tronAddress: {" " + tronAddress + "\u200b\n"},
	}, map[error][]string{
		input.ErrEmpty:       {""},
		input.ErrNotTron:     {evmAddress, tronAddress[:33], strings.ToLower(tronAddress)},
		input.ErrChecksum:    {tronAddress[:33] + "u", tronAddress[:33] + "0"},
		input.ErrZeroAddress: {"T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb"},
	}},
	"EVM address": {addressOn("BSC"), map[string][]string{
		evmAddress: {strings.ToLower(evmAddress), strings.ToUpper(evmAddress)},
		"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed": {"0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed"},
	}, map[error][]string{
		input.ErrNotEVM:      {tronAddress, evmAddress[2:], evmAddress + "0"},
		input.ErrChecksum:    {evmAddress[:41] + "8", strings.Replace(evmAddress, "A", "a", 1)},
		input.ErrZeroAddress: {"0x" + strings.Repeat("0", 40)},
	}},
	"unknown network": {addressOn("SOLANA"), nil, map[error][]string{input.ErrUnknownNetwork: {evmAddress}}},
	"hash": {input.TxHash, map[string][]string{
		"00ab12": {"0x00AB12", " 0X00ab12 "},
	}, map[error][]string{
		input.ErrEmpty:  {"", "0x"},
		input.ErrTxHash: {"ab\x00", "0x0xab", strings.Repeat("a", 129)},
	}},
}

func TestCleaning(t *testing.T) {
	t.Parallel()
	for name, f := range fields {
		for want, inputs := range f.read {
			for _, input := range append(inputs, want) {
				got, err := f.clean(input)
				assert.NoError(t, err, "%s %q", name, input)
				assert.Equal(t, want, got, "%s %q", name, input)
			}
		}
		for want, inputs := range f.refused {
			for _, input := range inputs {
				_, err := f.clean(input)
				assert.ErrorIs(t, err, want, "%s %q", name, input)
			}
		}
	}
}

// settles checks that whatever is accepted can be stored, and is accepted again unchanged.
func settles(t require.TestingT, input string) {
	for name, f := range fields {
		once, err := f.clean(input)
		if err != nil {
			continue
		}
		require.True(t, utf8.ValidString(once) && !strings.Contains(once, "\x00"), "%s %q", name, once)
		twice, err := f.clean(once)
		require.NoError(t, err, "%s %q", name, once)
		require.Equal(t, once, twice, name)
	}
}

func TestCleanValuesStayAsTheyAre(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) { settles(t, rapid.String().Draw(t, "input")) })
}

func FuzzCleaning(f *testing.F) {
	for _, field := range fields {
		for _, inputs := range field.read {
			f.Add(inputs[0])
		}
	}
	f.Fuzz(func(t *testing.T, input string) { settles(t, input) })
}

func TestAnyMistypedTronLetterIsCaught(t *testing.T) {
	t.Parallel()
	for i := range tronAddress {
		for letter := '0'; letter <= 'z'; letter++ {
			mistyped := tronAddress[:i] + string(letter) + tronAddress[i+1:]
			_, err := input.Address("TRON", mistyped)
			assert.Equal(t, mistyped == tronAddress, err == nil, mistyped)
		}
	}
}

func TestMaskName(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"": "", "김": "*", "김수": "김*", "김민수": "김*수", "남궁민수": "남**수", norm.NFD.String("홍길동"): "홍*동",
	} {
		assert.Equal(t, want, input.MaskName(name))
	}
}

func TestBanks(t *testing.T) {
	t.Parallel()
	for _, bank := range input.Banks() {
		code, err := input.BankCode(bank.Code[1:])
		require.NoError(t, err)
		found, _ := input.BankByCode(code)
		assert.Equal(t, bank, found)
	}
	for code, checkable := range map[string]bool{"0088": true, "0090": false, "0092": false} {
		bank, known := input.BankByCode(code)
		assert.True(t, known, code)
		assert.Equal(t, checkable, bank.CODEF, code)
	}
}
