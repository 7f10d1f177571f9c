// Package view has the types that each audience is shown. REST replies, pages, streams, events and
// the OpenAPI document all use them, so a field that is not here cannot leak.
package view

import (
	"encoding/base64"
	"math"
	"strconv"

	"dari/internal/fault"
)

// Account is a Korean bank account.
type Account struct {
	BankCode      string `json:"bankCode" doc:"The bank's four-digit code; three digits are accepted." example:"0088"`
	AccountNumber string `json:"accountNumber" doc:"Digits only in replies; hyphens and spaces are accepted." example:"110123456789"`
	HolderName    string `json:"holderName" example:"홍길동"`
}

// List is one page of a longer list.
type List[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"nextCursor" doc:"Pass it as cursor for the next page. Null on the last page."`
}

// Page asks for part of a list.
type Page struct {
	Limit  int32  `query:"limit" minimum:"1" maximum:"500" default:"100"`
	Cursor string `query:"cursor" maxLength:"200" doc:"The nextCursor of the page before."`
}

// MaxLimit is the largest page.
const MaxLimit = 500

// Cut makes one page of a whole list. Its cursors count items, and a page with no limit has all that are left.
func (l *List[T]) Cut(p Page) error {
	skip, err := p.After()
	if err != nil {
		return err
	}
	l.Items = l.Items[min(skip, int64(len(l.Items))):]
	if p.Limit > 0 && len(l.Items) > int(p.Limit) {
		l.Items, l.NextCursor = l.Items[:p.Limit], new(Cursor(skip+int64(p.Limit)))
	}
	return nil
}

// After is the id that an oldest-first page follows.
func (p Page) After() (int64, error) { return p.position(0) }

// Before is the id that a newest-first page follows.
func (p Page) Before() (int64, error) { return p.position(math.MaxInt64) }

func (p Page) position(start int64) (int64, error) {
	if p.Cursor == "" {
		return start, nil
	}
	text, err := base64.RawURLEncoding.DecodeString(p.Cursor)
	id, parseErr := strconv.ParseInt(string(text), 10, 64)
	if err != nil || parseErr != nil || id < 0 {
		return 0, fault.InvalidCursor.Because("cursor must be a nextCursor from this list")
	}
	return id, nil
}

// Rows is how many rows to read: one more than the page, to learn whether another follows.
func (p Page) Rows() int32 { return p.Limit + 1 }

// Cursor is the cursor that follows the row with this id.
func Cursor(id int64) string {
	return base64.RawURLEncoding.EncodeToString(strconv.AppendInt(nil, id, 10))
}

// NewList makes a page from up to [Page.Rows] rows. show returns a row's id and its item.
func NewList[R, T any](p Page, rows []R, show func(R) (int64, T)) List[T] {
	list := List[T]{Items: make([]T, 0, len(rows))}
	var last int64
	for _, row := range rows {
		if len(list.Items) == int(p.Limit) {
			list.NextCursor = new(Cursor(last))
			break
		}
		id, item := show(row)
		last, list.Items = id, append(list.Items, item)
	}
	return list
}
