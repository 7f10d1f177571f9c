package bankrow

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
)

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func minute(n int) time.Time { return noon.Add(time.Duration(n) * time.Minute) }

func TestVerdicts(t *testing.T) {
	t.Parallel()
	card := func(state State, shown, ended int) Card {
		return Card{AmountKRW: 1000, PayerName: "김민수", State: state, ShownAt: minute(shown), EndedAt: minute(ended)}
	}
	vouched := func(krw int64, shown, ended int) Card {
		c := card(Paid, shown, ended)
		c.UnseenKRW = krw
		return c
	}
	row := func(at int, sender string, krw int64) Row { return Row{At: minute(at), Sender: sender, AmountKRW: krw} }
	own := func(at int, krw int64) Row { return row(at, "김민수", krw) }
	live, paid, twice := card(Live, 0, 0), []Row{own(5, 1000)}, []Row{own(5, 1000), own(6, 1000)}
	other, app := live, live
	other.PayerName, app.PayerName = "박철수", "카카오페이"
	pushed := own(5, 1000)
	pushed.PushedAt = minute(3)

	type verdicts = [][]Verdict
	for name, c := range map[string]struct {
		rows     []Row
		cards    []Card
		want     verdicts
		extraKRW int64
	}{
		"paid":                                {paid, []Card{live}, verdicts{{Confirmed}}, 0},
		"paid before it was shown":            {paid, []Card{card(Live, 6, 0)}, verdicts{nil}, 0},
		"pushed before it was shown":          {[]Row{pushed}, []Card{card(Live, 4, 0)}, verdicts{nil}, 0},
		"twins":                               {paid, []Card{live, live}, verdicts{{Ambiguous}, {Ambiguous}}, 0},
		"a twin that has since failed":        {paid, []Card{live, card(Unpaid, 0, 9)}, verdicts{{Ambiguous}, nil}, 0},
		"a twin that had already failed":      {paid, []Card{live, card(Unpaid, 0, 4)}, verdicts{{Confirmed}, nil}, 0},
		"a twin confirmed after the deposit":  {paid, []Card{live, vouched(1000, 0, 6)}, verdicts{nil, {Accounted}}, 0},
		"a twin confirmed before the deposit": {paid, []Card{card(Live, 4, 0), vouched(1000, 0, 3)}, verdicts{{Ambiguous}, nil}, 0},
		"that, and a deposit for each":        {twice, []Card{card(Live, 4, 0), vouched(1000, 0, 3)}, verdicts{{Confirmed}, {Accounted}}, 0},
		"that, and the newer one failed":      {paid, []Card{card(Unpaid, 4, 19), vouched(1000, 0, 3)}, verdicts{{Late}, nil}, 0},
		"that, and the newer one confirmed":   {paid, []Card{vouched(1000, 4, 7), vouched(1000, 0, 3)}, verdicts{{Accounted}, nil}, 0},
		"a twin confirmed long ago":           {paid, []Card{live, vouched(1000, -60, -30)}, verdicts{{Confirmed}, nil}, 0},
		"late":                                {paid, []Card{card(Unpaid, 0, 2), card(Unpaid, 2, 4)}, verdicts{nil, {Late}}, 0},
		"another buyer's":                     {paid, []Card{other, live}, verdicts{nil, {Confirmed}}, 0},
		"another buyer's, late":               {paid, []Card{other, card(Unpaid, 0, 4)}, verdicts{nil, {Late}}, 0},
		"a stranger's":                        {paid, []Card{other}, verdicts{{OtherName}}, 0},
		"a stranger's, accepted by hand":      {[]Row{row(5, "이영희", 1000)}, []Card{other, vouched(1000, 0, 6)}, verdicts{nil, nil}, 0},
		"an app's name":                       {[]Row{row(5, "카카오페이", 1000), row(6, "카카오페이", 7)}, []Card{app}, verdicts{{Ambiguous}}, 0},
		"short":                               {[]Row{own(5, 999)}, []Card{live}, verdicts{{OtherAmount}}, 0},
		"short, and then right":               {[]Row{own(4, 999), paid[0]}, []Card{live}, verdicts{{Confirmed, Extra}}, 999},
		"short, and cancelled":                {[]Row{own(5, 999)}, []Card{card(Unpaid, 0, 6)}, verdicts{{Extra}}, 999},
		"in parts, and confirmed":             {[]Row{own(4, 600), own(5, 400)}, []Card{vouched(1000, 0, 6)}, verdicts{{Accounted, Accounted}}, 0},
		"too much, and confirmed":             {[]Row{own(5, 1500)}, []Card{vouched(1000, 0, 6)}, verdicts{{Extra}}, 500},
		"confirmed far too early":             {paid, []Card{vouched(1000, -60, -30)}, verdicts{{Accounted}}, 0},
		"again, after another name":           {[]Row{row(-40, "이영희", 1000), paid[0]}, []Card{vouched(1000, -60, -30)}, verdicts{{Extra}}, 1000},
		"twice":                               {twice, []Card{live}, verdicts{{Confirmed, Extra}}, 1000},
		"twice, and late":                     {twice, []Card{card(Unpaid, 0, 2)}, verdicts{{Late, Extra}}, 1000},
		"twice, and ruled on":                 {twice, []Card{vouched(2000, 0, 9)}, verdicts{{Accounted, Accounted}}, 0},
		"again, after it settled":             {paid, []Card{card(Paid, 0, 2)}, verdicts{{Extra}}, 1000},
		"one after the other":                 {[]Row{own(1, 1000), paid[0]}, []Card{live, card(Live, 3, 0)}, verdicts{{Confirmed}, {Confirmed}}, 0},
	} {
		for i := range c.cards {
			c.cards[i].Code = fmt.Sprint(i)
		}
		findings, got, extraKRW := Match(c.rows, c.cards, 4), make(verdicts, len(c.cards)), int64(0)
		for i, card := range c.cards {
			for _, f := range findings[card.Code] {
				got[i], extraKRW = append(got[i], f.Verdict), extraKRW+f.ExtraKRW
			}
		}
		assert.Equal(t, c.want, got, name)
		assert.Equal(t, c.extraKRW, extraKRW, name)
	}
}

func drawAccount(t *rapid.T) ([]Row, []Card) {
	payers := rapid.SampledFrom([]string{"김민수", "김민지", "알렉산드라", "알렉산드로"})
	senders := rapid.SampledFrom([]string{"김민수", "토스 김민수", "김민지님", "알렉산드", "알렉산드라", "박철수"})
	amounts, minutes := rapid.Int64Range(1, 3), rapid.IntRange(0, 40)
	rows, cards := make([]Row, rapid.IntRange(0, 10).Draw(t, "rows")), make([]Card, rapid.IntRange(0, 8).Draw(t, "cards"))
	for i := range rows {
		rows[i] = Row{At: minute(minutes.Draw(t, "at")), AmountKRW: amounts.Draw(t, "krw"), BalanceKRW: int64(i), Sender: senders.Draw(t, "sender")}
	}
	for i := range cards {
		shown := minutes.Draw(t, "shown")
		cards[i] = Card{
			Code: fmt.Sprint(i), AmountKRW: amounts.Draw(t, "krw"), PayerName: payers.Draw(t, "payer"),
			State: State(rapid.IntRange(0, 2).Draw(t, "state")), ShownAt: minute(shown), EndedAt: minute(shown + minutes.Draw(t, "lasted")),
		}
		if cards[i].State == Paid {
			cards[i].UnseenKRW = rapid.Int64Range(0, 4).Draw(t, "unseen")
		}
	}
	return rows, cards
}

func inNameOf(r Row, c Card) bool {
	return !r.At.Before(c.ShownAt) && sameName(r.Sender, c.PayerName, 4)
}

func TestNoRowPaysTwiceOrWronglyInAnyOrder(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		rows, cards := drawAccount(t)
		findings, concerned := Match(rows, cards, 4), Concerned(rows, cards, 4)
		require.Equal(t, findings, Match(rapid.Permutation(rows).Draw(t, "row order"), rapid.Permutation(cards).Draw(t, "card order"), 4))
		require.Equal(t, findings, Match(rows, slices.DeleteFunc(slices.Clone(cards), func(c Card) bool {
			return c.State == Unpaid && !concerned[c.Code]
		}), 4))

		confirmed := func(c Card) bool { return len(findings[c.Code]) > 0 && findings[c.Code][0].Verdict == Confirmed }
		pays := func(r Row, c Card) bool { return r.AmountKRW == c.AmountKRW && inNameOf(r, c) }
		used := map[Row]bool{}
		for _, c := range cards {
			var accountedKRW int64
			for i, f := range findings[c.Code] {
				if !f.Verdict.UsesRow() {
					continue
				}
				require.False(t, used[f.Row], "a row is used twice")
				used[f.Row] = true
				require.True(t, inNameOf(f.Row, c))
				if f.Verdict == Accounted || f.Verdict == Extra {
					accountedKRW += f.Row.AmountKRW - f.ExtraKRW
					continue
				}
				require.Zero(t, i, "a card has one payment")
				require.True(t, pays(f.Row, c))
				require.Equal(t, map[State]Verdict{Live: Confirmed, Unpaid: Late}[c.State], f.Verdict)
				require.False(t, slices.ContainsFunc(cards, func(rival Card) bool {
					return rival.State == Live && !confirmed(rival) && pays(f.Row, rival)
				}), "the row may be another card's")
			}
			require.LessOrEqual(t, accountedKRW, c.UnseenKRW)
		}
		for _, r := range rows {
			waits := slices.ContainsFunc(cards, func(c Card) bool { return c.State == Live && !confirmed(c) && inNameOf(r, c) })
			named := slices.ContainsFunc(cards, func(c Card) bool { return inNameOf(r, c) })
			require.True(t, used[r] || waits || !named, "a deposit in a payer's name is dropped: %+v", r)
		}
	})
}
