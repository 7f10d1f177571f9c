package contract

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/fault"
	"dari/internal/view"
)

func TestEveryOperationAndEventIsNamedAndSummarised(t *testing.T) {
	t.Parallel()
	operations := slices.Clone(doc().operations)
	assert.Len(t, doc().Webhooks, len(view.EventKinds))
	for _, kind := range view.EventKinds {
		operations = append(operations, doc().Webhooks[string(kind.Type)]["post"])
	}
	seen := map[string]bool{}
	for _, op := range operations {
		assert.Regexp(t, `^[a-z]+([A-Z][a-z]+)*$`, op.OperationID)
		assert.Regexp(t, `^[A-Z].{5,}`, op.Summary, op.OperationID)
		assert.False(t, seen[op.OperationID], "two operations are called %s", op.OperationID)
		seen[op.OperationID] = true
	}
}

func TestEveryFieldHasAValidExample(t *testing.T) {
	t.Parallel()
	var lacking []string
	for owner, s := range doc().Components.Schemas {
		for name, field := range s.Properties {
			for _, example := range field.Examples {
				assert.NoError(t, validate("#/components/schemas/"+owner+"/properties/"+name, must(json.Marshal(example))), "%s.%s", owner, name)
			}
			speaksForItself := field.Type == "array" || field.Format == "date-time" || owner+"."+name == "Event.data"
			if field.sample() == nil && !speaksForItself {
				lacking = append(lacking, owner+"."+name)
			}
		}
	}
	assert.Empty(t, lacking, "give each an example tag, or a line in internal/http/api/examples.go")
}

func TestEveryErrorCodeIsInTheDocumentAndTheManual(t *testing.T) {
	t.Parallel()
	built := string(must(os.ReadFile(root + "/openapi.yaml")))
	var want, got []string
	for _, code := range fault.Codes() {
		want = append(want, fmt.Sprint(code, " ", code.Status()))
		assert.Regexp(t, fmt.Sprintf("`%s` \\(%d\\)", code, code.Status()), built)
	}
	row := regexp.MustCompile("(?m)^\\| `([A-Z_]+)` \\| (\\d+) \\| .{10,} \\| .{10,} \\|$")
	for _, cells := range row.FindAllStringSubmatch(string(must(os.ReadFile(root+"/docs/errors.md"))), -1) {
		got = append(got, cells[1]+" "+cells[2])
	}
	assert.ElementsMatch(t, want, got, "docs/errors.md needs one row for each code")
}
