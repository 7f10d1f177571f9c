package app

import (
	"log/slog"

	"dari/db"
	"dari/internal/app/config"
	"dari/internal/custody"
	"dari/internal/remote/custodian"
	"dari/internal/remote/node"
)

// newCustody has a client for the custodian and for each node that is configured.
func newCustody(core *Core, cfg config.Config, log *slog.Logger) (*custody.Service, error) {
	o := custody.Options{
		Pool: core.Pool, Settings: core.Settings, CustodianSecret: cfg.Custodian.WebhookSecret, Nodes: map[db.Network]*node.Client{}, Log: log,
	}
	if cfg.Custodian.Enabled() {
		o.Custodian = custodian.New(cfg.Custodian.URL, cfg.Custodian.APIKey)
	}
	for network, n := range cfg.Chains.Nodes() {
		chain, err := node.ChainOf(network, n.ChainID, n.Token)
		if err != nil {
			return nil, err
		}
		o.Nodes[db.Network(network)] = node.New(n.URL, n.APIKey, chain)
	}
	return custody.New(o), nil
}
