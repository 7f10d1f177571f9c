package notify

import (
	"encoding/json"
	"fmt"

	"dari/db"
	"dari/internal/money"
	"dari/internal/remote/telegram"
	"dari/internal/view"
)

// A writer makes a message's HTML from an event's data.
type writer func(data []byte) (string, error)

func from[T any](write func(T) string) writer {
	return func(data []byte) (string, error) {
		var object T
		if err := json.Unmarshal(data, &object); err != nil {
			return "", err
		}
		return write(object), nil
	}
}

func message(headline, body string) string { return "<b>" + headline + "</b>\n" + body }

// aboutCard shows the one transfer that the seller should look for, and then the advice.
func aboutCard(headline string, advice func(view.Leg) string) writer {
	return from(func(l view.Leg) string {
		return message(headline, fmt.Sprintf("금액: %s원\n보내는 분: %s\n%s", money.FormatKRW(l.CardAmountKRW), telegram.Escape(l.PayerName), advice(l)))
	})
}

func say(advice string) func(view.Leg) string { return func(view.Leg) string { return advice } }

func confirmBy(l view.Leg) string {
	return "은행 앱에서 입금을 직접 확인한 뒤, " + telegram.Clock(*l.ConfirmDueAt) + "까지 판매 페이지에서 입금 확인을 눌러 주세요."
}

const notComing = "이 입금은 더 기다리지 않아도 돼요. 그래도 돈이 들어오면 쓰지 말고 고객센터에 알려 주세요."

var accountChanged = message("입금받을 계좌가 바뀌었어요", "직접 바꾼 것이 아니라면 판매 페이지에서 판매를 멈추고 바로 고객센터에 알려 주세요.")

var forSeller = map[view.EventType]writer{
	view.MemberAccountChanged: from(func(view.AccountChange) string { return accountChanged }),
	view.LegCreated: aboutCard("구매자가 정해졌어요", func(l view.Leg) string {
		return telegram.Clock(*l.TransferDueAt) + "까지 입금될 예정이에요."
	}),
	view.LegReported: aboutCard("구매자가 돈을 보냈다고 알렸어요", func(l view.Leg) string {
		if l.Status != db.LegStatusBANKPENDING { // disputed already, so no clock is running
			return "은행 앱에서 입금을 직접 확인해 주세요."
		}
		return confirmBy(l)
	}),
	view.LegReminder: aboutCard("입금 확인을 기다리고 있어요", confirmBy),
	view.LegExpiring: aboutCard("입금 기한이 2분 남았어요",
		say("이미 돈이 들어왔다면 지금 판매 페이지에서 입금 확인을 눌러 주세요. 기한이 지나면 이 거래는 끝나요.")),
	view.LegCheckByHand: aboutCard("입금을 직접 확인해 주세요", func(l view.Leg) string {
		why := "지금은 은행 조회가 되지 않아요."
		if l.CheckByHand == "AMBIGUOUS" {
			why = "비슷한 입금이 있지만 이 거래의 것인지 알 수 없어요."
		}
		return why + " 은행 앱에서 입금을 확인한 뒤 판매 페이지에서 입금 확인을 눌러 주세요."
	}),
	view.LegDisputed: aboutCard("분쟁이 열렸어요",
		say("돈이 들어왔다면 판매 페이지에서 입금 확인을 눌러 주세요. 들어오지 않았다면 거래 내역을 올려 주세요. 운영자가 살펴볼게요.")),
	view.LegCancelled: aboutCard("거래가 취소됐어요", say(notComing)),
	view.LegFailed:    aboutCard("입금 기한이 지나 거래가 끝났어요", say(notComing)),
	view.MemberTelegramLinked: from(func(m view.Member) string {
		return message("알림이 연결됐어요", telegram.Escape(m.Name)+" 님의 판매 소식을 여기로 보내 드릴게요.")
	}),
	view.MemberPaused: from(func(view.Member) string {
		return message("판매가 일시 중지됐어요", "새 구매자는 연결되지 않고, 진행 중인 거래는 그대로 이어져요. 계속 팔려면 판매 페이지에서 다시 시작해 주세요.")
	}),
	view.MemberBankLoginFailed: from(func(view.Member) string {
		return message("은행 연결이 끊겼어요", "은행에 로그인할 수 없어 입금을 자동으로 확인하지 못해요. 판매 페이지에서 은행을 다시 연결할 때까지는 입금을 직접 확인해 주세요.")
	}),
}

var sources = map[db.CaseSource]string{
	db.CaseSourceBUYER:          "구매자 신청",
	db.CaseSourceSELLER:         "판매자 신청",
	db.CaseSourceBANKCHECK:      "은행 조회 결과",
	db.CaseSourceCONFIRMTIMEOUT: "입금 확인 기한 지남",
	db.CaseSourceEXPIRY:         "송금 기한 지남",
	db.CaseSourceLP:             "유동성 공급자",
	db.CaseSourceOPERATOR:       "운영자 접수",
}

func aboutCase(headline string) writer {
	return from(func(c view.Case) string {
		return message(headline, fmt.Sprintf("금액: %s원\n계기: %s\n주문: <code>%s</code>", money.FormatKRW(c.AmountKRW), sources[c.Source], c.DepositOrderCode))
	})
}

var forOperator = map[view.EventType]writer{
	view.DisputeOpened:     aboutCase("새 분쟁"),
	view.ClaimOpened:       aboutCase("새 입금 청구"),
	view.FraudReportOpened: aboutCase("새 사기 신고"),
	view.AlertRaised: from(func(a view.Alert) string {
		// The precision keeps any alert within a message's length.
		body := telegram.Escape(fmt.Sprintf("%.1500s", a.Message))
		if a.Subject != "" {
			body += "\n<code>" + telegram.Escape(a.Subject) + "</code>"
		}
		return message("경보: "+string(a.Kind), body)
	}),
}
