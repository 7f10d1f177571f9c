package contract

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
)

const (
	adminAPI, partner, widget = "/api/admin", "/api/partner", "/widgets/api"

	receipt      = "%PDF-1.7\na receipt\n"
	bankPassword = "bank-password-of-the-seller"
)

// A scene is one partner, in a pool of its own, with a seller and a buyer. It makes each other
// kind of object when that is first needed.
type scene struct {
	*stage
	shop            *world.Partner
	seller, buyer   string
	made            map[string]string
	audience, cases string
}

func (g *stage) scene() *scene {
	shop := g.FundedPartner("1000", client.NewPartner{CrossMatching: new(false), LPEnabled: new(true)})
	s := &scene{stage: g, shop: shop, seller: world.Key(), buyer: world.Key(), made: map[string]string{}, audience: forPartner, cases: "disputes"}
	s.made["partners"] = shop.Code
	return s
}

// call requires success, and returns one field of the reply, or of the first item of a list.
func (s *scene) call(who *world.Caller, route string, body any, field string) string {
	s.T.Helper()
	reply := who.Do(route, body, keyHeader, world.Key())
	s.said = append(s.said, string(reply.Body))
	found := world.Decode[object](reply)
	for _, list := range []string{"items", "legs", "cards", "timeline"} {
		if items, _ := found[list].([]any); found[field] == nil && len(items) > 0 {
			found, _ = items[0].(object)
		}
	}
	return fmt.Sprint(found[field])
}

// get returns the code of the scene's object of a kind. Kinds are named as in paths.
func (s *scene) get(kind string) string {
	s.T.Helper()
	if s.made[kind] == "" {
		s.made[kind] = s.build(kind)
	}
	return s.made[kind]
}

// as is the scene's caller of an audience.
func (s *scene) as(audience string) *world.Caller {
	switch audience {
	case forOperator:
		return s.Operator
	case forPartner:
		return s.shop.Caller
	}
	return s.As(s.get(audience))
}

func (s *scene) build(kind string) string {
	s.T.Helper()
	shop := s.shop.Caller
	switch kind {
	case forBuyer:
		return s.call(shop, "POST "+partner+"/widget-tokens", object{"partnerUserId": s.buyer, "payerName": world.PayerName}, "token")
	case forSeller:
		return s.call(shop, "POST "+partner+"/members/"+s.get("members")+"/page-link", nil, "token")
	case "members":
		s.said = append(s.said, string(must(json.Marshal(s.shop.Member(s.seller, "홍길동")))))
		return s.seller
	case "blocks":
		blocks := map[string]string{forOperator: adminAPI + "/partners/" + s.shop.Code, forPartner: partner}[s.audience]
		return s.call(s.as(s.audience), "PUT "+blocks+"/blocks/"+world.Key(), nil, "partnerUserId")
	case "keys":
		return s.call(shop, "POST "+partner+"/keys", nil, "code")
	case "tokens":
		return s.call(s.Operator, "POST "+adminAPI+"/tokens", object{"name": "spare"}, "code")
	case "approvals": // a second admin would make every other request wait too
		return s.call(s.UnownedToken("old"), "POST "+adminAPI+"/partners/"+s.shop.Code+"/adjustments", object{"amount": "20000", "reason": "test"}, "code")
	case "webhook-endpoints":
		prefix := map[string]string{forOperator: adminAPI, forPartner: partner}[s.audience]
		return s.call(s.as(s.audience), "POST "+prefix+"/webhook-endpoints", object{"url": s.inbox()}, "code")
	case "withdrawals":
		return s.call(shop, "POST "+partner+"/withdrawals", doc().Components.Schemas["WithdrawalRequest"].sample(), "code")
	case "trusted-addresses", "addresses", "announcements", "payouts", "transfers", "outflows", "incoming-transfers", "lp-debts":
		return s.buildOnChain(kind)
	case "chain-deposits": // reversed while its funds were spent, which freezes the partner
		deposit, err := s.Outside.ChainDeposit(s.Ctx, sandbox.ChainDeposit{PartnerCode: s.shop.Code, Amount: "5000"})
		require.NoError(s.T, err)
		s.shop.Fund("-5000")
		require.NoError(s.T, s.Outside.ReverseChainDeposit(s.Ctx, deposit))
		s.shop.Fund("5000")
		return s.call(shop, "GET "+partner+"/chain-deposits", nil, "code")
	case "alerts":
		s.get("chain-deposits")
		return s.call(s.Operator, "GET "+adminAPI+"/alerts", nil, "code")
	case "matching-links":
		s.get("withdraw-orders")
		return s.call(shop, "POST "+partner+"/matching-links", object{"partnerUserId": s.buyer, "amountKrw": 150_000}, "code")
	case "withdraw-orders":
		return s.shop.Sell(s.get("members"), 500_000).Code
	case "unstarted":
		s.get("withdraw-orders")
		return s.call(s.as(forBuyer), "POST "+widget+"/p2p/order", object{"amountKrw": 150_000}, "code")
	case "order", "deposit-orders":
		return s.call(s.as(forBuyer), "POST "+widget+"/p2p/order/"+s.get("unstarted")+"/start", nil, "code")
	case "cancelled":
		return s.call(s.as(forBuyer), "POST "+widget+"/p2p/order/"+s.get("order")+"/cancel", nil, "code")
	case "legs", "cards":
		leg := s.shop.DepositOrder(s.get("order")).Legs[0]
		return map[string]string{"legs": leg.Code, "cards": leg.CardCode}[kind]
	case "lp-legs":
		return s.shop.Buy(world.Key(), 900_000).Legs[0].Code
	case "disputes":
		s.call(shop, "POST "+partner+"/p2p/legs/"+s.get("legs")+"/disputes", nil, "code")
		return s.call(shop, "GET "+partner+"/disputes", nil, "code")
	case "refunds":
		return s.call(s.Operator, "POST "+adminAPI+"/disputes/"+s.get("disputes")+"/resolve", object{"resolution": "CANCEL", "refundKrw": 1000}, "code")
	case "claims":
		if s.made["refunds"] == "" {
			s.get("cancelled")
		}
		s.call(shop, "POST "+partner+"/p2p/deposit-orders/"+s.get("order")+"/claims", nil, "code")
		return s.call(shop, "GET "+partner+"/claims", nil, "code")
	case "people":
		return s.get("members")
	case "paid-legs":
		return s.shop.Confirm(s.get("legs")).Code
	case "fraud-reports":
		return s.call(shop, "POST "+partner+"/p2p/legs/"+s.get("paid-legs")+"/fraud-reports", object{"reason": "frozen"}, "code")
	case "blocked-accounts":
		return s.call(s.Operator, "POST "+adminAPI+"/blocked-accounts", object{"bankCode": "0088", "accountNumber": "110987654321"}, "code")
	case "evidence":
		prefix := map[string]string{forOperator: adminAPI, forPartner: partner, forBuyer: widget, forSeller: "/seller/api"}[s.audience]
		reply := s.as(s.audience).Do("POST "+prefix+"/"+s.cases+"/"+s.get(s.cases)+"/evidence", receipt, "Content-Type", "application/pdf")
		timeline := world.Decode[client.CaseDetail](reply).Timeline
		return timeline[len(timeline)-1].Evidence.ID
	}
	require.FailNow(s.T, "scene.build cannot make "+kind)
	return ""
}

// inbox is the only address that these tests give a webhook endpoint.
func (g *stage) inbox() string { return g.Outside.WebhookURL("shop") }

// rich is the stage's one scene with an object of each kind that can be listed.
func (g *stage) rich() *scene {
	if g.full != nil {
		return g.full
	}
	g.full = g.scene()
	for kind := range strings.FieldsSeq("keys blocks webhook-endpoints withdrawals matching-links cards evidence refunds claims lp-legs trusted-addresses payouts announcements transfers incoming-transfers lp-debts chain-deposits") {
		g.full.get(kind)
	}
	return g.full
}

// otherKinds are for the operations that need their {code} in a particular state.
var otherKinds = map[string]string{
	"startBuyerOrder": "unstarted", "claimBuyerOrder": "cancelled", "claimDepositOrder": "cancelled", "replaceEscrow": "lp-legs",
	"createFraudReport": "paid-legs", "createOperatorFraudReport": "paid-legs", "createSellerFraudReport": "paid-legs",
	"cancelWithdrawal": "payouts", "takeWithdrawal": "payouts", "failWithdrawal": "payouts", "explainOutflow": "outflows",
}

// prepare returns a request that will succeed, and its scene. Lists share the rich scene, since an
// empty one would prove nothing. Anything else may change its scene, and so gets a new one.
func (g *stage) prepare(op *operation) (*scene, request) {
	g.T.Helper()
	g.Operator.Do("POST "+adminAPI+"/resume", nil).Want(http.StatusOK)
	set := g.scene
	if op.method == http.MethodGet && !strings.Contains(strings.TrimPrefix(op.path, adminAPI+"/partners/{code}"), "{") {
		set = g.rich
	}
	s := set()
	if s.audience = op.audience(); strings.Contains(op.path, "/claims/") {
		s.cases = "claims"
	} else if strings.Contains(op.path, "/fraud-reports/") {
		s.cases = "fraud-reports"
	}
	s.setUp(op)
	r := request{op: op, token: s.as(s.audience).Token, path: map[string]string{}}
	for _, match := range pathParameter.FindAllStringSubmatch(op.path, -1) {
		kind := match[1]
		if other, ok := otherKinds[op.OperationID]; ok {
			kind = other
		}
		r.path[match[2]] = s.get(kind)
	}
	for _, p := range op.Parameters {
		if p.In == "query" && p.Required {
			r = r.withQuery(p.Name, fmt.Sprint(p.Schema.sample()))
		}
	}
	if op.method == http.MethodPost {
		r = r.withHeader(keyHeader, world.Key())
	}
	if op.takesFile() {
		r = r.withBody(receipt).withHeader("Content-Type", "application/octet-stream")
	} else if fields := op.fields(); fields != nil {
		r.fields, _ = fields.sample().(object)
	}
	r = s.fill(r)
	g.writes()
	return s, r
}

// setUp does what an operation needs beyond the objects in its path.
func (s *scene) setUp(op *operation) {
	switch id := op.OperationID; {
	case id == "listOperatorWebhookEndpoints":
		s.build("webhook-endpoints")
	case strings.HasPrefix(op.path, adminAPI+"/webhook-endpoints"): // the operator may have only ten
		for _, old := range world.OK[client.WebhookEndpointList](s.Operator.ListOperatorWebhookEndpoints(s.Ctx, nil)).Items {
			s.Operator.Do("DELETE "+adminAPI+"/webhook-endpoints/"+old.Code, nil).Want(http.StatusNoContent)
		}
	case id == "resume":
		s.call(s.Operator, "POST "+adminAPI+"/halt", nil, "halted")
	case id == "acceptRate": // with a fixed rate no poll ends the doubt, and the other operations have a rate
		s.Exec(`UPDATE settings SET fixed_rate = 1400000000`)
		s.Exec(`UPDATE rate_poll SET judged_at = now() + interval '1 hour'`)
		s.Exec(`UPDATE reference_rate SET doubted_rate = 1400000000, doubted_source = 'UPBIT', doubted_fetched_at = now()`)
		require.NoError(s.T, s.App.Settings.Reload(s.Ctx))
	case id == "listBlockedAccounts":
		s.get("blocked-accounts")
	case id == "getAudit":
		s.Eventually("the first audit has run", func() bool { return granted(s.Operator.Do("GET "+op.path, nil)) })
	case id == "getAdvertiser":
		s.call(s.Operator, "PUT "+adminAPI+"/partners/"+s.shop.Code+"/advertiser", object{"enabled": false}, "enabled")
	case id == "unfreezePartner":
		s.get("chain-deposits")
	case id == "createBuyerOrder", id == "createDepositOrder":
		s.get("withdraw-orders")
	}
}

// fill replaces the document's examples with what exists in the scene.
func (s *scene) fill(r request) request {
	for name := range r.fields {
		switch name {
		case "url":
			r.fields[name] = s.inbox()
		case "partnerUserId":
			r.fields[name] = s.get("members")
		case "withdrawOrderCode":
			r.fields[name] = s.get("withdraw-orders")
		case "password":
			r.fields[name] = bankPassword
		}
	}
	switch r.op.OperationID {
	case "createDepositOrder":
		return r.withField("partnerUserId", s.buyer)
	case "createWithdrawOrder":
		return r.withField("amountKrw", 500_000)
	case "resolveClaim":
		return r.withField("resolution", "SETTLED")
	case "createWalletAddress", "announceOutflow":
		return r.withField("network", walletNetwork).withField("address", newAddress())
	case "recordLpDelivery":
		return r.withField("legCodes", []any{s.get("lp-debts")})
	case "collectFees":
		return r.withField("partnerCode", s.earnFees()).withField("amount", "0.01")
	case "previewClaimRuling":
		return r.withQuery("resolution", "SETTLED")
	case "correctRefund":
		return r.withField("refundKrw", 500.0)
	case "blockAccount", "setOperatorRefundAccount", "setPartnerRefundAccount", "setBuyerRefundAccount": // one that no scene has stored yet
		return r.withField("accountNumber", fmt.Sprint(110_000_000_000+rand.Int64N(1e9)))
	case "pushBankDeposit":
		return r.withField("accountNumber", s.call(s.shop.Caller, "GET "+partner+"/members/"+s.get("members"), nil, "accountNumber"))
	case "useLink":
		return r.withField("payerName", world.PayerName)
	}
	return r
}
