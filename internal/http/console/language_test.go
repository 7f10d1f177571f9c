package console_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/db"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
)

func TestTheLanguageIsTheUsersOrElseTheBrowsers(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	for _, c := range []struct{ accept, cookie, want string }{
		{"", "", "en"},
		{"ja", "", "en"},
		{"ko-KR,ko;q=0.9,en-US;q=0.8", "", "ko"},
		{"en-US,ko;q=0.5", "", "en"},
		{"ko", "dari_language=en", "en"},
		{"en", "dari_language=ko", "ko"},
		{"ko", "dari_language=nonsense", "ko"},
	} {
		page := w.As("").Do("GET /console/sign-in", nil, "Accept-Language", c.accept, "Cookie", c.cookie).Want(http.StatusOK)
		assert.Equal(t, c.want, find(t, `<html lang="(\w+)"`, page.Body), c)
	}
}

func TestTheConsoleSpeaksKoreanOnAPhone(t *testing.T) {
	t.Parallel()
	m := newMarket(t, "김민수")
	admin := signedIn(m.World, db.StaffRoleADMIN)
	p := browser.Open(t, browser.Phone, m.URL+"/console/queue")
	p.Click("한국어")
	p.Type("아이디", admin.Login)
	p.Type("비밀번호", admin.Password)
	p.Click("로그인")
	p.See("처리 대기", "분쟁", "470,000")
	assert.Empty(t, browser.Eval[[]string](p, `[...document.querySelectorAll(".table, td")]
		.filter((e) => e.scrollWidth > e.clientWidth || e.getBoundingClientRect().right > innerWidth).map((e) => e.outerHTML)`), "nothing is clipped")
	p.Screenshot("console-ko-queue")

	p.Go(m.URL + "/console/partners/" + m.exchange.Code + "/terms")
	p.Type("수수료", "10,001")
	p.Click("조건 저장")
	p.See("수수료: 0부터 10000까지 입력하세요.")
	p.Type("수수료", "30")
	p.Click("조건 저장")
	p.See("조건을 저장했습니다.")

	p.Click("작업 기록")
	p.See("admin 님이 파트너 누리거래소의 조건을 바꿨습니다")
	p.Screenshot("console-ko-log")
	p.Click("English")
	p.See("admin changed the terms of 누리거래소")
	assert.Equal(t, m.URL+"/console/actions", p.URL())
}
