package admin

import (
	"context"
	"strings"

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
	Name string `json:"name" doc:"What it is for. The action log names its owner." example:"back office"`
}

// CreateToken adds an operator token, which belongs to its maker. Only its hash is kept.
func (s *Operators) CreateToken(ctx context.Context, who actor.Actor, in NewToken) (view.OperatorToken, error) {
	return s.createToken(ctx, who, in.Name, func(*pg.Tx, string) (*int64, error) { return who.Person(), nil })
}

// CreateTokenOnHost adds a token for the admin with the given login. With none, its owner is a new admin.
func (s *Operators) CreateTokenOnHost(ctx context.Context, name, login string) (view.OperatorToken, error) {
	return s.createToken(ctx, actor.OnHost, name, func(tx *pg.Tx, name string) (*int64, error) {
		if login == "" {
			id, err := tx.StaffCreateForToken(ctx, db.StaffCreateForTokenParams{Code: secret.NewCode("usr"), Name: strings.ToLower(name)})
			return &id, err
		}
		owner, err := findLogin(ctx, tx.Queries, login)
		if err == nil && (owner.Role != db.StaffRoleADMIN || owner.Disabled) {
			err = fault.StateConflict.Because("only an admin who is not disabled may have a token")
		}
		return &owner.ID, err
	})
}

func findLogin(ctx context.Context, q *db.Queries, login string) (db.Staff, error) {
	login, _ = input.Name(login) // one that cannot be cleaned is nobody's
	person, err := q.StaffByLogin(ctx, strings.ToLower(login))
	if pg.NoRows(err) {
		return person, fault.NotFound.Because("nobody has that login")
	}
	return person, err
}

func (s *Operators) createToken(ctx context.Context, who actor.Actor, name string, owner func(*pg.Tx, string) (*int64, error)) (shown view.OperatorToken, err error) {
	var form input.Form
	if name = form.Clean("name", name, input.Name); form.Err() != nil {
		return shown, form.Err()
	}
	code, token := secret.NewCode("tok"), secret.NewCode("dari_op")
	err = s.command(ctx, who, "token.create", code, name, func(tx *pg.Tx) error {
		ownerID, err := owner(tx, name)
		if err != nil {
			return err
		}
		pg.Queue(tx, (*db.Queries).OperatorTokenCreate, db.OperatorTokenCreateParams{
			Code: code, Name: name, TokenHash: secret.Hash(token), Hint: secret.Hint(token), OwnerID: ownerID,
		})
		shown, err = getToken(ctx, tx.Queries, code)
		return err
	})
	shown.Token = token
	return shown, err
}

// RevokeToken ends an operator token at once. Its owner still counts as an admin, or one admin could
// get rid of another this way. But a person with no password who gives up their own last token has left.
func (s *Operators) RevokeToken(ctx context.Context, who actor.Actor, code string) (shown view.OperatorToken, err error) {
	err = s.command(ctx, who, "token.revoke", code, "", func(tx *pg.Tx) (err error) {
		pg.Queue(tx, (*db.Queries).OperatorTokenRevoke, code)
		pg.Queue(tx, (*db.Queries).StaffRetire, who.PersonID)
		shown, err = getToken(ctx, tx.Queries, code)
		return err
	})
	return shown, err
}

// Token shows an operator token, without its secret.
func (s *Operators) Token(ctx context.Context, who actor.Actor, code string) (view.OperatorToken, error) {
	if err := who.MustOperate(); err != nil {
		return view.OperatorToken{}, err
	}
	return getToken(ctx, s.pool.Queries, code)
}

func getToken(ctx context.Context, q *db.Queries, code string) (view.OperatorToken, error) {
	row, err := q.OperatorTokenGet(ctx, code)
	_, shown := showToken(db.OperatorTokenListRow(row))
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

func showToken(row db.OperatorTokenListRow) (int64, view.OperatorToken) {
	t := row.OperatorToken
	return t.ID, view.OperatorToken{Code: t.Code, Name: t.Name, Owner: row.Owner, Hint: t.Hint, RevokedAt: t.RevokedAt, CreatedAt: t.CreatedAt}
}

// Authenticate returns the person that a token stands for.
func (s *Operators) Authenticate(ctx context.Context, token string) (actor.Actor, error) {
	row, err := s.pool.OperatorTokenAuthenticate(ctx, secret.Hash(token))
	if pg.NoRows(err) {
		return actor.Actor{}, fault.Unauthorized.Because("this needs an operator token")
	} else if err != nil {
		return actor.Actor{}, err
	}
	return actor.OperatorOf(row.Name, row.OwnerID), nil
}
