// Package pages tests the buyer's widget, the seller's page and the demo's tour, in a browser.
package pages
