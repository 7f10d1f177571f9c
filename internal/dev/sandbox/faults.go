package sandbox

import (
	"cmp"
	"net/http"
	"slices"
	"sync"
)

const maxRepeats = 100

// Service names a stand-in.
type Service string

// The stand-ins.
const (
	LP        Service = "lp"
	Custodian Service = "custodian"
	Node      Service = "node"
	Bank      Service = "bank"
	Telegram  Service = "telegram"
	Upbit     Service = "upbit"
	Bithumb   Service = "bithumb"
	Webhooks  Service = "webhooks"
)

var services = []Service{LP, Custodian, Node, Bank, Telegram, Upbit, Bithumb, Webhooks}

// Fault is what is wrong with one service. It replaces the service's last fault,
// so one with nothing but Service set heals it.
type Fault struct {
	Service Service `json:"service"`
	// Only limits the fault to one call, such as "create", or to one webhook inbox.
	Only string `json:"only,omitempty"`
	// Times ends the fault after that many calls. Zero is until further notice.
	Times int `json:"times,omitempty"`

	// Mode is ModeDown, ModeDead, ModeHang, ModeLoseReply or ModeUnreadable.
	Mode Mode `json:"mode,omitempty"`
	// DelayMs passes before the service acts, which it does even if the caller has left.
	DelayMs int `json:"delayMs,omitempty"`

	// Silent drops the callbacks of the LP or the custodian.
	Silent bool `json:"silent,omitempty"`
	// Repeat sends that many more copies of each callback, all at once.
	Repeat int `json:"repeat,omitempty"`

	// RetryAfter makes Telegram answer 429 with that many seconds.
	RetryAfter int `json:"retryAfter,omitempty"`
	// Forbidden makes Telegram answer 403.
	Forbidden bool `json:"forbidden,omitempty"`
	// MigrateTo makes Telegram say that every other chat has moved to this id.
	MigrateTo int64 `json:"migrateTo,omitempty"`

	// StaleToken expires the CODEF tokens issued so far.
	StaleToken bool `json:"staleToken,omitempty"`
	// ResultCode is the code with which CODEF answers, such as CF-12801.
	ResultCode string `json:"resultCode,omitempty"`
	// BankCode limits the fault to the look-ups at one bank, named by four digits.
	BankCode string `json:"bankCode,omitempty"`
}

// Calls counts the calls that reached each service, by name, whatever came of them.
type Calls map[Service]map[string]int

type faults struct {
	sync.Mutex
	active map[Service]Fault
	calls  Calls
}

func (s *Sandbox) mountFaults() {
	f := &s.faults
	f.active, f.calls = map[Service]Fault{}, Calls{}
	for _, service := range services {
		f.calls[service] = map[string]int{}
	}
	s.handle("PUT /control/faults", withBody(s.setFault))
	s.handle("DELETE /control/faults", func(request) reply {
		f.Lock()
		defer f.Unlock()
		clear(f.active)
		return ok(struct{}{})
	})
	s.handle("GET /control/calls", func(request) reply {
		f.Lock()
		defer f.Unlock()
		return ok(f.calls)
	})
}

func (s *Sandbox) setFault(_ request, fault Fault) reply {
	if !slices.Contains(services, fault.Service) {
		return invalid("service must be one of %v", services)
	}
	if err := fault.Mode.check(ModeDown, ModeDead, ModeHang, ModeLoseReply, ModeUnreadable); err != nil {
		return invalid("%v", err)
	}
	if min(fault.Times, fault.DelayMs, fault.Repeat, fault.RetryAfter) < 0 || fault.Repeat > maxRepeats {
		return invalid("numbers must not be negative, and repeat at most %d", maxRepeats)
	}
	if fault.StaleToken {
		s.bank.renewToken()
	}
	s.faults.Lock()
	defer s.faults.Unlock()
	s.faults.active[fault.Service] = fault
	return ok(fault)
}

func (f *faults) of(service Service) Fault {
	f.Lock()
	defer f.Unlock()
	return f.active[service]
}

// meet counts a call and returns the fault that it runs into.
func (f *faults) meet(service Service, call string, body []byte) Fault {
	f.Lock()
	defer f.Unlock()
	f.calls[service][call]++
	fault := f.active[service]
	var in codefRequest
	if fault.BankCode != "" {
		in, _ = readCODEFRequest(body)
	}
	switch {
	case !fits(fault.Only, call), !fits(fault.BankCode, in.Organization):
		return Fault{}
	case fault.Times == 1:
		delete(f.active, service)
	case fault.Times > 1:
		fault.Times--
		f.active[service] = fault
	}
	return fault
}

// serve mounts one of a service's calls behind the service's fault. With no name,
// the call goes by the {name} in its path.
func (s *Sandbox) serve(service Service, name, pattern string, h handler) {
	s.handle(pattern, func(r request) reply {
		r.fault = s.faults.meet(service, cmp.Or(name, r.PathValue("name")), r.body)
		if !s.sleep(millis(r.fault.DelayMs)) {
			return reply{}
		}
		switch r.fault.Mode {
		case ModeDown:
			return maintenancePage(http.StatusServiceUnavailable)
		case ModeDead:
			return reply{}
		case ModeHang:
			select {
			case <-r.Context().Done():
			case <-s.ctx.Done():
			}
			return reply{}
		case ModeLoseReply:
			h(r)
			return reply{}
		case ModeUnreadable:
			answer := h(r)
			answer.body = answer.body[:len(answer.body)/2]
			return answer
		default:
			return h(r)
		}
	})
}
