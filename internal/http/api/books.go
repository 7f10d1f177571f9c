package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/actor"
	"dari/internal/audit"
	"dari/internal/fault"
	"dari/internal/ledger"
	"dari/internal/rates"
	"dari/internal/view"
)

// alsoForOperator returns a partner's GET, and its twin for the operator under /partners/{code}.
// The id gives the place of the word Partner in the twin's, as in "list%Balances".
func alsoForOperator(rt route) []route {
	own, twin := rt, rt
	own.who, own.id = forPartner, strings.Replace(rt.id, "%", "", 1)
	twin.who, twin.id = forOperator, strings.Replace(rt.id, "%", "Partner", 1)
	twin.at = strings.Replace(rt.at, " ", " /partners/{code}", 1)
	twin.params = []*huma.Param{{Name: "code", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}}
	return []route{own, twin}
}

// partnerOf is the partner that a request to one of those routes is about.
func (s *server) partnerOf(ctx context.Context, who actor.Actor) (int64, error) {
	return s.Partners.ID(ctx, who, callOf(ctx).r.PathValue("code"))
}

// partnerReads registers a read twice: for a partner, and for the operator.
func partnerReads[I, O any](s *server, rt route, read func(ctx context.Context, partnerID int64, in I) (O, error)) {
	for _, rt := range alsoForOperator(rt) {
		handle(s, rt, func(ctx context.Context, who actor.Actor, in *I) (result O, err error) {
			id, err := s.partnerOf(ctx, who)
			if err != nil {
				return result, err
			}
			return read(ctx, id, *in)
		})
	}
}

func (s *server) bookRoutes() {
	invalid := []fault.Code{fault.ValidationFailed}
	partnerReads(s, route{at: "GET /balances", id: "list%Balances", summary: "List balances, one for each network in use"},
		func(ctx context.Context, id int64, _ none) (view.List[view.Balance], error) {
			return s.Books.Balances(ctx, id)
		})

	type entries struct {
		ledger.Filter
		view.Page
	}
	partnerReads(s, route{at: "GET /ledger", id: "list%Ledger", summary: "List ledger entries, oldest first", faults: invalid},
		func(ctx context.Context, id int64, in entries) (view.List[view.LedgerEntry], error) {
			return s.Books.Entries(ctx, id, in.Filter, in.Page)
		})
	for _, rt := range alsoForOperator(route{at: "GET /ledger.csv", id: "export%Ledger", summary: "Export ledger entries as CSV"}) {
		export(s, rt, view.CSVType, s.exportLedger)
	}

	type month struct {
		Month string `query:"month" maxLength:"20" doc:"In Korean time. This month if left out." example:"2026-03"`
	}
	partnerReads(s, route{at: "GET /statements", id: "list%Statements", summary: "Get a month's statement for each network", faults: invalid},
		func(ctx context.Context, id int64, in month) (view.List[view.Statement], error) {
			return s.Books.Statements(ctx, id, in.Month)
		})

	post(s, route{
		who: forOperator, at: "POST /partners/{code}/adjustments", id: "createAdjustment", status: http.StatusCreated, keyRequired: true,
		summary: "Adjust a partner's balance", waits: true, faults: []fault.Code{fault.InsufficientFunds, fault.AmountOutOfRange},
	}, func(ctx context.Context, who actor.Actor, in *codeAndBody[ledger.AdjustmentRequest]) (view.LedgerEntry, error) {
		id, err := s.partnerOf(ctx, who)
		if err != nil {
			return view.LedgerEntry{}, err
		}
		return s.Books.Adjust(ctx, who, id, in.Body)
	}, func(ctx context.Context, _ actor.Actor, code string) (view.LedgerEntry, error) {
		return s.Books.Adjustment(ctx, code)
	})

	for who, id := range map[*audience]string{forPartner: "getRate", forOperator: "getOperatorRate"} {
		handle(s, route{who: who, at: "GET /rate", id: id, summary: "Get the reference rate", faults: []fault.Code{fault.RateStale}},
			func(context.Context, actor.Actor, *none) (view.Rate, error) { return rates.Current(s.Settings.Get()) })
	}
	handle(s, route{
		who: forOperator, at: "GET /audit", id: "getAudit", summary: "Get the latest audit", faults: []fault.Code{fault.NotFound},
		doc: "The audit runs every six hours. `dari audit` runs it now.",
	}, func(ctx context.Context, _ actor.Actor, _ *none) (view.AuditReport, error) {
		return audit.Latest(ctx, s.Pool)
	})
}

func (s *server) exportLedger(ctx context.Context, who actor.Actor, filter ledger.Filter) (view.Export, error) {
	id, err := s.partnerOf(ctx, who)
	if err != nil {
		return nil, err
	}
	return s.Books.Export(ctx, id, filter)
}
