package pages

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
	"dari/internal/http/api"
)

func TestTheReferencesExamplesWorkOnTheDemo(t *testing.T) {
	t.Parallel()
	d := startDemo(t)
	p := browser.Open(t, browser.Desktop, d.URL+"/docs#/Partner/createWithdrawOrder")
	p.See("the keys are filled in")
	p.Click("Try it out")
	p.Click("Execute")
	const status = `document.querySelector(".live-responses-table .response .response-col_status")`
	p.Wait(status)
	assert.Equal(t, "201", browser.Eval[string](p, status+".textContent"))

	// The others are sent as the page would send them. They are those that need no code from an earlier reply.
	samples := browser.Eval[struct {
		PartnerCode string
		Keys        map[string]string
	}](p, `fetch("/docs/samples").then((reply) => reply.json())`)
	text, err := api.Document()
	require.NoError(t, err)
	var document reference
	require.NoError(t, yaml.Unmarshal(regexp.MustCompile(`\bptn_[a-z0-9]{20,}`).ReplaceAll(text, []byte(samples.PartnerCode)), &document))
	for _, route := range slices.Sorted(maps.Keys(document.Paths)) {
		for method, op := range document.Paths[route] {
			address := strings.ReplaceAll(route, "{partnerUserId}", "user-1001")
			if strings.Contains(address, "{") || strings.HasSuffix(route, "/events") || len(op.Security) == 0 || slices.Contains(notTried, op.OperationID) {
				continue
			}
			status, body := document.try(t, strings.ToUpper(method), d.URL+address, op, samples.Keys)
			assert.NotContains(t, []int{400, 401, 403, 404, 422, 500}, status, "%s: %s", op.OperationID, body)
		}
	}
}

var notTried = []string{
	"createWebhookEndpoint", "createOperatorWebhookEndpoint", // would send webhooks outside the demo
	"blockUser", "halt", "revokeTokens", "closeMember", // would stop the others
	"reserveLink", "recordLpDelivery", // need a code in their body
	"createWalletAddress", "announceOutflow", // need a node, where this demo has a custodian
}

type schema struct {
	Ref        string `yaml:"$ref"`
	Type       any
	Format     string
	Examples   []any
	Enum       []any
	Items      *schema
	Properties map[string]schema
}

type operation struct {
	OperationID string `yaml:"operationId"`
	Security    []map[string]any
	Parameters  []struct {
		Name, In string
		Example  any
		Schema   schema
	}
	RequestBody struct {
		Content map[string]struct{ Schema schema }
	} `yaml:"requestBody"`
}

type reference struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]schema }
}

// sample is what Swagger UI fills in.
func (r reference) sample(s schema) any {
	switch {
	case s.Ref != "":
		return r.sample(r.Components.Schemas[path.Base(s.Ref)])
	case len(s.Examples)+len(s.Enum) > 0:
		return append(s.Examples, s.Enum...)[0]
	case s.Items != nil:
		return []any{r.sample(*s.Items)}
	case strings.Contains(fmt.Sprint(s.Type), "boolean"):
		return true
	case s.Format == "date-time":
		return time.Now()
	case s.Properties == nil:
		return "string"
	}
	fields := map[string]any{}
	for name, field := range s.Properties {
		fields[name] = r.sample(field)
	}
	return fields
}

func (r reference) try(t *testing.T, method, address string, op operation, keys map[string]string) (status int, reply []byte) {
	t.Helper()
	var body []byte
	if content, ok := op.RequestBody.Content["application/json"]; ok {
		body, _ = json.Marshal(r.sample(content.Schema))
	}
	query := url.Values{}
	for _, p := range op.Parameters {
		if example := append([]any{p.Example}, p.Schema.Examples...); p.In == "query" && cmp.Or(example...) != nil {
			query.Set(p.Name, fmt.Sprint(cmp.Or(example...)))
		}
	}
	request, err := http.NewRequestWithContext(t.Context(), method, address+"?"+query.Encode(), bytes.NewReader(body))
	require.NoError(t, err)
	for scheme := range op.Security[0] {
		request.Header.Set("Authorization", "Bearer "+keys[scheme])
	}
	request.Header.Set("Idempotency-Key", world.Key())
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	reply, err = io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, reply
}

func TestTheReferenceGivesNoKeyAwayOutsideTheDemo(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, browser.Phone, world.New(t).URL+"/docs")
	p.See("The call is real", "createDepositOrder")
	assert.NotContains(t, p.Text(), "demo")
	p.Check("the reference", "nested-interactive", "heading-order") // Swagger UI's own markup
}
