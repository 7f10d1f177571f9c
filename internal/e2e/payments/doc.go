// Package payments tests, through HTTP, what happens between showing an account and the end of its
// leg: the clocks, bank checks, disputes and claims.
package payments
