package restore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dari/db"
	"dari/internal/app/config"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/remote/custodian"
	"dari/internal/remote/lp"
)

// margin is how far before the backup the comparison starts, for what was under way at the time.
const margin = 24 * time.Hour

type comparison struct {
	pool *pg.Pool
	// since is a little before the backup, and began is when the restore was made known.
	since, began time.Time
	// reasons are those of the adjustments made since then.
	reasons     []string
	differences []string
}

// Compare lists what the outside world has and the database lacks, each with what to do about it.
// It only reads, and a difference that has been dealt with is not listed again.
func Compare(ctx context.Context, pool *pg.Pool, cfg config.Config) ([]string, error) {
	latest, err := pool.RestoreLatest(ctx)
	if pg.NoRows(err) {
		return nil, errors.New("no restore is on record: run `dari restore begin` first")
	} else if err != nil {
		return nil, err
	}
	restoredTo, err := time.Parse(time.RFC3339, latest.Subject)
	if err != nil {
		return nil, err
	}
	c := &comparison{pool: pool, since: restoredTo.Add(-margin), began: latest.CreatedAt}
	if c.reasons, err = pool.RestoreAdjustmentReasons(ctx, c.since); err != nil {
		return nil, err
	}
	err = c.chains(ctx)
	if cfg.Custodian.Enabled() {
		keeper := custodian.New(cfg.Custodian.URL, cfg.Custodian.APIKey)
		err = errors.Join(err, c.withdrawals(ctx, keeper), c.deposits(ctx, keeper))
	}
	if cfg.LP.Enabled() {
		err = errors.Join(err, c.trades(ctx, lp.New(cfg.LP.URL, cfg.LP.APIKey)))
	}
	return c.differences, err
}

func (c *comparison) add(format string, args ...any) {
	c.differences = append(c.differences, fmt.Sprintf(format, args...))
}

func (c *comparison) adjusted(key string) bool {
	return slices.ContainsFunc(c.reasons, func(reason string) bool { return strings.Contains(reason, key) })
}

// unlisted reports a service that cannot be compared. Listing is optional in both protocols.
func (c *comparison) unlisted(err error) bool {
	if err != nil {
		c.add("%v. Ask for a statement since %s, and compare it by hand.", err, c.since.Format(time.RFC3339))
	}
	return err != nil
}

func (c *comparison) chains(ctx context.Context) error {
	chains, err := c.pool.RestoreChains(ctx, c.began)
	for _, chain := range chains {
		switch {
		case chain.Watched && !chain.CaughtUp, (chain.Watched || chain.HasReserves) && !chain.Checked:
			c.add("%s has not been read up to the present, and its reserves checked. Leave `dari serve` running, and compare again.", chain.Network)
		case chain.Unexplained > 0:
			c.add("Transfers out of the wallet on %s that the books lack: %d. Explain each in the console. If it paid a withdrawal that is still open, name that one, "+
				"or it will be paid again. If its withdrawal was lost, adjust the partner by minus the amount and the fee.", chain.Network, chain.Unexplained)
		case chain.Missing > 0:
			c.add("The reserves on %s are %s USDT short of the books. Find the lost withdrawals, and adjust their partners.", chain.Network, money.USDT(chain.Missing))
		}
	}
	return err
}

func (c *comparison) withdrawals(ctx context.Context, keeper *custodian.Client) error {
	listed, err := keeper.WithdrawalsSince(ctx, c.since)
	if c.unlisted(err) {
		return nil
	}
	for _, w := range listed {
		known, err := c.pool.RestoreKnown(ctx, db.RestoreKnownParams{Key: w.Key})
		if err != nil {
			return err
		}
		switch status := db.WithdrawalStatus(known.WithdrawalStatus); {
		case w.Status == custodian.StatusFailed || c.adjusted(w.Key):
		case status == "" || status == db.WithdrawalStatusFAILED:
			c.add("The custodian has withdrawal %s (%s) of %s USDT on %s for %s, and the books do not. Adjust that partner by minus the amount and the fee, with %[1]s in the reason.",
				w.Key, w.Status, w.Amount, w.Network, w.PartnerCode)
		}
	}
	return nil
}

func (c *comparison) deposits(ctx context.Context, keeper *custodian.Client) error {
	listed, err := keeper.DepositsSince(ctx, c.since)
	if c.unlisted(err) {
		return nil
	}
	for _, d := range listed {
		known, err := c.pool.RestoreKnown(ctx, db.RestoreKnownParams{Network: new(db.Network(d.Network)), TxHash: d.TxHash, LogIndex: d.LogIndex})
		if err != nil {
			return err
		}
		if !known.Deposit && d.Amount > 0 && !c.adjusted(d.TxHash) {
			c.add("The custodian has deposit %s of %s USDT on %s for %s, and the books do not. Have it send the event again.", d.TxHash, d.Amount, d.Network, d.PartnerCode)
		}
	}
	return nil
}

func (c *comparison) trades(ctx context.Context, desk *lp.Client) error {
	listed, err := desk.TradesSince(ctx, c.since)
	if c.unlisted(err) {
		return nil
	}
	for _, t := range listed {
		known, err := c.pool.RestoreKnown(ctx, db.RestoreKnownParams{Key: t.Key})
		switch {
		case err != nil:
			return err
		case known.Escrow || c.adjusted(t.Key): // Dari asks after its own escrows by itself
		case t.Status == lp.StatusCompleted:
			c.add("The liquidity provider completed trade %s (%s won, %s USDT on %s), and its order was lost. Find the buyer's partner by the leg's code, and adjust it by the USDT less its fee, with %[1]s in the reason.",
				t.Key, money.FormatKRW(t.AmountKRW), t.USDT, t.Network)
		case t.Status == lp.StatusOpen || t.Status == lp.StatusDisputed:
			c.add("The liquidity provider holds trade %s (%s won) open, and its order was lost. Have it cancel the trade, or complete it if the buyer has paid.",
				t.Key, money.FormatKRW(t.AmountKRW))
		}
	}
	return nil
}
