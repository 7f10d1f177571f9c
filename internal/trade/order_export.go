package trade

import (
	"context"

	"dari/internal/actor"
	"dari/internal/view"
)

// ExportDepositOrders is [Service.DepositOrders] as CSV.
func (s *Service) ExportDepositOrders(ctx context.Context, who actor.Actor, filter DepositOrderFilter) (view.Export, error) {
	return view.NewCSV(func(page view.Page) (view.List[view.DepositOrder], error) {
		return s.DepositOrders(ctx, who, filter, page)
	},
		[]string{
			"createdAtKst", "code", "status", "closeReason", "partnerUserId", "payerName", "partnerReference", "network", "amountKrw",
			"settledKrw", "creditedUsdt", "feeUsdt", "partnerLegKrw", "claimedKrw", "claimedUsdt", "closedAtKst", "releaseAfterKst",
		},
		func(o view.DepositOrder) []any {
			return []any{
				o.CreatedAt, o.Code, o.Status, o.CloseReason, o.PartnerUserID, o.PayerName, o.PartnerReference, o.Network, o.AmountKRW,
				o.SettledKRW, o.CreditedUSDT, o.FeeUSDT, o.PartnerLegKRW, o.ClaimedKRW, o.ClaimedUSDT, o.ClosedAt, o.ReleaseAfter,
			}
		})
}

// ExportWithdrawOrders is [Service.WithdrawOrders] as CSV.
func (s *Service) ExportWithdrawOrders(ctx context.Context, who actor.Actor, filter SellerFilter) (view.Export, error) {
	return view.NewCSV(func(page view.Page) (view.List[view.WithdrawOrder], error) {
		return s.WithdrawOrders(ctx, who, WithdrawOrderFilter{SellerFilter: filter}, page)
	}, []string{
		"createdAtKst", "code", "status", "partnerUserId", "partnerReference", "network", "amountKrw", "availableKrw", "lockedKrw",
		"settledKrw", "releasedKrw", "rate", "heldUsdt", "settledUsdt", "claimedKrw", "claimedUsdt", "cancelledAtKst",
	}, func(o view.WithdrawOrder) []any {
		return []any{
			o.CreatedAt, o.Code, o.Status, o.PartnerUserID, o.PartnerReference, o.Network, o.AmountKRW, o.AvailableKRW, o.LockedKRW,
			o.SettledKRW, o.ReleasedKRW, o.Rate, o.HeldUSDT, o.SettledUSDT, o.ClaimedKRW, o.ClaimedUSDT, o.CancelledAt,
		}
	})
}

// ExportLegs is [Service.Legs] as CSV.
func (s *Service) ExportLegs(ctx context.Context, who actor.Actor, filter LegFilter) (view.Export, error) {
	return view.NewCSV(func(page view.Page) (view.List[view.ListedLeg], error) { return s.Legs(ctx, who, filter, page) },
		[]string{
			"createdAtKst", "code", "cardCode", "type", "status", "network", "amountKrw", "cardAmountKrw", "rate", "usdt", "claimedKrw", "claimedUsdt",
			"payerName", "depositOrderCode", "buyerUserId", "withdrawOrderCode", "sellerUserId", "settledBy", "transferReportedAtKst", "closedAtKst",
		},
		func(l view.ListedLeg) []any {
			return []any{
				l.CreatedAt, l.Code, l.CardCode, l.Type, l.Status, l.Network, l.AmountKRW, l.CardAmountKRW, l.Rate, l.USDT, l.ClaimedKRW, l.ClaimedUSDT,
				l.PayerName, l.DepositOrderCode, l.BuyerUserID, l.WithdrawOrderCode, l.SellerUserID, l.SettledBy, l.TransferReportedAt, l.ClosedAt,
			}
		})
}
