package api

import (
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const (
	sampleCode    = "_q7m2kx4vbn6hj3dt5wzr2cyf4a"
	sampleAddress = "0x52908400098527886E0F7030069857D2E4169EE7"
	sampleToken   = "eyJyIjoiYnV5ZXIifQ.c2lnbmF0dXJl"
)

// examples are for the fields that have no example tag, so that a name reads alike wherever it
// appears. A key is Schema.field or field, or else the last word of a field's name.
var examples = map[string]any{
	"Krw": 150_000, "Seconds": 600, "Minutes": 30, "Bps": 100, "Ms": 42, "Id": "user-2001",

	"depositOrderCode": "do" + sampleCode, "orderCode": "do" + sampleCode, "withdrawOrderCode": "wo" + sampleCode,
	"legCode": "leg" + sampleCode, "cardCode": "leg" + sampleCode, "linkCode": "lnk" + sampleCode,
	"partnerCode": "ptn" + sampleCode, "parentCode": "ptn" + sampleCode, "endpointCode": "whe" + sampleCode,
	"disputeCode": "dsp" + sampleCode, "claimCode": "clm" + sampleCode, "subject": "ptn" + sampleCode,
	"ActiveOrder.code": "do" + sampleCode, "BuyerOrder.code": "do" + sampleCode, "Card.code": "leg" + sampleCode,
	"Alert.code": "alr" + sampleCode, "Key.code": "key" + sampleCode, "OperatorToken.code": "tok" + sampleCode,
	"LedgerEntry.code": "adj" + sampleCode, "LedgerEntry.id": 1042, "LinkTerms.code": "lnk" + sampleCode,

	"apiKey": "dari_key" + sampleCode, "OperatorToken.token": "dari_op" + sampleCode, "hint": "yf4a", "password": "********",
	"token": sampleToken, "secret": "whsec_ZXhhbXBsZSBzZWNyZXQ=", "requestId": "Q7M2KX4VBN6HJ3DT5WZR2CYF4A",

	"widgetUrl": "https://dari.example/widgets/p2p/order/do" + sampleCode + "#" + sampleToken,
	"Link.url":  "https://dari.example/widgets/matching-links/lnk" + sampleCode, "PageToken.url": "https://dari.example/seller#" + sampleToken,
	"consoleUrl": "https://dari.example/console", "signInUrl": "https://shop.example/sign-in", "url": "https://shop.example/hooks/dari",

	"name": "한빛상점", "partnerName": "한빛상점", "payerName": "김민수", "title": "USDT 충전", "partnerReference": "order-8841",
	"sellerUserId": "user-1001", "telegramChatId": "123456789", "chatId": "-1001234567890", "operatorChatId": "-1001234567890",
	"reason": "Reported as fraud", "memo": "The bank's statement shows the transfer.", "ruledBy": "operator:back office",
	"description": "Production", "message": "A dispute is overdue, and waits for a ruling.", "detail": "feeBps",
	"Violation.detail": "held is 5.000000, and open orders hold 4.000000",
	"error":            "the endpoint answered 503", "lastError": "the bot is not in the chat", "failureReason": "The address is not allowed.",
	"txHash": "9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e", "logIndex": 0,

	"WalletTransfer.from": sampleAddress, "WalletTransfer.to": sampleAddress, "block": 68_204_117, "afterBlock": 68_204_117,
	"withdrawalCode": "wd" + sampleCode, "depositCode": "dep" + sampleCode, "By": "operator:back office",
	"paymentUri":    "ethereum:0xc2132d05d31c914a87c6611c10748aeb04b58e8f@137/transfer?address=" + sampleAddress + "&uint256=250000000",
	"Approval.note": "The partner has asked for this in writing.", "Days": 365,
	"minRate": "1380", "amountUsdt": "250", "doubted": "5755", "resumeCursor": "MTA0Mg",

	"nextCursor": "MTA0Mg", "version": 3, "attempts": 1, "httpStatus": 200, "checks": 30, "entries": 128,
	"used": 12, "expired": 3, "cancelled": 1, "times": 2, "minKrw": 10_000, "maxKrw": 10_000_000,
	"abandonLimit": 3, "maxLegs": 3, "namePrefixMin": 4, "keyRequestsPerSecond": 1000, "publicRequestsPerSecond": 50,
	"minLegKrw": 1000, "minOrderKrw": 10_000, "maxDepositKrw": 10_000_000, "maxWithdrawKrw": 100_000_000, "buyerDailyKrw": 50_000_000,
	"partnerLegKrw": 0, "releasedKrw": 0, "fixedRate": "1400", "rate": "1400", "withdrawalFee": "1.000000",
	"lpTimeoutSeconds": 8, "lpPollSeconds": 15, "bankPollSeconds": 15, "claimTimeoutSeconds": 30,
}

// wholeExamples are for the requests that would be refused, or do too much, if they had every field.
var wholeExamples = map[string]map[string]any{
	"NewWithdrawOrder": {"partnerUserId": "user-1001", "amountKrw": 500_000, "partnerReference": "sale-2207"},
	"Explanation":      {"reason": "Sent to the exchange without an announcement"},
	"SettingsPatch":    {"transferSeconds": 1200},
	"NewKey":           {"name": "back office", "scopes": []string{"read", "trade"}},
	"NewBankDeposit": {
		"id": "tx-20260302-0042", "bankCode": "0088", "accountNumber": "110-555-012345", "amountKrw": 150_000, "payerName": "김민수",
		"at": "2026-03-02T14:55:00+09:00",
	},
	"NewPartner": {"name": "한빛상점", "feeBps": 30, "allowedOrigins": []string{"https://shop.example"}},
}

func addExamples(schemas huma.Registry) {
	for owner, schema := range schemas.Map() {
		if example, ok := wholeExamples[owner]; ok {
			schema.Examples = []any{example}
		}
		for name, field := range schema.Properties {
			lastWord := name[max(0, strings.LastIndexFunc(name, func(r rune) bool { return r < 'a' })):]
			for _, key := range []string{owner + "." + name, name, lastWord} {
				if example, ok := examples[key]; ok && field.Examples == nil && field.Enum == nil && field.Ref == "" {
					field.Examples = []any{example}
				}
			}
		}
	}
}
