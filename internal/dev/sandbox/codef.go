package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"dari/internal/input"
	"dari/internal/remote/codef"
)

const codefClientID = "sandbox"

// CODEF's result codes, as far as the sandbox sends them by itself.
const (
	cfSuccess       = "CF-00000"
	cfBadRequest    = "CF-00001"
	cfNoRows        = "CF-03999"
	cfAccountFailed = "CF-04000"
	cfNoConnection  = "CF-04015"
	cfMaintenance   = "CF-12041"

	cfWrongAccount         = "CF-13021"
	cfWrongAccountPassword = "CF-13031"
	cfWrongBirthDate       = "CF-13061"
)

// The banks that differ from the rest, so that ordinary use meets every shape of reply.
var (
	senderInDesc3 = []string{"0004", "0020", "0088"}
	dataAsArray   = []string{"0011", "0081", "0088"}
)

type codefRequest struct {
	ConnectedID  string
	Organization string
	Account      string
	StartDate    string
	EndDate      string
	OrderBy      string
	AccountList  []codefLogin

	BirthDate       string
	AccountPassword string
}

type codefLogin struct{ Organization, ID, Password, WithdrawAccountNo string }

func readCODEFRequest(body []byte) (in codefRequest, readable bool) {
	text, err := url.QueryUnescape(string(body))
	readable = err == nil && text != string(body) && json.Unmarshal([]byte(text), &in) == nil
	return in, readable
}

// codefCall answers a call. failure is the result code that a fault or an outage forces, if any.
type codefCall func(in codefRequest, failure string) reply

func (s *Sandbox) mountCODEF() {
	b := &s.bank
	s.serve(Bank, "token", "POST /codef/oauth/token", s.issueToken)
	s.serve(Bank, "connect", "POST /codef/v1/account/create", b.guard(b.connect))
	s.serve(Bank, "disconnect", "POST /codef/v1/account/delete", b.guard(b.disconnect))
	s.serve(Bank, "transactions", "POST /codef/v1/kr/bank/p/account/transaction-list", b.guard(b.transactions))
}

func (s *Sandbox) issueToken(r request) reply {
	id, secret, _ := r.BasicAuth()
	form, _ := url.ParseQuery(string(r.body))
	if id != codefClientID || secret != s.apiKey(Bank) || form.Get("grant_type") != "client_credentials" {
		return jsonReply(http.StatusUnauthorized, map[string]string{"error": "unauthorized"})
	}
	s.bank.Lock()
	defer s.bank.Unlock()
	return ok(map[string]any{"access_token": s.bank.token, "token_type": "bearer", "expires_in": 604799, "scope": "read"})
}

func (b *bank) guard(call codefCall) handler {
	return func(r request) reply {
		b.Lock()
		token, mode := b.token, b.mode
		b.Unlock()
		if r.Header.Get("Authorization") != "Bearer "+token {
			return jsonReply(http.StatusUnauthorized, map[string]string{"error": "invalid_token"})
		}
		in, readable := readCODEFRequest(r.body)
		if !readable {
			return codefReply(cfBadRequest, struct{}{})
		}
		if mode == ModeDown {
			return call(in, cfMaintenance)
		}
		return call(in, r.fault.ResultCode)
	}
}

// codefReply is HTTP 200 whatever the code, and percent-encoded as a whole.
func codefReply(code string, data any) reply {
	message := "요청을 처리하지 못했습니다."
	if code == cfSuccess {
		message = "성공"
	}
	answer := ok(map[string]any{
		"result": map[string]string{"code": code, "message": message, "extraMessage": "", "transactionId": rand.Text()},
		"data":   data,
	})
	answer.contentType, answer.body = "text/plain", []byte(url.QueryEscape(string(answer.body)))
	return answer
}

func (b *bank) connect(in codefRequest, failure string) reply {
	if len(in.AccountList) != 1 {
		return codefReply(cfBadRequest, struct{}{})
	}
	login := in.AccountList[0]
	_, readable := b.decrypt(login.Password)
	if known, _ := input.BankByCode(login.Organization); !readable || !known.CODEF {
		failure = cfBadRequest
	}
	if failure != "" {
		return codefReply(cfAccountFailed, map[string]any{
			"successList": []any{},
			"errorList":   []codef.Error{{Code: failure, Message: "계정을 등록하지 못했습니다."}},
		})
	}
	id := rand.Text()
	b.Lock()
	defer b.Unlock()
	b.logins[id] = login
	return accountChanged(id)
}

func (b *bank) disconnect(in codefRequest, failure string) reply {
	if failure != "" {
		return codefReply(failure, struct{}{})
	}
	b.Lock()
	defer b.Unlock()
	b.deleted[in.ConnectedID] = true
	return accountChanged(in.ConnectedID)
}

func accountChanged(connectedID string) reply {
	return codefReply(cfSuccess, map[string]any{
		"connectedId": connectedID,
		"successList": []codef.Error{{Code: cfSuccess, Message: "성공"}},
		"errorList":   []any{},
	})
}

func (b *bank) transactions(in codefRequest, failure string) reply {
	id := accountID{in.Organization, in.Account}
	b.Lock()
	deposits, account := slices.Clone(b.byAccount[id]), b.accounts[id]
	deleted, login := b.deleted[in.ConnectedID], b.logins[in.ConnectedID]
	b.Unlock()

	deposits = slices.DeleteFunc(deposits, func(d BankDeposit) bool {
		day := d.At.Format(codef.DateLayout)
		return day < in.StartDate || day > in.EndDate
	})
	switch refusal := b.refusal(account, login, in); {
	case failure != "":
		return codefReply(failure, struct{}{})
	case deleted || in.ConnectedID == "":
		return codefReply(cfNoConnection, struct{}{})
	case refusal != "":
		return codefReply(refusal, struct{}{})
	case len(deposits) == 0 && account.HolderName == "":
		return codefReply(cfNoRows, []any{})
	}

	slices.SortStableFunc(deposits, func(x, y BankDeposit) int { return x.At.Compare(y.At) })
	if in.OrderBy == "0" {
		slices.Reverse(deposits)
	}
	rows := make([]map[string]string, len(deposits))
	for i, d := range deposits {
		rows[i] = statementRow(d)
	}
	data := map[string]any{"resAccount": in.Account, "resAccountHolder": account.HolderName, "resTrHistoryList": rows}
	if len(rows) == 1 {
		data["resTrHistoryList"] = rows[0]
	}
	if slices.Contains(dataAsArray, in.Organization) {
		return codefReply(cfSuccess, []any{data})
	}
	return codefReply(cfSuccess, data)
}

func statementRow(d BankDeposit) map[string]string {
	desc1, desc3 := d.PayerName, ""
	if slices.Contains(senderInDesc3, d.BankCode) {
		desc1, desc3 = desc3, desc1
	}
	return map[string]string{
		"resAccountTrDate":    d.At.Format(codef.DateLayout),
		"resAccountTrTime":    d.At.Format(codef.TimeLayout),
		"resAccountIn":        strconv.FormatInt(d.AmountKRW, 10),
		"resAccountOut":       "0",
		"resAfterTranBalance": strconv.FormatInt(d.BalanceKRW, 10),
		"resAccountDesc1":     desc1,
		"resAccountDesc2":     "모바일 이체",
		"resAccountDesc3":     desc3,
		"resAccountDesc4":     "본점",
	}
}
