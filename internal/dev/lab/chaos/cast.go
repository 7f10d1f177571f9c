package chaos

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"dari/db"
	"dari/internal/dev/sandbox"
	"dari/internal/money"
	"dari/internal/secret"
	"dari/internal/view"
)

const (
	usdt          money.USDT = 1_000_000
	withdrawalFee            = 1 * usdt
	bankCode                 = "0088"
	// One seller in this many has the bank checked.
	watchedEvery = 6
)

var shortClocks = object{
	"startTimeoutSeconds": 4, "transferSeconds": 8, "confirmSeconds": 6, "disputeDueSeconds": 30,
	"claimTimeoutSeconds": 5, "lpTimeoutSeconds": 2, "lpPollSeconds": 3, "reservationSeconds": 6,
	"bankPollSeconds": 1, "bankGraceSeconds": 4, "bankOutageSeconds": 10,
	"extendSeconds": 4, "autoPauseSeconds": 45, "coolDownSeconds": 5, "rateMaxAgeSeconds": 30,
	"buyerDailyKrw":    100_000_000_000,                                                   // for the identity that the advertiser's buyers share
	"chainPollSeconds": 1, "withdrawalReviewUsdt": "1000", "lpCreditLimit": "10000000000", // the desk never delivers
	"withdrawalFee": withdrawalFee, "operatorChatId": "-1000", "publicRequestsPerSecond": 100_000, // all buyers share an address
}

var healthyLP = sandbox.LPSettings{AutoComplete: true, CompleteAfterMs: 100}

// partner is a business. The operator has the same kind of feed, and so is cast as one too.
type partner struct {
	name, code, key string
	// api is where its feed and its webhook endpoints are.
	api     string
	network db.Network
	feeBps  int32
	market  *market
	feed
}

// market is the partners who can trade with each other.
type market struct {
	sellers []*payee
	// When a buyer has found too few sellers, so many come, with this chance in a hundred.
	newSellers, chance int
	restocking         sync.Mutex
	// A withdraw order is of up to largestKRW.
	largestKRW int64
}

// payee is a seller, or with no user id, a partner's own account.
type payee struct {
	partner *partner
	userID  string
	account string
	watched bool
}

// cast is who takes part. It does not change once the run has begun.
type cast struct {
	operator *partner
	// traders has a partner once for each share of the buyers that it brings.
	traders []*partner
	// debtor does not trade. It spends deposits that are then reversed.
	debtor *partner
	// saver does not trade either. Its USDT is in the wallet.
	saver    *partner
	partners []*partner
	payees   map[string]*payee // by account number
}

func (r *run) setUp(ctx context.Context) error {
	r.operator = &partner{name: "operator", key: r.OperatorToken, api: "/api/admin"}
	r.payees = map[string]*payee{}
	r.hide(r.OperatorToken)
	for name, value := range r.Env {
		if strings.HasSuffix(name, "SECRET") || strings.HasSuffix(name, "API_KEY") || name == "DARI_SECRET_KEY" || name == "DARI_TELEGRAM_TOKEN" {
			r.hide(value)
		}
	}
	r.hide(r.relay.password)
	if err := r.Outside.SetLP(ctx, healthyLP); err != nil {
		return err
	}
	r.do(ctx, r.OperatorToken, "PATCH /api/admin/settings", shortClocks)
	r.subscribe(ctx, r.operator)

	// Most trade in a market whose sellers keep up. In the young one, the fallbacks do the work.
	// The dry one has none, so most of its orders fail.
	busy, young := &market{newSellers: 12, chance: 100, largestKRW: 8_000_000}, &market{newSellers: 1, chance: 30, largestKRW: 200_000}
	dry := &market{newSellers: 1, chance: 2, largestKRW: 300_000}
	outcomes := []view.EventType{view.DepositOrderClosed, view.WithdrawOrderClosed, view.DisputeOpened, view.ClaimResolved}
	parent := r.addPartner(ctx, &partner{name: "parent", network: db.NetworkTRON, feeBps: 30, market: busy, feed: feed{wants: outcomes}}, 11, object{"crossMatching": true})
	r.addPartner(ctx, &partner{name: "child", network: db.NetworkTRON, market: busy, feed: feed{wants: outcomes}}, 6, object{"parentCode": parent.code, "fallbackAccount": true})
	r.addPartner(ctx, &partner{name: "neighbour", network: db.NetworkTRON, feeBps: 77, market: busy}, 2, object{"crossMatching": true, "lpEnabled": true})
	r.addPartner(ctx, &partner{name: "newcomer", network: db.NetworkBSC, feeBps: 15, market: young}, 1, object{"lpEnabled": true, "fallbackAccount": true})
	r.addPartner(ctx, &partner{name: "loner", network: db.NetworkETHEREUM, feeBps: 50, market: dry, feed: feed{wants: outcomes[1:]}}, 10, object{})
	r.debtor = r.addPartner(ctx, &partner{name: "debtor", network: db.NetworkETHEREUM}, 0, object{})
	r.setUpWallet(ctx)
	r.advertise(ctx, true)

	if len(r.violations) > 0 {
		return errors.New("the partners could not be set up: " + r.violations[0].Detail)
	}
	return ctx.Err()
}

func (r *run) addPartner(ctx context.Context, p *partner, share int, terms object) *partner {
	terms["name"], terms["feeBps"] = p.name, p.feeBps
	if terms["fallbackAccount"] != nil {
		terms["fallbackAccount"] = view.Account{BankCode: bankCode, AccountNumber: r.addPayee(p, "").account, HolderName: "(주)한빛상점"}
	}
	created, _ := ask[view.Partner](ctx, r, r.OperatorToken, "POST /api/admin/partners", terms)
	p.code, p.key, p.api = created.Code, created.APIKey, "/api/partner"
	r.partners = append(r.partners, p)
	r.hide(p.key)
	r.subscribe(ctx, p)
	if share > 0 {
		r.adjust(ctx, p, 50_000_000*usdt)
	}
	for range share {
		r.traders = append(r.traders, p)
	}
	for n := range min(12*share, 36) {
		r.addSeller(ctx, p, n)
	}
	return p
}

func (r *run) addPayee(p *partner, userID string) *payee {
	added := &payee{partner: p, userID: userID, account: fmt.Sprint(110_737_424_000 + len(r.payees))}
	r.payees[added.account] = added
	r.hide(added.account)
	return added
}

func (r *run) addSeller(ctx context.Context, p *partner, n int) {
	seller := r.addPayee(p, fmt.Sprint("seller-", n))
	p.market.sellers = append(p.market.sellers, seller)
	details := object{"name": "홍길동", "bankCode": bankCode, "accountNumber": seller.account}
	if n == 1 {
		details["telegramChatId"] = len(r.payees)
	}
	r.do(ctx, p.key, "PUT "+seller.path(), details)
	if n%watchedEvery == 0 {
		password := secret.NewCode("password")
		r.hide(password)
		seller.watched = r.do(ctx, p.key, "POST "+seller.path()+"/bank-connection", object{"loginId": seller.userID, "password": password})
	}
}

func (s *payee) path() string { return "/api/partner/members/" + s.userID }

func (p *partner) adminPath() string { return "/api/admin/partners/" + p.code }
