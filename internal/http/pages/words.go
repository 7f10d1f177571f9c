package pages

import (
	"embed"
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
)

// Language is a language of the pages.
type Language string

// The languages. Korean is the default.
const (
	Korean  Language = "ko"
	English Language = "en"
)

//go:embed words
var wordFiles embed.FS

// Every site gets the words under these prefixes, and those under its own name.
var sharedPrefixes = []string{"page", "case", "error", "advice"}

// Catalogue has every text of every page by its key: in Korean, then in English.
func Catalogue() (words map[string][2]string) {
	names, _ := fs.Glob(wordFiles, "words/*.json") // embedded files cannot fail
	for _, name := range names {
		text, _ := wordFiles.ReadFile(name)
		if err := json.Unmarshal(text, &words); err != nil {
			panic(err)
		}
	}
	return words
}

func wordsOf(site string) map[Language]map[string]string {
	words := map[Language]map[string]string{Korean: {}, English: {}}
	for key, texts := range Catalogue() {
		if prefix, _, _ := strings.Cut(key, "."); prefix == site || slices.Contains(sharedPrefixes, prefix) {
			words[Korean][key], words[English][key] = texts[0], texts[1]
		}
	}
	return words
}
