package bench

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"dari/internal/dev/sandbox"
	"dari/internal/input"
)

const (
	chainNetwork   = "POLYGON"
	chainAddresses = 1000
	chainBlocks    = 100_000
	// ownTransfers are spread evenly over the blocks.
	ownTransfers = 200
	// chainNoise is how many strangers' transfers each block of the second round has.
	chainNoise = 10
)

// catchUp is what it took to read chainBlocks blocks.
type catchUp struct {
	took     time.Duration
	requests int
	rssMb    float64
}

// chain has the wallet catch up twice: on blocks with only its own transfers, and then on blocks
// full of strangers'. The rate is of blocks, and the relative figure compares the node's requests.
func chain(ctx context.Context, l *lab) (tally, error) {
	addresses, err := l.watchAddresses(ctx)
	if err != nil {
		return tally{}, err
	}
	var rounds []catchUp
	for _, noise := range []int64{0, chainNoise} {
		round, err := l.readBlocks(ctx, addresses, noise)
		if err != nil {
			return tally{}, err
		}
		l.say("  with %d strangers' transfers: %.1f s, %d requests, %.0f MB", noise*chainBlocks, round.took.Seconds(), round.requests, round.rssMb)
		rounds = append(rounds, round)
	}
	var credited int
	err = l.DB.Conns().QueryRow(ctx, "SELECT count(*) FROM chain_deposits WHERE network = $1", chainNetwork).Scan(&credited)
	if err == nil && credited != len(rounds)*ownTransfers {
		err = fmt.Errorf("%d transfers were credited, of %d", credited, len(rounds)*ownTransfers)
	}
	return tally{done: chainBlocks, took: rounds[1].took, relative: float64(rounds[1].requests) / float64(rounds[0].requests)}, err
}

// watchAddresses gives the processes a node, which they poll only when [lab.readBlocks] says.
func (l *lab) watchAddresses(ctx context.Context) (addresses []string, err error) {
	if err := l.configure(ctx, `{"chainPollSeconds":3600}`); err != nil {
		return nil, err
	}
	name, url := sandbox.NodeEnv(l.Sandbox.URL, chainNetwork)
	l.Env[name] = url
	for _, p := range l.Rig.Processes[:l.Options.Processes] {
		if err := p.Start(ctx); err != nil {
			return nil, err
		}
	}
	owner, err := l.newPartner(ctx, `"p2pEnabled":false`)
	for i := 1; i <= chainAddresses && err == nil; i++ {
		address := input.AddressOf(chainNetwork, input.ChainAccount{0: 1, 18: byte(i >> 8), 19: byte(i)})
		addresses = append(addresses, address)
		err = l.send(ctx, http.MethodPost, "/api/admin/wallet/addresses", l.OperatorToken,
			fmt.Sprintf(`{"network":%q,"address":%q,"partnerCode":%q}`, chainNetwork, address, owner.Code), nil)
	}
	return addresses, err
}

func (l *lab) readBlocks(ctx context.Context, addresses []string, noise int64) (round catchUp, err error) {
	for range ownTransfers {
		_, err = l.Outside.NodeTransfer(ctx, sandbox.NodeTransfer{Network: chainNetwork, To: addresses[l.random.IntN(len(addresses))], Amount: 1_000_000})
		if err == nil {
			err = l.Outside.MineBlocks(ctx, sandbox.NodeBlocks{Network: chainNetwork, Count: chainBlocks/ownTransfers - 1, Noise: noise})
		}
		if err != nil {
			return round, err
		}
	}
	before, err := l.Outside.Calls(ctx)
	if err != nil {
		return round, err
	}
	// The poll ends with a check of the reserves, so each round has one.
	const pollNow = "WITH forgotten AS (DELETE FROM reserve_checks WHERE network = $1) UPDATE chains SET polled_at = 'epoch' WHERE network = $1"
	if _, err := l.DB.Conns().Exec(ctx, pollNow, chainNetwork); err != nil {
		return round, err
	}
	began, peak := time.Now(), l.watchMemory()
	err = until(ctx, 10*time.Minute, "the wallet to catch up", func() (done bool, err error) {
		err = l.DB.Conns().QueryRow(ctx, "SELECT polled_at > 'epoch' FROM chains WHERE network = $1", chainNetwork).Scan(&done)
		return done, err
	})
	round.took, round.rssMb = time.Since(began), peak()
	if err != nil {
		return round, err
	}
	after, err := l.Outside.Calls(ctx)
	round.requests = after[sandbox.Node][chainNetwork] - before[sandbox.Node][chainNetwork]
	return round, err
}
