package sandbox

import "dari/internal/remote/custodian"

// listSince gives everything in one page, which the protocols allow: a list may have older items too.
func listSince[T any](r request, items []T) reply {
	return ok(map[string]any{"since": r.URL.Query().Get("since"), "items": append([]T{}, items...)})
}

func (c *chain) listDeposits(r request) reply {
	c.Lock()
	defer c.Unlock()
	var transfers []custodian.Transfer
	for _, d := range c.deposits {
		transfers = append(transfers, custodian.Transfer{
			PartnerCode: d.PartnerCode, Network: d.Network, ChainAmount: chainAmount(string(d.Amount), d.Network), TxHash: d.TxHash, LogIndex: &d.LogIndex,
		})
	}
	return listSince(r, transfers)
}
