package console

import (
	"image/png"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"dari/internal/custody"
	"dari/internal/fault"
	"dari/internal/view"
)

func walletPages() []page {
	type s = server
	return []page{
		{"/payouts", operators, "Payouts", "payouts", (*s).payouts, []form{
			{"/{code}/take", admins, (*s).takePayout, "The withdrawal is yours to pay."},
			{"/{code}/fail", admins, (*s).failPayout, "The withdrawal has failed, and its hold is freed."},
		}},
		{"/wallet", operators, "Wallet", "wallet", (*s).wallet, []form{
			{"/add", admins, (*s).addWalletAddress, "The address is watched."},
			{"/{code}/remove", admins, (*s).removeWalletAddress, "The address is no longer watched."},
			{"/announce", admins, (*s).announceOutflow, "The outflow is announced."},
			{"/{code}/cancel", admins, (*s).cancelAnnouncement, "The announcement was cancelled."},
			{"/{code}/explain", admins, (*s).explainOutflow, "The outflow is explained."},
		}},
		{"/reserves", operators, "Reserves", "reserves", (*s).reserves, []form{
			{"/collect", admins, (*s).collectFees, "The fees were collected."},
			{"/record", admins, (*s).recordDelivery, "The delivery was recorded."},
		}},
	}
}

func (s *server) payouts(v *visit) (any, error) { return s.Custody.Payouts(v.ctx, v.who, v.paging()) }

func (s *server) takePayout(v *visit) error {
	v.next = v.Here() + "#" + v.code()
	return only(s.Custody.Take(v.ctx, v.who, v.code()))
}

func (s *server) failPayout(v *visit) error {
	return only(s.Custody.Fail(v.ctx, v.who, v.code(), custody.Failure{Reason: v.text("reason")}))
}

func (s *server) payoutCode(v *visit) error {
	payout, err := s.Custody.Payout(v.ctx, v.who, v.code())
	if err != nil {
		return err
	} else if payout.PaymentURI == "" {
		return fault.NotFound
	}
	picture, err := qr.Encode(payout.PaymentURI, qr.M, qr.Auto)
	if err == nil {
		picture, err = barcode.Scale(picture, qrPixels, qrPixels)
	}
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "image/png")
	return png.Encode(v.w, picture)
}

func (s *server) wallet(v *visit) (_ any, err error) {
	var data struct {
		Networks      []option
		Unexplained   view.List[view.WalletTransfer]
		Addresses     view.List[view.WalletAddress]
		Transfers     view.List[view.WalletTransfer]
		Announcements view.List[view.Announcement]
	}
	data.Networks = optionsOf(v.speaker, s.Custody.Watched())
	data.Unexplained, err = s.Custody.Transfers(v.ctx, v.who, custody.TransferFilter{Page: view.Page{Limit: pageRows}, Unexplained: true})
	switch {
	case err != nil:
	case v.Query("show") == "transfers":
		data.Transfers, err = s.Custody.Transfers(v.ctx, v.who, custody.TransferFilter{Page: v.paging()})
	case v.Query("show") == "outflows":
		data.Announcements, err = s.Custody.Announcements(v.ctx, v.who, v.paging())
	default:
		data.Addresses, err = s.Custody.WalletAddresses(v.ctx, v.who, v.paging())
	}
	return data, err
}

func (s *server) addWalletAddress(v *visit) error {
	return only(s.Custody.AddAddress(v.ctx, v.who, custody.NewWalletAddress{
		Network: v.text("network"), Address: v.text("address"), PartnerCode: v.text("partnerCode"),
	}))
}

func (s *server) removeWalletAddress(v *visit) error {
	return only(s.Custody.RemoveAddress(v.ctx, v.who, v.code()))
}

func (s *server) announceOutflow(v *visit) error {
	v.next = v.Here() + "?show=outflows"
	return only(s.Custody.Announce(v.ctx, v.who, custody.NewAnnouncement{
		Network: v.text("network"), Address: v.text("address"), Amount: v.text("amount"), Reason: v.text("reason"),
	}))
}

func (s *server) cancelAnnouncement(v *visit) error {
	v.next = v.Here() + "?show=outflows"
	return only(s.Custody.CancelAnnouncement(v.ctx, v.who, v.code()))
}

func (s *server) explainOutflow(v *visit) error {
	return only(s.Custody.Explain(v.ctx, v.who, v.code(), custody.Explanation{Reason: v.text("reason"), WithdrawalCode: v.text("withdrawalCode")}))
}

func (s *server) trusted(v *visit) (_ any, err error) {
	var data struct {
		view.List[view.TrustedAddress]
		Policy view.WithdrawalPolicy
	}
	if data.Policy, err = s.Custody.Policy(v.ctx, v.partnerID); err == nil {
		data.List, err = s.Custody.TrustedAddresses(v.ctx, v.partnerID, v.paging())
	}
	return data, err
}

func (s *server) listTrusted(v *visit) error {
	return only(s.Custody.ListTrusted(v.ctx, v.who, custody.NewTrustedAddress{Network: v.text("network"), Address: v.text("address"), Label: v.text("label")}))
}

func (s *server) removeTrusted(v *visit) error {
	return s.Custody.RemoveTrusted(v.ctx, v.who, v.r.PathValue("address"))
}

func (s *server) requireTrusted(v *visit) error {
	return only(s.Custody.SetPolicy(v.ctx, v.who, custody.PolicyChange{TrustedAddressesOnly: true}))
}

func (s *server) cancelWithdrawal(v *visit) error {
	v.next = v.Here() + "?show=withdrawals"
	return only(s.Custody.CancelWithdrawal(v.ctx, v.who, v.r.PathValue("withdrawal")))
}
