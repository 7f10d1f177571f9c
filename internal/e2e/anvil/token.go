package anvil

import (
	"fmt"
	"strings"

	"dari/internal/remote/node"
)

// tokenSource is a token in EVM assembly, so that the tests need no compiler. An account's balance is
// in the storage slot that its address names. Any call but decimals() and balanceOf(account) is a
// transfer: it pays each pair of recipient and amount that it is given, so one transaction can make several.
const tokenSource = `
	0x00 CALLDATALOAD 0xe0 SHR
	DUP1 0x313ce567 EQ @decimals JUMPI
	0x70a08231 EQ @balanceOf JUMPI

	0x04
next:
	DUP1 CALLDATASIZE GT @pay JUMPI
	0x01 @answer JUMP
pay:
	DUP1 0x20 ADD CALLDATALOAD
	DUP1 CALLER SLOAD LT @short JUMPI
	DUP1 CALLER SLOAD SUB CALLER SSTORE
	DUP1 0x00 MSTORE
	DUP2 CALLDATALOAD
	SWAP1 DUP2 SLOAD ADD DUP2 SSTORE
	CALLER ` + node.TransferTopic + ` 0x20 0x00 LOG3
	0x40 ADD @next JUMP
short:
	0x00 0x00 REVERT

decimals:
	0x%02x @answer JUMP
balanceOf:
	0x04 CALLDATALOAD SLOAD
answer:
	0x00 MSTORE 0x20 0x00 RETURN`

var opcodes = map[string]string{
	"ADD": "01", "SUB": "03", "LT": "10", "GT": "11", "EQ": "14", "SHR": "1c", "CALLER": "33", "CALLDATALOAD": "35", "CALLDATASIZE": "36",
	"MSTORE": "52", "SLOAD": "54", "SSTORE": "55", "JUMP": "56", "JUMPI": "57", "DUP1": "80", "DUP2": "81", "SWAP1": "90",
	"LOG3": "a3", "RETURN": "f3", "REVERT": "fd",
}

// tokenCode assembles the token. A number or an @label is pushed. The second pass knows where the labels are.
func tokenCode(decimals int64) string {
	const push0, jumpDest = 0x5f, "5b"
	labels := map[string]int{}
	var code strings.Builder
	for range 2 {
		code.Reset()
		for item := range strings.FieldsSeq(fmt.Sprintf(tokenSource, decimals)) {
			if label, ok := strings.CutPrefix(item, "@"); ok {
				item = fmt.Sprintf("0x%04x", labels[label])
			}
			if label, ok := strings.CutSuffix(item, ":"); ok {
				labels[label] = code.Len() / 2
				code.WriteString(jumpDest)
			} else if digits, ok := strings.CutPrefix(item, "0x"); ok {
				fmt.Fprintf(&code, "%02x%s", push0+len(digits)/2, digits)
			} else {
				code.WriteString(opcodes[item])
			}
		}
	}
	return "0x" + code.String()
}
