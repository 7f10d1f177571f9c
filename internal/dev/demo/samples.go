package demo

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"dari/db"
	"dari/internal/admin"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/fault"
	"dari/internal/secret"
)

// Samples are the partners that a demo starts with. Shop and Exchange trade with each other.
type Samples struct {
	// Shop's users buy. It pays a fee, and the liquidity provider fills what sellers cannot.
	Shop SamplePartner `json:"shop"`
	// Exchange's users are the Sellers.
	Exchange SamplePartner `json:"exchange"`
	// Market trades only within itself, and posts the AdvertisedSellers to the Chat.
	Market SamplePartner `json:"market"`
	// Wallet is missing if the demo was given a node of its own for that network.
	Wallet *SampleWallet `json:"wallet,omitempty"`
	// Admin and ShopStaff sign in to the console, with no authenticator.
	Admin     admin.Credentials `json:"admin"`
	ShopStaff admin.Credentials `json:"shopStaff"`
}

// SamplePartner is a funded partner and its key.
type SamplePartner struct {
	Code   string `json:"code"`
	APIKey string `json:"apiKey"`
}

// Seller is a sample seller, with an order waiting.
type Seller struct {
	UserID, Name            string
	BankCode, AccountNumber string
	AmountKRW               int64
}

// Sellers are such that an order for 1,000,001 won takes three of them.
var Sellers = []Seller{
	{"seller-1", "홍길동", "0088", "110123456789", 470_000},
	{"seller-2", "김철수", "0004", "12345601234567", 350_000},
	{"seller-3", "이영희", "0020", "1002123456789", 300_000},
	{"seller-4", "성춘향", "0081", "12391012345607", 250_000},
	{"seller-5", "이몽룡", "0090", "3333011234567", 150_000},
}

const (
	sampleFunds = "10000"
	shopFeeBps  = 50
	yearSeconds = 365 * 24 * 60 * 60
)

// createSamples trades only as any operator and partner could.
func (d *Demo) createSamples(ctx context.Context) (s Samples, err error) {
	web := &http.Client{Transport: &http.Transport{}}
	defer web.CloseIdleConnections()
	operator := client.Bearer(d.URL, d.OperatorToken, web)
	// The token's owner becomes the admin. As two people, they would wait for each other's approval.
	owner, err := d.App.Operators.Authenticate(ctx, d.OperatorToken)
	if err != nil {
		return s, err
	}
	if s.Admin, err = d.sampleUser(ctx, admin.NewUser{Login: "admin", Role: db.StaffRoleADMIN, Person: owner.Name}); err != nil {
		return s, err
	}
	s.Shop, err = d.fundedPartner(ctx, operator, client.NewPartner{Name: "한빛상점", FeeBps: new(int32(shopFeeBps)), LPEnabled: new(true)})
	if err != nil {
		return s, err
	}
	if err = exampleSeller.register(ctx, client.Bearer(d.URL, s.Shop.APIKey, web)); err != nil {
		return s, err
	}
	if s.Exchange, err = d.fundedPartner(ctx, operator, client.NewPartner{Name: "누리거래소"}); err != nil {
		return s, err
	}
	if s.ShopStaff, err = d.sampleUser(ctx, admin.NewUser{Login: "shop", Role: db.StaffRolePARTNER, PartnerCode: s.Shop.Code}); err != nil {
		return s, err
	}

	// A seller's time to pause is fixed when an order is placed, so only these sellers get a year.
	usual := d.App.Settings.Get().AutoPauseSeconds
	pauseAfter := func(seconds int32) error {
		_, err := decode[client.Settings](operator.UpdateSettings(ctx, client.SettingsPatch{AutoPauseSeconds: &seconds}))
		return err
	}
	err = pauseAfter(yearSeconds)
	for _, seller := range Sellers {
		if err == nil {
			err = seller.sell(ctx, client.Bearer(d.URL, s.Exchange.APIKey, web))
		}
	}
	if err == nil {
		s.Market, err = d.advertisedMarket(ctx, operator)
	}
	return s, errors.Join(err, pauseAfter(usual))
}

// sampleUser takes a longer login if an earlier demo on the same database has the plain one.
func (d *Demo) sampleUser(ctx context.Context, user admin.NewUser) (admin.Credentials, error) {
	user.Sample = true
	created, err := d.App.Staff.Create(ctx, self, user)
	if errors.Is(err, fault.ValidationFailed) {
		user.Login += "-" + secret.Hint(secret.NewCode(""))
		return d.App.Staff.Create(ctx, self, user)
	}
	return created, err
}

func (d *Demo) fundedPartner(ctx context.Context, operator *client.Client, terms client.NewPartner) (SamplePartner, error) {
	terms.CrossMatching = cmp.Or(terms.CrossMatching, new(true))
	created, err := decode[client.Partner](operator.CreatePartner(ctx, nil, terms))
	if err != nil {
		return SamplePartner{}, err
	}
	_, err = sandbox.NewControl(d.SandboxURL).ChainDeposit(ctx, sandbox.ChainDeposit{PartnerCode: created.Code, Amount: sampleFunds})
	return SamplePartner{Code: created.Code, APIKey: *created.APIKey}, err
}

func (s Seller) register(ctx context.Context, partner *client.Client) error {
	_, err := decode[client.Member](partner.PutMember(ctx, s.UserID, client.MemberDetails{Name: s.Name, BankCode: s.BankCode, AccountNumber: s.AccountNumber}))
	return err
}

func (s Seller) sell(ctx context.Context, exchange *client.Client) error {
	if err := s.register(ctx, exchange); err != nil {
		return err
	}
	_, err := decode[client.WithdrawOrder](exchange.CreateWithdrawOrder(ctx,
		&client.CreateWithdrawOrderParams{IdempotencyKey: secret.NewCode("sample")},
		client.NewWithdrawOrder{PartnerUserID: s.UserID, AmountKRW: s.AmountKRW}))
	return err
}

func decode[T any](response *http.Response, err error) (object T, _ error) {
	if err != nil {
		return object, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return object, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return object, fmt.Errorf("%s %s: %s", response.Request.Method, response.Request.URL.Path, body)
	}
	err = json.Unmarshal(body, &object)
	return object, err
}
