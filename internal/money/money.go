// Package money holds the exact amounts that Dari counts in: whole won, USDT in
// millionths, and the rates between them. It reads them as people type them
// and never uses floating point.
package money

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

const (
	decimals = 6
	million  = 1_000_000
	wholeBps = 10_000
)

// USDT is an amount in millionths of a USDT. As text it is a decimal string.
type USDT int64

// Rate is a price in millionths of a won per USDT. As text it is a decimal string.
type Rate int64

// The bounds of a believable rate, which are also the database's.
const (
	LowestRate  Rate = million
	HighestRate Rate = million * million
)

// String always shows six decimals, as in "714.285714".
func (u USDT) String() string { return fixed(int64(u)) }

// MarshalText implements encoding.TextMarshaler.
func (u USDT) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads what [ParseUSDT] reads.
func (u *USDT) UnmarshalText(text []byte) (err error) {
	*u, err = ParseUSDT(string(text))
	return err
}

// Fee is bps ten-thousandths of the amount, rounded toward zero.
func (u USDT) Fee(bps int32) USDT { return USDT(mulDiv(int64(u), int64(bps), wholeBps)) }

// String drops trailing zeros, as in "1387.37" and "1400".
func (r Rate) String() string {
	return strings.TrimSuffix(strings.TrimRight(fixed(int64(r)), "0"), ".")
}

// MarshalText implements encoding.TextMarshaler.
func (r Rate) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what [ParseRate] reads.
func (r *Rate) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRate(string(text))
	return err
}

// USDT is what krw won buy at this rate, rounded down to a millionth. Rounding
// down means that the parts of an amount never need more than the whole.
// The rate must be positive.
func (r Rate) USDT(krw int64) USDT { return USDT(mulDiv(krw, million*million, int64(r))) }

// KRW is what an amount sells for at this rate, rounded down to a won, which buy no more than that amount.
func (r Rate) KRW(usdt USDT) int64 { return mulDiv(int64(usdt), int64(r), million*million) }

// Within reports whether r is at most bps ten-thousandths of other away from other.
func (r Rate) Within(other Rate, bps int32) bool {
	return int64(max(r, other)-min(r, other)) <= mulDiv(int64(other), int64(bps), wholeBps)
}

// mulDiv is a×b/d toward zero, by way of 128 bits. A result beyond int64
// saturates rather than wraps, so it exceeds every balance and limit.
func mulDiv(a, b, d int64) int64 {
	if d <= 0 {
		panic("money: a rate must be positive")
	}
	result := int64(math.MaxInt64)
	if hi, lo := bits.Mul64(magnitude(a), magnitude(b)); hi < uint64(d) {
		quotient, _ := bits.Div64(hi, lo, uint64(d))
		result = int64(min(quotient, math.MaxInt64))
	}
	if (a < 0) != (b < 0) {
		return -result
	}
	return result
}

func fixed(millionths int64) string {
	m := magnitude(millionths)
	// The added million pads the fraction with zeros.
	return sign(millionths) + strconv.FormatUint(m/million, 10) + "." + strconv.FormatUint(million+m%million, 10)[1:]
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

func sign(n int64) string {
	if n < 0 {
		return "-"
	}
	return ""
}
