package console

import (
	"cmp"
	"time"

	"dari/internal/custody"
	"dari/internal/ledger"
	"dari/internal/view"
)

// debtRows keeps the trial balance in sight.
const debtRows = 10

func (v *visit) trialBalanceDate() ledger.TrialBalanceDate {
	return ledger.TrialBalanceDate{Date: v.Query("date")}
}

func (s *server) reserves(v *visit) (_ any, err error) {
	var data struct {
		Reserves view.List[view.Reserves]
		Debts    view.List[view.LPDebt]
		Trial    view.TrialBalance
	}
	if data.Reserves, err = s.Custody.Reserves(v.ctx, v.who); err == nil {
		data.Debts, err = s.Custody.LPDebts(v.ctx, v.who, view.Page{Limit: debtRows, Cursor: v.Query("cursor")})
	}
	if err == nil {
		data.Trial, err = s.Books.TrialBalance(v.ctx, v.who, v.trialBalanceDate())
	}
	return data, err
}

func (s *server) exportTrialBalance(v *visit) error {
	write, err := s.Books.ExportTrialBalance(v.ctx, v.who, v.trialBalanceDate())
	name := "trial-balance-" + notInFileName.ReplaceAllString(cmp.Or(v.Query("date"), when(time.Now())), "-") + ".csv"
	return v.download(name, view.CSVType, write, err)
}

func (s *server) collectFees(v *visit) error {
	return only(s.Books.CollectFees(v.ctx, v.who, ledger.FeeCollection{
		PartnerCode: v.text("partnerCode"), Network: v.text("network"), Amount: v.text("amount"),
	}))
}

func (s *server) recordDelivery(v *visit) error {
	return only(s.Custody.RecordDelivery(v.ctx, v.who, custody.Delivery{LegCodes: v.list("legCodes"), Reason: v.text("reason")}))
}
