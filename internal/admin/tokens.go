package admin

import (
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// NewToken asks for an operator token.
type NewToken struct {
	Name string `json:"name" doc:"What the action log will call its bearer." example:"back office"`
}

// CreateToken adds an operator token. Only its hash is kept.
func (s *Operators) CreateToken(ctx context.Context, who actor.Actor, in NewToken) (view.OperatorToken, error) {
	var form input.Form
	name := form.Clean("name", in.Name, input.Name)
	if err := form.Err(); err != nil {
		return view.OperatorToken{}, err
	}
	code, token := secret.NewCode("tok"), secret.NewCode("dari_op")
	var row db.OperatorToken
	err := s.command(ctx, who, "token.create", code, name, func(tx *pg.Tx) (err error) {
		row, err = tx.OperatorTokenCreate(ctx, db.OperatorTokenCreateParams{
			Code: code, Name: name, TokenHash: secret.Hash(token), Hint: secret.Hint(token),
		})
		return err
	})
	_, shown := showToken(row)
	shown.Token = token
	return shown, err
}

// RevokeToken ends an operator token at once.
func (s *Operators) RevokeToken(ctx context.Context, who actor.Actor, code string) (view.OperatorToken, error) {
	var row db.OperatorToken
	err := s.command(ctx, who, "token.revoke", code, "", func(tx *pg.Tx) (err error) {
		row, err = tx.OperatorTokenRevoke(ctx, code)
		return err
	})
	_, shown := showToken(row)
	return shown, err
}

// Token shows an operator token, without its secret.
func (s *Operators) Token(ctx context.Context, who actor.Actor, code string) (view.OperatorToken, error) {
	if err := who.MustOperate(); err != nil {
		return view.OperatorToken{}, err
	}
	row, err := s.pool.OperatorTokenGet(ctx, code)
	_, shown := showToken(row)
	return shown, err
}

// Tokens lists the operator tokens, oldest first.
func (s *Operators) Tokens(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.OperatorToken], error) {
	after, err := position(who, page.After)
	if err != nil {
		return view.List[view.OperatorToken]{}, err
	}
	rows, err := s.pool.OperatorTokenList(ctx, db.OperatorTokenListParams{After: after, RowLimit: page.Rows()})
	return view.NewList(page, rows, showToken), err
}

func showToken(t db.OperatorToken) (int64, view.OperatorToken) {
	return t.ID, view.OperatorToken{Code: t.Code, Name: t.Name, Hint: t.Hint, RevokedAt: t.RevokedAt, CreatedAt: t.CreatedAt}
}

// Authenticate returns the operator that a token stands for.
func (s *Operators) Authenticate(ctx context.Context, token string) (actor.Actor, error) {
	name, err := s.pool.OperatorTokenAuthenticate(ctx, secret.Hash(token))
	if pg.NoRows(err) {
		return actor.Actor{}, fault.Unauthorized.Because("this needs an operator token")
	} else if err != nil {
		return actor.Actor{}, err
	}
	return actor.Actor{Role: actor.Operator, Name: name}, nil
}
