// Package tree tests the source tree itself: the order of its imports and the links of its docs.
package tree
