// Package upgrade tests that this program opens what the released one stored. The program in
// ./record writes testdata, as docs/testing.md describes.
package upgrade

import (
	"encoding/json"
	"time"
)

// These stand for addresses that differ in each run.
const (
	PublicURL  = "http://dari.invalid"
	SandboxURL = "http://sandbox.invalid"
)

// A Recording is all that a release stored and said, at one moment.
type Recording struct {
	At        time.Time `json:"at"`
	SecretKey string    `json:"secretKey"`
	// Dump is the whole database, as SQL.
	Dump string `json:"dump"`
	// Outside is what the liquidity provider and the custodian knew, as a sandbox.State.
	Outside json.RawMessage `json:"outside"`
	// Names holds the codes, credentials and secrets that the test needs, by what they are.
	Names   map[string]string `json:"names"`
	Replies []Reply           `json:"replies"`
}

// A Reply is what one caller got from one GET, less the fields that change by themselves.
type Reply struct {
	Caller string `json:"caller"` // the name of its credential
	Path   string `json:"path"`
	// Body is decoded JSON, or the text of any other reply.
	Body any `json:"body"`
}
