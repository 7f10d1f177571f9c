package codef

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"dari/internal/input"
	"dari/internal/remote/httpjson"
)

// The layouts of a bank's dates and times of day.
const (
	DateLayout = "20060102"
	TimeLayout = "150405"
)

// Query names an account and a period. Banks filter by Korean calendar day only,
// so the result covers the whole days of From and To.
type Query struct {
	Connection    Connection
	BankCode      string
	AccountNumber string // digits only
	From, To      time.Time
}

// Statement is an account's rows, oldest first.
type Statement struct {
	// Holder is the account's holder as the bank shows it. It may be empty.
	Holder string
	Rows   []Row
}

// Row is one line of a statement. Banks give rows no id: within an account a row
// is known by At, InKRW, BalanceKRW and Ordinal.
type Row struct {
	At         time.Time // to the second, in Korean time
	InKRW      int64
	OutKRW     int64
	BalanceKRW int64 // after the row
	Sender     string
	// SenderIsHolder is set if Sender is the other account's holder, as the bank has it. Otherwise it is
	// text that the sender can edit.
	SenderIsHolder bool
	// Ordinal counts from 0 the earlier rows with the same time, amount in and balance.
	Ordinal int32
}

// Transactions reads an account's statement. A reply with any row that cannot
// be read is an error, since that row might be the payment.
func (c *Client) Transactions(ctx context.Context, q Query) (Statement, error) {
	env, err := c.call(ctx, "/v1/kr/bank/p/account/transaction-list", statementRequest{
		Organization: q.BankCode, ConnectedID: q.Connection.ID, Account: q.AccountNumber, OrderBy: "0", Extras: q.Connection.Extras,
		StartDate: q.From.In(input.Seoul).Format(DateLayout), EndDate: q.To.In(input.Seoul).Format(DateLayout),
	})
	var statement Statement
	if err == nil {
		statement, err = readStatement(env)
	}
	if err != nil {
		return Statement{}, fmt.Errorf("codef transactions: %w", err)
	}
	return statement, nil
}

type statementRequest struct {
	Organization string `json:"organization"`
	ConnectedID  string `json:"connectedId"`
	Account      string `json:"account"`
	StartDate    string `json:"startDate"`
	EndDate      string `json:"endDate"`
	OrderBy      string `json:"orderBy"`
	Extras
}

type rawRow struct {
	Date    string `json:"resAccountTrDate"`
	Time    string `json:"resAccountTrTime"`
	In      string `json:"resAccountIn"`
	Out     string `json:"resAccountOut"`
	Balance string `json:"resAfterTranBalance"`
	Desc1   string `json:"resAccountDesc1"`
	Desc3   string `json:"resAccountDesc3"`
}

func readStatement(env envelope) (Statement, error) {
	switch {
	case env.Result.Code == codeSuccess:
	case errors.Is(&env.Result, errNoRows):
		return Statement{}, nil
	default:
		return Statement{}, &env.Result
	}
	data, err := readData[struct {
		Holder string            `json:"resAccountHolder"`
		Rows   oneOrMany[rawRow] `json:"resTrHistoryList"`
	}](env)
	if err != nil {
		return Statement{}, err
	}
	if data.Rows == nil {
		return Statement{}, httpjson.Malformed("the reply has no resTrHistoryList")
	}

	rows := make([]Row, 0, len(data.Rows))
	twins := make(map[[3]int64]int32)
	for i, raw := range slices.Backward(data.Rows) { // They were asked for newest first.
		row, ok := raw.read()
		if !ok {
			return Statement{}, httpjson.Malformed("the time, amount or balance of row %d cannot be read", i+1)
		}
		identity := [3]int64{row.At.Unix(), row.InKRW, row.BalanceKRW}
		row.Ordinal = twins[identity]
		twins[identity]++
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return a.At.Compare(b.At) })
	return Statement{Holder: httpjson.Tidy(data.Holder), Rows: rows}, nil
}

func (raw rawRow) read() (Row, bool) {
	at, atErr := time.ParseInLocation(DateLayout+" "+TimeLayout, raw.Date+" "+raw.Time, input.Seoul)
	in, inErr := strconv.ParseInt(cmp.Or(raw.In, "0"), 10, 64)
	out, outErr := strconv.ParseInt(cmp.Or(raw.Out, "0"), 10, 64)
	balance, balanceErr := strconv.ParseInt(raw.Balance, 10, 64) // An overdraft's is negative.
	holder := httpjson.Tidy(raw.Desc1)
	row := Row{At: at, InKRW: in, OutKRW: out, BalanceKRW: balance, Sender: cmp.Or(holder, httpjson.Tidy(raw.Desc3)), SenderIsHolder: holder != ""}
	return row, cmp.Or(atErr, inErr, outErr, balanceErr) == nil &&
		len(raw.Time) == len(TimeLayout) && raw.In+raw.Out != "" && in >= 0 && out >= 0
}
