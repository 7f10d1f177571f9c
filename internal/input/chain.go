package input

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"strings"

	"github.com/mr-tron/base58"
	"golang.org/x/crypto/sha3"
)

// The reasons for which an address or a transaction hash is refused.
var (
	ErrUnknownNetwork = errors.New("is for a network that Dari does not know")
	ErrNotTron        = errors.New("must be a TRON address: 34 letters and digits that start with T")
	ErrNotEVM         = errors.New("must be 0x and 40 hexadecimal digits on this network")
	ErrChecksum       = errors.New("fails its checksum, so it has a typing mistake")
	ErrZeroAddress    = errors.New("is the zero address, from which nothing can be recovered")
	ErrTxHash         = errors.New("must be a transaction hash of at most 128 letters and digits")
)

var (
	tronShape   = regexp.MustCompile(`^T[0-9A-Za-z]{33}$`)
	evmShape    = regexp.MustCompile(`^0[xX][0-9a-fA-F]{40}$`)
	txHashShape = regexp.MustCompile(`^[0-9a-z_-]{1,128}$`)
)

// Address checks a wallet address on TRON, ETHEREUM, POLYGON or BSC, and
// returns it in its checksummed form.
func Address[Network ~string](network Network, s string) (string, error) {
	s = compact(s)
	if s == "" {
		return "", ErrEmpty
	}
	switch network {
	case "TRON":
		return tronAddress(s)
	case "ETHEREUM", "POLYGON", "BSC":
		return evmAddress(s)
	default:
		return "", ErrUnknownNetwork
	}
}

// tronAddress checks Base58Check: a version byte, 20 of account, 4 of checksum.
func tronAddress(s string) (string, error) {
	const version, bodyLength = 0x41, 21
	if !tronShape.MatchString(s) {
		return "", ErrNotTron
	}
	raw, err := base58.Decode(s)
	if err != nil || len(raw) != bodyLength+4 {
		return "", ErrChecksum
	}
	body := raw[:bodyLength]
	once := sha256.Sum256(body)
	twice := sha256.Sum256(once[:])
	switch {
	case !bytes.HasPrefix(twice[:], raw[bodyLength:]):
		return "", ErrChecksum
	case body[0] != version:
		return "", ErrNotTron
	case len(bytes.Trim(body[1:], "\x00")) == 0:
		return "", ErrZeroAddress
	}
	return s, nil
}

// evmAddress checks EIP-55, under which an address all in one case has no checksum.
func evmAddress(s string) (string, error) {
	if !evmShape.MatchString(s) {
		return "", ErrNotEVM
	}
	digits := s[2:]
	lower, upper := strings.ToLower(digits), strings.ToUpper(digits)
	if strings.Trim(digits, "0") == "" {
		return "", ErrZeroAddress
	}
	hash := sha3.NewLegacyKeccak256()
	hash.Write([]byte(lower))
	nibbles := hex.EncodeToString(hash.Sum(nil))
	checksummed := []byte(lower)
	for i := range checksummed {
		if nibbles[i] >= '8' {
			checksummed[i] = upper[i]
		}
	}
	if digits != lower && digits != upper && digits != string(checksummed) {
		return "", ErrChecksum
	}
	return "0x" + string(checksummed), nil
}

// TxHash returns the form in which transaction hashes are compared: lower case,
// without 0x. It asks little of the shape, since custodians report transfers
// inside their own books under ids of their own, and those must credit too.
func TxHash(s string) (string, error) {
	s = strings.TrimPrefix(strings.ToLower(compact(s)), "0x")
	switch {
	case s == "":
		return "", ErrEmpty
	case !txHashShape.MatchString(s), strings.HasPrefix(s, "0x"):
		return "", ErrTxHash
	}
	return s, nil
}
