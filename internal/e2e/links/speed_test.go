package links

import (
	"fmt"
	"testing"
	"time"

	"dari/internal/e2e/world"
)

// BenchmarkReserveAndUse times the two requests among few and among many open orders. The two
// markets take turns, so that whatever else the machine is doing slows both alike.
func BenchmarkReserveAndUse(b *testing.B) {
	sizes, markets := []int{100, 100_000}, map[int]market{}
	for _, open := range sizes {
		m := newMarket(b)
		m.Corrupted = true // the copies have no journal and no hold
		m.exchange.Seller("seller", 10_000)
		m.Exec(`INSERT INTO withdraw_orders (code, partner_id, member_id, partner_user_id, partner_reference, network, rate, amount_krw, available_krw, held_usdt, pool_id)
			SELECT 'wo_' || n, partner_id, member_id, partner_user_id, '', network, rate, 10000 + n, 10000 + n, usdt_for(10000 + n, rate), pool_id
			FROM withdraw_orders, generate_series(1, $1::int) n`, open)
		m.Exec(`ANALYZE withdraw_orders`)
		markets[open] = m
	}
	spent := map[string]time.Duration{}
	for i := 0; b.Loop(); i++ {
		for _, open := range sizes {
			m := markets[open]
			start := time.Now()
			link := m.reserve(fmt.Sprint("wo_", 1+i*7919%open), world.Key())
			reserved := time.Now()
			used := m.use(link.Code)
			spent[fmt.Sprint("µs/use@", open)] += time.Since(reserved)
			spent[fmt.Sprint("µs/reserve@", open)] += reserved.Sub(start)
			m.step(used, "cancel")
		}
	}
	for unit, total := range spent {
		b.ReportMetric(float64(total.Microseconds())/float64(b.N), unit)
	}
}
