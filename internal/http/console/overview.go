package console

import (
	"fmt"
	"time"

	"dari/internal/admin"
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
	Tasks   []admin.Task
}

const overviewTasks = 4

var (
	fills = []series{
		{"P2P", []admin.Measure{admin.P2PKRW, admin.ClaimedP2PKRW}}, {"LP", []admin.Measure{admin.LPKRW, admin.ClaimedLPKRW}},
		{"Partner", []admin.Measure{admin.PartnerKRW, admin.ClaimedPartnerKRW}},
	}
	paces = []series{
		{"Under 2 min", []admin.Measure{admin.Within2m}}, {"2–5", []admin.Measure{admin.Within5m}},
		{"5–15", []admin.Measure{admin.Within15m}}, {"Over 15", []admin.Measure{admin.Over15m}},
	}
	endings = []series{
		{"Used", []admin.Measure{admin.ReservationsUsed}}, {"Expired", []admin.Measure{admin.ReservationsExpired}},
		{"Cancelled", []admin.Measure{admin.ReservationsCancelled}},
	}
	settled = []series{
		{"Trades", []admin.Measure{admin.P2PKRW, admin.LPKRW, admin.PartnerKRW}},
		{"Claims", []admin.Measure{admin.ClaimedP2PKRW, admin.ClaimedLPKRW, admin.ClaimedPartnerKRW}},
	}
	waiting = []series{{"Won", []admin.Measure{admin.WaitingKRW}}}
)

func (s *server) overview(v *visit) (any, error) {
	p := overviewPage{Window: windows[0], Windows: windows}
	for _, w := range windows {
		if w.Name == v.Query("window") {
			p.Window = w
		}
	}
	o, err := s.Reports.Overview(v.ctx, v.who, p.Window.bars, p.Window.bar)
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
		mean = v.span(time.Duration(whole.Sum(admin.SettleSeconds)/completed) * time.Second)
	}
	p.Charts = []chart{
		{Title: v.T("Volume"), Figure: "₩" + won(volume), Note: v.T("settled, over %s closed orders", won(whole.Sum(admin.ClosedOrders))), Series: settled},
		{Title: v.T("Share filled"), Figure: percent(whole.Sum(admin.P2PKRW, admin.ClaimedP2PKRW), volume), Note: v.T("by P2P sellers"), Series: fills, shares: true},
		{Title: v.T("Time to settle"), Figure: mean, Note: v.T("on average, over %s completed", won(completed)), Series: paces},
		{Title: v.T("Liquidity waiting"), Figure: "₩" + won(whole.Sum(admin.WaitingKRW)), Note: v.T("on sale now"), Series: waiting},
		{Title: v.T("Reservations used"), Figure: percent(whole.Sum(admin.ReservationsUsed), reserved), Note: v.T("of %s that ended", won(reserved)), Series: endings},
	}
	for i := range p.Charts {
		p.Charts[i].draw(o.Periods, p.Window)
	}
	tasks, err := s.Reports.Queue(v.ctx, v.who)
	p.Tasks = tasks[:min(len(tasks), overviewTasks)]
	return p, err
}

func percent(part, whole int64) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%d%%", (part*100+whole/2)/whole)
}
