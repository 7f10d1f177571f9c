package console

import (
	"strconv"

	"dari/internal/admin"
	"dari/internal/money"
)

// The plot's place in the template's 380 × 170 view box.
const (
	plotLeft, plotWidth  = 42, 336
	plotBase, plotHeight = 148, 138
	barGap               = 3
)

type series struct {
	Label    string
	measures []admin.Measure
}

func total(p admin.Period, all []series) (sum int64) {
	for _, s := range all {
		sum += p.Sum(s.measures...)
	}
	return sum
}

// A chart is stacked bars, one a period. With shares, each bar is as tall as the plot.
type chart struct {
	Title, Figure, Note string
	Series              []series
	shares              bool

	Bars         []bar
	Ticks, Lines []mark
}

type bar struct {
	Label    string
	X, Width int64
	Parts    []part // one for each series
}

type part struct {
	Y, Height int64
	Value     string
}

type mark struct {
	At   int64
	Text string
}

func (c *chart) draw(periods []admin.Period, w window) {
	var highest int64
	for _, p := range periods {
		highest = max(highest, total(p, c.Series))
	}
	top, unit := roundUp(highest), ""
	if c.shares {
		top, unit = 100, "%"
	}
	for half := range int64(3) {
		c.Lines = append(c.Lines, mark{plotBase - half*plotHeight/2, compact(top*half/2) + unit})
	}

	step := plotWidth / int64(len(periods))
	for i, p := range periods {
		b := bar{Label: p.Start.Format("01-02 15:04"), X: plotLeft + int64(i)*step, Width: step - barGap}
		if i%w.tickEvery == 1 {
			c.Ticks = append(c.Ticks, mark{b.X + b.Width/2, p.Start.Format(w.tickLayout)})
		}
		scale := top
		if c.shares {
			scale = max(1, total(p, c.Series))
		}
		var sum, height int64
		for _, s := range c.Series {
			value, below := p.Sum(s.measures...), height
			sum += value
			// Whatever is not nothing gets a pixel.
			height = max(sum*plotHeight/scale, below+min(value, 1))
			b.Parts = append(b.Parts, part{plotBase - height, height - below, money.FormatKRW(value)})
		}
		c.Bars = append(c.Bars, b)
	}
}

// roundUp gives an axis a top whose half is a round number too.
func roundUp(n int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, first := range []int64{2, 4, 6, 8, 10} {
			if first*power >= n {
				return first * power
			}
		}
	}
}

// compact shortens a round number, as in 40M.
func compact(n int64) string {
	for _, unit := range []string{"", "k", "M", "B"} {
		if n < 1000 {
			return strconv.FormatInt(n, 10) + unit
		}
		n /= 1000
	}
	return strconv.FormatInt(n, 10) + "T"
}
