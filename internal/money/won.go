package money

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A unit is a Korean number word and its power of ten.
type unit struct {
	word  string
	zeros int
}

// units is ordered from the largest. Those down to 만 name groups of four digits.
var units = []unit{{"조", 12}, {"억", 8}, {"만", 4}, {"천", 3}, {"백", 2}, {"십", 1}}

const groupUnits = 3

// In speech "1억 5천" means 1억 5천만 and "15만 5" means 15만 5천, but on paper
// they mean far less.
var elided = regexp.MustCompile(`[조억][^만억]*[천백][^만억]*$|[조억만][0-9]$|[조억][0-9,]+$`)

// ParseKRW reads won as people type them: "150,000", "₩150000", "15만 원",
// "1.5만", "1억 2천만". What could mean two amounts, like "1.500", is refused.
func ParseKRW(s string) (int64, error) {
	s = tidy(s)
	negative, unsigned := cutSign(trimWon(s))
	if negative || strings.HasPrefix(s, "-") {
		return 0, ErrNegative
	}
	if elided.MatchString(s) {
		return 0, ErrWonUnits
	}
	n, err := parseUnits(unsigned, units, 0)
	if errors.Is(err, ErrTooPrecise) {
		return 0, ErrWonFraction
	}
	return n, err
}

// trimWon removes the currency. Korean fonts draw a backslash as the won sign.
func trimWon(s string) string {
	for _, prefix := range []string{"₩", `\`, "KRW"} {
		s = strings.TrimPrefix(s, prefix)
	}
	for _, suffix := range []string{"원", "₩", "KRW", "WON"} {
		s = strings.TrimSuffix(s, suffix)
	}
	return s
}

// parseUnits reads s, which may use the allowed units, times 10^zeros.
func parseUnits(s string, allowed []unit, zeros int) (int64, error) {
	for i, u := range allowed {
		count, rest, found := strings.Cut(s, u.word)
		if !found {
			continue
		}
		if count == "" {
			count = "1"
		}
		var inCount []unit
		if u.zeros >= units[groupUnits-1].zeros {
			inCount = units[groupUnits:]
		}
		high, err := parseUnits(count, inCount, zeros+u.zeros)
		if err != nil || rest == "" {
			return high, err
		}
		low, err := parseUnits(rest, allowed[i+1:], zeros)
		switch {
		case err != nil:
			return 0, err
		case strings.Contains(count, ".") || len(strconv.FormatInt(low, 10)) > zeros+u.zeros:
			return 0, ErrWonUnits
		case high > math.MaxInt64-low:
			return 0, ErrTooLarge
		}
		return high + low, nil
	}
	if strings.ContainsAny(s, "조억만천백십") {
		return 0, ErrWonUnits
	}
	whole, fraction, err := splitNumeral(s)
	if err != nil {
		return 0, err
	}
	// Spreadsheets write "150000.00", but "150.000" is how much of Europe writes 150,000.
	switch {
	case zeros == 0 && len(fraction) > 2:
		return 0, ErrWonFraction
	case len(fraction) == 3 && strings.Trim(whole, "0") != "": // "1.500만"
		return 0, ErrWonDot
	case zeros > 0 && strings.Contains(s, " "): // "2 300만" may be two amounts
		return 0, ErrSpaces
	}
	return shift(whole, fraction, zeros)
}

// FormatKRW separates thousands, as in "470,000".
func FormatKRW(krw int64) string { return sign(krw) + commas(strconv.FormatUint(magnitude(krw), 10)) }

// KoreanKRW writes won as they are spoken, as in "47만 원" and "1억 2,345만 6,789원".
func KoreanKRW(krw int64) string {
	digits := strconv.FormatUint(magnitude(krw), 10)
	var parts []string
	for _, u := range units[:groupUnits] {
		if cut := len(digits) - u.zeros; cut > 0 {
			parts = append(parts, commas(digits[:cut])+u.word)
			digits = strings.TrimLeft(digits[cut:], "0")
		}
	}
	return sign(krw) + strings.Join(append(parts, commas(digits)+"원"), " ")
}

func commas(digits string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
