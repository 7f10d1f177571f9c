package main

import (
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"dari/internal/e2e/upgrade"
)

var (
	getPath   = regexp.MustCompile(`(?m)^  "?(/[^\s":]+)"?:\n(?:    (?:delete:|  .*)\n|\n)*    get:`)
	parameter = regexp.MustCompile(`([\w-]+)/\{\w+\}`)
	// These describe the present and no record, need a query, or never end.
	unrecorded = regexp.MustCompile(`/(rate|audit|search|estimate)$|^/(widgets|seller)/.*/events$`)
	// A cursor has no meaning of its own, and a statement's month moves with the recording.
	unkept = []string{"nextCursor", "month"}
)

// readAll records each GET of the release's own document, for every caller and every object.
func (r *recorder) readAll() {
	codes := map[string][]string{}
	for kind, query := range map[string]string{
		"partners": "code FROM partners", "members": "partner_user_id FROM members", "legs": "code FROM legs",
		"deposit-orders": "code FROM deposit_orders", "order": "code FROM deposit_orders", "withdraw-orders": "code FROM withdraw_orders",
		"disputes": "code FROM cases WHERE kind = 'DISPUTE'", "claims": "code FROM cases WHERE kind = 'CLAIM'", "evidence": "code FROM evidence",
		"matching-links": "code FROM matching_links", "withdrawals": "code FROM withdrawals", "webhook-endpoints": "code FROM webhook_endpoints",
	} {
		codes[kind] = strings.Fields(r.output("psql", "-XAtc", "SELECT "+query+" ORDER BY id", r.demo.DatabaseURL))
	}
	var asked []upgrade.Reply
	for _, match := range getPath.FindAllStringSubmatch(r.output(r.program, "openapi"), -1) {
		for _, caller := range slices.Sorted(maps.Keys(r.callers)) {
			if strings.HasPrefix(match[1], r.callers[caller]) && !unrecorded.MatchString(match[1]) {
				for _, path := range fill(match[1], codes) {
					asked = append(asked, upgrade.Reply{Caller: caller, Path: path})
				}
			}
		}
	}
	r.read(asked) // reading makes a few things, such as deposit addresses
	r.Replies = r.read(asked)
	time.Sleep(3 * time.Second)
	for i, later := range r.read(r.Replies) {
		dropChanging(r.Replies[i].Body, later.Body)
	}
}

func fill(path string, codes map[string][]string) (paths []string) {
	match := parameter.FindStringSubmatch(path)
	if match == nil {
		return []string{path}
	}
	for _, code := range codes[match[1]] {
		paths = append(paths, fill(strings.Replace(path, match[0], match[1]+"/"+code, 1), codes)...)
	}
	return paths
}

// read leaves out what a caller may not see.
func (r *recorder) read(asked []upgrade.Reply) (replies []upgrade.Reply) {
	for _, reply := range asked {
		status, body := r.send(r.demo.URL, r.Names[reply.Caller], "GET "+reply.Path, nil, "")
		if reply.Body = nil; json.Unmarshal(body, &reply.Body) != nil {
			reply.Body = string(body)
		}
		if status == http.StatusOK {
			replies = append(replies, reply)
		} else if status != http.StatusNotFound {
			granted(status, body)
		}
	}
	return replies
}

// dropChanging removes from a reply the fields, such as countdowns, that differ in a later one.
func dropChanging(first, later any) {
	switch first := first.(type) {
	case object:
		later, _ := later.(object)
		for name, value := range first {
			switch value.(type) {
			case object, []any:
				dropChanging(value, later[name])
			default:
				if slices.Contains(unkept, name) || !reflect.DeepEqual(value, later[name]) {
					delete(first, name)
				}
			}
		}
	case []any:
		later, _ := later.([]any)
		for i := range first {
			dropChanging(first[i], later[i])
		}
	}
}
