package console

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"dari/internal/admin"
	"dari/internal/http/web"
)

const pagePolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

//go:embed templates assets
var files embed.FS

// templates has each page under its name. They are parsed when someone first looks.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(formats).Funcs(template.FuncMap{"asset": assetURL}).ParseFS(files, "templates/*.html"))
})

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
	err := templates().ExecuteTemplate(&content, name, v)
	if err == nil {
		f := frame{visit: v, Content: template.HTML(content.String()), Complaint: v.complaint}
		if v.problem != nil && v.problem.Status >= http.StatusInternalServerError {
			f.RequestID = v.problem.RequestID
		}
		f.Menu, f.Tabs = v.navigation()
		err = templates().ExecuteTemplate(&whole, "frame", f)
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
	_, _ = whole.WriteTo(v.w)
}

// navigation lists what the user may open. A partner's pages are its staff's menu, and the operator's tabs.
func (v *visit) navigation() (menu []navGroup, tabs []navLink) {
	switch {
	case v.User == nil || v.User.Invited:
		return nil, nil
	case v.User.PartnerCode != "":
		return []navGroup{{v.User.PartnerName, append(v.partnerLinks(v.User.PartnerCode), v.links("/cases", "/webhooks")...)}}, nil
	case v.Partner != nil:
		tabs = v.partnerLinks(v.Partner.Code)
	}
	system := v.links("/settings", "/users", "/tokens", "/webhooks")
	if v.May(http.MethodGet, root+"/jobs/") {
		system = append(system, navLink{Label: "Jobs", URL: root + "/jobs/"})
	}
	work := v.links("/overview", "/queue", "/cases", "/alerts")
	// A page is worth showing even if its count cannot be read.
	if n, _ := v.server.Reports.QueueLength(v.ctx); n > admin.MaxTasks {
		work[1].Count = fmt.Sprint(admin.MaxTasks, "+")
	} else if n > 0 {
		work[1].Count = fmt.Sprint(n)
	}
	return []navGroup{
		{"Work", work}, {"Market", v.links("/partners", "/advertisers")}, {"Records", v.links("/actions", "/audit")}, {"System", system},
	}, tabs
}

func (v *visit) links(paths ...string) (links []navLink) {
	all := pages()
	for _, path := range paths {
		for _, p := range all {
			if p.path == path && p.who.admit(*v.User) {
				links = append(links, navLink{Label: p.title, URL: root + path, Current: strings.HasPrefix(v.page.path, path)})
			}
		}
	}
	return links
}

func (v *visit) partnerLinks(code string) (links []navLink) {
	for _, p := range pages() {
		if rest, ok := strings.CutPrefix(p.path, partnerPath); ok && p.who.admit(*v.User) {
			links = append(links, navLink{Label: p.title, URL: root + "/partners/" + code + rest, Current: v.page.path == p.path})
		}
	}
	return links
}
