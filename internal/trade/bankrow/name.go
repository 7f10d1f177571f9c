package bankrow

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const honorific = "님"

// bankPrefixes are what banks and payment apps put before a sender's name, folded.
var bankPrefixes = strings.Fields(`
	토스 토스뱅크 토뱅 카카오 카카오뱅크 카카오페이 카뱅 카페 케이뱅크 케이 케뱅 네이버페이 페이코 오픈뱅킹
	국민 국민은행 신한 신한은행 우리 우리은행 하나 하나은행 농협 농협은행 기업 기업은행 산업 산업은행 수협 수협은행
	제일 제일은행 씨티 씨티은행 대구 대구은행 부산 부산은행 광주 광주은행 제주 제주은행 전북 전북은행 경남 경남은행
	새마을 새마을금고 신협 우체국 kb kb국민 nh nh농협 ibk ibk기업 sc sc제일 kdb im뱅크 mg toss`)

// words folds text, and splits it at everything that is not part of a letter or a digit.
func words(text string) []string {
	return strings.FieldsFunc(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text))), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) ||
			unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	})
}

func fold(name string) string { return strings.Join(words(name), "") }

// readings are the names that a bank's text may stand for. The text itself is always one, since a
// name may begin as a bank's does.
func readings(sender string) []string {
	parts := words(sender)
	text := strings.Join(parts, "")
	names := []string{text}
	for _, prefix := range bankPrefixes {
		rest, found := strings.CutPrefix(text, prefix)
		if !found || utf8.RuneCountInString(rest) < 2 {
			continue
		}
		// SCOTT is not SC's OTT: between Latin letters a prefix needs a gap after it.
		if parts[0] == prefix || prefix[len(prefix)-1] >= utf8.RuneSelf || rest[0] >= utf8.RuneSelf {
			names = append(names, rest)
		}
	}
	return names
}

// isPayer reports whether a reading of a bank's text names the payer. Banks cut names short, so it
// may be the start of the name, if it has at least prefixMin characters.
func isPayer(readings []string, payer string, prefixMin int) bool {
	for _, name := range readings {
		cutShort := utf8.RuneCountInString(name) >= prefixMin && strings.HasPrefix(payer, name)
		if payer != "" && (cutShort || name == payer || name == payer+honorific) {
			return true
		}
	}
	return false
}
