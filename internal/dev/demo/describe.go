package demo

import (
	"context"
	"io"
	"text/template"

	"dari/internal/actor"
	"dari/internal/money"
	"dari/internal/partner"
)

var welcome = template.Must(template.New("").Funcs(template.FuncMap{"won": money.FormatKRW}).Parse(
	`{{if .Samples}}
Start here: a tour through a whole trade
  {{.URL}}/
  {{.URL}}/?lang=en
{{end}}
API reference
  {{.URL}}/docs
{{with .BuyerURL}}
Buy as 김민수, a user of the shop
  {{.}}
{{end}}{{range .SellerPages}}
Sell as {{.Name}}, who started with {{won .AmountKRW}} won on sale
  {{.URL}}
{{end}}{{if .Samples}}
Buy through the link that is posted to the Telegram chat
  {{.SandboxURL}}/control/telegram/messages
{{end}}{{with .Samples}}
The console
  {{$.URL}}/console
  as the operator:      {{.Admin.Login}} / {{.Admin.Password}}
  as the shop's staff:  {{.ShopStaff.Login}} / {{.ShopStaff.Password}}
{{with .Wallet}}
Take the withdrawal on the console's Payouts page, and pay it on the sandbox's chain
  curl {{$.SandboxURL}}/control/node/transfers -d '{"network": "{{.Network}}", "from": "{{.HouseAddress}}", "to": "ITS ADDRESS", "amount": "250"}'
{{end}}{{end}}
For curl, paste these into another terminal
  export DARI={{.URL}}
  export SANDBOX={{.SandboxURL}}
  export OPERATOR_TOKEN={{.OperatorToken}}
{{- with .Samples}}
  export SHOP_KEY={{.Shop.APIKey}}
  export EXCHANGE_KEY={{.Exchange.APIKey}}
  export MARKET_KEY={{.Market.APIKey}}
{{- end}}
  export DEMO_DATABASE={{if .Postgres}}'{{.DatabaseURL}}'{{else}}"$DATABASE_URL"{{end}}

Dari is running. Nothing here is real money. Stop it with Ctrl-C.
`))

type sellerPage struct {
	Seller
	URL string
}

// Describe tells a person where to click, and the keys.
func (d *Demo) Describe(ctx context.Context, w io.Writer) error {
	page := struct {
		*Demo
		BuyerURL    string
		SellerPages []sellerPage
	}{Demo: d}
	if d.Samples == nil {
		return welcome.Execute(w, page)
	}
	shop, err := d.as(ctx, d.Samples.Shop)
	if err != nil {
		return err
	}
	exchange, err := d.as(ctx, d.Samples.Exchange)
	if err != nil {
		return err
	}
	widget, err := d.App.Partners.WidgetToken(ctx, shop, sampleBuyer)
	if err != nil {
		return err
	}
	page.BuyerURL = widget.URL
	for _, seller := range Sellers[:3] {
		link, err := d.App.Partners.PageLink(ctx, exchange, seller.UserID, partner.TokenLife{})
		if err != nil {
			return err
		}
		page.SellerPages = append(page.SellerPages, sellerPage{seller, link.URL})
	}
	return welcome.Execute(w, page)
}

// as acts for a sample partner, even one whose key has since been revoked.
func (d *Demo) as(ctx context.Context, sample SamplePartner) (actor.Actor, error) {
	id, err := d.App.Partners.ID(ctx, self, sample.Code)
	return actor.Actor{Role: actor.Partner, PartnerID: id}, err
}
