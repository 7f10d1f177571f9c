package api

import (
	"maps"
	"net/url"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/fault"
	"dari/internal/input"
)

// ownerFilters narrow a list to one user or order. A blank one is most likely a variable that was never set.
var ownerFilters = []string{"partnerUserId", "sellerUserId", "partnerReference"}

// checkQuery refuses a query that would be read as less than it says. A filter that was dropped for its
// spelling would return everyone's rows.
func checkQuery(rawQuery string, params []*huma.Param) error {
	if rawQuery == "" {
		return nil
	}
	query, err := url.ParseQuery(rawQuery)
	if err != nil {
		return fault.BadRequest.Because("the query must be percent-encoded, with & between its parameters")
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch {
		case !slices.ContainsFunc(params, func(p *huma.Param) bool { return p.In == "query" && p.Name == name }):
			return fault.Field(safeName(name), "is not a parameter of this request")
		case len(query[name]) > 1:
			return fault.Field(name, "is given twice")
		case slices.Contains(ownerFilters, name) && input.Blank(query.Get(name)):
			return fault.Field(name, "must not be empty; leave it out to list everything")
		}
	}
	return nil
}
