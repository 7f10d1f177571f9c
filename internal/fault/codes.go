package fault

import "net/http"

// The catalogue. Partners program against these codes, so they never change meaning.
var (
	BadRequest             = define("BAD_REQUEST", http.StatusBadRequest, "The request could not be read")
	IdempotencyKeyRequired = define("IDEMPOTENCY_KEY_REQUIRED", http.StatusBadRequest, "This request needs an Idempotency-Key header")
	InvalidCursor          = define("INVALID_CURSOR", http.StatusBadRequest, "The cursor is not one that this list gave out")

	Unauthorized     = define("UNAUTHORIZED", http.StatusUnauthorized, "The credentials are missing or not valid")
	InvalidSignature = define("INVALID_SIGNATURE", http.StatusUnauthorized, "The signature is missing, stale or wrong")
	SignInRequired   = define("SIGN_IN_REQUIRED", http.StatusUnauthorized, "The buyer must sign in with the partner first")

	Forbidden   = define("FORBIDDEN", http.StatusForbidden, "These credentials do not allow this")
	UserBlocked = define("USER_BLOCKED", http.StatusForbidden, "The user is blocked")

	NotFound = define("NOT_FOUND", http.StatusNotFound, "Not found")

	MethodNotAllowed = define("METHOD_NOT_ALLOWED", http.StatusMethodNotAllowed, "This address does not take this method")

	InsufficientFunds  = define("INSUFFICIENT_FUNDS", http.StatusConflict, "The available balance is too low")
	ActiveOrderExists  = define("ACTIVE_ORDER_EXISTS", http.StatusConflict, "The buyer already has an open order")
	StateConflict      = define("STATE_CONFLICT", http.StatusConflict, "The current state does not allow this")
	Halted             = define("HALTED", http.StatusConflict, "New trades and withdrawals are stopped for now")
	PartnerFrozen      = define("PARTNER_FROZEN", http.StatusConflict, "The partner is frozen")
	SellerNotEligible  = define("SELLER_NOT_ELIGIBLE", http.StatusConflict, "The seller cannot be matched now")
	AlreadyReserved    = define("ALREADY_RESERVED", http.StatusConflict, "The order is reserved for someone else")
	NothingToReserve   = define("NOTHING_TO_RESERVE", http.StatusConflict, "Too little of the order is available to reserve")
	ReservationCorrupt = define("RESERVATION_CORRUPT", http.StatusConflict, "The order has a reservation without a link")
	RulingNotDue       = define("RULING_NOT_DUE", http.StatusConflict, "The liquidity provider still has time to rule")
	DailyLimitExceeded = define("DAILY_LIMIT_EXCEEDED", http.StatusConflict, "A daily limit would be exceeded")
	CoolingDown        = define("COOLING_DOWN", http.StatusConflict, "The buyer left too many orders unpaid and must wait")
	ReservationLimit   = define("RESERVATION_LIMIT", http.StatusConflict, "Too much of other partners' sellers is reserved")
	ReportLimit        = define("REPORT_LIMIT", http.StatusConflict, "No more fraud reports can be filed")
	MemberClosed       = define("MEMBER_CLOSED", http.StatusConflict, "The member is closed")
	MessageLimit       = define("MESSAGE_LIMIT", http.StatusConflict, "No more messages can be added")
	EvidenceLimit      = define("EVIDENCE_LIMIT", http.StatusConflict, "No more evidence can be added")

	CursorLost    = define("CURSOR_LOST", http.StatusGone, "The cursor's event is no longer in the feed")
	LinkExpired   = define("LINK_EXPIRED", http.StatusGone, "The link has expired")
	LinkUsed      = define("LINK_USED", http.StatusGone, "The link has been used")
	LinkCancelled = define("LINK_CANCELLED", http.StatusGone, "The link was cancelled")

	BodyTooLarge = define("BODY_TOO_LARGE", http.StatusRequestEntityTooLarge, "The request is too large")

	UnsupportedMediaType = define("UNSUPPORTED_MEDIA_TYPE", http.StatusUnsupportedMediaType, "This type of content is not accepted")

	ValidationFailed     = define("VALIDATION_FAILED", http.StatusUnprocessableEntity, "A value is not valid")
	AmountOutOfRange     = define("AMOUNT_OUT_OF_RANGE", http.StatusUnprocessableEntity, "The amount is outside the limits")
	IdempotencyKeyReused = define("IDEMPOTENCY_KEY_REUSED", http.StatusUnprocessableEntity, "The Idempotency-Key was used for another request")
	BankLoginFailed      = define("BANK_LOGIN_FAILED", http.StatusUnprocessableEntity, "The bank refused the login")
	BankAccountRefused   = define("BANK_ACCOUNT_REFUSED", http.StatusUnprocessableEntity, "The login cannot read this account")
	BankHolderMismatch   = define("BANK_HOLDER_MISMATCH", http.StatusUnprocessableEntity, "The account is in another name")
	BankNotSupported     = define("BANK_NOT_SUPPORTED", http.StatusUnprocessableEntity, "This bank cannot be checked automatically")

	RateLimited = define("RATE_LIMITED", http.StatusTooManyRequests, "Too many requests")

	Internal = define("INTERNAL", http.StatusInternalServerError, "Something went wrong on our side")

	RateStale            = define("RATE_STALE", http.StatusServiceUnavailable, "There is no current exchange rate")
	Unavailable          = define("UNAVAILABLE", http.StatusServiceUnavailable, "The service is unavailable for the moment")
	LPUnavailable        = define("LP_UNAVAILABLE", http.StatusServiceUnavailable, "The liquidity provider is unavailable")
	BankUnavailable      = define("BANK_UNAVAILABLE", http.StatusServiceUnavailable, "The bank is unavailable")
	TelegramUnavailable  = define("TELEGRAM_UNAVAILABLE", http.StatusServiceUnavailable, "Telegram is unavailable")
	NodeUnavailable      = define("NODE_UNAVAILABLE", http.StatusServiceUnavailable, "The chain's node is unavailable")
	CustodianUnavailable = define("CUSTODIAN_UNAVAILABLE", http.StatusServiceUnavailable, "The custodian is unavailable")
)
