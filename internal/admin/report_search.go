package admin

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/view"
)

// MaxHits is how many results a search gives.
const MaxHits = 50

const (
	maxQueryRunes = 500
	// maxScanned is how many rows a search reads where an index cannot tell which of them it wants.
	maxScanned = 2000
)

var (
	// A code or a hash may be pasted with whatever stood around it: quotes, an explorer's address, an escrow's key.
	codeShape = regexp.MustCompile(`[a-z]+_[a-z0-9]{26}`)
	hashShape = regexp.MustCompile(`[0-9a-f]{64}`)
	// An account's number may come with its bank's name and its holder's.
	numberShape = regexp.MustCompile(`[0-9][0-9\p{Pd}\s]{5,}[0-9]`)
)

// reading is a search's text in every way that it can be read. A way that does not fit is left empty.
type reading struct {
	text, code, txHash string
	krw                int64
	names              []string
	fingerprints       [][]byte
}

func (s *Reports) read(text string) reading {
	folded := strings.ToLower(width.Fold.String(text))
	r := reading{code: codeShape.FindString(folded)}
	r.text, _ = input.ID(text)
	if r.txHash = hashShape.FindString(folded); r.txHash == "" {
		r.txHash, _ = input.TxHash(text)
	}
	if krw, err := money.ParseKRW(text); err == nil {
		r.krw = krw
	}
	if name, err := input.Name(text); err == nil {
		r.names = slices.Compact([]string{name, strings.TrimSuffix(name, "님")})
	}
	// Numbers are stored encrypted, and are found by a keyed hash that takes in the bank.
	if number, err := input.AccountNumber(numberShape.FindString(folded)); err == nil {
		for _, bank := range input.Banks() {
			r.fingerprints = append(r.fingerprints, s.vault.AccountFingerprint(bank.Code, number))
		}
	}
	return r
}

// hit is the row that each of the search's queries gives.
type hit = db.SearchOthersRow

// Search finds whatever the text could name, for the operator or on one partner's own side.
func (s *Reports) Search(ctx context.Context, who actor.Actor, text string) (list view.List[view.SearchHit], err error) {
	var form input.Form
	var viewerID *int64
	if who.Role == actor.Partner {
		viewerID = &who.PartnerID
	} else {
		form.Refuse(who.MustOperate())
	}
	text = form.Text("q", text, maxQueryRunes)
	form.Require(text != "", "q", input.ErrEmpty.Error())
	if err := form.Err(); err != nil {
		return list, err
	}
	r := s.read(text)
	hits, err := s.find(ctx, viewerID, r)
	if err != nil {
		return list, err
	}

	// What the text names outright comes first, then people and partners, then the newest.
	rank := func(h hit) int {
		return slices.Index([]bool{h.Code != "" && h.Code == r.code, h.Kind == "MEMBER" || h.Kind == "PARTNER", true}, true)
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Or(rank(a)-rank(b), b.CreatedAt.Compare(a.CreatedAt)) })
	return s.showHits(ctx, hits[:min(len(hits), MaxHits)])
}

func (s *Reports) find(ctx context.Context, viewerID *int64, r reading) ([]hit, error) {
	accountIDs, err := s.pool.SearchAccounts(ctx, db.SearchAccountsParams{Fingerprints: r.fingerprints, Names: r.names, ScanLimit: maxScanned})
	if err != nil {
		return nil, err
	}
	// Sellers who share a name must leave room for their trades.
	members, err := s.pool.SearchMembers(ctx, db.SearchMembersParams{ViewerID: viewerID, Text: r.text, Accounts: accountIDs, RowLimit: MaxHits / 2})
	if err != nil {
		return nil, err
	}
	hits, othersErr := s.pool.SearchOthers(ctx, db.SearchOthersParams{
		ViewerID: viewerID, Code: r.code, Text: r.text, TxHash: r.txHash, Accounts: accountIDs, RowLimit: MaxHits,
	})
	var memberIDs, holderIDs []int64
	for _, row := range members {
		m := row.Member
		hits = append(hits, hit{
			Kind: "MEMBER", PartnerUserID: m.PartnerUserID, Name: m.Name, Status: string(m.TradingStatus), CreatedAt: m.CreatedAt, PartnerID: m.PartnerID,
		})
		if memberIDs = append(memberIDs, m.ID); row.ByAccount {
			holderIDs = append(holderIDs, m.ID)
		}
	}
	purchases, purchasesErr := s.pool.SearchPurchases(ctx, db.SearchPurchasesParams{
		ViewerID: viewerID, Code: r.code, Text: r.text, TxHash: r.txHash, KRW: r.krw, Names: r.names,
		Accounts: accountIDs, MemberIDs: holderIDs, RowLimit: MaxHits, ScanLimit: maxScanned,
	})
	for _, row := range purchases {
		hits = append(hits, hit(row))
	}
	withdrawOrders, err := s.pool.SearchWithdrawOrders(ctx, db.SearchWithdrawOrdersParams{
		ViewerID: viewerID, Code: r.code, Text: r.text, KRW: r.krw, MemberIDs: memberIDs, RowLimit: MaxHits,
	})
	for _, row := range withdrawOrders {
		hits = append(hits, hit(row))
	}
	return hits, cmp.Or(othersErr, purchasesErr, err)
}

func (s *Reports) showHits(ctx context.Context, hits []hit) (view.List[view.SearchHit], error) {
	var ids []int64
	for _, h := range hits {
		ids = append(ids, h.PartnerID)
	}
	rows, err := s.pool.PartnerListNames(ctx, ids)
	partners := map[int64]db.PartnerListNamesRow{}
	for _, row := range rows {
		partners[row.ID] = row
	}
	return view.NewList(view.Page{Limit: MaxHits}, hits, func(h hit) (int64, view.SearchHit) {
		return 0, view.SearchHit{
			Kind: h.Kind, Code: h.Code, PartnerUserID: h.PartnerUserID, Name: h.Name, PartnerReference: h.PartnerReference, AmountKRW: h.AmountKRW,
			Status: h.Status, CreatedAt: h.CreatedAt, PartnerCode: partners[h.PartnerID].Code, PartnerName: partners[h.PartnerID].Name,
		}
	}), err
}
