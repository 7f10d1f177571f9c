package input

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

// The reasons for which the further fields of a bank login are refused. A bank counts each wrong try against the holder.
var (
	ErrBirthDate       = errors.New("must be a date of six or eight digits, such as 900101")
	ErrAccountPassword = errors.New("must have 4 to 8 digits")
)

// BirthDate returns the digits of a date, with its century if that was given.
func BirthDate(s string) (string, error) {
	parts := strings.FieldsFunc(width.Fold.String(s), func(r rune) bool {
		return blank(r) || strings.ContainsRune("./년월일", r) || unicode.Is(unicode.Dash, r)
	})
	if s = strings.Join(parts, ""); len(parts) == 3 { // run together, 2001.2.3 would read as January 23, 2020
		s = fmt.Sprintf("%s%02s%02s", parts[0], parts[1], parts[2])
	} else if len(parts) != 1 {
		return "", ErrBirthDate
	}
	layout, known := map[int]string{6: "060102", 8: "20060102"}[len(s)]
	if _, err := time.Parse(layout, s); !known || err != nil {
		return "", ErrBirthDate
	}
	return s, nil
}

// AccountPassword returns the digits of the short password that a bank account has.
func AccountPassword(s string) (string, error) {
	s = compact(s)
	if len(s) < 4 || len(s) > 8 || strings.Trim(s, "0123456789") != "" {
		return "", ErrAccountPassword
	}
	return s, nil
}
