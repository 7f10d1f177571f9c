package sandbox

import (
	"cmp"
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
)

// NodeTraps are the ways in which real nodes mislead. They replace a network's last ones whole.
type NodeTraps struct {
	// Network is TRON unless given.
	Network string `json:"network,omitempty"`
	// MaxBlocks refuses a longer range of logs, with the error LimitCode (-32005), or with HTTP 413 if that is 413.
	MaxBlocks int64 `json:"maxBlocks,omitempty"`
	LimitCode int   `json:"limitCode,omitempty"`
	// MaxResults refuses an answer with more logs. CutResults silently drops those past it instead.
	MaxResults int `json:"maxResults,omitempty"`
	CutResults int `json:"cutResults,omitempty"`
	// LagBlocks is how far behind one node of a balancer is. Every LagEvery-th query for logs goes to it, or all do.
	LagBlocks int64 `json:"lagBlocks,omitempty"`
	LagEvery  int64 `json:"lagEvery,omitempty"`
	// LagRangesOnly sends that node no query by a block's hash, as a balancer that splits batches may.
	LagRangesOnly bool `json:"lagRangesOnly,omitempty"`
	// ThrottleEvery answers every so-manieth request as TronGrid throttles, with HTTP 200.
	ThrottleEvery int64 `json:"throttleEvery,omitempty"`
	// LatestOnly makes eth_call take no other block, and gives blocks an empty stateRoot, as java-tron does.
	LatestOnly bool `json:"latestOnly,omitempty"`
	// SameLogIndex gives every log the index 0. RepeatLogs sends each twice.
	SameLogIndex bool `json:"sameLogIndex,omitempty"`
	RepeatLogs   bool `json:"repeatLogs,omitempty"`
	NoBatches    bool `json:"noBatches,omitempty"`
}

// nodeEndpoint serves one network: the traps, in front of the simulated chain or of a real node.
type nodeEndpoint struct {
	chain *simulatedChain

	mu     sync.Mutex
	traps  NodeTraps
	answer func(rpcCall) (any, *rpcError)

	requests, logQueries atomic.Int64
}

// trapped is an endpoint as it is for one request.
type trapped struct {
	NodeTraps
	endpoint *nodeEndpoint
	behind   func(rpcCall) (any, *rpcError)
}

var errLimit = &rpcError{-32005, "query exceeds the limit"}

func (e *nodeEndpoint) serve(r request) reply {
	e.mu.Lock()
	t := trapped{e.traps, e, e.answer}
	e.mu.Unlock()
	if t.ThrottleEvery > 0 && e.requests.Add(1)%t.ThrottleEvery == 0 {
		return ok(object{"Error": "request rate exceeded the allowed_rps"})
	}
	calls := make([]rpcCall, 1)
	single := json.Unmarshal(r.body, &calls[0]) == nil
	if !single && (t.NoBatches || json.Unmarshal(r.body, &calls) != nil) {
		return ok(object{"jsonrpc": "2.0", "id": nil, "error": rpcError{-32600, "invalid request"}})
	}
	var answers []object
	for _, call := range calls {
		answer := object{"jsonrpc": "2.0", "id": call.ID}
		switch result, err := t.answer(call); {
		case err == nil:
			answer["result"] = result
		case err.Code == http.StatusRequestEntityTooLarge:
			return maintenancePage(err.Code)
		default:
			answer["error"] = err
		}
		answers = append(answers, answer)
	}
	if single {
		return ok(answers[0])
	}
	return ok(answers)
}

func (t trapped) answer(call rpcCall) (any, *rpcError) {
	switch {
	case call.Method == "eth_getLogs":
		return t.logs(call)
	case call.Method == "eth_call" && t.LatestOnly && param[string](call, 1) != "latest":
		return nil, &rpcError{-32602, "QUANTITY not supported, just support TAG as latest"}
	}
	result, err := t.behind(call)
	if fields, _ := result.(object); fields["logs"] != nil {
		logs, _ := fields["logs"].([]any)
		t.renumber(logs)
	} else if fields != nil && t.LatestOnly {
		fields["stateRoot"] = "0x"
	}
	return result, err
}

func (t trapped) logs(call rpcCall) (any, *rpcError) {
	f := param[logFilter](call, 0)
	if t.MaxBlocks > 0 && f.BlockHash == "" && numberOf(f.ToBlock)-numberOf(f.FromBlock) >= t.MaxBlocks {
		return nil, &rpcError{cmp.Or(t.LimitCode, errLimit.Code), errLimit.Message}
	}
	if t.LagBlocks > 0 && (f.BlockHash == "" || !t.LagRangesOnly) && t.endpoint.logQueries.Add(1)%max(t.LagEvery, 1) == 0 {
		head := t.numberOfBlock("eth_getBlockByNumber", "latest") - t.LagBlocks
		switch {
		case f.BlockHash != "":
			if t.numberOfBlock("eth_getBlockByHash", f.BlockHash) > head {
				return nil, &rpcError{-32000, "unknown block"}
			}
		case numberOf(f.FromBlock) > head:
			return []any{}, nil
		default:
			f.ToBlock = hexNumber(min(numberOf(f.ToBlock), head))
			call.Params = rawParams(f)
		}
	}
	result, err := t.behind(call)
	logs, _ := result.([]any)
	switch {
	case err != nil:
		return nil, err
	case t.MaxResults > 0 && len(logs) > t.MaxResults:
		return nil, errLimit
	case t.CutResults > 0:
		logs = logs[:min(len(logs), t.CutResults)]
	case t.RepeatLogs:
		logs = append(logs, logs...)
	}
	t.renumber(logs)
	return logs, nil
}

func (t trapped) renumber(logs []any) {
	for _, log := range logs {
		if fields, ok := log.(object); ok && t.SameLogIndex {
			fields["logIndex"] = "0x0"
		}
	}
}

func (t trapped) numberOfBlock(method, name string) int64 {
	result, _ := t.behind(rpcCall{Version: "2.0", ID: json.RawMessage("1"), Method: method, Params: rawParams(name, false)})
	block, _ := result.(object)
	return numberOf(block["number"])
}

func rawParams(values ...any) (params []json.RawMessage) {
	for _, value := range values {
		raw, _ := json.Marshal(value) // They are strings, booleans and filters.
		params = append(params, raw)
	}
	return params
}
