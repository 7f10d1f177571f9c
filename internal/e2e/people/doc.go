// Package people tests what protects people from fraud, and what lets support answer them: blocks,
// strikes, limits, fraud reports, search, lists and a partner's own books.
package people
