package console

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"reflect"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"dari/internal/input"
	"dari/internal/money"
)

// formats are the functions that templates may call.
func (s *speaker) formats() template.FuncMap {
	return template.FuncMap{
		"t": s.T, "words": s.words, "reword": s.reword, "span": s.span, "bank": s.bank,
		"networks": s.networkOptions, "roles": s.roleOptions, "banks": s.bankOptions, "orNone": s.orNone,
		"won": money.FormatKRW, "usdt": usdt, "when": when, "since": time.Since, "until": time.Until,
		"tone": tone, "address": address, "person": personAddress, "plain": plain, "join": strings.Join, "asset": assetURL,
		"actorName": actorName,
		"kb":        func(bytes int64) int64 { return (bytes + 1023) / 1024 },
	}
}

// usdt separates the thousands and keeps all six decimals.
func usdt(amount money.USDT) string {
	digits, negative := strings.CutPrefix(amount.String(), "-")
	_, decimals, _ := strings.Cut(digits, ".")
	text := money.FormatKRW(max(int64(amount), -int64(amount))/1_000_000) + "." + decimals
	if negative {
		return "-" + text
	}
	return text
}

func when(t time.Time) string { return t.In(input.Seoul).Format(time.DateTime) }

func plain(value any) string {
	if v := reflect.Indirect(reflect.ValueOf(value)); v.IsValid() {
		return fmt.Sprint(v.Interface())
	}
	return ""
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return capital(strings.TrimSuffix(text, ".")) + "."
}

// tone colours a status. The word beside the colour always says the same.
func tone(status any) string {
	switch plain(status) {
	case "APPROVED", "COMPLETE", "COMPLETED", "SETTLED", "CONFIRM", "CONFIRMED", "CREDITED", "DELIVERED", "ENABLED", "ACTIVE", "USED", "TRUSTED":
		return "good"
	case "BLOCKED", "COOLING_DOWN", "COMPROMISED", "DISPUTED", "FAILED", "UNEXPLAINED", "FAILING", "CRITICAL", "OVERDUE", "GONE", "REVERSAL_SHORT", "FROZEN", "ERROR", "NAME_MISMATCH":
		return "bad"
	case "APPROVAL_WAITING", "OPEN", "BANK_PENDING", "AWAITING_APPROVAL", "DEGRADED", "PARTIALLY_COMPLETED", "PAUSED", "INVITED", "REFUND_OWED", "PARTIAL", "UNDER_REVIEW":
		return "warn"
	case "PENDING", "INCOMING", "MATCHING", "MATCHED", "PARTIALLY_MATCHED", "CREATED", "SUBMITTED", "REQUESTED", "WAITING":
		return "live"
	default:
		return "quiet"
	}
}

// short is enough of a code to tell it from its neighbours.
func short(code string) string {
	if end := strings.IndexByte(code, '_') + 9; end < len(code) && end > 9 {
		return code[:end]
	}
	return code
}

var homes = map[string]string{"apr": "/approvals/", "do": "/orders/", "wo": "/withdraw-orders/", "dsp": "/cases/", "clm": "/cases/", "frd": "/cases/", "leg": "/legs/", "ptn": "/partners/", "whe": "/webhooks/"}

// address is the page of the thing with this code, or empty if it has none.
func address(code string) string {
	prefix, _, _ := strings.Cut(code, "_")
	if home, ok := homes[prefix]; ok {
		return root + home + url.PathEscape(code)
	}
	return ""
}

func (s *speaker) bank(code string) string {
	known, _ := input.BankByCode(code)
	return cmp.Or([2]string{known.Korean, known.English}[s.column], code)
}
