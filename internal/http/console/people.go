package console

import (
	"errors"
	"net/url"

	"dari/internal/fault"
	"dari/internal/partner"
	"dari/internal/view"
)

// personAddress is the page of one of a partner's users. The id is in the query, since a path could not hold every id.
func personAddress(partnerCode, userID string) string {
	return address(partnerCode) + "/person?" + url.Values{"partnerUserId": {userID}}.Encode()
}

// aboutPerson leads a form back to the page of the person whom it named.
func aboutPerson(run func(*server, *visit) error) func(*server, *visit) error {
	return func(s *server, v *visit) error {
		err := run(s, v)
		v.next = personAddress(v.code(), v.text("partnerUserId"))
		return err
	}
}

func (s *server) person(v *visit) (any, error) {
	if v.text("partnerUserId") == "" {
		return nil, nil
	}
	person, err := s.Reports.Person(v.ctx, v.who, v.code(), v.text("partnerUserId"))
	if errors.Is(err, fault.NotFound) {
		err = fault.Field("partnerUserId", "has never been seen; search for a name instead")
	}
	if err != nil {
		return nil, err
	}
	return person, nil
}

func (s *server) exportPerson(v *visit) error {
	write, err := s.Reports.ExportPerson(v.ctx, v.who, v.code(), v.text("partnerUserId"))
	return v.download("person-"+v.text("partnerUserId")+".json", "application/json", write, err)
}

func (s *server) blocks(v *visit) (any, error) {
	return s.Partners.Blocks(v.ctx, v.who, v.partnerID, v.paging())
}

// block warns of an id that is new to Dari, which is most often a name typed in its place.
func (s *server) block(v *visit) error {
	block, err := s.Partners.Block(v.ctx, v.who, v.code(), v.text("partnerUserId"), partner.BlockReason{Reason: v.text("reason")})
	if err != nil {
		return err
	}
	seen, err := s.Partners.Seen(v.ctx, v.partnerID, block.PartnerUserID)
	if seen {
		v.Done = v.T("The user is blocked.")
	} else {
		v.next = v.Here() + "?" + url.Values{"unseen": {block.PartnerUserID}}.Encode()
	}
	return err
}

func (s *server) unblock(v *visit) error {
	return s.Partners.Unblock(v.ctx, v.who, v.code(), v.text("blocked"))
}

func (s *server) limitUser(v *visit) error {
	r := v.read()
	limit := partner.NewUserLimit{DailyKRW: r.won("dailyKrw")}
	if r.Err() != nil {
		return r.Err()
	}
	return only(s.Partners.SetUserLimit(v.ctx, v.who, v.code(), v.text("partnerUserId"), limit))
}

func (s *server) clearStrikes(v *visit) error {
	return only(s.Trade.ClearStrikes(v.ctx, v.forPartner(), v.text("partnerUserId")))
}

func (s *server) closeMember(v *visit) error {
	return only(s.Trade.CloseMember(v.ctx, v.forPartner(), v.text("partnerUserId")))
}

// limits has the user's own, which the form edits, and the other setter's.
func (s *server) limits(v *visit) (any, error) {
	all, err := s.Partners.Limits(v.ctx, v.who, v.code())
	data := struct{ Own, Others view.Limits }{all.Operator, all.Partner}
	if v.User.PartnerCode != "" {
		data.Own, data.Others = data.Others, data.Own
	}
	return data, err
}

func (s *server) saveLimits(v *visit) error {
	all, err := s.Partners.Limits(v.ctx, v.who, v.code())
	own := all.Operator
	if v.User.PartnerCode != "" {
		own = all.Partner
	}
	r := v.read()
	edited := func(name string, stored *int64) *view.Won {
		if v.changed(name) {
			return r.won(name)
		}
		return (*view.Won)(stored)
	}
	limits := partner.NewLimits{
		BuyerDailyKRW: edited("buyerDailyKrw", own.BuyerDailyKRW), NewBuyerDailyKRW: edited("newBuyerDailyKrw", own.NewBuyerDailyKRW),
		TotalDailyKRW: edited("totalDailyKrw", own.TotalDailyKRW), SellDailyKRW: edited("sellDailyKrw", own.SellDailyKRW),
	}
	if r.Refuse(err); r.Err() != nil {
		return r.Err()
	}
	return only(s.Partners.SetLimits(v.ctx, v.who, v.code(), limits))
}

func (s *server) blockedAccounts(v *visit) (any, error) {
	return s.Partners.BlockedAccounts(v.ctx, v.who, v.paging())
}

func (s *server) blockAccount(v *visit) error {
	return only(s.Partners.BlockAccount(v.ctx, v.who, partner.AccountBlock{
		BankCode: v.text("bankCode"), AccountNumber: v.text("accountNumber"), Reason: v.text("reason"),
	}))
}

func (s *server) unblockAccount(v *visit) error {
	return s.Partners.UnblockAccount(v.ctx, v.who, v.code())
}
