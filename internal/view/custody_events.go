package view

// The events of withdrawals under review, trusted addresses and fees.
var (
	WithdrawalUpdated      = kind("withdrawal.updated", Withdrawal{}, "A withdrawal was sent to review, was approved, or was taken by an operator to pay.")
	TrustedAddressListed   = kind("trusted_address.listed", TrustedAddress{}, "An address was listed. If you did not list it, remove it and revoke your keys.")
	TrustedAddressApproved = kind("trusted_address.approved", TrustedAddress{}, "The operator approved a listed address.")
	TrustedAddressRemoved  = kind("trusted_address.removed", TrustedAddress{}, "A listed address was removed or rejected, or was not approved in time.")
	FeesCollected          = kind("fees.collected", LedgerEntry{}, "The operator collected fees into your balance.")
)
