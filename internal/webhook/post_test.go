package webhook

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/db"
)

// The guard is only asked for its verdict: nothing here is dialled.
func TestOnlyPublicAddressesPassTheGuard(t *testing.T) {
	t.Parallel()
	for _, host := range []string{
		"127.0.0.1", "127.9.9.9", "0.0.0.0", "0.1.2.3", "10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1", "169.254.1.1",
		"100.64.0.1", "192.0.0.8", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255",
		"[::]", "[::1]", "[fe80::1]", "[fe80::1%eth0]", "[fd00::1]", "[fec0::1]", "[ff02::1]",
		"[::ffff:127.0.0.1]", "[::ffff:10.0.0.1]", "[::10.0.0.1]", "[64:ff9b::a00:1]", "[2002:a00:1::]", "[2001::1]", "not-an-address",
	} {
		assert.ErrorIs(t, publicOnly("tcp", host+":443", nil), errNotPublic, host)
	}
	for _, host := range []string{"203.0.113.7", "172.32.0.1", "100.128.0.1", "[2001:db8::1]", "[::ffff:203.0.113.7]"} {
		assert.NoError(t, publicOnly("tcp", host+":443", nil), host)
	}
}

func TestRetryAfter(t *testing.T) {
	t.Parallel()
	for header, want := range map[string]time.Duration{"": 0, "soon": 0, "-5": 0, "90": 90 * time.Second, "2000000000": longestRetryAfter} {
		assert.Equal(t, want, retryAfter(header), header)
	}
	assert.InDelta(t, time.Hour, retryAfter(time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)), float64(time.Minute))
}

func TestRetriesFollowTheScheduleAndThenEnd(t *testing.T) {
	t.Parallel()
	for before, delay := range retryDelays {
		status, wait := result{problem: "HTTP 500", attemptsBefore: int32(before)}.next()
		assert.Equal(t, db.DeliveryStatusPENDING, status)
		assert.True(t, wait >= delay && wait <= delay+delay/10, wait)
	}
	status, _ := result{problem: "HTTP 500", attemptsBefore: 9}.next()
	assert.Equal(t, db.DeliveryStatusFAILED, status)
}
