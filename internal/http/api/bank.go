package api

import (
	"context"
	"net/http"

	"dari/internal/actor"
	"dari/internal/bank"
	"dari/internal/fault"
	"dari/internal/view"
)

func (s *server) bankRoutes() {
	const (
		connectDoc = "Answers once the bank has accepted the login and shown the account in the member's name, which can take minutes. " +
			"The member becomes AUTO. The password goes to CODEF and is not kept."
		disconnectDoc = "The member becomes MANUAL, live legs are no longer checked, and CODEF forgets the login."
	)
	faults := []fault.Code{fault.MemberClosed, fault.BankLoginFailed, fault.BankAccountRefused, fault.BankHolderMismatch, fault.BankNotSupported, fault.BankUnavailable, fault.StateConflict}
	connect := func(ctx context.Context, who actor.Actor, userID string, login bank.BankLogin) (view.Member, error) {
		if err := s.Bank.Connect(ctx, who, userID, login); err != nil {
			return view.Member{}, err
		}
		return s.Partners.Member(ctx, who, userID)
	}
	disconnect := func(ctx context.Context, who actor.Actor, userID string) (view.Member, error) {
		if err := s.Trade.DisconnectBank(ctx, who, userID); err != nil {
			return view.Member{}, err
		}
		return s.Partners.Member(ctx, who, userID)
	}

	post(s, route{
		who: forPartner, at: "POST /members/{partnerUserId}/bank-connection", id: "connectBank",
		summary: "Have a seller's account checked automatically", doc: connectDoc, faults: faults,
	}, func(ctx context.Context, who actor.Actor, in *userAndBody[bank.BankLogin]) (view.Member, error) {
		return connect(ctx, who, in.UserID, in.Body)
	}, s.Partners.Member)
	handle(s, route{
		who: forPartner, at: "DELETE /members/{partnerUserId}/bank-connection", id: "disconnectBank",
		summary: "Stop checking a seller's account", doc: disconnectDoc,
	}, onUser(disconnect))

	post(s, route{
		who: forSeller, at: "POST /bank-connection", id: "connectSellerBank", summary: "Have your account checked automatically",
		doc: connectDoc, faults: faults,
	}, onBody(func(ctx context.Context, who actor.Actor, login bank.BankLogin) (view.Member, error) {
		return connect(ctx, who, who.UserID, login)
	}), s.Partners.Member)
	handle(s, route{who: forSeller, at: "DELETE /bank-connection", id: "disconnectSellerBank", summary: "Stop the checks of your account", doc: disconnectDoc},
		func(ctx context.Context, who actor.Actor, _ *none) (view.Member, error) {
			return disconnect(ctx, who, who.UserID)
		})

	post(s, route{
		who: forPartner, at: "POST /bank-deposits", id: "pushBankDeposit", status: http.StatusCreated, summary: "Report a deposit that your own bank feed shows",
		doc:    "It is matched as a look-up's deposits are, to the cards that pay you or your members. An account that your member has connected to CODEF is refused.",
		faults: []fault.Code{fault.AmountOutOfRange},
	}, onBody(s.Trade.PushBankDeposit), s.Trade.PushedDeposit)

	handle(s, route{
		who: forOperator, at: "GET /deposit-orders/{code}/bank-looks", id: "listBankLooks", summary: "List what the bank showed for an order, oldest first",
	}, onCode(s.Trade.BankLooks))
}
