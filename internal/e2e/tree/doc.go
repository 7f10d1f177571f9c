// Package tree tests the source tree itself: the order of its imports, and the links and names in its docs.
package tree
