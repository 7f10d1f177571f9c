package console

import (
	"cmp"

	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/notify"
	"dari/internal/partner"
	"dari/internal/view"
)

// findPartner reads the partner in the path, without its account, whose every showing is logged.
func (s *server) findPartner(v *visit) (err error) {
	if v.partnerID, err = s.Partners.ID(v.ctx, v.who, v.code()); err != nil {
		return err
	}
	row, err := s.Pool.PartnerProfile(v.ctx, v.partnerID)
	v.Partner = new(view.NewPartner(row.Partner, row.ParentCode))
	return err
}

func (s *server) partnerOptions(v *visit) (options []option, err error) {
	for page := (view.Page{Limit: 500}); ; {
		list, err := s.Partners.List(v.ctx, v.who, page)
		for _, p := range list.Items {
			options = append(options, option{p.Code, p.Name + " (" + short(p.Code) + ")"})
		}
		if list.NextCursor == nil {
			return options, err
		}
		page.Cursor = *list.NextCursor
	}
}

func (s *server) partners(v *visit) (any, error) { return s.Partners.List(v.ctx, v.who, v.paging()) }

func (s *server) createPartner(v *visit) error {
	terms, err := v.terms()
	if err != nil {
		return err
	}
	created, err := s.Partners.Create(v.ctx, v.who, partner.NewPartner{Name: v.text("name"), Terms: terms})
	v.Secret = &reveal{v.T("First API key of %s", created.Name), created.APIKey}
	return err
}

func (s *server) terms(v *visit) (_ any, err error) {
	var data struct {
		view.Partner
		Account  view.Account
		Partners []option
	}
	if data.Partner, err = s.Partners.Get(v.ctx, v.who, v.code()); err == nil {
		data.Partners, err = s.partnerOptions(v)
	}
	if data.FallbackAccount != nil {
		data.Account = *data.FallbackAccount
	}
	return data, err
}

// terms are those that the form changes.
func (v *visit) terms() (partner.Terms, error) {
	r := v.read()
	t := partner.Terms{
		P2PEnabled: v.flipped("p2pEnabled"), CrossMatching: v.flipped("crossMatching"), LPEnabled: v.flipped("lpEnabled"),
		SignInURL: v.edited("signInUrl"), SellURL: v.edited("sellUrl"),
	}
	if v.changed("feeBps") {
		t.FeeBps = r.count("feeBps")
	}
	if t.ParentCode.Sent = v.changed("parentCode"); t.ParentCode.Sent && v.text("parentCode") != "" {
		t.ParentCode.Value = v.edited("parentCode")
	}
	if v.changed("allowedOrigins") {
		t.AllowedOrigins = v.list("allowedOrigins")
	}
	const bank, number, holder = "fallbackAccount.bankCode", "fallbackAccount.accountNumber", "fallbackAccount.holderName"
	account := view.Account{BankCode: v.text(bank), AccountNumber: v.text(number), HolderName: v.text(holder)}
	t.FallbackAccount.Sent = v.changed(bank) || v.changed(number) || v.changed(holder)
	if t.FallbackAccount.Sent && account != (view.Account{}) {
		t.FallbackAccount.Value = &account
	}
	return t, r.Err()
}

func (s *server) saveTerms(v *visit) error {
	terms, err := v.terms()
	if err != nil {
		return err
	}
	terms.TrustedAddressesOnly = v.flipped("trustedAddressesOnly")
	if terms.WithdrawalReviewUSDT.Sent = v.changed("withdrawalReviewUsdt"); terms.WithdrawalReviewUSDT.Sent && v.text("withdrawalReviewUsdt") != "" {
		limit, err := money.ParseUSDT(v.text("withdrawalReviewUsdt"))
		if err != nil {
			return fault.Field("withdrawalReviewUsdt", "%v", err)
		}
		terms.WithdrawalReviewUSDT.Value = &limit
	}
	return only(s.Partners.Update(v.ctx, v.who, v.code(), partner.ChangedPartner{Name: v.edited("name"), Terms: terms}))
}

func (s *server) unfreeze(v *visit) error { return only(s.Partners.Unfreeze(v.ctx, v.who, v.code())) }

func (s *server) advertisers(v *visit) (any, error) {
	return s.Advertisers.List(v.ctx, v.who, v.paging())
}

func (s *server) advertiser(v *visit) (any, error) {
	return s.Advertisers.Get(v.ctx, v.who, v.code())
}

func (s *server) saveAdvertiser(v *visit) error {
	return only(s.Advertisers.Change(v.ctx, v.who, v.code(), func(terms *notify.AdvertiserTerms) error {
		r := v.read()
		terms.Enabled = *cmp.Or(v.flipped("enabled"), &terms.Enabled)
		terms.PartnerUserID = *cmp.Or(v.edited("partnerUserId"), &terms.PartnerUserID)
		if v.changed("chatId") {
			terms.ChatID = view.ChatID(v.text("chatId"))
		}
		if v.changed("waitSeconds") {
			if terms.WaitSeconds = nil; v.text("waitSeconds") != "" {
				terms.WaitSeconds = r.count("waitSeconds")
			}
		}
		return r.Err()
	}))
}
