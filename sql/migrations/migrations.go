// Package migrations embeds the schema. A released migration is never edited.
package migrations

import "embed"

// FS holds the goose migrations. Version 2 is River's schema, which pg.Migrate applies from Go.
//
//go:embed *.sql
var FS embed.FS
