// Package admin is how the operator runs Dari: the console's users and their sessions, operator
// tokens, settings, alerts, the action log, and the reports that read across partners.
package admin
