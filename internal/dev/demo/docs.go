package demo

import (
	"net/http"

	"dari/internal/partner"
)

// The users whom the API reference's examples name. The shop has the seller, with nothing on sale.
var (
	exampleSeller = Seller{UserID: "user-1001", Name: "홍길동", BankCode: "0088", AccountNumber: "110555012345"}
	exampleBuyer  = partner.Buyer{PartnerUserID: "user-2001", PayerName: "김민수"}
)

// docsSamples lets the API reference call as the shop, its users and the operator.
func (t tour) docsSamples(r *http.Request) (any, error) {
	shop, err := t.as(r.Context(), t.Samples.Shop)
	if err != nil {
		return nil, err
	}
	buyer, err := t.App.Partners.WidgetToken(r.Context(), shop, exampleBuyer)
	if err != nil {
		return nil, err
	}
	seller, err := t.App.Partners.PageLink(r.Context(), shop, exampleSeller.UserID, partner.TokenLife{})
	return map[string]any{"partnerCode": t.Samples.Shop.Code, "keys": map[string]string{
		"partnerKey": t.Samples.Shop.APIKey, "operatorToken": t.OperatorToken, "widgetToken": buyer.Token, "sellerToken": seller.Token,
	}}, err
}
