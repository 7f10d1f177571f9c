package view

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryObjectInAnEventHasAVersion(t *testing.T) {
	t.Parallel()
	for _, kind := range EventKinds {
		field, _ := reflect.TypeOf(kind.Data).FieldByName("Version")
		assert.Equal(t, "version", field.Tag.Get("json"), "%s has a %T", kind.Type, kind.Data)
	}
}
