package chaos

import (
	"context"
	"time"

	"dari/db"
	"dari/internal/view"
)

// controlChores stop trading, for everybody or for some, and start it again.
func (r *run) controlChores() []chore {
	return []chore{{time.Minute, r.haltBriefly}, {40 * time.Second, r.freezeBriefly}, {20 * time.Second, r.blockAccount}}
}

func (r *run) haltBriefly(ctx context.Context, d dice) {
	if r.do(ctx, r.OperatorToken, "POST /api/admin/halt", object{"reason": "점검"}) {
		r.count("halts")
	}
	pause(ctx, d.around(300*time.Millisecond))
	r.do(ctx, r.OperatorToken, "POST /api/admin/resume", nil)
}

func (r *run) freezeBriefly(ctx context.Context, d dice) {
	p := oneOf(d, r.traders...)
	if r.do(ctx, p.key, "POST /api/partner/freeze", object{"reason": "확인 중"}) {
		r.count("partners frozen")
	}
	pause(ctx, d.around(500*time.Millisecond))
	r.do(ctx, r.OperatorToken, "POST "+p.adminPath()+"/unfreeze", nil)
}

func (r *run) blockAccount(ctx context.Context, d dice) {
	seller := oneOf(d, oneOf(d, r.traders...).market.sellers...)
	block, ok := ask[struct{ Code string }](ctx, r, r.OperatorToken, "POST /api/admin/blocked-accounts",
		object{"bankCode": bankCode, "accountNumber": seller.account, "reason": "확인 중"})
	if ok {
		r.count("accounts blocked")
		pause(ctx, d.around(time.Second))
		// A repeat finds nothing left to delete.
		send[struct{}](ctx, r, request{token: r.OperatorToken, route: "DELETE /api/admin/blocked-accounts/" + block.Code, foreign: true})
	}
}

// reportFraud has the first leg of a confirmed card reported, and the operator rule on it.
func (b *buyer) reportFraud(ctx context.Context, c *card) {
	token, path := c.payee.partner.key, legPath(c)
	if b.percent(50) {
		token, path = b.OperatorToken, "/api/admin/legs/"+c.Code
	}
	report, ok := ask[view.Case](ctx, b.run, token, "POST "+path+"/fraud-reports", object{"reason": "피해 신고가 들어왔어요."})
	if !ok {
		return
	}
	resolution := oneOf(b.dice, db.CaseResolutionRETURNED, db.CaseResolutionDISMISSED)
	ruled := b.do(ctx, b.OperatorToken, "POST /api/admin/fraud-reports/"+report.Code+"/resolve", object{"resolution": resolution, "memo": memo})
	b.expect(ruled || ctx.Err() != nil, "payments", "%s cannot be ruled %s", report.Code, resolution)
	b.count("fraud reports: " + string(resolution))
	b.promise(b.partner, view.FraudReportOpened, report.Code)
	b.note(func() { c.returned = ruled && resolution == db.CaseResolutionRETURNED })
}
