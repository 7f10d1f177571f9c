package db_test

import (
	"testing"

	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }
