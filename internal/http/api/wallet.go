package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/custody"
	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) walletRoutes() {
	needsNode := []fault.Code{fault.StateConflict, fault.NodeUnavailable}
	post(s, route{
		who: forOperator, at: "POST /wallet/addresses", id: "createWalletAddress", status: http.StatusCreated, waits: true,
		summary: "Watch an address", doc: "What it already holds is an asset, and nobody's deposit.", faults: needsNode,
	}, onBody(s.Custody.AddAddress), s.Custody.WalletAddress)
	handle(s, route{who: forOperator, at: "GET /wallet/addresses", id: "listWalletAddresses", summary: "List watched addresses, oldest first"},
		onPage(s.Custody.WalletAddresses))
	post(s, route{
		who: forOperator, at: "POST /wallet/addresses/{code}/remove", id: "removeWalletAddress", waits: true, summary: "Stop watching an address",
		doc: "What it holds leaves the reserves, and whatever reaches it or is still on its way credits nobody.",
	}, onCode(s.Custody.RemoveAddress), s.Custody.WalletAddress)

	handle(s, route{who: forOperator, at: "GET /wallet/payouts", id: "listPayouts", summary: "List the withdrawals that the wallet is to pay, oldest first"},
		onPage(s.Custody.Payouts))
	post(s, route{
		who: forOperator, at: "POST /withdrawals/{code}/take", id: "takeWithdrawal", summary: "Take a withdrawal, in order to pay it",
		doc:    "It can be taken once. Pay it from any watched address; it is confirmed when the transfer is final.",
		faults: []fault.Code{fault.StateConflict, fault.PartnerFrozen, fault.Halted},
	}, onCode(s.Custody.Take), s.Custody.Payout)
	post(s, route{
		who: forOperator, at: "POST /withdrawals/{code}/fail", id: "failWithdrawal", summary: "Fail a withdrawal that was not paid",
		doc: "Refused while a transfer that fits it is in any block, final or not.", faults: needsNode,
	}, onCodeAndBody(s.Custody.Fail), s.Custody.Withdrawal)

	handle(s, route{who: forOperator, at: "GET /wallet/transfers", id: "listWalletTransfers", summary: "List the wallet's final transfers, newest first"},
		func(ctx context.Context, who actor.Actor, in *custody.TransferFilter) (view.List[view.WalletTransfer], error) {
			return s.Custody.Transfers(ctx, who, *in)
		})
	post(s, route{
		who: forOperator, at: "POST /wallet/transfers/{code}/explain", id: "explainOutflow", waits: true,
		summary: "Explain an outflow, and end the halt that it began", faults: conflicts,
	}, onCodeAndBody(s.Custody.Explain), s.Custody.Transfer)
	post(s, route{
		who: forOperator, at: "POST /wallet/announcements", id: "announceOutflow", status: http.StatusCreated, waits: true,
		summary: "Announce an outflow", doc: "Within a week, one transfer of that amount to that address does not halt Dari.",
		faults: []fault.Code{fault.AmountOutOfRange},
	}, onBody(s.Custody.Announce), s.Custody.Announcement)
	handle(s, route{who: forOperator, at: "GET /wallet/announcements", id: "listAnnouncements", summary: "List announced outflows, newest first"},
		onPage(s.Custody.Announcements))
	post(s, route{
		who: forOperator, at: "POST /wallet/announcements/{code}/cancel", id: "cancelAnnouncement", summary: "Cancel an announced outflow", faults: conflicts,
	}, onCode(s.Custody.CancelAnnouncement), s.Custody.Announcement)
}
