// Package controls tests what keeps one person, key or token from taking the money: the halt,
// approvals, scopes and revocation.
package controls
