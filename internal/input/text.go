// Package input cleans input as people type and paste it. Each function returns
// the one form that Dari stores, or an error that names the cause. An error
// reads well after a field's name and never repeats the value.
package input

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	maxNameRunes = 60
	maxIDBytes   = 128
)

// Seoul is Korean time, which has no daylight saving and so needs no zone database.
var Seoul = time.FixedZone("KST", 9*60*60)

// The reasons for which any kind of text is refused.
var (
	ErrEmpty    = errors.New("must not be empty")
	ErrEncoding = errors.New("has broken characters; send it as UTF-8")
	ErrControl  = errors.New("must not contain control characters")
	ErrTooLong  = errors.New("is too long")
)

// Name cleans the name of a person or a business: one line, in NFKC, with
// single spaces and nothing invisible.
func Name(s string) (string, error) {
	if err := readable(s, "\t\r\n"); err != nil {
		return "", err
	}
	s = strings.Join(strings.Fields(norm.NFKC.String(drop(s, invisible))), " ")
	if s == "" {
		return "", ErrEmpty
	}
	return atMost(s, maxNameRunes)
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text cleans free text, which may be empty or have several lines.
func Text(s string, maxRunes int) (string, error) {
	if err := readable(s, "\t\r\n"); err != nil {
		return "", err
	}
	return atMost(strings.TrimSpace(norm.NFC.String(newlines.Replace(drop(s, reorders)))), maxRunes)
}

// ID cleans an identifier that a partner chose. Only its ends are trimmed: two
// ids that differ in any other way may well be two people.
func ID(s string) (string, error) {
	s = strings.TrimFunc(s, blank)
	if err := readable(s, ""); err != nil {
		return "", err
	}
	switch {
	case s == "":
		return "", ErrEmpty
	case len(s) > maxIDBytes:
		return "", fmt.Errorf("%w: at most %d bytes", ErrTooLong, maxIDBytes)
	}
	return s, nil
}

// Blank reports whether there is nothing to see in a text.
func Blank(s string) bool { return strings.TrimFunc(s, blank) == "" }

// MaskName hides all but the ends of a name, as in 김*수. A name of one or two
// letters loses its last.
func MaskName(name string) string {
	letters := []rune(norm.NFC.String(name))
	switch n := len(letters); n {
	case 0:
		return ""
	case 1, 2:
		return string(letters[:n-1]) + "*"
	default:
		return string(letters[0]) + strings.Repeat("*", n-2) + string(letters[n-1])
	}
}

// readable refuses U+FFFD too, because a JSON decoder has by now put it in
// place of any bytes that were not UTF-8.
func readable(s, allowedControls string) error {
	for _, r := range s {
		switch {
		case r == utf8.RuneError:
			return ErrEncoding
		case unicode.IsControl(r) && !strings.ContainsRune(allowedControls, r):
			return ErrControl
		}
	}
	return nil
}

func atMost(s string, maxRunes int) (string, error) {
	if utf8.RuneCountInString(s) > maxRunes {
		return "", fmt.Errorf("%w: at most %d characters", ErrTooLong, maxRunes)
	}
	return s, nil
}

func drop(s string, unwanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if unwanted(r) {
			return -1
		}
		return r
	}, s)
}

// invisible covers zero-width characters, direction marks and the Hangul fillers.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// reorders covers the marks that make text display in another order than it is stored.
func reorders(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }

func blank(r rune) bool { return unicode.IsSpace(r) || invisible(r) }
