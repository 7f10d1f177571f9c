package view

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"reflect"
	"strings"
	"time"
	"unicode/utf8"

	"dari/internal/input"
)

// CSVType is the content type of an export.
const CSVType = "text/csv; charset=utf-8"

// Without the byte order mark, Korean Excel reads the file as CP949.
const byteOrderMark = "\uFEFF"

const exportRows = 500

// An Export writes a file. It reads a page at a time and holds no connection in between, so a slow
// reader costs nothing.
type Export func(io.Writer) error

// Pages reads one page of a list.
type Pages[T any] func(Page) (List[T], error)

// All goes through the whole list. An error ends it.
func (read Pages[T]) All() iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for page := (Page{Limit: exportRows}); ; {
			list, err := read(page)
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, item := range list.Items {
				if !yield(item, nil) {
					return
				}
			}
			if list.NextCursor == nil {
				return
			}
			page.Cursor = *list.NextCursor
		}
	}
}

// NewCSV exports a list, with the cells that record gives for each item. It tries the list first,
// so that a wrong filter is refused before a file has begun.
func NewCSV[T any](read Pages[T], columns []string, record func(T) []any) (Export, error) {
	_, err := read(Page{Limit: 1})
	return func(w io.Writer) error {
		if _, err := io.WriteString(w, byteOrderMark); err != nil {
			return err
		}
		out := csv.NewWriter(w)
		out.UseCRLF = true
		if err := out.Write(columns); err != nil {
			return err
		}
		cells := make([]string, len(columns))
		for item, err := range read.All() {
			if err != nil {
				return err
			}
			for i, value := range record(item) {
				cells[i] = cell(value)
			}
			if err := out.Write(cells); err != nil {
				return err
			}
		}
		out.Flush()
		return out.Error()
	}, err
}

// cell writes times in Korean time, and keeps a spreadsheet from reading someone's text as a formula.
func cell(value any) string {
	present := reflect.Indirect(reflect.ValueOf(value))
	if !present.IsValid() {
		return ""
	}
	switch value := present.Interface().(type) {
	case time.Time:
		return value.In(input.Seoul).Format(time.DateTime)
	case string:
		if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(value)); strings.ContainsRune("=+-@＝＋－＠", first) {
			return "'" + value
		}
		return value
	default:
		return fmt.Sprint(value)
	}
}
