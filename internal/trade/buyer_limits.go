package trade

import (
	"context"
	"math"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// buyerStanding is what a buyer and their partner may do now.
type buyerStanding = db.BuyerStandingRow

func (w *work) standing(partnerID int64, userID string) (buyerStanding, error) {
	buyer, err := w.tx.BuyerStanding(w.ctx, db.BuyerStandingParams{PartnerID: partnerID, PartnerUserID: userID})
	if buyer.FallbackBlocked {
		buyer.FallbackAccountID = nil
	}
	return buyer, err
}

// admit applies the limits to a new order, which the buyer's standing already includes.
func (w *work) admit(d *depositOrder, buyer buyerStanding) error {
	switch {
	case buyer.Frozen:
		return fault.PartnerFrozen
	case buyer.Blocked:
		return fault.UserBlocked
	}
	leftKRW, err := w.leftToday(d.PartnerID, d.PartnerUserID, buyer, true)
	switch wait := w.coolDown(buyer); {
	case err != nil:
		return err
	case leftKRW < 0:
		return pastDailyLimit(leftKRW + d.AmountKRW)
	case wait > 0 && d.Origin != db.OrderOriginSHAREDLINK:
		return fault.CoolingDown.Because("too many orders have gone unpaid").RetryIn(wait)
	default:
		return marketClosed(w.cfg)
	}
}

func pastDailyLimit(leftKRW int64) error {
	leftKRW = max(0, leftKRW)
	return fault.DailyLimitExceeded.Because("%s won of the 24-hour limit are left", money.FormatKRW(leftKRW)).With("remainingKrw", leftKRW)
}

// leftToday is what the tightest daily limit leaves a buyer, and is negative once that is passed. With
// placing set, the partner's other new orders wait until this one has committed, if it has a total to keep.
func (w *work) leftToday(partnerID int64, userID string, buyer buyerStanding, placing bool) (int64, error) {
	if !buyer.Limited {
		return w.cfg.BuyerDailyKRW - buyer.SpentKRW, nil
	}
	rows, err := w.tx.DailyLimitList(w.ctx, db.DailyLimitListParams{PartnerID: partnerID, PartnerUserID: userID})
	if err != nil {
		return 0, err
	}
	all, user := view.NewLimits(rows)
	var established bool
	if all.Partner.NewBuyerDailyKRW != nil || all.Operator.NewBuyerDailyKRW != nil {
		established, err = w.tx.BuyerEstablished(w.ctx, db.BuyerEstablishedParams{PartnerID: partnerID, PartnerUserID: userID, NewSeconds: w.cfg.NewBuyerSeconds})
	}
	leftKRW := min(
		buyersLimit(user.OperatorKRW, all.Operator, w.cfg.BuyerDailyKRW, established),
		buyersLimit(user.PartnerKRW, all.Partner, noLimit, established),
	) - buyer.SpentKRW

	totalKRW := min(orNoLimit(all.Partner.TotalDailyKRW), orNoLimit(all.Operator.TotalDailyKRW))
	if err != nil || totalKRW == noLimit {
		return leftKRW, err
	}
	if placing {
		pg.Queue(w.tx, (*db.Queries).PartnerTotalLock, partnerID)
	}
	spentKRW, err := w.tx.PartnerSpent(w.ctx, partnerID)
	return min(leftKRW, totalKRW-spentKRW), err
}

const noLimit int64 = math.MaxInt64

func orNoLimit(krw *int64) int64 {
	if krw == nil {
		return noLimit
	}
	return *krw
}

// buyersLimit is what one setter, the operator or the partner, allows a buyer.
func buyersLimit(own *int64, limits view.Limits, usual int64, established bool) int64 {
	switch {
	case own != nil:
		return *own
	case established:
		return min(usual, orNoLimit(limits.BuyerDailyKRW))
	default:
		return min(usual, orNoLimit(limits.BuyerDailyKRW), orNoLimit(limits.NewBuyerDailyKRW))
	}
}

// Room is how much more a buyer may do today.
type Room struct {
	Strikes                view.Strikes
	SpentKRW, RemainingKRW int64
}

// BuyerRoom reads it for one of a partner's users.
func (s *Service) BuyerRoom(ctx context.Context, partnerID int64, userID string) (room Room, err error) {
	err = s.snapshot(ctx, func(w *work) error {
		buyer, err := w.standing(partnerID, userID)
		if err != nil {
			return err
		}
		leftKRW, err := w.leftToday(partnerID, userID, buyer, false)
		room = Room{Strikes: w.showStrikes(buyer), SpentKRW: buyer.SpentKRW, RemainingKRW: max(0, leftKRW)}
		return err
	})
	return room, err
}

// mayReserveOthers refuses a partner that would have reserved too much of other partners' sellers.
// The caller holds the partner's PartnerReservedLock.
func (w *work) mayReserveOthers(partnerID, krw int64) error {
	reserved, err := w.tx.PartnerReserved(w.ctx, partnerID)
	// One reservation is always within the cap on won, or a cap below maxDepositKrw would rule out the larger sellers.
	if err == nil && (reserved.Reservations >= w.cfg.MaxReservations || (reserved.Reservations > 0 && reserved.KRW+krw > w.cfg.MaxReservedKRW)) {
		err = fault.ReservationLimit.Because("at most %d of other partners' orders, and %s won, can be reserved at once",
			w.cfg.MaxReservations, money.FormatKRW(w.cfg.MaxReservedKRW))
	}
	return err
}
