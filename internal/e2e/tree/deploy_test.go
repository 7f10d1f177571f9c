package tree

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheAlertRulesAndTheDashboardNameMetricsThatExist(t *testing.T) {
	t.Parallel()
	sources := slices.Concat(glob(t, "internal/app/*.go"), glob(t, "internal/http/web/*.go"))
	known := slices.Concat(declared(t, `"dari_(\w+)"`, sources...), declared(t, `add\(\w+, "(\w+)"`, "internal/app/metrics_business.go"))
	histogramPart := regexp.MustCompile(`_(count|bucket)$`)
	for _, name := range declared(t, `\bdari_(\w+)`, "docs/deploy/alerts.yml", "docs/deploy/dashboard.json") {
		assert.Contains(t, known, histogramPart.ReplaceAllString(name, ""))
	}
	for _, name := range known {
		assert.Contains(t, read(t, "docs/operating.md"), "`dari_"+name, "docs/operating.md does not list dari_%s", name)
	}
	assert.True(t, json.Valid([]byte(read(t, "docs/deploy/dashboard.json"))))
}
