package admin

import (
	"context"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/view"
)

// MaxHits is how many results a search gives.
const MaxHits = 50

const maxQueryRunes = 500

// A code may be pasted with whatever stood around it: quotes, an address, an escrow's key.
var codeShape = regexp.MustCompile(`[a-z]+_[a-z0-9]{26}`)

// Search reads the text in every way that it can be read: as a code, a user's id, a payer's or a
// partner's name, a deposit order's reference, and its amount. The newest hits come first.
func (s *Reports) Search(ctx context.Context, who actor.Actor, text string) (view.List[view.SearchHit], error) {
	var form input.Form
	form.Refuse(who.MustOperate())
	text = strings.TrimSpace(form.Text("q", text, maxQueryRunes))
	form.Require(text != "", "q", input.ErrEmpty.Error())
	if err := form.Err(); err != nil {
		return view.List[view.SearchHit]{}, err
	}

	p := db.SearchParams{Code: codeShape.FindString(strings.ToLower(width.Fold.String(text))), RowLimit: MaxHits}
	if id, err := input.ID(text); err == nil {
		p.ID = id
	}
	if krw, err := money.ParseKRW(text); err == nil {
		p.KRW = krw
	}
	if name, err := input.Name(text); err == nil {
		p.Names = []string{name, strings.TrimSuffix(strings.ReplaceAll(name, " ", ""), "님"), strings.ToUpper(name)}
	}
	rows, err := s.pool.Search(ctx, p)
	return view.NewList(view.Page{Limit: MaxHits}, rows, func(row db.SearchRow) (int64, view.SearchHit) {
		return 0, view.SearchHit(row)
	}), err
}
