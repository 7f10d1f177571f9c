package console

import (
	"mime"
	"slices"
	"strings"

	"dari/db"
	"dari/internal/trade"
	"dari/internal/view"
)

func (s *server) leg(v *visit) (_ any, err error) {
	var data struct {
		view.ListedLeg
		Cases      []view.Case
		Reportable bool
	}
	data.ListedLeg, data.Cases, err = s.Trade.LegDetail(v.ctx, v.who, v.code())
	data.Reportable = data.WithdrawOrderCode != "" && (data.Status == db.LegStatusSETTLED || data.ClaimedKRW > 0) &&
		!slices.ContainsFunc(data.Cases, func(kase view.Case) bool {
			return kase.Kind == db.CaseKindFRAUDREPORT && kase.LegCode == data.Code && (kase.Status != string(db.CaseResolutionDISMISSED) || v.User.PartnerCode != "")
		})
	return data, err
}

func (s *server) reportFraud(v *visit) error {
	kase, err := s.Trade.ReportFraud(v.ctx, v.who, v.code(), trade.NewFraudReport{Reason: v.text("reason")})
	v.next = address(kase.Code)
	return err
}

// ReportResolutions are the ways to end a fraud report.
func (v *visit) ReportResolutions() []option {
	return []option{
		{string(db.CaseResolutionRETURNED), v.T("Return: the USDT goes back to the seller's partner")},
		{string(db.CaseResolutionDISMISSED), v.T("Dismiss: nothing moves")},
	}
}

func (s *server) resolveReport(v *visit) error {
	return only(s.Trade.ResolveReport(v.ctx, v.who, v.code(), trade.ReportRuling{Resolution: db.CaseResolution(v.text("resolution")), Memo: v.text("memo")}))
}

func (s *server) tradeRecord(v *visit) error {
	record, err := s.Trade.TradeRecord(v.ctx, v.who, v.code())
	if err == nil {
		v.redirect(strings.TrimPrefix(record.URL, s.PublicURL))
	}
	return err
}

func (v *visit) dates() trade.Dates { return trade.Dates{From: v.Query("from"), To: v.Query("to")} }

func (v *visit) orderFilter() trade.DepositOrderFilter {
	return trade.DepositOrderFilter{PartnerUserID: v.Query("partnerUserId"), PartnerReference: v.Query("partnerReference"), Dates: v.dates()}
}

func (v *visit) sellerFilter() trade.SellerFilter {
	return trade.SellerFilter{PartnerUserID: v.Query("partnerUserId"), Dates: v.dates()}
}

func (v *visit) legFilter() trade.LegFilter {
	return trade.LegFilter{Side: v.Query("side"), SellerUserID: v.Query("sellerUserId"), Dates: v.dates()}
}

func (s *server) legs(v *visit) (any, error) {
	list, err := s.Trade.Legs(v.ctx, v.forPartner(), v.legFilter(), v.paging())
	return struct {
		view.List[view.ListedLeg]
		Sides []option
	}{list, []option{{"PAYEE", v.T("Paid to sellers")}, {"BUYER", v.T("Paid by buyers")}}}, err
}

func (s *server) exportOrders(v *visit) error {
	write, err := s.Trade.ExportDepositOrders(v.ctx, v.forPartner(), v.orderFilter())
	return v.download(v.listName("deposit-orders"), view.CSVType, write, err)
}

func (s *server) exportWithdrawOrders(v *visit) error {
	write, err := s.Trade.ExportWithdrawOrders(v.ctx, v.forPartner(), v.sellerFilter())
	return v.download(v.listName("withdraw-orders"), view.CSVType, write, err)
}

func (s *server) exportLegs(v *visit) error {
	write, err := s.Trade.ExportLegs(v.ctx, v.forPartner(), v.legFilter())
	return v.download(v.listName("legs"), view.CSVType, write, err)
}

// listName tells one export from another in a folder of downloads.
func (v *visit) listName(list string) string {
	parts := []string{list, v.Partner.Name, v.Query("from"), v.Query("to")}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "_") + ".csv"
}

// download sends a file, unless preparing it failed.
func (v *visit) download(name, contentType string, write view.Export, err error) error {
	if err == nil {
		v.w.Header().Set("Content-Type", contentType)
		v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		v.finishDownload(write(v.w))
	}
	return err
}
