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

var formats = template.FuncMap{
	"won": money.FormatKRW, "usdt": usdt, "when": when, "span": span, "since": time.Since, "until": time.Until,
	"words": words, "tone": tone, "address": address, "bank": bank, "join": strings.Join,
	"networks": networkOptions, "roles": roleOptions, "banks": bankOptions, "orNone": orNone,
	"kb": func(bytes int64) int64 { return (bytes + 1023) / 1024 },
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

// span gives the two largest units of a length of time.
func span(d time.Duration) string {
	s := int64(d.Abs() / time.Second)
	switch {
	case s < 60:
		return fmt.Sprintf("%d s", s)
	case s < 3600:
		return fmt.Sprintf("%d min %d s", s/60, s%60)
	case s < 86400:
		return fmt.Sprintf("%d h %d min", s/3600, s%3600/60)
	default:
		return fmt.Sprintf("%d d %d h", s/86400, s%86400/3600)
	}
}

func plain(value any) string {
	if v := reflect.Indirect(reflect.ValueOf(value)); v.IsValid() {
		return fmt.Sprint(v.Interface())
	}
	return ""
}

var acronyms = map[string]bool{"LP": true, "P2P": true, "API": true, "TRON": true, "BSC": true, "ID": true}

// words turns a constant such as LP_DOWN into "LP down".
func words(constant any) string {
	parts := strings.Split(strings.ToUpper(plain(constant)), "_")
	for i, part := range parts {
		if !acronyms[part] {
			parts[i] = strings.ToLower(part)
		}
	}
	return capital(strings.Join(parts, " "))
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
	case "COMPLETED", "SETTLED", "CONFIRM", "CONFIRMED", "CREDITED", "DELIVERED", "ENABLED", "ACTIVE", "USED":
		return "good"
	case "DISPUTED", "FAILED", "CRITICAL", "OVERDUE", "GONE", "REVERSAL_SHORT", "FROZEN", "ERROR", "NAME_MISMATCH":
		return "bad"
	case "OPEN", "BANK_PENDING", "DEGRADED", "PARTIALLY_COMPLETED", "PAUSED", "INVITED", "REFUND_OWED":
		return "warn"
	case "PENDING", "MATCHING", "MATCHED", "PARTIALLY_MATCHED", "CREATED", "SUBMITTED", "REQUESTED", "WAITING":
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

var homes = map[string]string{"do": "/orders/", "wo": "/sales/", "dsp": "/cases/", "clm": "/cases/", "ptn": "/partners/", "whe": "/webhooks/"}

// address is the page of the thing with this code, or empty if it has none.
func address(code string) string {
	prefix, _, _ := strings.Cut(code, "_")
	if home, ok := homes[prefix]; ok {
		return root + home + url.PathEscape(code)
	}
	return ""
}

func bank(code string) string {
	known, _ := input.BankByCode(code)
	return cmp.Or(known.Korean, code)
}
