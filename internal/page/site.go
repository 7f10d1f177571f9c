package page

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"

	"github.com/vearutop/statigz"
)

//go:embed assets
var sharedFiles embed.FS

// Site is a set of pages with one script: assets/main.js among its own files.
type Site struct {
	// Styles, Modules and Main are the addresses of its assets. They change when any asset does.
	Styles, Modules []string
	Main            string

	name, prefix, version string
	words                 map[Language]map[string]string
	files                 map[string]http.Handler
}

// NewSite makes the site of the package with this name, whose embedded assets directory is own.
// Assets are served under prefix as they lie in the source tree, so that one import path holds for
// both the browser and the type checker.
func NewSite(name, prefix string, own embed.FS) *Site {
	s := &Site{name: name, prefix: prefix, words: wordsOf(name), files: map[string]http.Handler{}}
	var paths []string
	sum := sha256.New()
	for _, part := range []struct {
		name  string
		files embed.FS
	}{{"page", sharedFiles}, {name, own}} {
		s.files[part.name] = statigz.FileServer(part.files, statigz.EncodeOnInit)
		names, _ := fs.Glob(part.files, "assets/*") // embedded files cannot fail
		for _, file := range names {
			content, _ := part.files.ReadFile(file)
			sum.Write(content)
			paths = append(paths, path.Join(part.name, file))
		}
	}
	s.version = hex.EncodeToString(sum.Sum(nil)[:6])
	for _, file := range paths {
		if address := path.Join(prefix, s.version, file); path.Ext(file) == ".css" {
			s.Styles = append(s.Styles, address)
		} else {
			s.Modules = append(s.Modules, address)
		}
	}
	s.Main = path.Join(prefix, s.version, name, "assets/main.js")
	return s
}

// Assets returns the route of the site's assets.
func (s *Site) Assets() (pattern string, handler http.Handler) {
	return "GET " + s.prefix + "/{version}/{part}/assets/{file}", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		version, part := r.PathValue("version"), r.PathValue("part")
		files, ok := s.files[part]
		if !ok {
			http.NotFound(w, r)
			return
		}
		// During an upgrade another process's page may ask for its own version. It gets ours, but may not keep it.
		if version == s.version {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.StripPrefix(path.Join(s.prefix, version, part), files).ServeHTTP(w, r)
	})
}
