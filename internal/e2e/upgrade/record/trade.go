package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/pquerna/otp/totp"

	"dari/internal/secret"
)

const (
	adminAPI, partnerAPI, widgetAPI, sellerAPI = "/api/admin", "/api/partner", "/widgets/api", "/seller/api"

	day         = 86_400
	payer       = "김민수"
	tronAddress = "TJRabPrwbZy45sbavfcjinPJC18kjpRTv8"
	// publisherLock is the advisory lock without which the release leaves events in its outbox.
	publisherLock = 7402
)

// trade leaves one of everything. No clock in it runs out within hours.
func (r *recorder) trade() {
	r.call("operator", "PATCH /settings", object{
		"startTimeoutSeconds": day, "transferSeconds": day, "confirmSeconds": day, "reservationSeconds": day, "autoPauseSeconds": day,
		"bankPollSeconds": 1, "abandonLimit": 100, "publicRequestsPerSecond": 100_000, "keyRequestsPerSecond": 100_000, "operatorChatId": "-100",
	})
	r.call("operator", "POST /webhook-endpoints", object{"url": r.demo.SandboxURL + "/webhooks/operator"})
	r.Names["revoked token"] = r.revoked("operator", "/tokens", "token")
	r.staff()
	r.market()
	r.fallbacks()
	r.rulings()
	r.custody()
	time.Sleep(3 * time.Second) // for events, webhooks, notices and the first bank look-ups
}

func (r *recorder) revoked(caller, path, field string) string {
	made := r.call(caller, "POST "+path, object{"name": "revoked"})
	r.call(caller, "POST "+path+"/"+at(made, "code")+"/revoke", nil)
	return at(made, field)
}

func (r *recorder) partner(name, usdt string, terms object) {
	terms["name"] = name
	made := r.call("operator", "POST /partners", terms)
	r.Names[name], r.Names[name+" code"], r.callers[name] = at(made, "apiKey"), at(made, "code"), partnerAPI
	if usdt != "" {
		r.control("POST /chain/deposits", object{"partnerCode": made["code"], "amount": usdt})
	}
}

func (r *recorder) adjust(partner, usdt string) {
	r.call("operator", "POST /partners/"+r.Names[partner+" code"]+"/adjustments", object{"amount": usdt, "reason": "정정"})
}

func (r *recorder) sell(partner, seller string, krw int) (code string) {
	r.call(partner, "PUT /members/"+seller, object{
		"name": "홍길동", "bankCode": "0088", "accountNumber": fmt.Sprintf("11%010d", crc32.ChecksumIEEE([]byte(seller))), "telegramChatId": "7001",
	})
	return at(r.call(partner, "POST /p2p/withdraw-orders", object{"partnerUserId": seller, "amountKrw": krw, "partnerReference": "sale of " + seller}), "code")
}

// buy names the order after its buyer, and returns the routes of the order and of its first leg.
func (r *recorder) buy(partner, buyer string, krw int) (order, leg string) {
	body := object{"partnerUserId": buyer, "payerName": payer, "amountKrw": krw, "partnerReference": "order of " + buyer}
	made := granted(r.send(r.demo.URL+partnerAPI, r.Names[partner], "POST /p2p/deposit-orders", body, buyer))
	r.Names[buyer] = at(made, "code")
	return "POST /p2p/deposit-orders/" + at(made, "code"), "POST /p2p/legs/" + at(made, "legs", 0, "code")
}

// open opens a dispute or a claim, and returns its path.
func (r *recorder) open(partner, route, kind string) string {
	r.call(partner, route+"/"+kind, object{"reason": "입금했어요 <b>"})
	return "/" + kind + "/" + at(r.call(partner, "GET /"+kind, nil), "items", 0, "code")
}

func (r *recorder) pageToken(name, prefix string, reply object) {
	r.Names[name], r.callers[name] = at(reply, "token"), prefix
}

func (r *recorder) buyer(partner, buyer string) (name string) {
	name = "buyer " + buyer
	r.pageToken(name, widgetAPI, r.call(partner, "POST /widget-tokens", object{"partnerUserId": buyer, "payerName": payer}))
	return name
}

// market has P2P legs in each state. Each buyer's amount is just one seller's.
func (r *recorder) market() {
	r.partner("exchange", "100000", object{"crossMatching": true})
	r.partner("shop", "100", object{"crossMatching": true, "feeBps": 50, "signInUrl": "https://shop.example/login"})
	r.Names["webhook secret"] = at(r.call("shop", "POST /webhook-endpoints", object{"url": r.demo.SandboxURL + "/webhooks/shop"}), "secret")
	r.Names["revoked key"] = r.revoked("shop", "/keys", "apiKey")
	r.call("shop", "PUT /blocks/blocked", object{"reason": "사기"})

	r.sell("exchange", "part-1", 100_000)
	r.sell("exchange", "part-2", 60_000)
	_, leg := r.buy("shop", "split", 160_000)
	r.call("exchange", leg+"/confirm", nil)
	for i, name := range []string{"settled", "created", "reported", "disputed", "claimed", "bank-paid", "bank-watched"} {
		krw := 70_000 + 1000*i
		r.sell("exchange", name, krw)
		if strings.HasPrefix(name, "bank") {
			r.call("exchange", "POST /members/"+name+"/bank-connection", object{"loginId": "hong", "password": "bank password"})
		}
		order, leg := r.buy("shop", name, krw)
		switch name {
		case "settled":
			r.call("shop", leg+"/transfer-done", nil)
			r.call("exchange", leg+"/confirm", nil)
		case "reported":
			r.call("shop", leg+"/transfer-done", nil)
			r.pageToken("seller reported", sellerAPI, r.call("exchange", "POST /members/reported/page-link", nil))
		case "disputed":
			r.Names["dispute"] = r.open("shop", leg, "disputes")
			r.pageToken("seller disputed", sellerAPI, r.call("exchange", "POST /members/disputed/page-link", nil))
			r.call("seller disputed", "POST "+r.Names["dispute"]+"/messages", object{"text": "입금이 없어요"})
			r.call(r.buyer("shop", name), "POST "+r.Names["dispute"]+"/evidence?name=receipt.pdf", "%PDF-1.7\nthe buyer's receipt\n")
		case "claimed":
			r.call("shop", order+"/cancel", nil)
			r.Names["claim"] = r.open("shop", order, "claims")
			r.call(r.buyer("shop", name), "POST "+r.Names["claim"]+"/evidence?name=late.pdf", "%PDF-1.7\na late receipt\n")
		case "bank-paid":
			read := "GET /p2p/deposit-orders/" + r.Names[name]
			account := at(r.call("shop", read, nil), "legs", 0, "account", "accountNumber")
			r.control("POST /bank/deposits", object{"bankCode": "0088", "accountNumber": account, "amountKrw": krw, "payerName": payer})
			await("the bank settles", func() bool { return at(r.call("shop", read, nil), "status") == "COMPLETED" })
		}
	}

	r.sell("exchange", "unstarted", 81_000)
	r.Names["unstarted"] = at(r.call(r.buyer("shop", "unstarted"), "POST /p2p/order", object{"amountKrw": 81_000}), "code")
	r.Names["reserved link"] = at(r.call("shop", "POST /matching-links/reserve",
		object{"withdrawOrderCode": r.sell("exchange", "reserved", 82_000), "partnerUserId": "reserved"}), "code")
	r.Names["plain link"] = at(r.call("shop", "POST /matching-links", object{"partnerUserId": "linked", "amountKrw": 83_000, "expiresMinutes": 1440}), "code")
	r.Names["sale"] = r.sell("exchange", "on-sale", 500_000)
	r.sell("exchange", "paused", 84_000)
	r.call("exchange", "POST /members/paused/pause", nil)

	r.partner("advertiser", "1000", object{})
	r.sell("advertiser", "advertised", 90_000)
	terms := " /partners/" + r.Names["advertiser code"] + "/advertiser"
	r.call("operator", "PUT"+terms, object{"enabled": true, "chatId": "-200", "waitSeconds": 0, "partnerUserId": "shared"})
	await("the advertiser posts", func() bool { return r.call("operator", "GET"+terms, nil)["linkCode"] != nil })
}

// fallbacks has legs of the liquidity provider, and of a partner's own account.
func (r *recorder) fallbacks() {
	r.partner("desk", "", object{"lpEnabled": true, "feeBps": 30})
	_, leg := r.buy("desk", "lp-settled", 140_000)
	r.call("desk", leg+"/transfer-done", nil)
	r.control("POST /lp/trades/"+at(r.control("GET /lp/trades", nil), "items", 0, "escrowId")+"/complete", nil)
	r.buy("desk", "lp-created", 280_000)
	_, leg = r.buy("desk", "lp-reported", 420_000)
	r.call("desk", leg+"/transfer-done", nil)

	r.partner("direct", "", object{"fallbackAccount": object{"bankCode": "0004", "accountNumber": "94000112345678", "holderName": "(주)다이렉트"}})
	r.buy("direct", "own-account", 50_000)
}

// rulings are those that the release accepted and later rules forbid.
func (r *recorder) rulings() {
	r.partner("ruled", "5000", object{"feeBps": 10})
	r.sell("ruled", "ruled", 3_000_000)
	rule := func(path string, ruling object) { r.call("operator", "POST "+path+"/resolve", ruling) }
	for buyer, ruling := range map[string]object{
		"paid-a-tenth": {"resolution": "CONFIRM", "receivedKrw": 14_000, "memo": "일부만 입금"},
		"paid-nothing": {"resolution": "CONFIRM", "receivedKrw": 0},
		"over-refund":  {"resolution": "CANCEL", "receivedKrw": 50_000, "refundKrw": 5_000_000},
	} {
		_, leg := r.buy("ruled", buyer, 140_000)
		rule(r.open("ruled", leg, "disputes"), ruling)
	}
	for buyer, ruling := range map[string]object{
		"rejected-refund": {"resolution": "REJECTED", "refundKrw": 10_000},
		"no-refund":       {"resolution": "REFUNDED"},
	} {
		order, _ := r.buy("ruled", buyer, 140_000)
		r.call("ruled", order+"/cancel", nil)
		rule(r.open("ruled", order, "claims"), ruling)
	}
	order, leg := r.buy("ruled", "paid-twice", 140_000)
	dispute := r.open("ruled", leg, "disputes")
	rule(dispute, object{"resolution": "CANCEL", "refundKrw": 140_000})
	r.call("operator", "POST "+strings.Replace(dispute, "disputes", "refunds", 1)+"/paid", nil)
	rule(r.open("ruled", order, "claims"), object{"resolution": "SETTLED"})

	// The release debits before it credits, so this claim leaves an entry at −91.
	r.partner("negative", "109", object{})
	withdrawOrder := r.sell("negative", "own-seller", 140_000)
	order, _ = r.buy("negative", "own-buyer", 140_000)
	r.call("negative", order+"/cancel", nil)
	r.call("negative", "POST /p2p/withdraw-orders/"+withdrawOrder+"/cancel", nil)
	r.adjust("negative", "-100")
	rule(r.open("negative", order, "claims"), object{"resolution": "SETTLED"})
}

func (r *recorder) withdraw(partner, usdt string) (code string) {
	return at(r.call(partner, "POST /withdrawals", object{"address": tronAddress, "amount": usdt, "network": "TRON"}), "code")
}

func (r *recorder) custody() {
	r.control("PUT /chain", object{"mode": "manual"})
	for _, outcome := range []string{"confirm", "fail", ""} {
		code := r.withdraw("exchange", "25.5")
		await("the custodian has it", func() bool { return at(r.call("exchange", "GET /withdrawals/"+code, nil), "status") == "SUBMITTED" })
		if r.Names["submitted withdrawal"] = code; outcome != "" {
			r.control("POST /chain/withdrawals/"+code+"/"+outcome, nil)
		}
	}
	r.partner("frozen", "", object{})
	deposit := r.control("POST /chain/deposits", object{"partnerCode": r.Names["frozen code"], "amount": "50"})
	r.adjust("frozen", "-20")
	r.control("POST /chain/deposits/reverse", deposit)
}

// staff enrols an admin through the console's own forms.
func (r *recorder) staff() {
	browser := &http.Client{Jar: must(cookiejar.New(nil))}
	submit := func(path string, form url.Values) string {
		form.Set("once", secret.NewCode("form"))
		response, err := browser.Do(must(http.NewRequestWithContext(r.ctx, http.MethodPost, r.demo.URL+"/console"+path, strings.NewReader(form.Encode()))))
		check(err)
		defer response.Body.Close()
		page := must(io.ReadAll(response.Body))
		if response.StatusCode != http.StatusOK {
			granted(response.StatusCode, page)
		}
		return string(page)
	}
	oneTime := strings.TrimSpace(r.output(r.program, "operator", "create", "--login", "admin"))
	setUp := submit("/sign-in", url.Values{"login": {"admin"}, "password": {oneTime}})
	password, key := secret.NewCode("password"), regexp.MustCompile(`\b[A-Z2-7]{32}\b`).FindString(setUp)
	submit("/set-up", url.Values{"newPassword": {password}, "again": {password}, "code": {must(totp.GenerateCode(key, time.Now()))}})
	r.Names["admin password"], r.Names["admin authenticator"] = password, key
}

// leaveUnfinished starts work that the kill will interrupt. It is done by a partner of its own,
// after the replies are read, since the next process takes it up at once.
func (r *recorder) leaveUnfinished() {
	r.partner("interrupted", "1000", object{"lpEnabled": true})
	for service, mode := range map[string]string{"custodian": "down", "webhooks": "down", "telegram": "down", "lp": "hang"} {
		r.control("PUT /faults", object{"service": service, "mode": mode})
	}
	r.call("interrupted", "POST /webhook-endpoints", object{"url": r.demo.SandboxURL + "/webhooks/interrupted"})
	r.Names["pending withdrawal"] = r.withdraw("interrupted", "10")
	r.sell("interrupted", "notified-seller", 30_000)
	r.buy("interrupted", "notified", 30_000)
	time.Sleep(2 * time.Second)

	session := must(pgx.Connect(r.ctx, r.demo.DatabaseURL)) // it holds the lock until this program ends
	must(session.Exec(r.ctx, "SELECT pg_advisory_lock($1)", publisherLock))
	body := object{"partnerUserId": "matching", "payerName": payer, "amountKrw": 70_000}
	r.Names["matching"] = at(granted(r.send(r.demo.URL+partnerAPI, r.Names["interrupted"], "POST /p2p/deposit-orders", body, "async")), "code")
	body["partnerUserId"], body["matchWaitSeconds"] = "waiting", 600
	r.Names["waiting"] = at(r.call("interrupted", "POST /p2p/deposit-orders", body), "code")
	time.Sleep(time.Second)
}
