package rates

import (
	"dari/internal/money"
)

// A quote is one exchange's price.
type quote struct {
	source string
	rate   money.Rate
}

// accepted is the last accepted rate, and the range of the ten minutes that led up to it. It is zero
// until there has been one.
type accepted struct{ last, low, high money.Rate }

// A verdict is what one poll's quotes come to.
type verdict struct {
	// quote is the one to use, or to doubt.
	quote
	doubted bool
	// agreed is set if both exchanges answered and are close, and apart if they answered and are not.
	agreed, apart bool
}

// judge weighs one or two quotes, of which the first is preferred.
func judge(quotes []quote, before accepted, gapBps, jumpBps int32) verdict {
	v := verdict{quote: quotes[0]}
	if len(quotes) == 2 {
		one, other := quotes[0].rate, quotes[1].rate
		v.agreed = max(one, other).Within(min(one, other), gapBps)
		v.apart = !v.agreed
		if v.apart && before.last != 0 && distance(other, before.last) < distance(one, before.last) {
			v.quote = quotes[1]
		}
	}
	if before.last == 0 {
		v.doubted = v.apart // nothing says which of them is right
	} else {
		v.doubted = !v.rate.Within(before.low, jumpBps) || !v.rate.Within(before.high, jumpBps)
	}
	return v
}

func distance(a, b money.Rate) money.Rate { return max(a, b) - min(a, b) }
