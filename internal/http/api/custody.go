package api

import (
	"context"
	"net/http"

	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) custodyRoutes() {
	type network struct {
		Network string `query:"network" maxLength:"20" doc:"TRON, ETHEREUM, POLYGON or BSC. All that the custodian serves if left out."`
	}
	partnerReads(s, route{
		at: "GET /deposit-addresses", id: "list%DepositAddresses", summary: "List the addresses that fund the balance",
		faults: []fault.Code{fault.ValidationFailed, fault.CustodianUnavailable},
	}, func(ctx context.Context, id int64, in network) (view.List[view.DepositAddress], error) {
		return s.Custody.Addresses(ctx, id, in.Network)
	})
	partnerReads(s, route{at: "GET /chain-deposits", id: "list%ChainDeposits", summary: "List chain deposits, newest first"}, s.Custody.Deposits)
	post(s, route{
		who: forOperator, at: "POST /chain-deposits/{code}/collect", id: "collectReversal",
		summary: "Post a reversal that the partner's funds did not cover",
		doc:     "For a deposit that is REVERSAL_SHORT, once the partner has the funds. It does not unfreeze the partner.",
		faults:  []fault.Code{fault.InsufficientFunds, fault.StateConflict},
	}, onCode(s.Custody.CollectReversal), s.Custody.Deposit)

	post(s, route{
		who: forPartner, at: "POST /withdrawals", id: "createWithdrawal", status: http.StatusCreated, keyRequired: true,
		summary: "Send USDT to an address on a chain", doc: "The amount and the fee are held until the custodian confirms or fails it.",
		faults: []fault.Code{fault.InsufficientFunds, fault.PartnerFrozen, fault.AmountOutOfRange, fault.CustodianUnavailable},
	}, onBody(s.Custody.Withdraw), s.Custody.Withdrawal)
	partnerReads(s, route{at: "GET /withdrawals", id: "list%Withdrawals", summary: "List withdrawals, newest first"}, s.Custody.Withdrawals)
	for who, id := range map[*audience]string{forPartner: "getWithdrawal", forOperator: "getPartnerWithdrawal"} {
		handle(s, route{who: who, at: "GET /withdrawals/{code}", id: id, summary: "Get a withdrawal"}, onCode(s.Custody.Withdrawal))
	}
}
