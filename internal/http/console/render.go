package console

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/http/web"
	"dari/internal/view"
)

const pagePolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

//go:embed templates assets words
var files embed.FS

// withTemplates parses each page, under its name.
func (s *speaker) withTemplates() *speaker {
	s.templates = template.Must(template.New("").Funcs(s.formats()).ParseFS(files, "templates/*.html"))
	return s
}

// assetURL changes with the file's content, so browsers may keep it for good.
func assetURL(name string) (string, error) {
	content, err := fs.ReadFile(files, "assets/"+name)
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%s/assets/%s?v=%x", root, name, sum[:6]), err
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	http.ServeFileFS(w, r, files, path.Join("assets", path.Base(r.PathValue("name"))))
}

type navLink struct {
	Label, URL, Count string
	Current           bool
}

type navGroup struct {
	Label string
	Links []navLink
}

// frame is what surrounds a page.
type frame struct {
	*visit
	Content   template.HTML
	Complaint string
	RequestID string
	Menu      []navGroup
	Tabs      []navLink
}

// render draws the page before its frame, whose message then names a field by its label.
func (v *visit) render(name string, data any) {
	v.Data = data
	var content, whole bytes.Buffer
	err := v.templates.ExecuteTemplate(&content, name, v)
	if err == nil {
		f := frame{visit: v, Content: template.HTML(content.String()), Complaint: v.complaint}
		if v.problem != nil && v.problem.Status >= http.StatusInternalServerError {
			f.RequestID = v.problem.RequestID
		}
		f.Menu, f.Tabs = v.navigation()
		err = v.templates.ExecuteTemplate(&whole, "frame", f)
	}
	if err != nil {
		web.Fail(v.w, err)
		return
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.Header().Set("Content-Security-Policy", pagePolicy)
	if v.problem != nil {
		v.w.WriteHeader(v.problem.Status)
	}
	text := whole.String()
	if !v.who.Has(actor.ScopeTrade) { // done here, so that no page can miss it
		text = view.HideLinkCodes(text)
	}
	_, _ = io.WriteString(v.w, text)
}

// navigation lists what the user may open. A partner's pages are its staff's menu, and the operator's tabs.
func (v *visit) navigation() (menu []navGroup, tabs []navLink) {
	switch {
	case v.User == nil || v.User.Invited:
		return nil, nil
	case v.User.PartnerCode != "":
		return []navGroup{{v.User.PartnerName, append(v.partnerLinks(v.User.PartnerCode), v.links(partnerMenu...)...)}}, nil
	case v.Partner != nil:
		tabs = v.partnerLinks(v.Partner.Code)
	}
	for _, group := range operatorMenu {
		menu = append(menu, navGroup{v.T(group.label), v.links(group.paths...)})
	}
	return menu, tabs
}

func (v *visit) links(paths ...string) (links []navLink) {
	titles := map[string]string{"/jobs/": v.T("Jobs")}
	for _, p := range pages() {
		titles[p.path] = v.T(p.title)
	}
	for _, path := range paths {
		if !v.May(http.MethodGet, root+path) {
			continue
		}
		link := navLink{Label: titles[path], URL: root + path, Current: strings.HasPrefix(v.page.path, path)}
		if path == "/queue" {
			link.Count = v.queueLength()
		}
		links = append(links, link)
	}
	return links
}

// queueLength is empty if it cannot be read, since the page is worth showing without it.
func (v *visit) queueLength() string {
	switch n, _ := v.server.Reports.QueueLength(v.ctx); {
	case n > admin.MaxTasks:
		return fmt.Sprint(admin.MaxTasks, "+")
	case n > 0:
		return fmt.Sprint(n)
	default:
		return ""
	}
}

func (v *visit) partnerLinks(code string) (links []navLink) {
	for _, p := range pages() {
		if rest, ok := strings.CutPrefix(p.path, partnerPath); ok && p.who.admit(*v.User) {
			links = append(links, navLink{Label: v.T(p.title), URL: root + "/partners/" + code + rest, Current: v.page.path == p.path})
		}
	}
	return links
}
