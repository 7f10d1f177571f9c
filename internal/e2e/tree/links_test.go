package tree

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	fenced      = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	linkTarget  = regexp.MustCompile(`(?m)(?:\]\(|^\[[^\]]+\]: +|(?:src|href)=")([^\s)"]+)`)
	headingText = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := fs.Glob(root, pattern)
	require.NoError(t, err)
	require.NotEmpty(t, names, pattern)
	return names
}

// targets are where a page's links and images lead, leaving out other sites.
func targets(markdown string) (found []string) {
	prose := codeSpan.ReplaceAllString(fenced.ReplaceAllString(markdown, ""), "")
	for _, link := range linkTarget.FindAllStringSubmatch(prose, -1) {
		if !strings.Contains(link[1], "://") {
			found = append(found, link[1])
		}
	}
	return found
}

// anchors are the names that GitHub gives a page's headings.
func anchors(markdown string) (found []string) {
	for _, heading := range headingText.FindAllStringSubmatch(fenced.ReplaceAllString(markdown, ""), -1) {
		found = append(found, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return found
}

func TestEveryLinkAndImageResolves(t *testing.T) {
	t.Parallel()
	for _, page := range slices.Concat(glob(t, "*.md"), glob(t, "docs/*.md")) {
		for _, target := range targets(read(t, page)) {
			file, anchor, _ := strings.Cut(target, "#")
			name := page
			if file != "" {
				name = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(root, name); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, target)
			} else if anchor != "" && !slices.Contains(anchors(read(t, name)), anchor) {
				t.Errorf("%s links to %s, and there is no such heading", page, target)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	t.Parallel()
	table := regexp.MustCompile(`(?m)^\|.*\n`).FindAllString(section(t, "README.md", "Documentation"), -1)
	assert.ElementsMatch(t, glob(t, "docs/*.md"), targets(strings.Join(table, "")))
}

func TestLinksAndHeadingsAreRead(t *testing.T) {
	t.Parallel()
	const page = "# `dari demo`, 그리고 TLS\n[`a`](a.md#b) ![c](c.png) <img src=\"d.png\"> [e](https://e.example) `[f](f.md)`\n" +
		"[g]: g.md\n```sh\n# [h](h.md)\n```\n"
	assert.Equal(t, []string{"a.md#b", "c.png", "d.png", "g.md"}, targets(page))
	assert.Equal(t, []string{"dari-demo-그리고-tls"}, anchors(page))
}
