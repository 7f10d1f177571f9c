package api

import (
	"cmp"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/fault"
	"dari/internal/http/web"
	"dari/internal/view"
)

const introduction = `Dari lets a business's users buy and sell USDT for Korean won with each other.

Won are integers; USDT and rates are decimal strings; times are RFC 3339. Objects are named by ` + "`code`" + `.
Lists take ` + "`limit` and `cursor`" + `, and a query parameter that a route does not take is refused.
Errors are RFC 9457 problems with a stable ` + "`code`" + `.`

func newDocument() *huma.OpenAPI {
	bearer := func(description string) *huma.SecurityScheme {
		return &huma.SecurityScheme{Type: "http", Scheme: "bearer", Description: description}
	}
	schemas := huma.NewMapRegistry("#/components/schemas/", schemaName)
	describeProblem(schemas)
	return &huma.OpenAPI{
		OpenAPI:        "3.1.0",
		OnAddOperation: []huma.AddOpFunc{allowNoBody},
		Info:           &huma.Info{Title: "Dari", Version: "1", Description: introduction},
		Tags: []*huma.Tag{
			{Name: forPartner.tag, Description: "For a partner's servers."},
			{Name: forOperator.tag, Description: "For whoever runs Dari."},
			{Name: forBuyer.tag, Description: "What the buyer's widget calls."},
			{Name: forSeller.tag, Description: "What the seller's page calls."},
		},
		Components: &huma.Components{Schemas: schemas, SecuritySchemes: map[string]*huma.SecurityScheme{
			forOperator.scheme: bearer("From `dari operator create`."),
			forPartner.scheme:  bearer("A partner's API key."),
			forBuyer.scheme:    bearer("From createWidgetToken, or from using a link."),
			forSeller.scheme:   bearer("From createPageLink."),
		}},
	}
}

// allowNoBody says that a body with no required field may be left out, which [prepareJSON] allows.
func allowNoBody(document *huma.OpenAPI, op *huma.Operation) {
	if op.RequestBody == nil || op.RequestBody.Content[jsonType] == nil {
		return
	}
	if fields := document.Components.Schemas.SchemaFromRef(op.RequestBody.Content[jsonType].Schema.Ref); fields != nil && len(fields.Required) == 0 {
		op.RequestBody.Required = false
	}
}

// schemaName calls a List[Partner] a PartnerList.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	if item, ok := strings.CutPrefix(name, "List"); ok && strings.HasPrefix(t.Name(), "List[") {
		return item + "List"
	}
	return name
}

// allowNullInEnums is needed because, in JSON Schema, a nullable type does not widen an enum.
func allowNullInEnums(schemas huma.Registry) {
	for _, schema := range schemas.Map() {
		for _, field := range schema.Properties {
			if field.Nullable && field.Enum != nil {
				field.Enum = append(field.Enum, nil)
			}
		}
	}
}

func describeProblem(schemas huma.Registry) {
	problem := schemas.Schema(reflect.TypeFor[web.Problem](), false, "")
	problem.AdditionalProperties = nil
	problem.Properties["activeOrder"] = schemas.Schema(reflect.TypeFor[view.ActiveOrder](), true, "")
	problem.Properties["resumeCursor"] = &huma.Schema{Type: huma.TypeString, Description: "With CURSOR_LOST: the cursor to go on from."}
	problem.Properties["signInUrl"] = &huma.Schema{Type: huma.TypeString, Description: "With SIGN_IN_REQUIRED: where the buyer signs in."}
	for name, code := range map[string]fault.Code{
		"minKrw": fault.AmountOutOfRange, "maxKrw": fault.AmountOutOfRange, "remainingKrw": fault.DailyLimitExceeded,
	} {
		problem.Properties[name] = &huma.Schema{Type: huma.TypeInteger, Format: "int64", Description: fmt.Sprintf("With %s.", code)}
	}
	catalogue := []string{"Stable: program against this.\n"}
	for _, code := range fault.Codes() {
		catalogue = append(catalogue, fmt.Sprintf("- `%s` (%d): %s.", code, code.Status(), code.Title()))
	}
	problem.Properties["code"].Description = strings.Join(catalogue, "\n")
}

func operation[I any](s *server, rt route) huma.Operation {
	method, path, _ := strings.Cut(rt.at, " ")
	input := reflect.TypeFor[I]()
	op := huma.Operation{
		Method: method, Path: rt.who.prefix + path, OperationID: rt.id, Summary: rt.summary, Description: rt.doc,
		Tags:            []string{rt.who.tag},
		Parameters:      rt.params,
		Security:        []map[string][]string{{rt.who.scheme: {}}},
		DefaultStatus:   cmp.Or(rt.status, http.StatusOK),
		Responses:       problems(rt, input),
		Middlewares:     huma.Middlewares{s.admit(rt.who, rt.neededScope(), input)},
		MaxBodyBytes:    web.MaxUploadBytes,
		BodyReadTimeout: web.ReadTimeout,
	}
	if scope := rt.neededScope(); scope != 0 {
		op.Description = strings.TrimSpace(fmt.Sprintf("%s Scope: `%s`.", rt.doc, strings.Join(scope.Names(), "`, `")))
	}
	if rt.who.optional {
		op.Security = append(op.Security, map[string][]string{})
	}
	return op
}

// commonFaults are the refusals that any route may give.
var commonFaults = []fault.Code{
	fault.BadRequest, fault.Unauthorized, fault.BodyTooLarge, fault.UnsupportedMediaType, fault.RateLimited, fault.Internal, fault.Unavailable,
}

// problems lists a route's refusals by status. The common ones are the default, unless their
// status is listed, which hides the default from it.
func problems(rt route, input reflect.Type) map[string]*huma.Response {
	own := slices.Clone(rt.faults)
	if rt.who == forPartner { // a key's scopes and addresses
		own = append(own, fault.Forbidden)
	}
	// A PUT makes the user that it names, but never an object with a code.
	if strings.Contains(rt.at, "{code}") || (strings.Contains(rt.at, "{") && !strings.HasPrefix(rt.at, http.MethodPut)) {
		own = append(own, fault.NotFound)
	}
	own = append(own, fault.ValidationFailed) // if only for a query parameter that it does not take
	if _, ok := input.FieldByName("Cursor"); ok {
		own = append(own, fault.InvalidCursor)
	}
	content := map[string]*huma.MediaType{web.ProblemType: {Schema: &huma.Schema{Ref: "#/components/schemas/Problem"}}}
	responses := map[string]*huma.Response{}
	for _, code := range fault.Codes() {
		line, status := fmt.Sprintf("`%s`: %s.", code, code.Title()), strconv.Itoa(code.Status())
		switch {
		case !slices.Contains(own, code) && !slices.Contains(commonFaults, code):
			continue
		case !slices.ContainsFunc(own, func(c fault.Code) bool { return c.Status() == code.Status() }):
			line, status = fmt.Sprintf("`%s`", code), "default"
		}
		if earlier, ok := responses[status]; ok {
			line = earlier.Description + " " + line
		}
		responses[status] = &huma.Response{Description: line, Content: content}
	}
	return responses
}

// alsoAnswers documents further statuses that carry the same body as the usual one.
func alsoAnswers(op huma.Operation, statuses []int) {
	for _, status := range statuses {
		other := *op.Responses[strconv.Itoa(op.DefaultStatus)]
		other.Description = http.StatusText(status)
		op.Responses[strconv.Itoa(status)] = &other
	}
}
