package chaos

import (
	"context"
	"time"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/money"
)

// The market wanders between these, which are within rateMaxJumpBps of each other.
const lowRate, highRate money.Rate = 1375_000000, 1425_000000

func someRate(d dice) money.Rate {
	const cent = 10_000
	return cent * money.Rate(d.between(int64(lowRate/cent), int64(highRate/cent)))
}

// moveRate moves the market. Every other time, one exchange or both first print a wild price, or halt.
func (r *run) moveRate(ctx context.Context, d dice) {
	set := func(settings sandbox.RateSettings) {
		err := r.Outside.SetRate(context.WithoutCancel(ctx), settings)
		r.expect(err == nil || ctx.Err() != nil, "sandbox", "%v", err)
	}
	if d.percent(50) {
		set(sandbox.RateSettings{
			Feed: oneOf(d, "", sandbox.Upbit, sandbox.Bithumb), Rate: oneOf[sandbox.Text](d, "5755", "14", "1650", "1200"),
			Mode: oneOf(d, sandbox.ModeOK, sandbox.ModeOK, sandbox.ModeHalted),
		})
		r.count("wild prices")
		pause(ctx, time.Second+d.around(time.Second))
	}
	set(sandbox.RateSettings{Rate: sandbox.Text(someRate(d).String()), Mode: sandbox.ModeOK})
	r.count("rate moves")
}

// checkPrice holds that no leg, paid or not, has a rate that the market never had.
func (r *run) checkPrice(l leg) {
	rate, err := money.ParseRate(l.Rate)
	r.expect(l.Type == db.LegTypePARTNER || (err == nil && rate >= lowRate && rate <= highRate), "prices", "%s has the rate %s", l.Code, l.Rate)
}
