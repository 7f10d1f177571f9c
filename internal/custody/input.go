package custody

import (
	"dari/db"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/remote/node"
)

const maxReasonRunes = 500

// deadAccount is where people send tokens in order to destroy them.
var deadAccount = node.Account{18: 0xde, 19: 0xad}

// parseAddress reads the fields "network" and "address". It refuses an address from which nothing can be recovered.
func (s *Service) parseAddress(networkText, text string) (db.Network, string, error) {
	network, err := ledger.ParseNetwork(networkText)
	if err != nil {
		return "", "", err
	}
	account, err := input.ParseChainAccount(network, text)
	isToken := node.IsMainnetToken(account)
	for _, n := range s.nodes {
		isToken = isToken || n.Token == account
	}
	switch {
	case err != nil:
		return "", "", fault.Field("address", "%v", err)
	case isToken:
		return "", "", fault.Field("address", "is USDT's own contract, from which nothing can be recovered")
	case account == deadAccount:
		return "", "", fault.Field("address", "is a burn address, from which nothing can be recovered")
	}
	return network, input.AddressOf(network, account), nil
}

// parseReason reads the field "reason", which must say something.
func parseReason(text string) (string, error) {
	var form input.Form
	reason := form.Text("reason", text, maxReasonRunes)
	form.Require(reason != "", "reason", input.ErrEmpty.Error())
	return reason, form.Err()
}

// nodeOf refuses a network that the wallet does not serve.
func (s *Service) nodeOf(network db.Network) (*node.Client, error) {
	if !s.Watches(network) {
		return nil, fault.Field("network", "has no node; set DARI_CHAIN_%s_URL", network)
	}
	return s.nodes[network], nil
}
