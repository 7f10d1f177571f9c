// Record runs a released dari on an empty database, trades through it, and writes what it stored
// and said to standard output, for the upgrade test.
//
//	DATABASE_URL=… go run ./internal/e2e/upgrade/record path/to/released/dari
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"dari/internal/e2e/upgrade"
	"dari/internal/secret"
)

type object = map[string]any

// A recorder panics at the first surprise: a recording is of use only if it is whole.
type recorder struct {
	upgrade.Recording
	ctx     context.Context
	program string
	demo    struct {
		URL, SandboxURL, OperatorToken, DatabaseURL string
		Env                                         map[string]string
	}
	// callers are the names of the credentials whose replies are recorded, with their routes' prefixes.
	callers map[string]string
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	r := &recorder{ctx: context.Background(), program: os.Args[1], callers: map[string]string{"operator": adminAPI}}
	dari := exec.CommandContext(r.ctx, r.program, "demo", "--empty", "--json", "--listen", "127.0.0.1:0")
	ready := must(dari.StdoutPipe())
	check(dari.Start())
	defer func() { _ = dari.Process.Kill() }()
	check(json.NewDecoder(ready).Decode(&r.demo))
	r.At, r.SecretKey, r.Names = time.Now().UTC(), r.demo.Env["DARI_SECRET_KEY"], map[string]string{"operator": r.demo.OperatorToken}

	r.trade()
	r.readAll()
	r.leaveUnfinished()
	r.Outside = must(json.Marshal(object{
		"trades":      r.control("GET /lp/trades", nil)["items"],
		"withdrawals": r.control("GET /chain/withdrawals", nil)["items"],
	}))
	check(dari.Process.Kill())
	_ = dari.Wait() // it reports the kill

	dump := r.output("pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=100", r.demo.DatabaseURL)
	r.Dump = regexp.MustCompile(`(?m)^\\(un)?restrict .*\n`).ReplaceAllString(dump, "") // only psql reads these
	text := strings.NewReplacer(r.demo.URL, upgrade.PublicURL, r.demo.SandboxURL, upgrade.SandboxURL).Replace(string(must(json.Marshal(r.Recording))))
	out := must(gzip.NewWriterLevel(os.Stdout, gzip.BestCompression))
	must(io.WriteString(out, text))
	check(out.Close())
}

func (r *recorder) output(program string, args ...string) string {
	command := exec.CommandContext(r.ctx, program, args...)
	command.Env, command.Stderr = append(os.Environ(), "PGTZ=UTC", "DARI_SECRET_KEY="+r.SecretKey), os.Stderr
	return string(must(command.Output()))
}

// send takes a route such as "POST /keys". A string is sent as it is, and any other body as JSON.
func (r *recorder) send(base, token, route string, body any, key string) (int, []byte) {
	method, path, _ := strings.Cut(route, " ")
	var content []byte
	if text, raw := body.(string); raw {
		content = []byte(text)
	} else if body != nil {
		content = must(json.Marshal(body))
	}
	request := must(http.NewRequestWithContext(r.ctx, method, base+path, bytes.NewReader(content)))
	request.Header = http.Header{"Authorization": {"Bearer " + token}, "Idempotency-Key": {key}}
	if key == "async" {
		request.Header.Set("Prefer", "respond-async")
	}
	response, err := http.DefaultClient.Do(request)
	check(err)
	defer response.Body.Close()
	return response.StatusCode, must(io.ReadAll(response.Body))
}

func granted(status int, body []byte) (reply object) {
	if status/100 != 2 {
		panic(fmt.Sprintf("%d: %s", status, body))
	}
	check(json.Unmarshal(body, &reply))
	return reply
}

// call requires success of a route under the caller's prefix.
func (r *recorder) call(caller, route string, body any) object {
	return granted(r.send(r.demo.URL+r.callers[caller], r.Names[caller], route, body, secret.NewCode("key")))
}

func (r *recorder) control(route string, body any) object {
	return granted(r.send(r.demo.SandboxURL+"/control", "", route, body, ""))
}

// at follows names and indexes into a reply.
func at(value any, steps ...any) string {
	for _, step := range steps {
		switch node := value.(type) {
		case object:
			value = node[fmt.Sprint(step)]
		case []any:
			index, _ := step.(int)
			value = node[index]
		}
	}
	return fmt.Sprint(value)
}

func await(what string, holds func() bool) {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			panic("waited in vain until " + what)
		}
	}
}
