// Package links tests links, reservations, the advertiser and Telegram notices through HTTP.
package links
