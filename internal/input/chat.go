package input

import (
	"errors"
	"regexp"
	"strconv"
)

// The reasons for which a Telegram chat is refused.
var (
	ErrChatID       = errors.New("must be a Telegram chat's numeric id, such as -1001234567890, or a public channel's @name")
	ErrPersonChatID = errors.New("must be a Telegram chat's numeric id: a bot cannot write to a @username or a phone number. " +
		"Leave it out, and the seller can link a chat from their page")
)

// channelName also reads a channel's address, which is what Telegram's apps offer to copy.
var channelName = regexp.MustCompile(`^(?:@|(?:https://)?t\.me/)([A-Za-z][A-Za-z0-9_]{3,31})$`)

// PersonChatID cleans the id of a chat that only numbers can name: a person's, or a private group's.
func PersonChatID(s string) (string, error) {
	s = compact(s)
	if id, err := strconv.ParseInt(s, 10, 64); err != nil || id == 0 || strconv.FormatInt(id, 10) != s {
		return "", ErrPersonChatID
	}
	return s, nil
}

// ChatID is [PersonChatID] that also takes the @name of a channel or a public group.
func ChatID(s string) (string, error) {
	if name := channelName.FindStringSubmatch(compact(s)); name != nil {
		return "@" + name[1], nil
	}
	if id, err := PersonChatID(s); err == nil {
		return id, nil
	}
	return "", ErrChatID
}
