package bankrow

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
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
	{"ＪＯＨＮ　ＳＭＩＴ", "John Smith", true},
	{"김민수(토스)", "김민수", true},
	{"김민수（카카오뱅크）", "김민수", true},
	{"김민수님[국민]", "김민수", true},
	{"김민수(카카오페", "김민수", true},
	{"주식회사 가나다라", "주식회사 가나다라마", true},
	{"KIM MIN", "KIM MINSU", false},
	{"주식회사", "주식회사 가나", false},
	{"주식회사가나", "주식회사 가나다", false},
	{"(주)가나다", "(주)가나다라", false},
	{"카카오페", "카카오페이 김민수", false},
	{"카카오페이", "카카오페이 김민수", false},
	{"김민수(박철수)", "김민수", false},
	{"박철수(김민수)", "김민수", false},
	{"김민수(토)", "김민수", false},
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
	return newPayer(payer, prefixMin).is(readings(sender))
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

func TestANameOfGenericWordsNamesNobody(t *testing.T) {
	t.Parallel()
	for name, generic := range map[string]bool{
		"카카오페이": true, "주식회사": true, "(주)카카오페이": true, "㈜ 토스": true, "KB국민은행": true, "Toss Bank Co., Ltd.": true, "미래은행": false,
		"김하나": false, "신한결": false, "주 영": false, "주식회사 가나": false, "Scott": false, "Coco": false,
	} {
		assert.Equal(t, generic, newPayer(name, 4).generic, name)
	}
}

func TestIsHolder(t *testing.T) {
	t.Parallel()
	for _, shown := range []string{"", "홍길동", "홍　길동 님", "홍*동", "홍＊＊", "홍길동(길동상회)"} {
		assert.True(t, IsHolder(shown, "홍길동"), shown)
	}
	for _, shown := range []string{"홍길순", "홍길", "김*동", "홍***", "홍길동전", "김철수(홍길동)"} {
		assert.False(t, IsHolder(shown, "홍길동"), shown)
	}
	assert.True(t, IsHolder("㈜한빛상점", "주식회사 한빛상점"))
	assert.True(t, IsHolder("ALEXANDRA KI", "Alexandra Kim"))
	assert.False(t, IsHolder("주식회사 한별", "주식회사 한빛"))
}
