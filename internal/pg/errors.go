package pg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"dari/internal/fault"
)

// refusals are the constraints that a caller can run into, and what it is told.
var refusals = map[string]error{
	"partitions_funded":                     fault.InsufficientFunds,
	"ledger_entries_funded":                 fault.InsufficientFunds,
	"deposit_orders_one_open":               fault.ActiveOrderExists,
	"reservations_one_live":                 fault.AlreadyReserved,
	"members_closed":                        fault.MemberClosed,
	"idempotency_keys_once":                 fault.IdempotencyKeyReused,
	"partners_withdrawal_review_usdt_check": fault.Field("withdrawalReviewUsdt", "must be from 0 to 10000000000"),
	"trusted_addresses_once":                fault.Field("address", "is listed already"),
	"wallet_addresses_once":                 fault.Field("address", "is watched already"),
	"key_not_compromised":                   fault.Unauthorized.Because("this key was revoked"),
	"staff_once":                            fault.Field("login", "is taken"),
	"staff_partner":                         fault.Field("role", "must be a partner's role for a partner's staff, and for nobody else"),
	"settings_order_range":                  fault.Field("minOrderKrw", "and minLegKrw must not exceed maxDepositKrw or maxWithdrawKrw"),
}

// translate adds the fault that a database error stands for. The cause stays in the chain.
func translate(err error) error {
	if err == nil || !errors.Is(fault.From(err), fault.Internal) {
		return err
	}
	if errors.Is(err, pgx.ErrNoRows) {
		return fmt.Errorf("%w: %w", fault.NotFound, err)
	}
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		return translateServer(server, err)
	}
	_, network := errors.AsType[net.Error](err)
	if network || pgconn.SafeToRetry(err) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, context.Canceled) {
		return unavailable(err)
	}
	return err
}

func translateServer(server *pgconn.PgError, err error) error {
	if refusal, ok := refusals[server.ConstraintName]; ok {
		return fmt.Errorf("%w: %w", refusal, err)
	}
	switch code := server.Code; {
	case code == "22021", code == "22P05":
		return fmt.Errorf("%w: %w", fault.BadRequest.Because("text must be valid UTF-8 with no NUL"), err)
	case code == "22003":
		return fmt.Errorf("%w: %w", fault.AmountOutOfRange, err)
	// A lock that took too long, a standby, a lost connection, a lack of resources, or a server going down.
	case code == lockNotAvailable, code == "25P03", code == "25006", strings.HasPrefix(code, "08"), strings.HasPrefix(code, "53"), strings.HasPrefix(code, "57"):
		return unavailable(err)
	default:
		return err
	}
}

func unavailable(cause error) error {
	return fmt.Errorf("%w: %w", fault.Unavailable.Because("the database is busy or out of reach").RetryIn(time.Second), cause)
}

const lockNotAvailable = "55P03"

// Locked reports whether a statement gave up waiting for a lock.
func Locked(err error) bool {
	server, ok := errors.AsType[*pgconn.PgError](err)
	return ok && server.Code == lockNotAvailable
}

// NoRows reports whether a query for one row found none.
func NoRows(err error) bool { return errors.Is(err, pgx.ErrNoRows) }

// Constraint names the constraint that err broke, if any.
func Constraint(err error) string {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		return server.ConstraintName
	}
	return ""
}
