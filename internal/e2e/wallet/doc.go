// Package wallet tests withdrawals under review, the watch-only wallet against a real node, and the proof of the books.
package wallet
