package demo

import (
	"context"

	"dari/internal/dev/client"
)

// Chat is the sandbox's Telegram chat in which the sample market advertises.
const Chat = "-1001234567890"

// AdvertisedSellers are the market's, in the order in which they are posted.
var AdvertisedSellers = []Seller{
	{"seller-6", "심청", "0011", "3021234567891", 320_000},
	{"seller-7", "임꺽정", "0003", "01234567801012", 180_000},
	{"seller-8", "장보고", "0088", "110987654321", 540_000},
}

// advertisedMarket adds a partner whose sellers are posted to the chat. It is a family of its own,
// so its reservations take no seller from the other samples.
func (d *Demo) advertisedMarket(ctx context.Context, operator *client.Client) (SamplePartner, error) {
	market, err := d.fundedPartner(ctx, operator, client.NewPartner{Name: "달빛장터", CrossMatching: new(false)})
	for _, seller := range AdvertisedSellers {
		if err == nil {
			err = seller.sell(ctx, client.Bearer(d.URL, market.APIKey, operator.Client))
		}
	}
	if err == nil {
		_, err = decode[client.Advertiser](operator.PutAdvertiser(ctx, market.Code, client.AdvertiserTerms{
			Enabled: true, ChatID: new(Chat), WaitSeconds: new(int32(0)), PartnerUserID: new("guest"),
		}))
	}
	return market, err
}
