package input_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/input"
)

func TestChatIDs(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string][2]string{
		"123 456 789": {"123456789", "123456789"}, "－１００１２３": {"-100123", "-100123"},
		"@dari_shop": {"@dari_shop", ""}, "https://t.me/dari_shop": {"@dari_shop", ""},
		"dari_shop": {}, "@홍길동": {}, "@ab": {}, "t.me/+invite": {}, "0": {}, "01012345678": {}, "+821012345678": {}, "010-1234-5678": {},
		"99999999999999999999": {},
	} {
		for i, clean := range []func(string) (string, error){input.ChatID, input.PersonChatID} {
			got, err := clean(typed)
			assert.Equal(t, want[i], got, typed)
			assert.Equal(t, want[i] == "", err != nil, typed)
		}
	}
}
