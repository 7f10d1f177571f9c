package world

import (
	"flag"
	"testing"

	"dari/internal/pg/pgtest"
)

// overlap is how many worlds run at once. Each may take twenty of the server's connections.
const overlap = "6"

// Main is [pgtest.Main] for a package whose tests spend most of their time waiting. It runs more of
// them at once than there are processors, unless -parallel says otherwise.
func Main(m *testing.M) {
	_ = flag.Set("test.parallel", overlap) // the command line is read later
	pgtest.Main(m)
}
