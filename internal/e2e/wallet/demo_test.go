package wallet

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/dev/demo"
	"dari/internal/pg/pgtest"
	"dari/internal/view"
)

func TestTheDemoHasAPayoutWaitingUnlessItIsEmpty(t *testing.T) {
	t.Parallel()
	for _, empty := range []bool{false, true} {
		d, err := demo.Start(t.Context(), demo.Options{DatabaseURL: pgtest.URL(t), Empty: empty})
		require.NoError(t, err)
		payouts, err := d.App.Custody.Payouts(t.Context(), actor.Actor{Role: actor.Operator}, view.Page{Limit: 10})
		require.NoError(t, errors.Join(err, d.Stop()))
		if empty {
			assert.Empty(t, d.App.Custody.Watched())
		} else {
			assert.Equal(t, []db.Network{db.NetworkPOLYGON}, d.App.Custody.Watched())
			assert.Len(t, payouts.Items, 1)
		}
	}
}
