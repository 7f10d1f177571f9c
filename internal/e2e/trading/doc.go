// Package trading tests orders, matching, settlement and the liquidity provider over HTTP.
package trading
