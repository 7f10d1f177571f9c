package sandbox

import (
	"crypto/rsa"
	"math/big"
	"math/rand/v2"
	"sync"
)

// codefKey is the RSA key under which bank passwords reach the sandbox. It must
// survive a restart and protects nothing, so every sandbox derives the same one;
// rsa.GenerateKey cannot be seeded.
var codefKey = sync.OnceValue(func() *rsa.PrivateKey {
	const exponent = 65537
	source := rand.NewChaCha8([32]byte{})
	one, e := big.NewInt(1), big.NewInt(exponent)
	prime := func() *big.Int {
		candidate := make([]byte, 128)
		for {
			_, _ = source.Read(candidate) // It cannot fail.
			candidate[0] |= 0xc0
			candidate[len(candidate)-1] |= 1
			if p := new(big.Int).SetBytes(candidate); p.ProbablyPrime(0) {
				return p
			}
		}
	}
	p, q := prime(), prime()
	totient := new(big.Int).Mul(new(big.Int).Sub(p, one), new(big.Int).Sub(q, one))
	key := &rsa.PrivateKey{
		PublicKey: rsa.PublicKey{N: new(big.Int).Mul(p, q), E: exponent},
		D:         new(big.Int).ModInverse(e, totient),
		Primes:    []*big.Int{p, q},
	}
	key.Precompute()
	return key
})
