package input

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	minAccountDigits = 7
	maxAccountDigits = 16
)

// The reasons for which a bank account is refused.
var (
	ErrAccountDigits = errors.New("must have only digits, hyphens and spaces")
	ErrAccountLength = fmt.Errorf("must have %d to %d digits", minAccountDigits, maxAccountDigits)
	ErrUnknownBank   = errors.New("must be the three- or four-digit code of a Korean bank or securities firm, such as 004")
)

// Bank is a Korean institution that takes transfers.
type Bank struct {
	Code    string // four digits
	Korean  string
	English string
	CODEF   bool // whether CODEF can look up its deposits
}

var banks = []Bank{
	{"0002", "KDB산업은행", "Korea Development Bank", true},
	{"0003", "IBK기업은행", "Industrial Bank of Korea", true},
	{"0004", "KB국민은행", "KB Kookmin Bank", true},
	{"0005", "하나은행(구 외환)", "Hana Bank (former KEB)", false},
	{"0007", "수협은행", "Suhyup Bank", true},
	{"0011", "NH농협은행", "NH NongHyup Bank", true},
	{"0012", "지역농축협", "Local NongHyup", false},
	{"0020", "우리은행", "Woori Bank", true},
	{"0023", "SC제일은행", "Standard Chartered Korea", true},
	{"0027", "한국씨티은행", "Citibank Korea", true},
	{"0031", "iM뱅크", "iM Bank", true},
	{"0032", "부산은행", "Busan Bank", true},
	{"0034", "광주은행", "Kwangju Bank", true},
	{"0035", "제주은행", "Jeju Bank", true},
	{"0037", "전북은행", "Jeonbuk Bank", true},
	{"0039", "경남은행", "Kyongnam Bank", true},
	{"0045", "새마을금고", "MG Community Credit Cooperatives", true},
	{"0048", "신협", "Shinhyup Credit Union", true},
	{"0050", "저축은행", "Savings Bank", false},
	{"0054", "HSBC은행", "HSBC", false},
	{"0064", "산림조합", "Forestry Cooperative", false},
	{"0071", "우체국", "Korea Post", true},
	{"0081", "하나은행", "Hana Bank", true},
	{"0088", "신한은행", "Shinhan Bank", true},
	{"0089", "케이뱅크", "Kbank", true},
	{"0090", "카카오뱅크", "KakaoBank", false},
	{"0092", "토스뱅크", "Toss Bank", false},
	{"0209", "유안타증권", "Yuanta Securities", false},
	{"0218", "KB증권", "KB Securities", false},
	{"0224", "BNK투자증권", "BNK Securities", false},
	{"0225", "IBK투자증권", "IBK Securities", false},
	{"0227", "다올투자증권", "Daol Securities", false},
	{"0238", "미래에셋증권", "Mirae Asset Securities", false},
	{"0240", "삼성증권", "Samsung Securities", false},
	{"0243", "한국투자증권", "Korea Investment & Securities", false},
	{"0247", "NH투자증권", "NH Investment & Securities", false},
	{"0261", "교보증권", "Kyobo Securities", false},
	{"0262", "iM증권", "iM Securities", false},
	{"0263", "현대차증권", "Hyundai Motor Securities", false},
	{"0264", "키움증권", "Kiwoom Securities", false},
	{"0265", "LS증권", "LS Securities", false},
	{"0266", "SK증권", "SK Securities", false},
	{"0267", "대신증권", "Daishin Securities", false},
	{"0269", "한화투자증권", "Hanwha Investment & Securities", false},
	{"0270", "하나증권", "Hana Securities", false},
	{"0271", "토스증권", "Toss Securities", false},
	{"0278", "신한투자증권", "Shinhan Securities", false},
	{"0279", "DB증권", "DB Securities", false},
	{"0280", "유진투자증권", "Eugene Investment & Securities", false},
	{"0287", "메리츠증권", "Meritz Securities", false},
	{"0288", "카카오페이증권", "Kakao Pay Securities", false},
	{"0290", "부국증권", "Bookook Securities", false},
	{"0291", "신영증권", "Shinyoung Securities", false},
	{"0292", "케이프투자증권", "Cape Investment & Securities", false},
	{"0294", "우리투자증권", "Woori Investment Securities", false},
}

// Banks lists the known banks in order of code.
func Banks() []Bank { return slices.Clone(banks) }

// BankByCode finds a bank by its four digits.
func BankByCode(code string) (Bank, bool) {
	i := slices.IndexFunc(banks, func(b Bank) bool { return b.Code == code })
	if i < 0 {
		return Bank{}, false
	}
	return banks[i], true
}

// BankCode returns the four-digit code of a known bank. People write three as often.
func BankCode(s string) (string, error) {
	s = compact(s)
	if s == "" {
		return "", ErrEmpty
	}
	if len(s) == 3 {
		s = "0" + s
	}
	if _, known := BankByCode(s); !known {
		return "", ErrUnknownBank
	}
	return s, nil
}

// AccountNumber returns the digits of an account number. Dots are refused, not
// dropped: a spreadsheet's "1101234567.0" would become someone else's account.
func AccountNumber(s string) (string, error) {
	s = drop(compact(s), func(r rune) bool { return unicode.Is(unicode.Dash, r) })
	switch {
	case s == "":
		return "", ErrEmpty
	case strings.Trim(s, "0123456789") != "":
		return "", ErrAccountDigits
	case len(s) < minAccountDigits || len(s) > maxAccountDigits:
		return "", ErrAccountLength
	}
	return s, nil
}

// compact narrows full-width characters and drops everything blank.
func compact(s string) string { return drop(width.Fold.String(s), blank) }
