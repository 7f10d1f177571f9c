package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) custodyRoutes() {
	type network struct {
		Network string `query:"network" maxLength:"20" doc:"TRON, ETHEREUM, POLYGON or BSC. All that are served if left out."`
	}
	partnerReads(s, route{
		at: "GET /deposit-addresses", id: "list%DepositAddresses", summary: "List the addresses that fund the balance",
		faults: []fault.Code{fault.ValidationFailed, fault.CustodianUnavailable},
	}, func(ctx context.Context, id int64, in network) (view.List[view.DepositAddress], error) {
		return s.Custody.Addresses(ctx, id, in.Network)
	})
	partnerReads(s, route{at: "GET /chain-deposits", id: "list%ChainDeposits", summary: "List chain deposits, newest first"}, s.Custody.Deposits)
	partnerReads(s, route{
		at: "GET /incoming-transfers", id: "list%IncomingTransfers", summary: "List USDT that is on its way, and not final",
		doc: "Only on networks that the operator's wallet serves. Nothing here is credited, and a transfer may yet be undone.",
	}, func(ctx context.Context, id int64, _ none) (view.List[view.IncomingTransfer], error) {
		return s.Custody.Incoming(ctx, id)
	})
	post(s, route{
		who: forOperator, at: "POST /chain-deposits/{code}/collect", id: "collectReversal",
		summary: "Post a reversal that the partner's funds did not cover",
		doc:     "For a deposit that is REVERSAL_SHORT, once the partner has the funds. It does not unfreeze the partner.",
		faults:  []fault.Code{fault.InsufficientFunds, fault.StateConflict},
	}, onCode(s.Custody.CollectReversal), s.Custody.Deposit)
	s.withdrawalRoutes()
	s.walletRoutes()
	s.reserveRoutes()
}

func (s *server) withdrawalRoutes() {
	post(s, route{
		who: forPartner, at: "POST /withdrawals", id: "createWithdrawal", status: http.StatusCreated, keyRequired: true,
		summary: "Send USDT to an address on a chain",
		doc:     "The amount and the fee are held until it is confirmed or fails. Past the partner's limit, it first awaits the operator's approval.",
		faults:  []fault.Code{fault.InsufficientFunds, fault.PartnerFrozen, fault.Halted, fault.AmountOutOfRange, fault.CustodianUnavailable},
	}, onBody(s.Custody.Withdraw), s.Custody.Withdrawal)
	partnerReads(s, route{at: "GET /withdrawals", id: "list%Withdrawals", summary: "List withdrawals, newest first"}, s.Custody.Withdrawals)
	for who, id := range map[*audience]string{forPartner: "getWithdrawal", forOperator: "getPartnerWithdrawal"} {
		handle(s, route{who: who, at: "GET /withdrawals/{code}", id: id, summary: "Get a withdrawal"}, onCode(s.Custody.Withdrawal))
	}
	post(s, route{
		who: forPartner, at: "POST /withdrawals/{code}/cancel", id: "cancelWithdrawal", summary: "Cancel a withdrawal",
		doc: "Until it is handed to the custodian or taken by an operator. It ends FAILED.", faults: conflicts,
	}, onCode(s.Custody.CancelWithdrawal), s.Custody.Withdrawal)

	partnerReads(s, route{at: "GET /withdrawal-policy", id: "get%WithdrawalPolicy", summary: "Get the limit on withdrawals without review"},
		func(ctx context.Context, id int64, _ none) (view.WithdrawalPolicy, error) {
			return s.Custody.Policy(ctx, id)
		})
	handle(s, route{
		who: forPartner, at: "PUT /withdrawal-policy", id: "setWithdrawalPolicy", summary: "Allow only trusted addresses",
		faults: []fault.Code{fault.Forbidden},
	}, onBody(s.Custody.SetPolicy))
	post(s, route{
		who: forPartner, at: "POST /trusted-addresses", id: "createTrustedAddress", status: http.StatusCreated, summary: "List an address as trusted",
		doc: "Withdrawals to it need no review once the operator has approved it and a day has passed.", faults: conflicts,
	}, onBody(s.Custody.ListTrusted), s.Custody.Trusted)
	partnerReads(s, route{at: "GET /trusted-addresses", id: "list%TrustedAddresses", summary: "List trusted addresses, oldest first"}, s.Custody.TrustedAddresses)
	remove(s, route{who: forPartner, at: "DELETE /trusted-addresses/{code}", id: "deleteTrustedAddress", summary: "Stop trusting an address"},
		func(ctx context.Context, who actor.Actor, in *byCode) error {
			return s.Custody.RemoveTrusted(ctx, who, in.Code)
		})
}
