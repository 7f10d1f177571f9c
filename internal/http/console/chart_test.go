package console

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/admin"
	"dari/internal/dev/property"
)

func TestBarsStackInsideThePlot(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		w := rapid.SampledFrom(windows).Draw(t, "window")
		periods := make([]admin.Period, w.bars)
		for i := range periods {
			periods[i].Totals = rapid.MapOf(rapid.SampledFrom(settled[0].measures), rapid.Int64Range(0, 1e15)).Draw(t, "totals")
		}
		c := chart{Series: fills, shares: rapid.Bool().Draw(t, "shares")}
		c.draw(periods, w)
		for i, b := range c.Bars {
			require.LessOrEqual(t, b.X+b.Width, int64(plotLeft+plotWidth))
			top := int64(plotBase)
			for j, part := range b.Parts {
				require.Equal(t, top, part.Y+part.Height)
				require.Equal(t, periods[i].Sum(fills[j].measures...) > 0, part.Height > 0)
				top = part.Y
			}
			require.GreaterOrEqual(t, top, int64(plotBase-plotHeight-len(fills)))
		}
	})
}
