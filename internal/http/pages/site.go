package pages

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"

	"github.com/vearutop/statigz"
)

//go:embed shared
var sharedFiles embed.FS

// Site is a set of pages with one script: main.js among its own files.
type Site struct {
	// Styles, Modules and Main are the addresses of its assets. They change when any asset does.
	Styles, Modules []string
	Main            string

	name, prefix, version string
	words                 map[Language]map[string]string
	files                 map[string]http.Handler
}

// NewSite makes a site from one embedded directory, own, of the package at source under internal/.
// Assets are served under prefix as they lie in the source tree, so that one import path holds for
// both the browser and the type checker.
func NewSite(name, prefix, source string, own embed.FS) *Site {
	s := &Site{name: name, prefix: prefix, words: wordsOf(name), files: map[string]http.Handler{}}
	var paths []string
	sum := sha256.New()
	for _, part := range []struct {
		source string
		files  embed.FS
	}{{"http/pages", sharedFiles}, {source, own}} {
		server := http.StripPrefix(part.source, statigz.FileServer(part.files, statigz.EncodeOnInit))
		names, _ := fs.Glob(part.files, "*/*") // embedded files cannot fail
		for _, file := range names {
			content, _ := part.files.ReadFile(file)
			sum.Write(content)
			paths = append(paths, path.Join(part.source, file))
			s.files[path.Join(part.source, file)] = server
		}
	}
	s.version = hex.EncodeToString(sum.Sum(nil)[:6])
	for _, file := range paths {
		address := path.Join(prefix, s.version, file)
		if path.Ext(file) == ".css" {
			s.Styles = append(s.Styles, address)
		} else {
			s.Modules = append(s.Modules, address)
		}
		if path.Base(file) == "main.js" {
			s.Main = address
		}
	}
	return s
}

// Assets returns the route of the site's assets.
func (s *Site) Assets() (pattern string, handler http.Handler) {
	return "GET " + s.prefix + "/{version}/{file...}", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		version := r.PathValue("version")
		file, ok := s.files[r.PathValue("file")]
		if !ok {
			http.NotFound(w, r)
			return
		}
		// During an upgrade another process's page may ask for its own version. It gets ours, but may not keep it.
		if version == s.version {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.StripPrefix(path.Join(s.prefix, version)+"/", file).ServeHTTP(w, r)
	})
}
