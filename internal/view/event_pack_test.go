package view

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"dari/db"
	"dari/internal/dev/property"
)

func TestAPackedEventReadsBackAsItWas(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, len(typicalEvents)).Draw(t, "from")
		data := string(typicalEvents[from:]) + rapid.String().Draw(t, "text")
		assert.Equal(t, data, string(EventData(db.Event{Packed: PackEvent([]byte(data))})))
	})
}

func TestTheDictionaryOfStoredEventsNeverChanges(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "c47ec4b03bab6c0a1311e69b68efd29b1b9e187e8ab17f1e7ce071e251b29fa9", fmt.Sprintf("%x", sha256.Sum256(typicalEvents)))
}
