package pages

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"reflect"
	"sync"
	"time"

	"dari/internal/http/web"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/trade"
)

var (
	//go:embed record
	recordFiles embed.FS
	//go:embed record.html
	recordText string

	recordSite = sync.OnceValue(func() *Site { return NewSite("record", "/records/static", "http/pages", recordFiles) })

	// A record is for a Korean bank or the police, so it has one language.
	recordPage = template.Must(template.New("").Funcs(template.FuncMap{
		"own":  func(asset string) bool { return path.Base(path.Dir(asset)) == "record" },
		"word": recordWord,
		"won":  money.FormatKRW,
		"when": func(t time.Time) string { return t.In(input.Seoul).Format(time.DateTime) },
		"bank": func(code string) string { bank, _ := input.BankByCode(code); return bank.Korean },
	}).Parse(recordText))
)

var recordWords = map[string]string{
	"OFFERED": "판매 주문 접수", "MATCHED": "구매자 연결", "ACCOUNT_SHOWN": "구매자에게 계좌 안내", "REPORTED": "구매자가 송금했다고 알림",
	"SETTLED": "입금 확인, USDT 이전", "CANCELLED": "거래 취소", "FAILED": "송금 기한 만료",
	"CASE_OPENED": "접수", "CASE_ENDED": "처리 결과", "REFUND_PAID": "환불 완료",

	"detail.PAYEE": "판매자 측이 확인", "detail.BANK": "은행 조회로 확인", "detail.RULING": "운영자가 판정",
	"detail.DISPUTE": "분쟁", "detail.CLAIM": "입금 청구", "detail.FRAUD_REPORT": "사기 신고",
	"detail.CONFIRM": "입금 인정", "detail.CANCEL": "거래 취소", "detail.SETTLED": "입금 인정, USDT 이전", "detail.REFUNDED": "환불 결정",
	"detail.REJECTED": "청구 기각", "detail.RETURNED": "USDT를 판매자 측에 반환", "detail.DISMISSED": "신고 기각",

	"HOLDER": "은행이 알려 준 예금주명", "SENDER_TEXT": "보낸 분이 직접 적을 수 있는 표시", "FEED": "사업자가 전달한 내역",
}

// recordWord words a constant. One that has no words yet is shown as it is.
func recordWord(constant any) string {
	key := fmt.Sprint(reflect.Indirect(reflect.ValueOf(constant)))
	return cmp.Or(recordWords[key], key)
}

// MountRecords adds the printable trade records to mux.
func MountRecords(mux *http.ServeMux, guard *web.Guard, market *trade.Service) {
	site := recordSite()
	mux.Handle(site.Assets())
	mux.Handle("GET /records/{token}", guard.Public(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var page bytes.Buffer
		record, err := market.OpenTradeRecord(r.Context(), r.PathValue("token"))
		if err == nil {
			err = recordPage.Execute(&page, map[string]any{"Site": site, "Record": record})
		}
		status := http.StatusOK
		if err != nil {
			status = web.NewProblem(w, err).Status
			page.Reset()
			_ = recordPage.Execute(&page, map[string]any{"Site": site})
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", policy+"'none'")
		w.WriteHeader(status)
		_, _ = page.WriteTo(w)
	})))
}
