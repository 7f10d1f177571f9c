package bankrow

import (
	"fmt"
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
)

var names = []struct {
	sender, payer string
	same          bool
}{
	{"토스 홍길동", "홍길동", true},
	{"토뱅홍길동", "홍길동", true},
	{"(카카오페이)홍길동", "홍길동", true},
	{"홍　길동", "홍길동", true},
	{"홍길동/", "홍길동", true},
	{"홍길동님", "홍길동", true},
	{"김순님", "김순님", true},
	{"김순님님", "김순님", true},
	{norm.NFD.String("홍길동"), "홍길동", true},
	{"신한결", "신한결", true},
	{"ＪＯＨＮ　ＳＭＩ", "John Smith", true},
	{"KB JOHN", "John", true},
	{"NH홍길동", "홍길동", true},
	{"토스 알렉산드", "알렉산드라", true},
	{"김민지", "김민수", false},
	{"김민", "김민수", false},
	{"김민수", "김민수진", false},
	{"김민수진", "김민수", false},
	{"김순", "김순님", false},
	{"남궁민수님", "남궁민수아", false},
	{"토스 김민", "김민수", false},
	{"SCOTT", "Ott", false},
	{"신한결", "결", false},
	{"", "홍길동", false},
	{"토스", "홍길동", false},
	{"님", "...", false},
	{"/", "...", false},
}

func sameName(sender, payer string, prefixMin int) bool {
	return isPayer(readings(sender), fold(payer), prefixMin)
}

func TestSameName(t *testing.T) {
	t.Parallel()
	for _, c := range names {
		assert.Equal(t, c.same, sameName(c.sender, c.payer, 4), "%q for %q", c.sender, c.payer)
	}
	assert.True(t, sameName("김민", "김민수", 2))
	assert.False(t, sameName("김민지", "김민수", 2))
}

func FuzzSameName(f *testing.F) {
	for _, c := range names {
		f.Add(c.sender, c.payer)
	}
	f.Fuzz(func(t *testing.T, sender, payer string) {
		same, folded := sameName(sender, payer, 4), fold(payer)
		require.Equal(t, same, sameName(" "+sender+" /", payer, 4), "spaces and a slash change nothing")
		require.Equal(t, folded != "", sameName(payer, payer, 4))
		if same {
			start := []rune(folded)[:min(4, utf8.RuneCountInString(folded))]
			require.NotEmpty(t, start)
			require.Contains(t, fold(sender), string(start), "the bank showed at least the start of the name")
			require.True(t, sameName(sender, payer, 2), "a lower minimum refuses nothing more")
		}
	})
}

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func minute(n int) time.Time { return noon.Add(time.Duration(n) * time.Minute) }

func TestVerdicts(t *testing.T) {
	t.Parallel()
	card := func(state State, made, ended int) Card {
		return Card{AmountKRW: 1000, PayerName: "김민수", State: state, Watched: true, MadeAt: minute(made), EndedAt: minute(ended)}
	}
	row := func(at int, sender string, krw int64) Row { return Row{At: minute(at), Sender: sender, AmountKRW: krw} }
	live, paid := card(Live, 0, 0), []Row{row(5, "김민수", 1000)}
	unwatched, other := live, live
	unwatched.Watched, other.PayerName = false, "박철수"

	for name, c := range map[string]struct {
		rows  []Row
		cards []Card
		want  []Verdict
	}{
		"paid":                              {paid, []Card{live}, []Verdict{Confirmed}},
		"paid before it was made":           {paid, []Card{card(Live, 6, 0)}, []Verdict{0}},
		"twins":                             {paid, []Card{live, live}, []Verdict{Ambiguous, Ambiguous}},
		"a twin that is not watched":        {paid, []Card{live, unwatched}, []Verdict{Ambiguous, 0}},
		"a twin that has since failed":      {paid, []Card{live, card(Unpaid, 0, 9)}, []Verdict{Ambiguous, 0}},
		"a twin that had already failed":    {paid, []Card{live, card(Unpaid, 0, 4)}, []Verdict{Confirmed, 0}},
		"a twin confirmed by hand":          {paid, []Card{live, card(PaidByHand, 0, 4)}, []Verdict{0, Accounted}},
		"a twin confirmed by hand long ago": {paid, []Card{live, card(PaidByHand, -60, -30)}, []Verdict{Confirmed, 0}},
		"late":                              {paid, []Card{card(Unpaid, 0, 2), card(Unpaid, 2, 4)}, []Verdict{0, Late}},
		"another buyer's":                   {paid, []Card{other, live}, []Verdict{0, Confirmed}},
		"another buyer's, late":             {paid, []Card{other, card(Unpaid, 0, 4)}, []Verdict{0, Late}},
		"a stranger's":                      {paid, []Card{other}, []Verdict{OtherName}},
		"a stranger's, accepted by hand":    {[]Row{row(5, "이영희", 1000)}, []Card{other, card(PaidByHand, 0, 6)}, []Verdict{0, 0}},
		"short":                             {[]Row{row(5, "김민수", 999)}, []Card{live}, []Verdict{OtherAmount}},
		"one after the other":               {[]Row{row(1, "김민수", 1000), paid[0]}, []Card{live, card(Live, 3, 0)}, []Verdict{Confirmed, Confirmed}},
	} {
		got := make([]Verdict, len(c.cards))
		for i := range c.cards {
			c.cards[i].Code = fmt.Sprint(i)
		}
		findings := Match(c.rows, c.cards, 4)
		for i, card := range c.cards {
			if found := findings[card.Code]; len(found) > 0 {
				got[i] = found[0].Verdict
			}
		}
		assert.Equal(t, c.want, got, name)
	}
}

func TestNoRowPaysTwiceOrWronglyInAnyOrder(t *testing.T) {
	t.Parallel()
	payers := rapid.SampledFrom([]string{"김민수", "김민지", "알렉산드라", "알렉산드로"})
	senders := rapid.SampledFrom([]string{"김민수", "토스 김민수", "김민지님", "알렉산드", "알렉산드라", "박철수"})
	amounts, minutes := rapid.Int64Range(1, 3), rapid.IntRange(0, 40)
	property.Check(t, func(t *rapid.T) {
		rows, cards := make([]Row, rapid.IntRange(0, 10).Draw(t, "rows")), make([]Card, rapid.IntRange(0, 8).Draw(t, "cards"))
		for i := range rows {
			rows[i] = Row{At: minute(minutes.Draw(t, "at")), AmountKRW: amounts.Draw(t, "krw"), BalanceKRW: int64(i), Sender: senders.Draw(t, "sender")}
		}
		for i := range cards {
			made := minutes.Draw(t, "made")
			cards[i] = Card{
				Code: fmt.Sprint(i), AmountKRW: amounts.Draw(t, "krw"), PayerName: payers.Draw(t, "payer"), Watched: rapid.IntRange(0, 4).Draw(t, "watched") < 4,
				State: State(rapid.IntRange(0, 3).Draw(t, "state")), MadeAt: minute(made), EndedAt: minute(made + minutes.Draw(t, "lasted")),
			}
		}
		findings := Match(rows, cards, 4)
		require.Equal(t, findings, Match(rapid.Permutation(rows).Draw(t, "row order"), rapid.Permutation(cards).Draw(t, "card order"), 4))

		pays := func(r Row, c Card) bool {
			return r.AmountKRW == c.AmountKRW && !r.At.Before(c.MadeAt) && sameName(r.Sender, c.PayerName, 4)
		}
		hasRow := func(c Card) bool { return len(findings[c.Code]) > 0 && findings[c.Code][0].Verdict.UsesRow() }
		used := map[Row]bool{}
		for _, c := range cards {
			if !hasRow(c) {
				continue
			}
			require.Len(t, findings[c.Code], 1)
			f := findings[c.Code][0]
			require.False(t, used[f.Row], "a row is used twice")
			used[f.Row] = true
			require.True(t, pays(f.Row, c))
			require.Equal(t, map[State]Verdict{Live: Confirmed, PaidByHand: Accounted, Unpaid: Late}[c.State], f.Verdict)
			require.True(t, c.Watched || f.Verdict == Accounted)
			require.False(t, f.Verdict != Accounted && slices.ContainsFunc(cards, func(rival Card) bool {
				waiting := rival.State == Live || (rival.State == PaidByHand && !f.Row.At.After(rival.EndedAt))
				return waiting && !hasRow(rival) && pays(f.Row, rival)
			}), "the row may be another card's")
		}
	})
}
