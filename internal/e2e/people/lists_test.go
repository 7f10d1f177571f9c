package people

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

// codes reads a whole list, two items a page.
func codes(c *world.Caller, path string) (all []string) {
	for cursor := new(""); cursor != nil; {
		page := get[view.List[struct{ Code string }]](c, path+"&limit=2&cursor="+*cursor)
		for _, item := range page.Items {
			all = append(all, item.Code)
		}
		cursor = page.NextCursor
	}
	return all
}

// table reads an export, with a map for each row.
func table(t *testing.T, c *world.Caller, path string) (rows []map[string]string) {
	t.Helper()
	body, marked := strings.CutPrefix(string(c.Do("GET "+path, nil).Want(http.StatusOK).Body), "\uFEFF")
	require.True(t, marked)
	lines, err := csv.NewReader(strings.NewReader(body)).ReadAll()
	require.NoError(t, err)
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func TestListsFilterByDateAndExport(t *testing.T) {
	m := newMarket(t)
	var withdrawOrders, orders, legs []string
	for day, at := range []string{"2026-02-28 23:59:59.999999+09", "2026-03-01 00:00+09", "2026-03-31 23:59:59.999999+09", "2026-04-01 00:00+09"} {
		for seller := range 3 {
			withdrawOrder := m.sellers.Seller(fmt.Sprint("s", seller), 14_000)
			m.Exec(`UPDATE withdraw_orders SET created_at = $2::text::timestamptz WHERE code = $1`, withdrawOrder.Code, at)
			withdrawOrders = append(withdrawOrders, withdrawOrder.Code)
		}
		order := m.buyAs(fmt.Sprint("b", day%2), "=김민수", 42_000)
		for _, leg := range order.Legs {
			m.sellers.Confirm(leg.Code)
			legs = append(legs, leg.Code)
		}
		orders = append(orders, order.Code)
		m.Exec(`WITH o AS (UPDATE deposit_orders SET created_at = $2::text::timestamptz WHERE code = $1 RETURNING id, created_at)
			UPDATE legs SET created_at = o.created_at FROM o WHERE deposit_order_id = o.id`, order.Code, at)
	}
	slices.Reverse(withdrawOrders)
	slices.Reverse(orders)
	slices.Reverse(legs)

	const march = "?from=2026-03-01&to=2026.3.31"
	for _, c := range []struct {
		who         *world.Partner
		path, query string
		want        []string
	}{
		{m.buyers, "deposit-orders", march, orders[1:3]},
		{m.buyers, "deposit-orders", "?", orders},
		{m.buyers, "deposit-orders", march + "&partnerUserId=b0", orders[1:2]},
		{m.sellers, "withdraw-orders", march, withdrawOrders[3:9]},
		{m.sellers, "withdraw-orders", march + "&partnerUserId=s2", []string{withdrawOrders[3], withdrawOrders[6]}},
		{m.sellers, "legs", march + "&sellerUserId=s2", []string{legs[3], legs[6]}},
		{m.buyers, "legs", march + "&side=BUYER", legs[3:9]},
		{m.buyers, "legs", "?side=BUYER", legs},
		{m.buyers, "legs", "?", nil},
		{m.sellers, "legs", march, legs[3:9]},
		{m.sellers, "legs", "?to=2026-03-01T00:00:00%2B09:00", legs[9:]},
		{m.sellers, "legs", "?side=BUYER", nil},
	} {
		path := partnerAPI + "/p2p/" + c.path
		assert.Equal(t, c.want, codes(c.who.Caller, path+c.query), path+c.query)
		var exported []string
		for _, row := range table(t, c.who.Caller, path+".csv"+c.query) {
			exported = append(exported, row["code"])
		}
		assert.Equal(t, c.want, exported, path+c.query)
		c.who.Do("GET "+path+"?from=soon", nil).Invalid("from")
		c.who.Do("GET "+path+".csv?from=2026-03-02&to=2026-02-01", nil).Invalid("to")
	}

	row := table(t, m.sellers.Caller, partnerAPI+"/p2p/legs.csv"+march)[0]
	assert.Subset(t, row, map[string]string{
		"createdAtKst": "2026-03-31 23:59:59", "payerName": "'=김민수", "usdt": "10.000000", "rate": "1400", "settledBy": "PAYEE",
		"sellerUserId": "s2", "buyerUserId": "", "depositOrderCode": "", "transferReportedAtKst": "",
	})
}

func TestAfterIDNeverSkipsAnEntry(t *testing.T) {
	m := newMarket(t)
	m.sellers.Seller("s", 10_000_000)
	const buyers, each = 6, 5
	done := make(chan struct{})
	go func() {
		defer close(done)
		world.AtOnce(buyers, func(i int) bool {
			for range each {
				m.sellers.Confirm(m.buyers.Buy(fmt.Sprint("b", i), 14_000).Legs[0].Code)
			}
			return true
		})
	}()
	var read []view.LedgerEntry
	for after, trading := int64(0), true; ; {
		select {
		case <-done:
			trading = false
		default:
		}
		page := list[view.LedgerEntry](m.buyers.Caller, fmt.Sprint(partnerAPI, "/ledger?network=TRON&limit=3&afterId=", after))
		if read = append(read, page...); len(page) > 0 {
			after = page[len(page)-1].ID
		} else if !trading {
			break
		}
	}
	require.Len(t, read, 2*buyers*each)
	assert.Equal(t, list[view.LedgerEntry](m.buyers.Caller, partnerAPI+"/ledger"), read)

	// A checkpoint is where the look for an id starts.
	added, err := m.DB.LedgerCheckpointAdd(m.Ctx, db.LedgerCheckpointAddParams{PartnerID: 2, Stride: 20})
	require.NoError(t, err)
	require.EqualValues(t, 1, added)
	for _, i := range []int{18, 19, 20, 58} {
		query := fmt.Sprint("?network=TRON&afterId=", read[i].ID)
		assert.Len(t, codes(m.buyers.Caller, partnerAPI+"/ledger"+query), len(read)-i-1)
		assert.Equal(t, fmt.Sprint(read[i+1].ID), table(t, m.buyers.Caller, partnerAPI+"/ledger.csv"+query)[0]["id"])
	}
	m.buyers.Do("GET "+partnerAPI+"/ledger?afterId=1", nil).Invalid("network")
}
