package upgrade_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/input"
	"dari/sql/migrations"
)

// growing are the lists to which work done after the recording adds.
var growing = regexp.MustCompile(`^/api/admin/(actions|alerts|partners|events)$|/deliveries$`)

func TestEveryRecordIsAsTheReleaseShowedIt(t *testing.T) {
	t.Parallel()
	u := open(t)
	require.Greater(t, len(u.Replies), 300)
	require.Equal(t, int64(-91_000_000), query[int64](u, `SELECT min(balance_after_usdt) FROM ledger_entries`))
	for _, recorded := range u.Replies {
		path := recorded.Path
		if strings.HasSuffix(path, "/statements") {
			path += "?month=" + u.At.In(input.Seoul).Format("2006-01")
		}
		reply := u.as(recorded.Caller).Do("GET "+path, nil)
		if !assert.Equal(t, http.StatusOK, reply.Status, "%s %s: %s", recorded.Caller, path, reply.Body) {
			continue
		}
		var now any
		if json.Unmarshal(reply.Body, &now) != nil {
			now = string(reply.Body)
		}
		for _, change := range changes("", recorded.Body, now, growing.MatchString(path)) {
			t.Errorf("%s, GET %s: %s", recorded.Caller, path, change)
		}
	}
}

// changes lists what a reply has lost or changed. An object may gain fields, and a line of text its
// end, as CSV gains columns. A list may gain items only if it grows.
func changes(at string, was, now any, grows bool) (found []string) {
	switch was := was.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range was {
			if _, kept := fields[name]; !kept {
				found = append(found, at+"."+name+" is gone")
			} else {
				found = append(found, changes(at+"."+name, value, fields[name], grows)...)
			}
		}
		return found
	case []any:
		items, isList := now.([]any)
		if grows {
			items = slices.DeleteFunc(slices.Clone(items), func(item any) bool {
				return !slices.ContainsFunc(was, func(old any) bool { return changes("", old, item, false) == nil })
			})
		}
		if !isList || len(items) != len(was) {
			return []string{fmt.Sprintf("%s had %d items, and has %d of them", at, len(was), len(items))}
		}
		for i := range was {
			found = append(found, changes(fmt.Sprintf("%s[%d]", at, i), was[i], items[i], false)...)
		}
		return found
	case string:
		if address, _, signed := strings.Cut(was, "#"); signed && strings.HasSuffix(at, "Url") { // the token's expiry has moved
			was = address
			now, _, _ = strings.Cut(fmt.Sprint(now), "#")
		}
		if text, ok := now.(string); ok && (was == text || sameTime(was, text) || (at == "" && slices.EqualFunc(lines(text), lines(was), strings.HasPrefix))) {
			return nil
		}
	}
	if !reflect.DeepEqual(was, now) {
		return []string{fmt.Sprintf("%s was %v, and is %v", at, was, now)}
	}
	return nil
}

func lines(text string) []string { return strings.Split(strings.ReplaceAll(text, "\r", ""), "\n") }

// sameTime allows for this machine's time zone.
func sameTime(a, b string) bool {
	first, errA := time.Parse(time.RFC3339, a)
	second, errB := time.Parse(time.RFC3339, b)
	return errA == nil && errB == nil && first.Equal(second)
}

func TestEachKindOfChangeIsFound(t *testing.T) {
	t.Parallel()
	decode := func(text string) (value any) {
		require.NoError(t, json.Unmarshal([]byte(text), &value))
		return value
	}
	was := decode(`{"a": null, "items": [{"n": 1}, {"n": 2}]}`)
	assert.Empty(t, changes("", was, decode(`{"a": null, "b": 1, "items": [{"n": 1, "m": 0}, {"n": 2}]}`), false))
	assert.Empty(t, changes("", was, decode(`{"a": null, "items": [{"n": 0}, {"n": 1}, {"n": 2}]}`), true))
	for _, now := range []string{
		`{"items": [{"n": 1}, {"n": 2}]}`, `{"a": 0, "items": [{"n": 1}, {"n": 2}]}`, `{"a": null, "items": [{"n": 2}, {"n": 1}]}`,
		`{"a": null, "items": [{"n": 1}]}`, `{"a": null, "items": [{"n": 1}, {"n": "2"}]}`,
	} {
		assert.NotEmpty(t, changes("", was, decode(now), true), now)
	}
}

// A database that has run a migration never runs it again, so an edit would reach only new ones.
func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	t.Parallel()
	sums, err := os.ReadFile("testdata/migrations.sha256")
	require.NoError(t, err)
	require.NotEmpty(t, sums)
	for line := range strings.Lines(string(sums)) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		text, err := fs.ReadFile(migrations.FS, name)
		require.NoError(t, err)
		assert.Equal(t, sum, fmt.Sprintf("%x", sha256.Sum256(text)), "%s is released: put the change in a new migration", name)
	}
}
