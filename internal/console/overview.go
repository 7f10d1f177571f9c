package console

import (
	"fmt"
	"time"

	"dari/internal/insight"
	"dari/internal/money"
	"dari/internal/rates"
	"dari/internal/view"
)

// A window is how much time the overview shows, in how many bars.
type window struct {
	Name, Label string
	bars        int
	bar         time.Duration
	tickEvery   int
	tickLayout  string
}

var windows = []window{
	{"day", "24 hours", 24, time.Hour, 4, "15:04"},
	{"week", "7 days", 28, 6 * time.Hour, 4, "01-02"},
	{"month", "30 days", 30, 24 * time.Hour, 5, "01-02"},
}

type overviewPage struct {
	Window  window
	Windows []window
	Charts  []chart
	Rate    *view.Rate
	Tasks   []insight.Task
}

const overviewTasks = 4

var (
	fills = []series{{"P2P", []insight.Measure{insight.P2PKRW}}, {"LP", []insight.Measure{insight.LPKRW}}, {"Partner", []insight.Measure{insight.PartnerKRW}}}
	paces = []series{
		{"Under 2 min", []insight.Measure{insight.Within2m}}, {"2–5", []insight.Measure{insight.Within5m}},
		{"5–15", []insight.Measure{insight.Within15m}}, {"Over 15", []insight.Measure{insight.Over15m}},
	}
	endings = []series{
		{"Used", []insight.Measure{insight.ReservationsUsed}}, {"Expired", []insight.Measure{insight.ReservationsExpired}},
		{"Cancelled", []insight.Measure{insight.ReservationsCancelled}},
	}
	settled = []series{{"Won", []insight.Measure{insight.P2PKRW, insight.LPKRW, insight.PartnerKRW}}}
	waiting = []series{{"Won", []insight.Measure{insight.WaitingKRW}}}
)

func (s *server) overview(v *visit) (any, error) {
	p := overviewPage{Window: windows[0], Windows: windows}
	for _, w := range windows {
		if w.Name == v.Query("window") {
			p.Window = w
		}
	}
	o, err := s.Insight.Overview(v.ctx, v.who, p.Window.bars, p.Window.bar)
	if err != nil {
		return nil, err
	}
	if rate, err := rates.Current(s.Settings.Get()); err == nil {
		p.Rate = &rate
	}

	whole, won := o.Whole, money.FormatKRW
	volume, completed, reserved := total(whole, settled), total(whole, paces), total(whole, endings)
	mean := "–"
	if completed > 0 {
		mean = span(time.Duration(whole.Sum(insight.SettleSeconds)/completed) * time.Second)
	}
	p.Charts = []chart{
		{Title: "Volume", Figure: "₩" + won(volume), Note: "settled, over " + won(whole.Sum(insight.ClosedOrders)) + " closed orders", Series: settled},
		{Title: "Share filled", Figure: percent(whole.Sum(insight.P2PKRW), volume), Note: "by P2P sellers", Series: fills, shares: true},
		{Title: "Time to settle", Figure: mean, Note: "on average, over " + won(completed) + " completed", Series: paces},
		{Title: "Liquidity waiting", Figure: "₩" + won(whole.Sum(insight.WaitingKRW)), Note: "on sale now", Series: waiting},
		{Title: "Reservations used", Figure: percent(whole.Sum(insight.ReservationsUsed), reserved), Note: "of " + won(reserved) + " that ended", Series: endings},
	}
	for i := range p.Charts {
		p.Charts[i].draw(o.Periods, p.Window)
	}
	tasks, err := s.Insight.Queue(v.ctx, v.who)
	p.Tasks = tasks[:min(len(tasks), overviewTasks)]
	return p, err
}

func percent(part, whole int64) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%d%%", (part*100+whole/2)/whole)
}
