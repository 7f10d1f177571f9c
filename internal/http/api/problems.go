package api

import (
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/validation"

	"dari/internal/fault"
	"dari/internal/http/web"
)

// Huma is configured through its package variables.
func init() {
	huma.DefaultArrayNullable = false
	huma.ValidateStrictCasing = true
	huma.NewError = func(int, string, ...error) huma.StatusError { return &web.Problem{} }
	huma.NewErrorWithContext = func(ctx huma.Context, status int, message string, errs ...error) huma.StatusError {
		return web.NewProblem(callOf(ctx.Context()).w, refusal(status, message, errs))
	}
	validation.MsgExpectedRequiredProperty = "%s" + fieldMark + "is required"
	validation.MsgExpectedMatchAtLeastOneSchema = "must be a whole number or text"
}

// refusal rewords one of Huma's errors. It never uses their Value, which is what was sent.
func refusal(status int, message string, errs []error) error {
	detail, ok := errors.AsType[*huma.ErrorDetail](errors.Join(errs...))
	switch {
	case status == http.StatusRequestEntityTooLarge:
		return fault.BodyTooLarge.Because("%s", message)
	case status == http.StatusUnsupportedMediaType:
		return fault.UnsupportedMediaType
	case !ok:
		return fault.BadRequest.Because("%s", message)
	}
	_, field, _ := strings.Cut(detail.Location, ".")
	trouble := detail.Message
	if name, rest, named := strings.Cut(trouble, fieldMark); named {
		field, trouble = strings.TrimPrefix(field+"."+name, "."), rest
	}
	switch {
	case trouble == validation.MsgUnexpectedProperty:
		return unknownField(field)
	case field == "" && trouble == validation.MsgExpectedObject:
		return fault.BadRequest.Because("the body must be a JSON object")
	case field == "":
		return fault.BadRequest.Because("%s", trouble)
	case strings.HasPrefix(trouble, "must ") || strings.HasPrefix(trouble, "is ") || strings.HasPrefix(trouble, "has "):
		return fault.Field(safeName(field), "%s", trouble)
	}
	// After a colon, a parser's message may quote the value.
	trouble, _, _ = strings.Cut(trouble, ":")
	return fault.Field(safeName(field), "is not valid: %s", trouble)
}

func unknownField(name string) error {
	return fault.Field(safeName(name), "is not a field of this request")
}

var nameShape = regexp.MustCompile(`^[\pL_$][\pL\pN_$.\[\] -]{0,63}$`)

// safeName repeats the name of a field only if it looks like one.
func safeName(name string) string {
	if nameShape.MatchString(name) {
		return name
	}
	return "(unnamed)"
}
