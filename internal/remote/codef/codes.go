package codef

import (
	"errors"
	"strings"

	"dari/internal/remote/httpjson"
)

const codeSuccess = "CF-00000"

// The classes of result code, for errors.Is. A code in none of them, such as a bank's being busy or
// under maintenance, is a plain *Error, and may be tried again later.
var (
	// ErrCredentials and ErrAccount must never be retried: that locks the holder out of the bank.
	ErrCredentials = errors.New("the bank refused the login")
	ErrAccount     = errors.New("the bank refused the account, its password or the birth date")
	// ErrConnectionLost means that the holder must connect again.
	ErrConnectionLost = errors.New("CODEF no longer has the connection")
	ErrSecondStep     = errors.New("the bank asks for a second authentication step")
	// ErrLockedOut lasts up to an hour, and every retry prolongs it.
	ErrLockedOut = errors.New("the bank has had too many logins")
	ErrSignedIn  = errors.New("the login is in use elsewhere")
	// ErrQuota and ErrSetUp are about our own CODEF account, and so hold for every call.
	ErrQuota = errors.New("the CODEF quota is used up")
	ErrSetUp = errors.New("CODEF refuses the way that it is set up")

	errNoRows = errors.New("the statement has no rows")
)

// classes lists the starts of each class's codes. The first that fits decides.
var classes = []struct {
	class  error
	starts []string
}{
	{errNoRows, []string{"03999", "12109", "12111", "13025"}},
	{ErrCredentials, []string{"128"}},
	{ErrAccount, []string{"1302", "1303", "1306"}},
	{ErrConnectionLost, []string{"04008", "04014", "04015", "04019"}},
	{ErrSecondStep, []string{"03002"}},
	{ErrLockedOut, []string{"12207"}},
	{ErrSignedIn, []string{"12201", "01006", "12106"}},
	{ErrQuota, []string{"00012", "00022", "00023"}},
	{ErrSetUp, []string{"00003", "00013", "00401", "04020"}},
}

// Error is a result code other than success.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return httpjson.Tidy(e.Code + " " + e.Message) }

// Unwrap returns the code's class, if it has one.
func (e *Error) Unwrap() error {
	for _, c := range classes {
		for _, start := range c.starts {
			if strings.HasPrefix(e.Code, "CF-"+start) {
				return c.class
			}
		}
	}
	return nil
}
