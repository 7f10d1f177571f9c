package notify

import (
	"fmt"

	"dari/db"
	"dari/internal/money"
	"dari/internal/remote/telegram"
	"dari/internal/view"
)

var endings = map[db.LinkStatus]string{
	db.LinkStatusUSED:      "구매자가 정해져 마감됐어요",
	db.LinkStatusEXPIRED:   "시간이 지나 만료됐어요",
	db.LinkStatusCANCELLED: "취소됐어요",
}

func postText(link view.Link) string {
	return fmt.Sprintf("<b>USDT 판매자가 기다리고 있어요</b>\n%s\n%s까지, 먼저 신청한 한 분이 살 수 있어요.\n\n%s",
		advertisementText(link), telegram.Clock(link.ExpiresAt), telegram.Escape(link.URL))
}

// endedText leaves the address out, so that nobody opens it in vain.
func endedText(link view.Link) string {
	return fmt.Sprintf("<b>%s</b>\n<s>%s</s>", endings[link.Status], advertisementText(link))
}

func advertisementText(link view.Link) string {
	return fmt.Sprintf("금액: %s원\n판매자: %s\n네트워크: %s", money.FormatKRW(*link.AmountKRW), telegram.Escape(link.SellerName), link.Network)
}
