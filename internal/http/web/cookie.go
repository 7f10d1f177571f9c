package web

import (
	"net/http"
	"strings"
)

// LinkCookieName names the cookie that holds the token of the order that a link made.
const LinkCookieName = "dari_order"

// LinkCookie goes only to the link's own page, so a buyer's cookies never pile up in one request.
// Over HTTPS it is partitioned, which lets it work inside a partner's frame too.
func LinkCookie(publicURL, linkCode, token string) *http.Cookie {
	const month = 30 * 24 * 60 * 60
	cookie := &http.Cookie{
		Name: LinkCookieName, Value: token, Path: "/widgets/matching-links/" + linkCode,
		MaxAge: month, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	}
	if strings.HasPrefix(publicURL, "https:") {
		cookie.Secure, cookie.Partitioned, cookie.SameSite = true, true, http.SameSiteNoneMode
	}
	return cookie
}
