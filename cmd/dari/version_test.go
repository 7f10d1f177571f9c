package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheVersionNamesTheCommitOnce(t *testing.T) {
	t.Parallel()
	const commit = "0123456789abcdef0123456789abcdef01234567"
	assert.Equal(t, "0123456789ab", nameVersion("(devel)", commit))
	assert.Equal(t, "v1.2.0+0123456789ab", nameVersion("v1.2.0", commit))
	assert.Equal(t, "v0.0.0-20260102030405-0123456789ab+dirty", nameVersion("v0.0.0-20260102030405-0123456789ab+dirty", commit))
	assert.Equal(t, "unknown", nameVersion("(devel)", ""))
}
