// Package pages serves the buyer's widget and the seller's page, with their assets and their words.
// A page is a shell that its script fills from the JSON routes.
package pages

import (
	"cmp"
	"context"
	_ "embed"
	"html/template"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"dari/internal/http/web"
	"dari/internal/input"
)

//go:embed shell.html
var shellText string

var shell = template.Must(template.New("").Parse(shellText))

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; frame-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; frame-ancestors "

// Page is one reply of a [Site].
type Page struct {
	// Title replaces the site's own, which is what chat apps show in a preview.
	Title string
	// Partner is the code of the only partner whose tokens the page may take, if there is one.
	// Origins are that partner's sites, which may frame the page and hear from it.
	Partner string
	Origins []string
	// Data is for the script.
	Data any
}

// Origins finds the sites that may frame a partner's pages.
type Origins func(ctx context.Context, partnerCode string) ([]string, error)

// Framed is a page that the partner named by ?partner= may frame. A token would name the partner
// too, but it comes in the fragment, which no server sees.
func Framed(r *http.Request, origins Origins) (p Page, err error) {
	if p.Partner = r.URL.Query().Get("partner"); p.Partner != "" {
		p.Origins, err = origins(r.Context(), p.Partner)
	}
	return p, err
}

// Handler serves the page that build returns. An error becomes a message in plain words, under
// its own status.
func (s *Site) Handler(guard *web.Guard, build func(*http.Request) (Page, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var p Page
		err := guard.Address(r)
		if err == nil {
			p, err = build(r)
		}
		status, refusal := http.StatusOK, ""
		if err != nil {
			problem := web.NewProblem(w, err)
			status, refusal = problem.Status, string(problem.Code)
		}
		gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			s.render(w, r, p, status, refusal)
		}))(w, r)
	})
}

type bank struct {
	Name        string `json:"name"`
	Connectable bool   `json:"connectable"`
}

func (s *Site) render(w http.ResponseWriter, r *http.Request, p Page, status int, refusal string) {
	lang, other, query := Korean, English, r.URL.Query()
	if query.Get("lang") == string(English) {
		lang, other = other, lang
	}
	query.Set("lang", string(other))
	words := s.words[lang]
	banks := map[string]bank{}
	for _, b := range input.Banks() {
		banks[b.Code] = bank{map[Language]string{Korean: b.Korean, English: b.English}[lang], b.CODEF}
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", policy+cmp.Or(strings.Join(p.Origins, " "), "'none'"))
	w.WriteHeader(status)
	_ = shell.Execute(w, map[string]any{
		"Lang": lang, "Other": other, "OtherURL": "?" + query.Encode(), "Site": s, "Words": words, "Refusal": refusal,
		"Title": cmp.Or(p.Title, words[s.name+".title"]),
		"Boot": map[string]any{
			"words": words, "banks": banks, "partner": p.Partner, "origins": p.Origins, "refusal": refusal, "data": p.Data,
		},
	})
}
