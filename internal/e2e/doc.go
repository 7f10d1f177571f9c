// Package e2e tests Dari as its users meet it: over HTTP, on PostgreSQL, beside the sandbox.
// Package world has the harness.
package e2e
