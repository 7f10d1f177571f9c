package bankrow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const honorific = "님"

// bankNames are what banks and payment apps put beside a sender's name, or in its place, folded.
var bankNames = strings.Fields(`
	토스 토스뱅크 토스페이 토뱅 카카오 카카오뱅크 카카오페이 카뱅 카페 케이뱅크 케이 케뱅 네이버 네이버페이 페이코 삼성페이 오픈뱅킹
	비바리퍼블리카 네이버파이낸셜
	국민 국민은행 신한 신한은행 우리 우리은행 하나 하나은행 농협 농협은행 기업 기업은행 산업 산업은행 수협 수협은행
	제일 제일은행 씨티 씨티은행 대구 대구은행 부산 부산은행 광주 광주은행 제주 제주은행 전북 전북은행 경남 경남은행
	새마을 새마을금고 신협 우체국 kb kb국민 kb국민은행 nh nh농협 nh농협은행 ibk ibk기업 ibk기업은행 sc sc제일 sc제일은행 kdb im뱅크 mg
	toss tossbank tosspay kakao kakaobank kakaopay kbank naver naverpay payco kookmin shinhan woori nonghyup`)

// corporateWords say what kind of body a payer is, and not which.
var corporateWords = strings.Fields(`
	주식회사 유한회사 유한책임회사 합자회사 합명회사 사단법인 재단법인 농업회사법인 영농조합법인 협동조합 회사 법인 주 유 사 재
	co company corp corporation inc incorporated ltd limited llc`)

// genericWords name nobody in particular.
var genericWords = slices.Concat(bankNames, corporateWords, strings.Fields(`은행 뱅크 증권 페이 저축은행 bank pay`))

// words folds text, and splits it at everything that is not part of a letter or a digit.
func words(text string) []string {
	return strings.FieldsFunc(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text))), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) ||
			unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	})
}

func fold(name string) string { return strings.Join(words(name), "") }

// readings are the names that a bank's text may stand for. The text itself is always one, since a
// name may begin or end as a bank's does.
func readings(sender string) []string {
	names := withoutBankPrefix(sender)
	text := norm.NFKC.String(sender)
	if open := strings.LastIndexAny(text, "(["); open > 0 {
		// The bank may have cut the text short inside the brackets.
		inside := fold(text[open:])
		cut := !strings.ContainsAny(text[open:], ")]")
		if slices.ContainsFunc(bankNames, func(bank string) bool { return bank == inside || (cut && strings.HasPrefix(bank, inside)) }) {
			names = append(names, withoutBankPrefix(text[:open])...)
		}
	}
	return names
}

func withoutBankPrefix(sender string) []string {
	parts := words(sender)
	text := strings.Join(parts, "")
	names := []string{text}
	for _, prefix := range bankNames {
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

// payer is a payer's name, ready to be compared.
type payer struct {
	name string
	// shortest is the least length, in bytes, at which a start of the name still names the payer.
	shortest int
	// generic is set if the name has nothing but generic words, as anybody's deposit through an app may.
	generic bool
}

// newPayer counts prefixMin in syllables. Generic words count for nothing, and a Latin letter or a digit for half.
func newPayer(name string, prefixMin int) payer {
	parts := words(name)
	p := payer{name: strings.Join(parts, "")}
	p.shortest = len(p.name)
	generic, halves := genericBytes(parts), 0
	for i, r := range p.name {
		if generic[i] {
			continue
		}
		if halves++; unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			halves++
		}
		if halves >= 2*prefixMin {
			p.shortest = i + utf8.RuneLen(r)
			break
		}
	}
	p.generic = halves == 0
	return p
}

// genericBytes marks the bytes of the joined words that belong to generic ones. Korean is written with or
// without spaces, so its words count anywhere. Latin words and single syllables count only on their own.
func genericBytes(parts []string) []bool {
	text := strings.Join(parts, "")
	marked := make([]bool, len(text))
	mark := func(at int, word string) { copy(marked[at:], slices.Repeat([]bool{true}, len(word))) }
	at := 0
	for _, part := range parts {
		if slices.Contains(genericWords, part) {
			mark(at, part)
		}
		at += len(part)
	}
	for _, word := range genericWords {
		if letters := utf8.RuneCountInString(word); letters == 1 || letters == len(word) || !strings.Contains(text, word) {
			continue
		}
		for at := range text {
			if strings.HasPrefix(text[at:], word) {
				mark(at, word)
			}
		}
	}
	return marked
}

// is reports whether a reading of a bank's text is the payer's name. Banks cut names short, so it
// may be the start of the name.
func (p payer) is(readings []string) bool {
	return p.name != "" && slices.ContainsFunc(readings, func(name string) bool {
		return name == p.name+honorific || (len(name) >= p.shortest && strings.HasPrefix(p.name, name))
	})
}

// IsHolder reports whether the holder's name that a bank shows for an account can be this person's or
// company's. Banks may leave it empty, mask it as 홍*동, cut it short, or add a trade name in brackets.
func IsHolder(shown, name string) bool {
	const prefixMin = 4
	want := []rune(fold(ownName(name)))
	var letters []rune
	for i, part := range strings.Split(ownName(shown), "*") {
		if i > 0 { // a masked letter is whatever it should be, if the name is that long
			letters = append(letters, append(slices.Clip(want), '*')[min(len(letters), len(want))])
		}
		letters = append(letters, []rune(fold(part))...)
	}
	return len(letters) == 0 || newPayer(string(want), prefixMin).is([]string{string(letters)})
}

var corporateForms = strings.NewReplacer("(주)", "", "주식회사", "", "(유)", "", "유한회사", "")

// ownName drops a company's form, and anything in brackets after the name.
func ownName(text string) string {
	text = strings.TrimSpace(corporateForms.Replace(norm.NFKC.String(text)))
	if open := strings.IndexByte(text, '('); open > 0 {
		return text[:open]
	}
	return text
}
