package fault_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/internal/fault"
)

func TestCatalogue(t *testing.T) {
	t.Parallel()
	codes := fault.Codes()
	assert.Contains(t, codes, fault.StateConflict)
	assert.True(t, slices.IsSortedFunc(codes, func(a, b fault.Code) int { return a.Status() - b.Status() }), "keep codes in order of status")
	seen := map[fault.Code]bool{}
	for _, code := range codes {
		assert.False(t, seen[code], "%s is defined twice", code)
		seen[code] = true
		assert.Regexp(t, `^[A-Z]+(_[A-Z]+)*$`, string(code))
		assert.GreaterOrEqual(t, code.Status(), http.StatusBadRequest, code)
		assert.NotEmpty(t, code.Title(), code)
	}
}

func TestRefusalsSurviveWrapping(t *testing.T) {
	t.Parallel()
	for err, want := range map[error]fault.Error{
		fault.NotFound: {Code: fault.NotFound},
		fault.StateConflict.Because("the leg is %s", "SETTLED"): {Code: fault.StateConflict, Detail: "the leg is SETTLED"},
		fault.Field("amountKrw", "must be at least %d", 1000): {
			Code: fault.ValidationFailed, Field: "amountKrw", Detail: "amountKrw must be at least 1000",
		},
	} {
		wrapped := fmt.Errorf("confirm: %w", err)
		assert.ErrorIs(t, wrapped, want.Code)
		assert.NotErrorIs(t, wrapped, fault.Forbidden)
		assert.Equal(t, &want, fault.From(wrapped))
	}
}

func TestOtherErrorsShowNothing(t *testing.T) {
	t.Parallel()
	assert.Equal(t, &fault.Error{Code: fault.Internal}, fault.From(errors.New("password=hunter2")))
	assert.Nil(t, fault.From(nil))
}

func TestExtendingLeavesTheOriginal(t *testing.T) {
	t.Parallel()
	original := fault.CoolingDown.Because("wait").With("a", 1)
	extended := original.With("b", 2).RetryIn(time.Minute)

	assert.Equal(t, map[string]any{"a": 1}, original.Extensions)
	assert.Zero(t, original.RetryAfter)
	assert.Equal(t, map[string]any{"a": 1, "b": 2}, extended.Extensions)
	assert.Equal(t, time.Minute, extended.RetryAfter)
	assert.EqualError(t, extended, "COOLING_DOWN: wait")
}
