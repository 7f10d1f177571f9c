package console

import (
	"net/http"

	"golang.org/x/text/language"
)

const (
	languageCookie  = "dari_language"
	languageSeconds = 365 * 24 * 60 * 60
)

// The first is for a browser that asks for neither.
var languages = language.NewMatcher([]language.Tag{language.English, language.Korean})

// chooseLanguage takes the user's own choice, or else the browser's.
func chooseLanguage(r *http.Request) *speaker {
	chosen := ""
	if cookie, err := r.Cookie(languageCookie); err == nil {
		chosen = cookie.Value
	}
	if _, i := language.MatchStrings(languages, chosen, r.Header.Get("Accept-Language")); i == 1 {
		return korean()
	}
	return english()
}

// switchLanguage remembers the choice in ?lang=, and takes it off the address so that going back does not repeat it.
func (v *visit) switchLanguage() bool {
	query := v.r.URL.Query()
	to := query.Get("lang")
	if v.r.Method != http.MethodGet || (to != "ko" && to != "en") {
		return false
	}
	cookie := v.cookie(languageCookie, to)
	cookie.MaxAge = languageSeconds
	http.SetCookie(v.w, cookie)
	query.Del("lang")
	back := *v.r.URL
	back.RawQuery = query.Encode()
	v.redirect(back.RequestURI())
	return true
}

type languageLink struct{ Code, Name, URL string }

// OtherLanguage leads to this page in the other language.
func (v *visit) OtherLanguage() languageLink {
	link := languageLink{Code: "ko", Name: "한국어"}
	if v.Language == link.Code {
		link = languageLink{Code: "en", Name: "English"}
	}
	query := v.r.URL.Query()
	query.Set("lang", link.Code)
	link.URL = v.Here() + "?" + query.Encode()
	return link
}
