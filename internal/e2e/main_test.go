package e2e

import (
	"testing"

	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }
