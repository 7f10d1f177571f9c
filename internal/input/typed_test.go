package input_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/input"
)

// asTyped gives each letter another form that looks the same, and puts one of the fillers before it.
func asTyped(t *rapid.T, clean string, fillers ...string) string {
	var typed strings.Builder
	for _, r := range clean {
		letter := string(r)
		typed.WriteString(rapid.SampledFrom(append(fillers, "", "\u200b", "\ufeff", "\u3164")).Draw(t, "filler"))
		typed.WriteString(rapid.SampledFrom([]string{letter, width.Widen.String(letter), norm.NFD.String(letter)}).Draw(t, "form"))
	}
	return typed.String()
}

func TestTypingChangesNoName(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[가-힣]{1,4}|[A-Za-zé]{1,8}`), 1, 4).Draw(t, "words")
		space := rapid.StringMatching(`[ \t\n\x{a0}\x{3000}]{1,3}`)
		typed := space.Draw(t, "space")
		for _, word := range words {
			typed += asTyped(t, word) + space.Draw(t, "space")
		}
		name, err := input.Name(typed)
		require.NoError(t, err)
		require.Equal(t, strings.Join(words, " "), name)
	})
}

func TestAnAccountNumberKeepsEveryDigitOrIsRefused(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		digits := rapid.StringMatching(`[0-9]{7,16}`).Draw(t, "digits")
		number, err := input.AccountNumber(asTyped(t, digits, " ", "-", "–", "－", "\u3000"))
		require.NoError(t, err)
		require.Equal(t, digits, number)

		at := rapid.IntRange(0, len(digits)).Draw(t, "at")
		_, err = input.AccountNumber(digits[:at] + rapid.StringMatching(`[.,/*+_A-Za-z가-힣²①٣]`).Draw(t, "stray") + digits[at:])
		require.ErrorIs(t, err, input.ErrAccountDigits)
	})
}
