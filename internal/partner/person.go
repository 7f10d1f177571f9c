package partner

import (
	"cmp"
	"context"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

const (
	maxNames      = 10
	maxOtherUsers = 50
	// namesScanned is how many of the newest orders are read for a user's names, and at each partner for a name's users.
	namesScanned = 200
)

// Seen reports whether a partner has ever named this user, as a member or in an order.
func (s *Service) Seen(ctx context.Context, partnerID int64, userID string) (bool, error) {
	return s.pool.PersonSeen(ctx, db.PersonSeenParams{PartnerID: partnerID, PartnerUserID: userID})
}

// Person shows who one of a partner's users is, and what has been decided about them. It leaves out their strikes and spending.
func (s *Service) Person(ctx context.Context, who actor.Actor, partnerID int64, userID string) (p view.PersonProfile, err error) {
	if userID, err = cleanUserID(userID); err != nil {
		return p, err
	}
	p = view.PersonProfile{PartnerUserID: userID, Accounts: []view.PersonAccount{}, Blocks: []view.Block{}}
	seen, seenErr := s.Seen(ctx, partnerID, userID)
	blocks, blocksErr := s.pool.BlockListByUser(ctx, db.BlockListByUserParams{PartnerID: partnerID, PartnerUserID: userID})
	limits, limitsErr := s.pool.DailyLimitList(ctx, db.DailyLimitListParams{PartnerID: partnerID, PartnerUserID: userID})
	names, err := s.pool.PersonListPayerNames(ctx, db.PersonListPayerNamesParams{
		PartnerID: partnerID, PartnerUserID: userID, ScanLimit: namesScanned, RowLimit: maxNames,
	})
	if err = cmp.Or(seenErr, blocksErr, limitsErr, err); err != nil {
		return p, err
	}
	if _, p.Limit = view.NewLimits(limits); !seen && len(blocks) == 0 && p.Limit == (view.UserLimit{}) {
		return p, fault.NotFound.Because("no such user has been seen")
	}
	p.PayerNames = append([]string{}, names...)
	for _, block := range blocks {
		p.Blocks = append(p.Blocks, showBlock(who, block))
	}
	fingerprints, err := s.addSeller(ctx, who, partnerID, &p)
	if err != nil || who.Role != actor.Operator {
		return p, err
	}
	return p, s.addOtherUsers(ctx, partnerID, fingerprints, &p)
}

// addSeller returns the fingerprints of the accounts that it adds.
func (s *Service) addSeller(ctx context.Context, who actor.Actor, partnerID int64, p *view.PersonProfile) (fingerprints [][]byte, err error) {
	member, err := s.pool.MemberOfPartner(ctx, db.MemberOfPartnerParams{PartnerID: partnerID, PartnerUserID: p.PartnerUserID})
	if pg.NoRows(err) {
		return nil, nil
	}
	records, recordsErr := s.pool.SellerRecordList(ctx, []int64{member.ID})
	if err = cmp.Or(err, recordsErr); err != nil {
		return nil, err
	}
	p.Member = new(view.NewMember(member))
	p.Member.Record = view.NewSellerRecord(records, member.ID)
	rows, err := s.pool.PersonListAccounts(ctx, db.PersonListAccountsParams{MemberID: member.ID, Viewer: who.String(), Subject: "member:" + p.PartnerUserID})
	for _, row := range rows {
		account, err := s.vault.OpenAccount(row.BankAccount)
		if err != nil {
			return nil, err
		}
		p.Accounts = append(p.Accounts, view.PersonAccount{Account: *account, Current: row.BankAccount.ID == member.AccountID, Blocked: row.Blocked, Since: row.Since})
		fingerprints = append(fingerprints, row.BankAccount.Fingerprint)
	}
	return fingerprints, err
}

func (s *Service) addOtherUsers(ctx context.Context, partnerID int64, fingerprints [][]byte, p *view.PersonProfile) error {
	holders, err := s.pool.AccountListUsers(ctx, db.AccountListUsersParams{Fingerprints: fingerprints, RowLimit: maxUsersOfAccounts})
	if err != nil {
		return err
	}
	add := func(users *[]view.OtherUser, usersPartnerID int64, user view.OtherUser) {
		if len(*users) < maxOtherUsers && !slices.Contains(*users, user) && (usersPartnerID != partnerID || user.PartnerUserID != p.PartnerUserID) {
			*users = append(*users, user)
		}
	}
	for _, u := range holders {
		add(&p.SameAccount, u.PartnerID, showAccountUser(u))
	}
	names := p.PayerNames
	if p.Member != nil {
		names = append([]string{p.Member.Name}, names...)
	}
	payers, err := s.pool.PersonListNamesakes(ctx, db.PersonListNamesakesParams{Names: names, ScanLimit: namesScanned, RowLimit: maxOtherUsers + 1})
	for _, u := range payers {
		add(&p.SameName, u.PartnerID, view.OtherUser{
			PartnerCode: u.PartnerCode, PartnerName: u.PartnerName, PartnerUserID: u.PartnerUserID, Name: u.PayerName, Blocked: u.Blocked,
		})
	}
	return err
}
