package admin

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/trade"
	"dari/internal/view"
)

// personRows is how much of each of a person's lists their page has.
const personRows = 20

// history reads the lists of one person.
type history struct {
	purchases      view.Pages[view.DepositOrder]
	withdrawOrders view.Pages[view.WithdrawOrder]
	legs           view.Pages[view.ListedLeg]
	cases          view.Pages[view.Case]
	strikes        view.Pages[view.Strike]
}

func (s *Reports) person(ctx context.Context, who actor.Actor, partnerCode, userID string) (p view.PersonProfile, h history, err error) {
	// The market's lists take their partner from the actor.
	within := who
	if within.PartnerID, err = s.partners.ID(ctx, who, partnerCode); err != nil {
		return p, h, err
	}
	if p, err = s.partners.Person(ctx, who, within.PartnerID, userID); err != nil {
		return p, h, err
	}
	userID = p.PartnerUserID
	room, err := s.market.BuyerRoom(ctx, within.PartnerID, userID)
	p.Strikes, p.SpentKRW, p.RemainingKRW = room.Strikes, room.SpentKRW, room.RemainingKRW
	return p, history{
		purchases: func(page view.Page) (view.List[view.DepositOrder], error) {
			return s.market.DepositOrders(ctx, within, trade.DepositOrderFilter{PartnerUserID: userID}, page)
		},
		withdrawOrders: func(page view.Page) (view.List[view.WithdrawOrder], error) {
			return s.market.WithdrawOrders(ctx, within, trade.WithdrawOrderFilter{SellerFilter: trade.SellerFilter{PartnerUserID: userID}}, page)
		},
		legs: func(page view.Page) (view.List[view.ListedLeg], error) {
			return s.market.Legs(ctx, within, trade.LegFilter{SellerUserID: userID}, page)
		},
		cases: func(page view.Page) (view.List[view.Case], error) {
			return s.market.CasesOfUser(ctx, within, userID, page)
		},
		strikes: func(page view.Page) (view.List[view.Strike], error) {
			return s.market.Strikes(ctx, within, userID, page)
		},
	}, err
}

// Person shows one of a partner's users, with the latest of their trades.
func (s *Reports) Person(ctx context.Context, who actor.Actor, partnerCode, userID string) (p view.Person, err error) {
	var h history
	if p.PersonProfile, h, err = s.person(ctx, who, partnerCode, userID); err != nil {
		return p, err
	}
	return p, cmp.Or(
		latest(&p.DepositOrders, h.purchases), latest(&p.WithdrawOrders, h.withdrawOrders), latest(&p.Legs, h.legs),
		latest(&p.Cases, h.cases), latest(&p.StrikeList, h.strikes))
}

func latest[T any](items *[]T, read view.Pages[T]) error {
	list, err := read(view.Page{Limit: personRows})
	*items = list.Items
	return err
}

// ExportPerson writes a [view.Person] whose lists are whole.
func (s *Reports) ExportPerson(ctx context.Context, who actor.Actor, partnerCode, userID string) (view.Export, error) {
	p, h, err := s.person(ctx, who, partnerCode, userID)
	if err != nil {
		return nil, err
	}
	profile, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error { who.Record(tx, "user.export", partnerCode, p.PartnerUserID); return nil })
	return func(w io.Writer) error {
		for _, write := range []view.Export{
			literal(bytes.TrimSuffix(profile, []byte("}"))),
			field("depositOrders", h.purchases), field("withdrawOrders", h.withdrawOrders), field("legs", h.legs),
			field("cases", h.cases), field("strikeList", h.strikes), literal([]byte("}\n")),
		} {
			if err := write(w); err != nil {
				return err
			}
		}
		return nil
	}, err
}

func literal(text []byte) view.Export {
	return func(w io.Writer) error { _, err := w.Write(text); return err }
}

// field adds a whole list to a JSON object, an item on each line.
func field[T any](name string, read view.Pages[T]) view.Export {
	return func(w io.Writer) error {
		_, err := fmt.Fprintf(w, ",\n%q:[", name)
		separator := ""
		for item, readErr := range read.All() {
			line, encodeErr := json.Marshal(item)
			if err = cmp.Or(err, readErr, encodeErr); err != nil {
				return err
			}
			_, err = fmt.Fprintf(w, "%s\n%s", separator, line)
			separator = ","
		}
		return cmp.Or(err, literal([]byte("]"))(w))
	}
}
