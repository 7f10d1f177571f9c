package upgrade_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"dari/internal/actor"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/upgrade"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// An upgraded is this program on the release's database.
type upgraded struct {
	*world.World
	upgrade.Recording
}

const hourLayout = "2006-01-02T15"

// hourOfTime matches the start of a time in SQL, JSON or CSV.
var hourOfTime = regexp.MustCompile(`(20\d\d-\d\d-\d\d)([ T])(\d\d):`)

// moved moves every time in a text by whole hours.
func moved(text string, by time.Duration) string {
	return hourOfTime.ReplaceAllStringFunc(text, func(match string) string {
		parts := hourOfTime.FindStringSubmatch(match)
		hour, _ := time.Parse(hourLayout, parts[1]+"T"+parts[3]) // the pattern has checked it
		return strings.Replace(hour.Add(by).Format(hourLayout), "T", parts[2], 1) + ":"
	})
}

// open moves the recording to between one and two hours ago, so that today's date does not matter.
func open(t *testing.T) *upgraded {
	t.Helper()
	packed, err := os.ReadFile("testdata/release.json.gz")
	require.NoError(t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	text, err := io.ReadAll(unpacked)
	require.NoError(t, err)
	u := &upgraded{}
	require.NoError(t, json.Unmarshal(text, &u.Recording))
	by := (time.Since(u.At) - time.Hour).Truncate(time.Hour)
	if time.Since(u.At.Add(by)) < time.Hour { // truncating rounds a negative move up
		by -= time.Hour
	}

	u.World = world.Prepare(t, world.EmptyDatabase(t), "DARI_SECRET_KEY="+u.SecretKey, "DARI_PUBLIC_URL="+upgrade.PublicURL)
	now := strings.ReplaceAll(moved(string(text), by), upgrade.SandboxURL, u.World.Outside.URL)
	require.NoError(t, json.Unmarshal([]byte(now), &u.Recording))
	restoring, err := pgx.Connect(u.Ctx, u.Env["DATABASE_URL"])
	require.NoError(t, err)
	defer restoring.Close(u.Ctx)
	_, err = restoring.Exec(u.Ctx, u.Dump)
	require.NoError(t, err)
	u.Exec(`UPDATE heartbeat SET beat_at = now()`) // or the hours between would count as an outage, and move the deadlines
	u.Exec(`UPDATE staff SET totp_step = totp_step + $1`, int64(by/(30*time.Second)))

	var outside sandbox.State
	require.NoError(t, json.Unmarshal(u.Recording.Outside, &outside))
	u.World.Outside.Sandbox.Restore(outside)
	u.Process = u.NewProcess()
	u.Operator = u.as("operator")
	u.renewPageTokens(t)
	return u
}

// renewPageTokens reads the release's signed tokens, whose expiry cannot be moved, on synctest's
// clock, which stands in the year 2000.
func (u *upgraded) renewPageTokens(t *testing.T) {
	t.Helper()
	expires := time.Now().Add(time.Hour)
	synctest.Test(t, func(t *testing.T) {
		for name, token := range u.Names {
			for prefix, role := range map[string]actor.Role{"buyer ": actor.Buyer, "seller ": actor.Seller} {
				if strings.HasPrefix(name, prefix) {
					who, err := u.App.Vault.Bearer(role, token)
					require.NoError(t, err, name)
					u.Names[name] = u.App.Vault.Token(who, expires)
				}
			}
		}
	})
}

func (u *upgraded) as(name string) *world.Caller { return u.As(u.Names[name]) }
