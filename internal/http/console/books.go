package console

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/view"
)

func (s *server) balances(v *visit) (any, error) { return s.Books.Balances(v.ctx, v.partnerID) }

func (s *server) adjust(v *visit) error {
	return only(s.Books.Adjust(v.ctx, v.who, v.partnerID, ledger.AdjustmentRequest{
		Amount: v.text("amount"), Reason: v.text("reason"), Network: v.text("network"),
	}))
}

// ledgerFilter starts at this month unless the form has said otherwise, since entries come oldest first.
func (v *visit) ledgerFilter() ledger.Filter {
	f := ledger.Filter{From: v.Query("from"), To: v.Query("to"), Network: v.Query("network")}
	if !v.input.Has("from") {
		f.From = time.Now().In(input.Seoul).Format("2006-01") + "-01"
	}
	return f
}

func (s *server) ledger(v *visit) (any, error) {
	entries, err := s.Books.Entries(v.ctx, v.partnerID, v.ledgerFilter(), v.paging())
	return struct {
		view.List[view.LedgerEntry]
		ledger.Filter
	}{entries, v.ledgerFilter()}, err
}

func (s *server) exportLedger(v *visit) error {
	write, err := s.Books.Export(v.ctx, v.partnerID, v.ledgerFilter())
	return v.download(ledgerFileName(v.Partner.Code, v.ledgerFilter()), view.CSVType, write, err)
}

var notInFileName = regexp.MustCompile(`[^\w-]+`)

// ledgerFileName tells one export from another in a folder of downloads.
func ledgerFileName(partnerCode string, f ledger.Filter) string {
	parts := []string{"ledger", short(partnerCode), cmp.Or(f.Network, "all"), cmp.Or(f.From, "start"), cmp.Or(f.To, time.Now().In(input.Seoul).Format(time.DateOnly))}
	return notInFileName.ReplaceAllString(strings.Join(parts, "_"), "-") + ".csv"
}

func (s *server) statements(v *visit) (any, error) {
	var data struct {
		view.List[view.Statement]
		Month, From, To string
	}
	var err error
	data.List, err = s.Books.Statements(v.ctx, v.partnerID, v.Query("month"))
	if err == nil {
		data.Month = data.Items[0].Month
		first, _ := time.Parse("2006-01", data.Month)
		data.From, data.To = first.Format(time.DateOnly), first.AddDate(0, 1, -1).Format(time.DateOnly)
	}
	return data, err
}

func (s *server) chain(v *visit) (_ any, err error) {
	var data struct {
		Show        string
		Addresses   []view.DepositAddress
		Incoming    view.List[view.IncomingTransfer]
		Deposits    view.List[view.ChainDeposit]
		Withdrawals view.List[view.Withdrawal]
	}
	if data.Show = cmp.Or(v.Query("show"), "deposits"); data.Show == "deposits" {
		if data.Deposits, err = s.Custody.Deposits(v.ctx, v.partnerID, v.paging()); err == nil {
			data.Incoming, err = s.Custody.Incoming(v.ctx, v.partnerID)
		}
		for _, network := range s.Custody.Watched() { // the custodian's addresses would take a call
			owned, failed := s.Custody.Addresses(v.ctx, v.partnerID, string(network))
			data.Addresses, err = append(data.Addresses, owned.Items...), cmp.Or(err, failed)
		}
	} else {
		data.Withdrawals, err = s.Custody.Withdrawals(v.ctx, v.partnerID, v.paging())
		for i, w := range data.Withdrawals.Items {
			// An operator learns where to pay only by taking a payout.
			if v.User.PartnerCode == "" && w.ClosedAt == nil && s.Custody.Watches(w.Network) {
				data.Withdrawals.Items[i].Address = ""
			}
		}
	}
	return data, err
}

func (s *server) collectReversal(v *visit) error {
	return only(s.Custody.CollectReversal(v.ctx, v.who, v.r.PathValue("deposit")))
}
