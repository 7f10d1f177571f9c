package partner

import (
	"bytes"
	"cmp"
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const maxUsersOfAccounts = 1000

// AccountBlock names a bank account to block.
type AccountBlock struct {
	BankCode      string `json:"bankCode" doc:"The bank's code, in three or four digits." example:"0088"`
	AccountNumber string `json:"accountNumber" doc:"Hyphens and spaces are accepted." example:"110-987-654321"`
	Reason        string `json:"reason,omitempty" doc:"For operators only."`
}

// BlockAccount keeps new legs from an account, and blocks whoever has it under any partner and id,
// for as long as they do. Blocking it again changes the reason.
func (s *Service) BlockAccount(ctx context.Context, who actor.Actor, in AccountBlock) (view.BlockedAccount, error) {
	var form input.Form
	form.Refuse(who.MustOperate())
	account := view.Account{
		BankCode:      form.Clean("bankCode", in.BankCode, input.BankCode),
		AccountNumber: form.Clean("accountNumber", in.AccountNumber, input.AccountNumber),
	}
	p := db.BlockedAccountPutParams{
		Code: secret.NewCode("blk"), Fingerprint: s.vault.AccountFingerprint(account.BankCode, account.AccountNumber),
		Reason: form.Text("reason", in.Reason, maxReason),
	}
	if err := form.Err(); err != nil {
		return view.BlockedAccount{}, err
	}
	var row db.BlockedAccount
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, p.Code)
		pg.Queue(tx, (*db.Queries).ListingLock, true)
		if p.AccountID, err = s.vault.SaveAccount(ctx, tx, account); err != nil {
			return err
		}
		if row, err = tx.BlockedAccountPut(ctx, p); err != nil {
			return err
		}
		pg.RedirectKey(ctx, tx, row.Code)
		who.Record(tx, "account.block", row.Code, "…"+secret.Hint(account.AccountNumber)+": "+p.Reason)
		return followAccount(ctx, tx, row.Fingerprint)
	})
	if err != nil {
		return view.BlockedAccount{}, err
	}
	return s.BlockedAccount(ctx, who, row.Code)
}

// UnblockAccount lifts an account's block, and those of its members that follow from it.
func (s *Service) UnblockAccount(ctx context.Context, who actor.Actor, code string) error {
	if err := who.MustOperate(); err != nil {
		return err
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.Queue(tx, (*db.Queries).ListingLock, true)
		row, err := tx.BlockedAccountGet(ctx, code)
		if err != nil {
			return err
		}
		pg.Queue(tx, (*db.Queries).BlockedAccountDelete, row.ID)
		who.Record(tx, "account.unblock", code, "")
		return followAccount(ctx, tx, row.Fingerprint)
	})
}

func followAccount(ctx context.Context, tx *pg.Tx, fingerprint []byte) error {
	memberIDs, err := tx.AccountListMembers(ctx, fingerprint)
	followAccounts(tx, memberIDs...)
	return err
}

// followAccounts blocks or frees members, as their accounts now are. The caller holds the listing lock.
func followAccounts(tx *pg.Tx, memberIDs ...int64) {
	pg.Queue(tx, (*db.Queries).BlockFollowAccounts, memberIDs)
}

// BlockedAccount shows the operator one blocked account.
func (s *Service) BlockedAccount(ctx context.Context, who actor.Actor, code string) (view.BlockedAccount, error) {
	row, err := s.pool.BlockedAccountGet(ctx, code)
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.BlockedAccount{}, err
	}
	list, err := s.showBlockedAccounts(ctx, who, []db.BlockedAccount{row}, view.Page{Limit: 1})
	return list.Items[0], err
}

// BlockedAccounts lists them for the operator, newest first.
func (s *Service) BlockedAccounts(ctx context.Context, who actor.Actor, page view.Page) (list view.List[view.BlockedAccount], err error) {
	before, err := page.Before()
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return list, err
	}
	rows, err := s.pool.BlockedAccountList(ctx, db.BlockedAccountListParams{Before: before, RowLimit: page.Rows()})
	if err != nil {
		return list, err
	}
	return s.showBlockedAccounts(ctx, who, rows, page)
}

func (s *Service) showBlockedAccounts(ctx context.Context, who actor.Actor, rows []db.BlockedAccount, page view.Page) (view.List[view.BlockedAccount], error) {
	p := db.AccountListUsersParams{RowLimit: maxUsersOfAccounts}
	for _, row := range rows {
		p.Fingerprints = append(p.Fingerprints, row.Fingerprint)
	}
	users, err := s.pool.AccountListUsers(ctx, p)
	list := view.NewList(page, rows, func(row db.BlockedAccount) (int64, view.BlockedAccount) {
		shown := view.BlockedAccount{Code: row.Code, Reason: row.Reason, Users: []view.OtherUser{}, CreatedAt: row.CreatedAt}
		for _, user := range users {
			if bytes.Equal(user.Fingerprint, row.Fingerprint) {
				shown.Users = append(shown.Users, showAccountUser(user))
			}
		}
		account, showErr := s.vault.ShowAccount(ctx, s.pool.Queries, who, row.AccountID, row.Code)
		if err = cmp.Or(err, showErr); showErr == nil {
			shown.BankCode, shown.AccountNumber = account.BankCode, account.AccountNumber
		}
		return row.ID, shown
	})
	return list, err
}

func showAccountUser(u db.AccountListUsersRow) view.OtherUser {
	return view.OtherUser{PartnerCode: u.PartnerCode, PartnerName: u.PartnerName, PartnerUserID: u.PartnerUserID, Name: u.HolderName, Blocked: u.Blocked}
}
