package contract

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"dari/internal/http/api"
	"dari/internal/pg/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	root      = "../../.."
	jsonType  = "application/json"
	keyHeader = "Idempotency-Key"

	forOperator, forPartner, forBuyer, forSeller = "Operator", "Partner", "Buyer", "Seller"
)

type object = map[string]any

// document is what the tests read of the OpenAPI document.
type document struct {
	Paths, Webhooks map[string]map[string]*operation
	Components      struct{ Schemas map[string]*schema }

	operations []*operation
	compile    func(pointer string) *jsonschema.Schema
}

type operation struct {
	OperationID, Summary string
	Tags                 []string
	Security             []object
	Parameters           []parameter
	RequestBody          content
	Responses            map[string]content

	method, path string
}

type parameter struct {
	Name, In string
	Required bool
	Schema   *schema
}

type content struct {
	Description string
	Content     map[string]struct{ Schema *schema }
}

type schema struct {
	Ref            string `json:"$ref"`
	Type           any
	Format         string
	Required       []string
	Properties     map[string]*schema
	Enum, Examples []any
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var doc = sync.OnceValue(func() *document {
	var tree any
	must(0, yaml.Unmarshal(must(api.Document()), &tree))
	text, d := must(json.Marshal(tree)), new(document)
	must(0, json.Unmarshal(text, d))
	for _, path := range sorted(d.Paths) {
		for _, method := range sorted(d.Paths[path]) {
			op := d.Paths[path][method]
			op.method, op.path = strings.ToUpper(method), path
			d.operations = append(d.operations, op)
		}
	}

	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	must(0, compiler.AddResource("urn:dari", must(jsonschema.UnmarshalJSON(bytes.NewReader(text)))))
	var mu sync.Mutex
	d.compile = func(pointer string) *jsonschema.Schema {
		mu.Lock()
		defer mu.Unlock()
		return compiler.MustCompile("urn:dari" + pointer)
	}
	return d
})

// validate checks JSON against the schema at a pointer into the document.
func validate(pointer string, text []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	return doc().compile(pointer).Validate(value)
}

func sorted[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (s *schema) resolved() *schema {
	if s != nil && s.Ref != "" {
		return doc().Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	return s
}

// sample is a value that the schema allows, or nil if the document gives none.
func (s *schema) sample() any {
	switch s = s.resolved(); {
	case len(s.Examples) > 0:
		return s.Examples[0]
	case len(s.Enum) > 0:
		return s.Enum[0]
	case s.Type == "boolean":
		return false
	case s.Properties != nil:
		fields := object{}
		for _, name := range s.Required {
			fields[name] = s.Properties[name].sample()
		}
		return fields
	}
	return nil
}

func (op *operation) audience() string { return op.Tags[0] }

// public is an operation that needs no credential.
func (op *operation) public() bool { return len(op.Security) > 1 }

// fields is the schema of the operation's JSON body, if it has one.
func (op *operation) fields() *schema { return op.RequestBody.Content[jsonType].Schema.resolved() }

func (op *operation) takesFile() bool {
	return op.RequestBody.Content["application/octet-stream"].Schema != nil
}

// pathParameter matches a parameter, with the segment before it that says what it names.
var pathParameter = regexp.MustCompile(`([\w-]+)/\{(\w+)\}`)
