package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func TestPartnerIsCleanedPatchedAndLogged(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	plain := world.Decode[client.Partner](w.Operator.Do("POST /api/admin/partners", `{"name":"a"}`).Want(http.StatusCreated))
	assert.True(t, plain.P2PEnabled)
	assert.False(t, plain.CrossMatching || plain.LPEnabled)

	shop := w.Partner(client.NewPartner{
		Name: "　한빛  상점 ", FeeBps: new(int32(25)), P2PEnabled: new(false), ParentCode: &plain.Code,
		FallbackAccount: &client.Account{BankCode: "088", AccountNumber: "１１０-123-456789", HolderName: "한빛"},
		AllowedOrigins:  &[]string{" HTTPS://Shop.example:443/"},
	})
	got := world.OK[client.Partner](w.Operator.UpdatePartner(w.Ctx, shop.Code, client.ChangedPartner{LPEnabled: new(true)}))
	assert.Equal(t, client.Partner{
		Code: shop.Code, Name: "한빛 상점", FeeBps: 25, CrossMatching: true, LPEnabled: true, ParentCode: &plain.Code,
		FallbackAccount: &client.Account{BankCode: "0088", AccountNumber: "110123456789", HolderName: "한빛"},
		AllowedOrigins:  []string{"https://shop.example"}, CreatedAt: got.CreatedAt, Version: got.Version,
	}, got)
	assert.Equal(t, got, world.OK[client.Partner](shop.GetProfile(w.Ctx)))
	assert.Greater(t, got.Version, int32(1))

	got = world.Decode[client.Partner](w.Operator.Do("PATCH /api/admin/partners/"+shop.Code,
		`{"fallbackAccount":null,"parentCode":null,"allowedOrigins":[]}`))
	assert.Nil(t, got.FallbackAccount)
	assert.Nil(t, got.ParentCode)
	assert.Empty(t, got.AllowedOrigins)

	w.Exec(`UPDATE partners SET frozen_at = now() WHERE code = $1`, shop.Code)
	assert.NotNil(t, world.OK[client.Partner](w.Operator.GetPartner(w.Ctx, shop.Code)).FrozenAt)
	assert.Nil(t, world.OK[client.Partner](w.Operator.UnfreezePartner(w.Ctx, shop.Code, nil)).FrozenAt)

	log := w.Read(w.Operator.ListActions(w.Ctx, &client.ListActionsParams{Subject: &shop.Code}))
	assert.NotContains(t, string(log.Body), "110123456789")
	var actions []string
	for _, action := range world.Decode[client.ActionList](log).Items {
		assert.Equal(t, "operator:test", action.Actor)
		actions = append(actions, action.Action)
	}
	assert.Equal(t, []string{"partner.unfreeze", "partner.update", "partner.update", "partner.create"}, actions)

	first := world.OK[client.PartnerList](w.Operator.ListPartners(w.Ctx, &client.ListPartnersParams{Limit: new(int32(1))}))
	second := world.OK[client.PartnerList](w.Operator.ListPartners(w.Ctx, &client.ListPartnersParams{Cursor: first.NextCursor}))
	assert.Equal(t, []string{plain.Code, shop.Code}, []string{first.Items[0].Code, second.Items[0].Code})
	assert.Nil(t, second.NextCursor)
}

func TestBadPartnersAreRefusedByField(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	for body, field := range map[string]string{
		`{}`:                               "name",
		`{"name":" \u200b"}`:               "name",
		`{"name":"a","feeBps":10001}`:      "feeBps",
		`{"name":"a","parentCode":"ptn_"}`: "parentCode",
		`{"name":"a","signInUrl":"javascript:alert(1)"}`:                                               "signInUrl",
		`{"name":"a","allowedOrigins":["https://a.example; script-src *"]}`:                            "allowedOrigins",
		`{"name":"a","fallbackAccount":{"bankCode":"0088","holderName":"a"}}`:                          "fallbackAccount.accountNumber",
		`{"name":"a","fallbackAccount":{"bankCode":"999","accountNumber":"1234567","holderName":"a"}}`: "fallbackAccount.bankCode",
	} {
		w.Operator.Do("POST /api/admin/partners", body).Invalid(field)
	}
	assert.Zero(t, world.Query[int](w, `SELECT count(*) FROM partners`))
	w.Operator.Do("PATCH /api/admin/partners/ptn_none", `{}`).Refused(fault.NotFound)
}

func TestFamiliesShareAPool(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	root := w.Partner(client.NewPartner{CrossMatching: new(false)})
	child := w.Partner(client.NewPartner{ParentCode: &root.Code})
	grandchild := w.Partner(client.NewPartner{ParentCode: &child.Code})
	pools := func() string {
		return world.Query[string](w, `SELECT string_agg(coalesce(pool_id::text, 'none'), ' ' ORDER BY id) FROM partners`)
	}
	patch := func(p *world.Partner, body any) *world.Reply {
		return w.Operator.Do("PATCH /api/admin/partners/"+p.Code, body)
	}
	assert.Equal(t, "1 1 1", pools(), "only the root's switch counts")
	for _, step := range []struct {
		who        *world.Partner
		body, want string
	}{
		{root, `{"crossMatching":true}`, "0 0 0"},
		{child, `{"p2pEnabled":false,"crossMatching":false}`, "0 none 0"},
		{child, `{"parentCode":null}`, "0 none 2"},
		{child, `{"p2pEnabled":true}`, "0 2 2"},
		{root, `{"parentCode":"` + grandchild.Code + `"}`, "2 2 2"},
	} {
		patch(step.who, step.body).Want(http.StatusOK)
		assert.Equal(t, step.want, pools(), step.body)
	}
	patch(child, client.ChangedPartner{ParentCode: &root.Code}).Invalid("parentCode")
	patch(child, client.ChangedPartner{ParentCode: &child.Code}).Invalid("parentCode")
}

func TestTwoPartnersCannotAdoptEachOtherAtOnce(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	pair := []*world.Partner{w.Partner(), w.Partner()}
	commit := w.Hold(`SELECT FROM partners FOR NO KEY UPDATE`)
	done := make(chan []int)
	go func() {
		done <- world.AtOnce(2, func(i int) int {
			return w.Read(w.Operator.UpdatePartner(w.Ctx, pair[i].Code, client.ChangedPartner{ParentCode: &pair[1-i].Code})).Status
		})
	}()
	w.AwaitBlocked(2)
	commit()
	assert.ElementsMatch(t, []int{http.StatusOK, http.StatusUnprocessableEntity}, <-done)
}

func TestMembers(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, other := w.Partner(), w.Partner()
	const id, path = "김/1 2", "/api/partner/members/%EA%B9%80%2F1%202"
	put := func(body string) client.Member {
		return world.Decode[client.Member](shop.Do("PUT "+path, body).Want(http.StatusOK))
	}
	member := put(`{"name":" 홍길동 ","bankCode":"004","accountNumber":"110-123 456789","telegramChatId":-100123}`)
	assert.Equal(t, client.Member{
		PartnerUserID: id, Name: "홍길동", BankCode: new("0004"), AccountNumber: new("110123456789"), TelegramChatID: "-100123",
		TradingStatus: "ACTIVE", ConfirmMode: "MANUAL", CreatedAt: member.CreatedAt, Version: 1, Record: &client.SellerRecord{},
	}, member)
	assert.Equal(t, member, world.OK[client.Member](shop.GetMember(w.Ctx, id)))
	assert.Equal(t, 2, world.Query[int](w, `SELECT count(*) FROM account_showings`))
	assert.NotContains(t, world.Query[string](w, `SELECT encode(number_sealed, 'escape') FROM bank_accounts`), "110123456789")
	assert.Nil(t, world.OK[client.MemberList](shop.ListMembers(w.Ctx, nil)).Items[0].AccountNumber)

	other.Do("GET "+path, nil).Refused(fault.NotFound)
	other.Do("POST "+path+"/page-link", nil).Refused(fault.NotFound)
	assert.Empty(t, world.OK[client.MemberList](other.ListMembers(w.Ctx, nil)).Items)

	w.Exec(`UPDATE members SET confirm_mode = 'AUTO'`)
	assert.EqualValues(t, "AUTO", put(`{"name":"홍길동","bankCode":"0004","accountNumber":"110123456789"}`).ConfirmMode)
	assert.EqualValues(t, "MANUAL", put(`{"name":"홍길동","bankCode":"0004","accountNumber":"110123456780"}`).ConfirmMode)

	shop.Do("PUT "+path, `{"name":"a","bankCode":"0004","accountNumber":"1101234567.0"}`).Invalid("accountNumber")
	shop.Do("PUT /api/partner/members/"+strings.Repeat("x", 129), `{"name":"a","bankCode":"004","accountNumber":"1234567"}`).Invalid("partnerUserId")

	link := world.OK[client.PageToken](shop.CreatePageLink(w.Ctx, id, nil, client.TokenLife{}))
	assert.Equal(t, w.URL+"/seller#"+link.Token, link.URL)
	seller, err := w.App.Vault.Bearer("seller", link.Token)
	require.NoError(t, err)
	assert.Equal(t, id, seller.UserID)
}

func TestAPartnerCannotLiftTheOperatorsBlock(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	world.OK[client.Block](w.Operator.BlockPartnerUser(w.Ctx, shop.Code, "u1", client.BlockReason{Reason: new("under inquiry")}))
	shop.Do("PUT /api/partner/blocks/u1", nil).Want(http.StatusOK)
	assert.Len(t, world.OK[client.BlockList](shop.ListBlocks(w.Ctx, nil)).Items, 2)
	assert.Empty(t, world.OK[client.BlockList](w.Partner().ListBlocks(w.Ctx, nil)).Items)

	w.Read(shop.UnblockUser(w.Ctx, "u1")).Want(http.StatusNoContent)
	left := world.OK[client.BlockList](shop.ListBlocks(w.Ctx, nil)).Items
	require.Len(t, left, 1)
	assert.True(t, left[0].ByOperator)
	assert.Empty(t, left[0].Reason)
	assert.Equal(t, "under inquiry", world.OK[client.BlockList](w.Operator.ListPartnerBlocks(w.Ctx, shop.Code, nil)).Items[0].Reason)

	w.Read(w.Operator.UnblockPartnerUser(w.Ctx, shop.Code, "u1")).Want(http.StatusNoContent)
	assert.Empty(t, world.OK[client.BlockList](shop.ListBlocks(w.Ctx, nil)).Items)
}

func TestOpenOrdersFollowTheirFamily(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, root := w.Partner(), w.Partner(client.NewPartner{CrossMatching: new(false)})
	branch := w.FundedPartner("1000", client.NewPartner{ParentCode: &root.Code})
	branch.Seller("s", 500_000)
	assert.EqualValues(t, "FAILED", shop.Buy("b1", 10_000).Status)

	world.OK[client.Partner](w.Operator.UpdatePartner(w.Ctx, root.Code, client.ChangedPartner{CrossMatching: new(true)}))
	matched := shop.Buy("b2", 14_000)
	require.EqualValues(t, "MATCHED", matched.Status)

	world.OK[client.Partner](w.Operator.UpdatePartner(w.Ctx, branch.Code, client.ChangedPartner{P2PEnabled: new(false)}))
	assert.EqualValues(t, "FAILED", shop.Buy("b3", 10_000).Status)
	shop.Report(matched.Legs[0].Code)
	branch.Confirm(matched.Legs[0].Code)
	assert.Equal(t, "10.000000", shop.Balance().Available, "a live leg finishes")
}

// A settlement holds an order and waits for a gate, and a freeze holds that gate and writes the partner.
func TestASwitchThatWaitsForAnOrderDoesNotHoldItsPartner(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("1000")
	shop.Seller("s", 500_000)
	commit := w.Hold(`SELECT FROM withdraw_orders FOR NO KEY UPDATE`)
	switched := make(chan *world.Reply, 1)
	go func() { switched <- w.Operator.Do("PATCH /api/admin/partners/"+shop.Code, `{"p2pEnabled":false}`) }()
	w.AwaitBlocked(1)
	w.Exec(`SELECT FROM partners FOR NO KEY UPDATE NOWAIT`)
	commit()
	(<-switched).Want(http.StatusOK)
}
