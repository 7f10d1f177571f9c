package money

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// The reasons for which an amount is refused. Each reads well after a field's
// name, and none repeats the input.
var (
	ErrEmpty       = errors.New("must not be empty")
	ErrNotANumber  = errors.New("must be a number in digits")
	ErrExponent    = errors.New("must be written out in digits, without an exponent")
	ErrCommas      = errors.New("has a comma that does not separate thousands")
	ErrSpaces      = errors.New("has a space between digits that does not separate thousands")
	ErrTooPrecise  = errors.New("has more than six decimals")
	ErrTooLarge    = errors.New("is too large")
	ErrNegative    = errors.New("must not be negative")
	ErrNotPositive = errors.New("must be greater than zero")
	ErrWonFraction = errors.New("must be whole won; thousands are separated by commas, not dots")
	ErrWonDot      = errors.New("has a dot before three digits, which may or may not separate thousands")
	ErrWonUnits    = errors.New("has units that are out of order or can be read in two ways")
)

var (
	numeral  = regexp.MustCompile(`^[0-9, ]*\.?[0-9 ]*$`)
	spaced   = regexp.MustCompile(`^[1-9][0-9]{0,2}( [0-9]{3})+$`)
	grouped  = regexp.MustCompile(`^[1-9][0-9]{0,2}(,[0-9]{3})+$`)
	exponent = regexp.MustCompile(`^[0-9.]+E[-+]?[0-9]+$`)
)

var separators = strings.NewReplacer(",", "", " ", "")

// ParseUSDT reads a signed amount such as "-12.5" or "1,000.5 USDT". It never rounds.
func ParseUSDT(s string) (USDT, error) {
	n, err := parseMillionths(strings.TrimSuffix(tidy(s), "USDT"))
	return USDT(n), err
}

// ParseChainUSDT reads the amount of a chain transfer. Some chains count USDT
// in 18 decimals; the digits past the sixth are dropped.
func ParseChainUSDT(s string) (USDT, error) {
	negative, unsigned := cutSign(tidy(s))
	whole, fraction, err := splitNumeral(unsigned)
	if err != nil {
		return 0, err
	}
	if negative {
		return 0, ErrNegative
	}
	n, err := shift(whole, fraction[:min(len(fraction), decimals)], decimals)
	return USDT(n), err
}

// ParseRate reads a positive number of won per USDT, such as "1,387.37".
func ParseRate(s string) (Rate, error) {
	n, err := parseMillionths(trimWon(tidy(s)))
	if err != nil {
		return 0, err
	}
	if n <= 0 {
		return 0, ErrNotPositive
	}
	return Rate(n), nil
}

func parseMillionths(s string) (int64, error) {
	negative, unsigned := cutSign(s)
	whole, fraction, err := splitNumeral(unsigned)
	if err != nil {
		return 0, err
	}
	if negative {
		whole = "-" + whole
	}
	return shift(whole, fraction, decimals)
}

// tidy removes what keyboards and clipboards add, but for a space between two digits, which may part two
// numbers. It folds width only: full compatibility folding would read "10²" as 102.
func tidy(s string) string {
	words := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case r == '−':
			return '-'
		}
		return unicode.ToUpper(r)
	}, norm.NFC.String(width.Fold.String(s))))

	var tidied strings.Builder
	for i, word := range words {
		if i > 0 && isDigit(words[i-1][len(words[i-1])-1]) && isDigit(word[0]) {
			tidied.WriteByte(' ')
		}
		tidied.WriteString(word)
	}
	return tidied.String()
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func cutSign(s string) (negative bool, unsigned string) {
	if rest, ok := strings.CutPrefix(s, "-"); ok {
		return true, rest
	}
	return false, strings.TrimPrefix(s, "+")
}

// splitNumeral returns the digits before and after the point.
func splitNumeral(s string) (whole, fraction string, err error) {
	switch {
	case s == "":
		return "", "", ErrEmpty
	case s == "." || !numeral.MatchString(s):
		if exponent.MatchString(s) {
			return "", "", ErrExponent
		}
		return "", "", ErrNotANumber
	}
	whole, fraction, _ = strings.Cut(s, ".")
	if strings.Contains(s, " ") && (!spaced.MatchString(whole) || strings.Contains(fraction, " ")) {
		return "", "", ErrSpaces
	}
	if strings.Contains(whole, ",") && !grouped.MatchString(whole) {
		return "", "", ErrCommas
	}
	return "0" + separators.Replace(whole), fraction, nil
}

// shift moves the point places to the right, which must leave a whole number.
func shift(whole, fraction string, places int) (int64, error) {
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) > places {
		return 0, ErrTooPrecise
	}
	n, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", places-len(fraction)), 10, 64)
	if err != nil {
		return 0, ErrTooLarge
	}
	return n, nil
}
