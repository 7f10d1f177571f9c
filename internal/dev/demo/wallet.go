package demo

import (
	"context"
	"net/http"

	"dari/db"
	"dari/internal/custody"
	"dari/internal/dev/client"
	"dari/internal/dev/sandbox"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/secret"
)

// The samples' wallet is on one network, whose node is the sandbox's. The custodian serves the rest.
const (
	walletNetwork            = db.NetworkPOLYGON
	walletFunds   money.USDT = 5000 * 1_000_000
)

// SampleWallet is a partner whose USDT is in the operator's own wallet.
type SampleWallet struct {
	SamplePartner
	Network db.Network `json:"network"`
	// Address is the partner's, and HouseAddress the operator's.
	Address      string `json:"address"`
	HouseAddress string `json:"houseAddress"`
}

// hasSampleNode is false under --empty, and where the demo was given a node of its own for the network.
func (d *Demo) hasSampleNode() bool {
	name, url := sandbox.NodeEnv(d.SandboxURL, string(walletNetwork))
	return d.Env[name] == url
}

func madeUpAddress() string {
	return input.AddressOf(walletNetwork, input.ChainAccount([]byte(secret.NewCode("sample"))[8:]))
}

// furnishWallet makes the sample, or gives a new sandbox's chain the USDT that the last one's had.
func (d *Demo) furnishWallet(ctx context.Context, s *Samples) error {
	if !d.hasSampleNode() {
		return nil
	}
	outside := sandbox.NewControl(d.SandboxURL)
	books, err := d.App.Pool.ReserveBooks(ctx, walletNetwork)
	if err != nil {
		return err
	}
	wallet := s.Wallet
	if wallet == nil {
		wallet = &SampleWallet{Network: walletNetwork, Address: madeUpAddress(), HouseAddress: madeUpAddress()}
	}
	err = outside.SetNodeBalance(ctx, sandbox.NodeBalance{Network: string(walletNetwork), Address: wallet.HouseAddress, Amount: money.USDT(books.Owed) + walletFunds})
	if err != nil || s.Wallet != nil {
		return err
	}

	web := &http.Client{Transport: &http.Transport{}}
	defer web.CloseIdleConnections()
	operator := client.Bearer(d.URL, d.OperatorToken, web)
	created, err := decode[client.Partner](operator.CreatePartner(ctx, nil, client.NewPartner{Name: "가람지갑"}))
	if err != nil {
		return err
	}
	wallet.SamplePartner, s.Wallet = SamplePartner{Code: created.Code, APIKey: *created.APIKey}, wallet
	for address, owner := range map[string]*string{wallet.HouseAddress: nil, wallet.Address: &created.Code} {
		watch := client.NewWalletAddress{Network: new(string(walletNetwork)), Address: address, PartnerCode: owner}
		if _, err := decode[client.WalletAddress](operator.CreateWalletAddress(ctx, nil, watch)); err != nil {
			return err
		}
	}
	if _, err = outside.NodeTransfer(ctx, sandbox.NodeTransfer{Network: string(walletNetwork), To: wallet.Address, Amount: walletFunds}); err != nil {
		return err
	}
	return d.queuePayout(ctx, client.Bearer(d.URL, wallet.APIKey, web))
}

// queuePayout leaves a withdrawal for the operator to take. It polls, so as not to wait for the job.
func (d *Demo) queuePayout(ctx context.Context, partner *client.Client) error {
	err := sandbox.NewControl(d.SandboxURL).MineBlocks(ctx, sandbox.NodeBlocks{Network: string(walletNetwork), Count: 4})
	if err == nil {
		err = d.App.Custody.Poll(ctx, custody.PollJob{Network: walletNetwork})
	}
	if err == nil {
		_, err = decode[client.Withdrawal](partner.CreateWithdrawal(ctx, &client.CreateWithdrawalParams{IdempotencyKey: secret.NewCode("sample")},
			client.WithdrawalRequest{Network: new(string(walletNetwork)), Address: madeUpAddress(), Amount: "250"}))
	}
	return err
}
