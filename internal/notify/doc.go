// Package notify writes to Telegram: notices to sellers and the operator, and advertisements of
// waiting sellers to partners' chats.
package notify
