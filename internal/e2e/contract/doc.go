// Package contract holds the tests that walk every operation of the OpenAPI document. A new route
// joins them by itself, and fails them until scene_test.go can make the objects that it names.
package contract
