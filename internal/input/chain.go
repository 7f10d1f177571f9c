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

// ChainAccount is the 20 bytes that an address stands for, on any of the networks.
type ChainAccount [20]byte

// tronVersion comes before the account in a TRON address.
const tronVersion = 0x41

// Address checks a wallet address on TRON, ETHEREUM, POLYGON or BSC, and
// returns it in its checksummed form.
func Address[Network ~string](network Network, s string) (string, error) {
	account, err := ParseChainAccount(network, s)
	if err != nil {
		return "", err
	}
	return AddressOf(network, account), nil
}

// ParseChainAccount checks an address as [Address] does, and returns its account.
func ParseChainAccount[Network ~string](network Network, s string) (account ChainAccount, err error) {
	if s = compact(s); s == "" {
		return account, ErrEmpty
	}
	switch network {
	case "TRON":
		account, err = tronAccount(s)
	case "ETHEREUM", "POLYGON", "BSC":
		account, err = evmAccount(s)
	default:
		err = ErrUnknownNetwork
	}
	if err == nil && account == (ChainAccount{}) {
		err = ErrZeroAddress
	}
	return account, err
}

// AddressOf writes an account with its checksum: Base58Check on TRON, and EIP-55 elsewhere.
func AddressOf[Network ~string](network Network, account ChainAccount) string {
	if network == "TRON" {
		body := append([]byte{tronVersion}, account[:]...)
		return base58.Encode(append(body, tronChecksum(body)...))
	}
	digits := []byte(hex.EncodeToString(account[:]))
	hash := sha3.NewLegacyKeccak256()
	hash.Write(digits)
	nibbles, upper := hex.EncodeToString(hash.Sum(nil)), bytes.ToUpper(digits)
	for i := range digits {
		if nibbles[i] >= '8' {
			digits[i] = upper[i]
		}
	}
	return "0x" + string(digits)
}

func tronChecksum(body []byte) []byte {
	once := sha256.Sum256(body)
	twice := sha256.Sum256(once[:])
	return twice[:4]
}

// tronAccount checks Base58Check: a version byte, 20 of account, 4 of checksum.
func tronAccount(s string) (ChainAccount, error) {
	const bodyLength = 21
	if !tronShape.MatchString(s) {
		return ChainAccount{}, ErrNotTron
	}
	raw, err := base58.Decode(s)
	switch {
	case err != nil, len(raw) != bodyLength+4, !bytes.Equal(tronChecksum(raw[:bodyLength]), raw[bodyLength:]):
		return ChainAccount{}, ErrChecksum
	case raw[0] != tronVersion:
		return ChainAccount{}, ErrNotTron
	}
	return ChainAccount(raw[1:bodyLength]), nil
}

// evmAccount checks EIP-55, under which an address all in one case has no checksum.
func evmAccount(s string) (ChainAccount, error) {
	if !evmShape.MatchString(s) {
		return ChainAccount{}, ErrNotEVM
	}
	digits := s[2:]
	raw, _ := hex.DecodeString(digits) // The shape has only hexadecimal digits.
	account := ChainAccount(raw)
	if digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && "0x"+digits != AddressOf("ETHEREUM", account) {
		return ChainAccount{}, ErrChecksum
	}
	return account, nil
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
